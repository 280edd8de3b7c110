"""Going on from a CSV: one that was saved anew, one of an edited player, and what the report then holds."""

import re
import shutil
import sys
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from emptychair import InputError, load, simulate
from emptychair.engine import catalogue
from tests.cli.running import output, run
from tests.lab.players import ROOT, Leftmost

RELEASED = Path(__file__).with_name("released")
SOLO = load("imhotep", solo=True)
LEFTMOST = "class Player:\n    def choose(self, state):\n        return state.actions()[0]\n"
MINE = ("simulate", "connect4", "--players", "mine:Player,random", "--workers", 1, "--csv", "a.csv", "--games")
SEEDS = []


def noting(seed):
    SEEDS.append(seed)
    return Leftmost()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")


def whole(*batch):
    simulate(*batch, csv="whole.csv")
    return Path("whole.csv").read_bytes()


@pytest.mark.parametrize("name", ["resume-blank-line.csv", "resume-semicolons.csv"])
def test_a_released_file_that_an_editor_or_a_spreadsheet_saved_is_completed(name):
    shutil.copyfile(RELEASED / name, "a.csv")
    simulate("imhotep", "random,random", 3, csv="a.csv", resume=True)
    assert Path("a.csv").read_bytes() == whole("imhotep", "random,random", 3)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: text.replace("\n", "\n,,,\n\n").encode(),
        lambda text: text.replace("\n", ",,\n").replace(",", ", ").encode(),
        lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text).encode(),
        lambda text: ("sep=;\n" + text.replace(",", ";").replace("index", "Index")).encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_the_form_in_which_the_rows_were_saved_makes_no_difference(saved):
    simulate(SOLO, "random", 3, csv="a.csv")
    Path("a.csv").write_bytes(saved(Path("a.csv").read_text()))
    seen = []
    simulate(SOLO, "random", 5, csv="a.csv", resume=True, progress=lambda done, _: seen.append(done))
    assert (seen[0], Path("a.csv").read_bytes()) == (3, whole(SOLO, "random", 5))


@pytest.mark.parametrize(
    ("name", "edited", "message"),
    [
        ("mine.py", "from helper import Player\nUNUSED_SO_FAR = 1\n", "before an edit to your player"),
        ("helper.py", LEFTMOST, "before an edit to your player"),
        ("weights.txt", "-1", "a player or the game has changed"),
    ],
)
def test_two_versions_of_a_player_are_never_mixed(name, edited, message):
    Path("mine.py").write_text("from helper import Player\n")
    Path("helper.py").write_text(LEFTMOST.replace("[0]", "[int(open('weights.txt').read())]"))
    Path("weights.txt").write_text("0")
    output(*MINE, 3)
    output(*MINE, 4, "--resume")
    held = Path("a.csv").read_bytes()
    Path(name).write_text(edited)
    done = run(*MINE, 6, "--resume")
    assert (done.returncode, message in done.stderr, Path("a.csv").read_bytes()) == (2, True, held)


def test_a_released_file_of_ones_own_player_goes_on_unless_it_was_edited():
    shutil.copyfile(RELEASED / "own-player.csv", "a.csv")
    held = Path("a.csv").read_text()
    Path("mine.py").write_text(LEFTMOST.replace("[0]", "[-1]"))
    assert "has changed" in run(*MINE, 5, "--resume").stderr
    Path("mine.py").write_text(LEFTMOST)
    output(*MINE, 5, "--resume")
    assert (Path("a.csv").read_text().startswith(held), Path("a.csv").read_text().count("\n")) == (True, 6)


def test_a_player_that_differs_from_process_to_process_goes_on_only_with_resume(monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    Path("mine.py").write_text(
        LEFTMOST.replace("state.actions()[0]", "max(state.actions(), key=lambda a: hash((a, state.round)))")
    )
    output(*MINE, 3)
    assert "do not repeat their games" in run(*MINE, 5).stderr
    output(*MINE, 5, "--resume")


def test_the_rows_of_an_added_game_do_not_outlast_an_edit_to_it(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples/low-tide/lowtide", "tide")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(catalogue._entry_points(), "tide", EntryPoint("tide", "tide:LowTide", ""))
    simulate("tide", "random,random", 2, workers=1, csv="a.csv")
    with Path(sys.modules["tide"].__file__).open("a") as source:
        source.write("RARE_BONUS = 1\n")
    with pytest.raises(InputError, match="before an edit to your player or game"):
        simulate("tide", "random,random", 2, workers=1, csv="a.csv")


def test_a_resumed_report_is_that_of_an_unbroken_run(home):
    def report(games, name, **more):
        simulate(SOLO, [noting], games, workers=1, csv=f"{name}.csv", report=f"{name}.html", **more)
        text = Path(f"{name}.html").read_text(encoding="utf-8")
        return text[text.index("<h2") :]

    unbroken = report(30, "whole")
    assert "Times a game" in unbroken
    report(25, "a")
    SEEDS.clear()
    assert report(30, "a", resume=True) == unbroken
    assert len(SEEDS) <= 5 + 8, "the five new games, and those that are checked"
    shutil.rmtree(home)
    assert report(30, "a", resume=True) == unbroken
