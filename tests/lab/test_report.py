import re
import shlex
from html.parser import HTMLParser

import pytest

from emptychair import compare, load, simulate
from tests.cli.running import output
from tests.lab.players import Moody


class Report(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join(self.texts)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """The bot's first priority is to place, so it unloads only with an empty hand, and never plays Place."""
    game = load("imhotep", solo=True, data={"bot": {"priorities": ["place", "unload", "play"]}})
    path = tmp_path_factory.mktemp("report") / "report.html"
    return simulate(game, "random", 40, report=path), Report(path)


def test_a_report_stands_alone_with_its_five_plots(report):
    _, page = report
    assert page.tags.count("svg") == 5
    assert all(link.startswith(("#", "data:")) for link in page.links)
    assert "script" not in page.tags
    assert "simulated players, not people" in page.text


def test_a_report_gives_the_summarys_figures(report):
    results, page = report
    assert all(f"{each['low']:.1%} to {each['high']:.1%}" in page.texts for each in results.summary["players"])
    assert "Every game was started by automa" in page.text


def test_a_report_names_the_rules_that_never_fired(report):
    never = re.search("never fired:(.*?)Times a game", report[1].text)[1]
    assert "Place: usable with 3 meeples" in never
    assert "Roll the die" not in never


def test_the_most_lopsided_games_command_replays_it(report):
    results, page = report
    row = max(results.rows, key=lambda row: (abs(row["score_0"] - row["score_1"]), -row["rounds"]))
    command = next(text for text in page.texts if text.startswith("emptychair play") and str(row["seed"]) in text)
    assert f"{row['score_0']}, The bot {row['score_1']}" in output(*shlex.split(command)[1:])


def test_the_report_and_the_text_judge_every_seat(tmp_path):
    results = simulate(load("floods", seats=3), ["random"] * 3, 30, report=tmp_path / "report.html", workers=1)
    for text in (Report(tmp_path / "report.html").text, str(results)):
        for index, seat in enumerate(results.summary["seats"]):
            assert f"Seat {index}, {seat['name']}, wins {seat['win_rate']:.1%}: " in text


@pytest.mark.parametrize(("baseline", "other"), [(1, 100), (100, 1)])
def test_a_setting_with_no_decided_game_gets_no_verdict_on_wins(tmp_path, baseline, other):
    game, path = load("newdawn", solo=True, max_rounds=baseline), tmp_path / "report.html"
    results = compare(game, "random", 8, against={"max_rounds": other}, report=path, workers=1)
    for text in (Report(path).text, str(results)):
        assert "There is no verdict on who wins" in text
        assert "8 of the games reached the last round allowed" in text


def test_names_and_errors_stay_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / (name := "<script>$\\x$ 椅&.toml")).write_text("bonus.meeple = 2")
    with pytest.warns(RuntimeWarning):
        compare("imhotep", [Moody, "random"], 12, against_data=name, report="report.html", workers=1)
    page = Report(tmp_path / "report.html")
    assert not {"script", "b"} & set(page.tags)
    assert f"data {name}" in page.texts
    assert "LookupError: <b>no idea</b>" in page.texts
