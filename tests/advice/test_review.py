import json
import os
import re
import signal
import subprocess
import sys
from statistics import fmean
from xml.etree import ElementTree

import psutil
import pytest

import emptychair
from emptychair import InputError
from emptychair.advice import analysis, luck, words
from emptychair.advice.analysis import weigh
from emptychair.advice.moments import find_moments
from emptychair.advice.report import report
from emptychair.advice.review import finish, review, reviewing
from emptychair.engine.core import legal_actions
from emptychair.matches.files import open_document
from emptychair.matches.fixes import Fix
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from emptychair.players.appraisal import Appraisal
from tests.advice.exhaustive import drops
from tests.advice.games import THROWN_AWAY, WIN_IN_ONE
from tests.cli.running import json_of, output, run
from tests.helpers import walk


def duel(*chances):
    return [(chance, 1 - chance) for chance in chances]


def rolled(state, face):
    match = Match(state, ["you"], 0)
    match.record(face, chosen=False)
    match.advance()
    return match


def random_match(game, turns, **options):
    game = emptychair.load(game, **options)
    match = Match(game.new_state(), ["random"] * (game.seats - len(game.automa_seats)), 2)
    for _ in range(turns):
        if match.waiting:
            match.advance()
    return match


def test_a_win_thrown_away_is_a_blunder_and_the_same_on_any_number_of_processes(tmp_path):
    (tmp_path / "save.json").write_text(json.dumps(THROWN_AWAY))
    found = json_of("review", "save.json", "--effort", 0.05, "--report", "report.html", cwd=tmp_path)
    assert found == review(tmp_path / "save.json", effort=0.05)
    worst = found["costliest"][0]
    assert (worst["at"], worst["seat"], worst["verdict"]) == (6, 0, "blunder")
    assert (worst["played"]["steps"], worst["better"]["steps"]) == (["drop 4"], ["drop 1"])
    assert worst["loss"] == pytest.approx(1, abs=0.02)
    assert [turn["seat"] for turn in found["turns"]] == [0, 1] * 4
    assert (found["turns"][-1]["verdict"], found["turns"][-1]["chances"]) == ("best", [0, 1])
    assert [seat["chances"]["luck"] for seat in found["seats"]] == [0, 0]
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert 'data-mark="better"' in page
    assert 'data-mark="played"' in page
    ending = drops("47") | {"start": {"position": open_document(WIN_IN_ONE).state.position()}}
    (tmp_path / "ending.json").write_text(json.dumps(ending))
    told = output("review", "ending.json", "--effort", 0.02, cwd=tmp_path)
    assert "Better: drop 1." in told
    assert all(worst["why"] in each for each in (told, page))


@pytest.mark.parametrize(
    ("if_better", "if_played", "verdict"),
    [
        ((0.70, 0.71, 0.69, 0.70), (0.40, 0.41, 0.40, 0.39), "blunder"),
        ((0.70, 0.71, 0.69, 0.70), (0.58, 0.57, 0.58, 0.59), "mistake"),
        ((0.70, 0.71, 0.69, 0.70), (0.64, 0.64, 0.63, 0.63), "inaccuracy"),
        ((0.70, 0.71, 0.69, 0.70), (0.67, 0.68, 0.66, 0.67), "good"),
        ((0.50, 0.51, 0.49, 0.50), (0.70, 0.71, 0.69, 0.70), "good"),
        # The risk of losing doubles; then it grows by a tenth; then search cannot tell.
        ((0.990, 0.991, 0.989, 0.990), (0.980, 0.981, 0.979, 0.980), "slip"),
        ((0.990, 0.991, 0.989, 0.990), (0.989, 0.990, 0.988, 0.989), "good"),
        ((1, 1, 1, 1), (0.9995, 0.9995, 0.9995, 0.9995), "good"),
        # The same mean loss as the blunder's, but the samples disagree.
        ((0.95, 0.45, 0.90, 0.50), (0.20, 0.60, 0.30, 0.50), "unclear"),
    ],
)
def test_only_a_loss_that_stands_out_from_the_noise_is_a_fault(if_better, if_played, verdict):
    assert weigh(0, ["drop 1"], duel(*if_better), duel(*if_played)).verdict == verdict


@pytest.mark.parametrize(
    ("game", "turns", "options"),
    [
        ("imhotep", 200, {"solo": True}),
        ("tokaido", 10, {"solo": True}),
        ("floods", 5, {"seats": 3}),
        ("newdawn", 6, {"solo": True}),
    ],
)
def test_every_turn_of_every_game_is_judged_and_the_parts_add_up(game, turns, options):
    match = random_match(game, turns, **options)
    found = review(write_save(match), effort=0.01)
    assert [step for turn in found["turns"] for step in turn["steps"]] == [entry.step for entry in match.entries]
    for turn in found["turns"]:
        assert sum(turn["chances"]) == pytest.approx(1, abs=0.01)
        assert (turn["verdict"] == "automa") == (turn["seat"] in match.game.automa_seats)
        if all(entry.seat >= 0 for entry in match.entries[turn["start"] : turn["end"]]):
            assert not any(turn["luck"])
    for index, seat in enumerate(found["seats"]):
        parts = dict(seat["chances"])
        assert parts.pop("end") == pytest.approx(sum(parts.values()), abs=0.001)
        assert parts["luck"] == pytest.approx(sum(turn["luck"][index] for turn in found["turns"]), abs=0.01)
    for fault in found["costliest"]:
        assert {fault["played"]["steps"][0], fault["better"]["steps"][0]} <= set(match.state_at(fault["at"]).actions())

    page = report(match, found)
    body = ElementTree.fromstring(re.search("<main>.*</main>", page, re.DOTALL)[0])
    ids = {element.get("id") for element in body.iter()}
    assert all(link[0] == "#" and link[1:] in ids for link in re.findall(r'(?:href|src)="([^"]+)"', page))
    assert sum(element.get("data-turn") is not None for element in body.iter()) == len(found["turns"])


def test_luck_averages_nothing_over_the_faces_of_a_die_however_search_errs(monkeypatch):
    def misjudge(core, effort, seed, lines):
        return Appraisal(duel(0.9 if core.to_move == emptychair.CHANCE else sum(legal_actions(core)) % 5 / 10)[0], ())

    monkeypatch.setattr(luck, "appraise", misjudge)
    steps = walk(emptychair.load("imhotep", solo=True).new_state(), 1)
    state = next(state for state, name in steps if name.startswith("die"))
    gains = [luck.luck_of(state, find_moments(rolled(state, face))[0].played, 1, 0)[0] for face in state.actions()]
    assert fmean(gains, state.weights()) == pytest.approx(0, abs=0.02)
    assert max(gains) - min(gains) == pytest.approx(0.4)


def test_a_fix_of_the_table_is_neither_luck_nor_a_fault():
    match = open_document(WIN_IN_ONE)
    board = open_document(WIN_IN_ONE | {"steps": ["drop 7", "drop 1"] * 3}).state.position()
    match.fix(Fix({key: value for key, value in board.items() if key not in ("game", "options")}, "Colours swapped"))
    match.play(["drop 7"])
    found = review(write_save(match), effort=0.02)
    assert [choice["played"]["steps"] for turn in found["turns"][6:] for choice in turn["choices"]] == [["drop 7"]]
    assert (found["turns"][-1]["verdict"], found["seats"][0]["chances"]["luck"]) == ("best", 0)


def test_a_long_game_shares_out_a_bounded_effort(monkeypatch):
    monkeypatch.setattr(analysis, "_FIRST_LOOK_IN_ALL", 1)
    efforts = []

    def run(jobs):
        efforts.extend(job.args[-2] for job in jobs)
        return [job() for job in jobs]

    match = random_match("connect4", 9)
    next(reviewing(match, run))
    assert len(efforts) == len(find_moments(match)) == 10
    assert sum(efforts) == pytest.approx(1)


def test_a_game_of_any_length_has_the_same_number_of_moments_judged(monkeypatch):
    monkeypatch.setattr(analysis, "_MOST_MOMENTS", 12)
    monkeypatch.setattr(analysis, "_STRETCH", 4)
    for turns in (40, 160):
        match = random_match("newdawn", turns, seats=4)
        found = review(write_save(match), effort=0.01)
        # Each stretch's last choice needs the position after it too.
        assert 12 <= found["search"]["positions"] <= 14
        assert 1 <= sum(len(turn["choices"]) for turn in found["turns"]) <= 12
        assert [step for turn in found["turns"] for step in turn["steps"]] == [entry.step for entry in match.entries]
        assert sum(turn["verdict"] == "unjudged" for turn in found["turns"]) > turns / 2
        assert "Not judged" in report(match, found)
        assert "only stretches" in report(match, found)


def test_the_parts_are_told_in_words_since_their_sums_can_pass_a_whole_win():
    parts = {"start": 1, "luck": -0.35, "own_faults": -2.25, "others_faults": 0, "fixes": 0, "rest": 1.6, "end": 0}
    seat = {"chances": parts, "player": "you", "verdicts": dict.fromkeys(analysis.FAULTS, 2)}
    faults = [{"seat": 0, "loss": loss, "points": 0} for loss in (0.31, 0.2)]
    assert words.overview({"seats": [seat], "over": True, "costliest": faults})[:7] == [
        ["At the start", "100%"],
        ["Luck", "Hurt"],
        ["Own faults", "Hurt a lot"],
        ["Others’ faults", "–"],
        ["At the end", "0%"],
        ["Mostly through", "Own faults"],
        ["Costliest fault", "−31"],
    ]


def test_steps_that_cannot_be_replayed_go_unjudged():
    whole = open_document(THROWN_AWAY)
    match = Match(whole.state_at(6), ["you", "you"], 0, earlier=whole.entries[:6])
    with pytest.raises(InputError, match="do not replay"):
        next(reviewing(match, list))
    match.play(["drop 4"])
    found = finish(reviewing(match, lambda jobs: [job() for job in jobs], 0.05))
    assert [(turn["start"], turn["verdict"]) for turn in found["turns"]] == [(6, "blunder")]
    assert "The first 6 steps cannot be replayed" in report(match, found)


def test_light_mode_has_no_review_even_once_the_scores_are_entered():
    steps = [name for _, name in walk(emptychair.load("tokaido", light=True).new_state(), 0)]
    with pytest.raises(InputError, match="Light mode"):
        review({"game": "tokaido", "options": {"light": True}, "steps": steps})


def test_the_command_refuses_what_it_cannot_review_before_it_starts(tmp_path):
    (tmp_path / "save.json").write_text(json.dumps(WIN_IN_ONE))
    (tmp_path / "position.json").write_text(json.dumps(open_document(WIN_IN_ONE).state.position()))
    for arguments, why in [
        (["position.json"], "position.json: Nothing has been played"),
        (["save.json", "--report", "save.json"], "is the save itself"),
        (["save.json", "--report", "no/such/folder.html"], "cannot be written"),
    ]:
        done = run("review", *arguments, cwd=tmp_path)
        assert (done.returncode, why in done.stderr) == (2, True), done.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups")
def test_ctrl_c_leaves_no_traceback_no_worker_and_no_report(tmp_path):
    (tmp_path / "save.json").write_text(json.dumps(THROWN_AWAY))
    command = [sys.executable, "-m", "emptychair", "review", "save.json", "--effort", "100", "--report", "out.html"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        while not (children := psutil.Process(process.pid).children()):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert not any(child.is_running() for child in children)
    assert [path.name for path in tmp_path.iterdir()] == ["save.json"]


def test_a_doubtful_last_choice_leaves_the_result_exact(tmp_path):
    """In Floods the automa plays on after the person's last choice, further than search looks."""
    emptychair.simulate(emptychair.load("floods", solo=True), "random", 2, workers=1, saves=tmp_path)
    for save in sorted(tmp_path.iterdir()):
        assert [seat["chances"]["end"] for seat in review(save, effort=0.01)["seats"]] == [0, 1]


def test_the_command_points_out_a_missed_win_in_one(tmp_path):
    (tmp_path / "save.json").write_text(json.dumps(drops("443355572")))
    assert "Round 4: Red missed a win in one: Drop" in output("review", "save.json", "--effort", 0.02, cwd=tmp_path)
