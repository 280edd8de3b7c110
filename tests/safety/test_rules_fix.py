"""Matches stored under today's rules, opened by a release in which a move is illegal and scoring has changed."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import emptychair
from emptychair.matches.files import write_file
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from emptychair.matches.store import Store
from tests.safety.amended import BONUS

GAMES = emptychair.game_names()


def played(name, first_choice, rounds):
    """A match between people. In the first round they always take the same place in the list of actions."""
    game = emptychair.load(name)
    if "max_rounds" in game.options:
        game = emptychair.load(name, max_rounds=6)
    match, someone = Match(game.new_state(), ["you"] * game.seats, seed=3), emptychair.player("random")
    match.settle()
    while match.waiting and match.state.round <= rounds:
        match.play([match.state.actions()[first_choice] if match.state.round == 1 else someone.choose(match.state)])
    return match


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """For each case, the match as it was left, and the later release's report."""
    home = tmp_path_factory.mktemp("home")
    matches = {("illegal", name): played(name, 0, 2) for name in GAMES}
    matches |= {(case, "imhotep"): played("imhotep", *how) for case, how in CASES.items()}
    with closing(Store(home)) as store:
        store.add(*matches.values())
    matches["exported", "imhotep"] = matches["illegal", "imhotep"]
    write_file(matches["exported", "imhotep"], home / "save.json")
    command = [sys.executable, "-m", "tests.safety.amended", home, home / "save.json"]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], env=os.environ | {"EMPTYCHAIR_PURE": "1"})
    return dict(zip(matches, zip(matches.values(), json.loads(output), strict=True), strict=True))


CASES = {"legal": (-1, 10), "finished and legal": (-1, 999), "finished and illegal": (0, 999)}


def assert_finished_with_its_log(match, report):
    assert report["log"][: len(match.entries)] == write_save(match)["log"]
    assert report["result"]["scores"][-1] > BONUS / 2


@pytest.mark.parametrize("case", [*(("illegal", name) for name in GAMES), ("exported", "imhotep")], ids=" ".join)
def test_a_game_with_a_move_that_has_become_illegal_goes_on_from_where_it_was_left(cases, case):
    match, report = cases[case]
    first_choice = next(index for index, entry in enumerate(match.entries) if entry.chosen)
    assert f"undo stops there. Step {first_choice + 1} is illegal" in report["opened"]["notice"]
    assert report["notice"] == report["opened"]["notice"]
    assert (report["opened"]["position"], report["opened"]["can_undo"]) == (match.state.position(), False)
    assert_finished_with_its_log(match, report)


def test_a_game_whose_scoring_has_changed_goes_on_under_the_new_scoring(cases):
    match, report = cases["legal", "imhotep"]
    assert report["opened"]["scores"] == [match.scores[0], match.scores[1] + BONUS]
    assert (report["opened"]["notice"], report["opened"]["can_undo"]) == ("", True)
    assert_finished_with_its_log(match, report)


@pytest.mark.parametrize("case", ["finished and legal", "finished and illegal"])
def test_a_finished_game_keeps_its_result(cases, case):
    match, report = cases[case, "imhotep"]
    assert (report["opened"]["scores"], report["opened"]["winners"]) == (match.result.scores, match.result.winners)
    assert [report[key] for key in ("result", "log")] == [write_save(match)[key] for key in ("result", "log")]
