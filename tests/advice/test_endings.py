"""Hints, players and reviews against exhaustive solutions."""

from pathlib import Path

import pytest

import emptychair
from emptychair.advice.analysis import FAULTS
from emptychair.advice.hints import hint
from emptychair.advice.report import report
from emptychair.advice.review import review
from emptychair.engine.game import core_of
from emptychair.matches.files import open_document, open_file
from emptychair.players.solver import Solver
from emptychair.players.tuning import LADDER, tuning_for
from tests.advice.exhaustive import Ending, after, connect4, drops, endings
from tests.helpers import walk

GAMES = [("connect4", 14), ("imhotep", 40), ("tokaido", 14)]


def saved(name):
    return open_file(Path(__file__).with_name(name), 0).state


def figures(state, effort=1):
    return {action["name"]: action["win"] for action in hint(state, effort=effort)["actions"]}


def choices_in(state):
    """Of the hint, and of each kind of player that searches."""
    players = [emptychair.player(name, 1) for name in ("master", "search:20000")]
    return [next(iter(figures(state))), *(player.choose(state) for player in players)]


@pytest.mark.parametrize(("game", "games"), GAMES)
def test_every_figure_of_a_hint_in_an_ending_is_exact(game, games):
    for ending in endings(game, games):
        actions = hint(ending.state)["actions"]
        shares = {name: float(worth.share) for name, worth in ending.worths.items()}
        assert {action["name"]: action["win"] for action in actions} == pytest.approx(shares, abs=1e-4)
        assert all(action["exact"] for action in actions)
        margins = {name: float(worth.margin) for name, worth in ending.worths.items()}
        assert {action["name"]: action["margin"] for action in actions} == pytest.approx(margins, abs=0.02)
    shares = {worth.share for ending in endings(game, games) for worth in ending.worths.values()}
    assert shares > {0, 1} or (game == "imhotep" and shares == {0, 1})


@pytest.mark.parametrize(("game", "games"), GAMES)
def test_a_sure_winner_takes_the_largest_margin(game, games):
    won = [ending for ending in endings(game, games) if ending.best.share == 1]
    for ending in won:
        line = hint(ending.state)["actions"][0]["line"]["steps"]
        for steps in [line, *([name] for name in choices_in(ending.state))]:
            share, margin = ending.worth(after(ending.state, *steps))
            assert (share, float(margin)) == (1, pytest.approx(float(ending.best.margin), abs=0.02))
    assert any(len(set(ending.worths.values())) > 1 for ending in won)


@pytest.mark.parametrize(("game", "games"), GAMES)
def test_a_sure_loser_holds_out_longest_and_then_loses_by_least(game, games):
    lost, mattered = [ending for ending in endings(game, games) if ending.best.share == 0], 0
    for ending in lost:
        merits = {
            name: (ending.holds_out(after(ending.state, name)), float(worth.margin))
            for name, worth in ending.worths.items()
        }
        for name in choices_in(ending.state):
            assert merits[name] == pytest.approx(max(merits.values()), abs=0.02)
        mattered += len(set(merits.values())) > 1
    assert mattered


def test_a_second_sure_win_is_shown_as_one():
    for state in (connect4("7422341735647741166133573473242566"), saved("hint-sure-win-tokaido.json")):
        assert figures(state) == {name: worth.share for name, worth in Ending(state).worths.items()}
        assert list(figures(state).values())[:2] == [1, 1]


@pytest.mark.parametrize("name", [*LADDER, "search:5000", "search:5s"])
def test_a_win_in_one_is_blocked_even_in_a_lost_game(name):
    state = connect4("532774643745625")
    assert {emptychair.player(name, seed).choose(state) for seed in range(20 if name in LADDER[:3] else 3)} == {
        "drop 5"
    }


def test_a_hint_in_a_lost_game_puts_the_block_first():
    assert next(iter(figures(connect4("532774643745625")).items())) == ("drop 5", 0)


def test_one_point_more_outweighs_a_longer_turn():
    state = saved("hint-fewer-points-imhotep.json")
    worths = Ending(state).worths
    assert (worths["play PLACE"], worths["place 4"]) == ((1, 40), (1, 39))
    assert set(choices_in(state)) == {"play PLACE"}


@pytest.mark.parametrize(("game", "options"), [("floods", {}), ("floods", {"solo": True}), ("imhotep", {"solo": True})])
def test_only_a_proof_is_shown_as_certain(game, options):
    """Late in these games the playout policy, or the evaluator, already sees a plain win."""
    states = [state.clone() for state, _ in walk(emptychair.load(game, **options).new_state(), 0, "greedy")]
    choices = [state for state in states if state.to_move >= 0 and len(state.actions()) > 1]
    actions = [action for state in choices[-16::3] for action in hint(state, effort=0.05)["actions"]]
    estimates = [action["win"] for action in actions if not action["exact"]]
    assert 0 < min(estimates) <= max(estimates) < 1
    assert min(estimates) < 0.01 or max(estimates) > 0.99
    last = Ending(choices[-1])
    assert figures(last.state) == pytest.approx(
        {name: float(each.share) for name, each in last.worths.items()}, abs=1e-4
    )


def judged(save, effort):
    return [choice for turn in review(save, effort=effort)["turns"] for choice in turn["choices"]]


@pytest.mark.parametrize(("game", "games"), GAMES)
def test_a_review_of_an_ending_gives_each_choice_its_true_loss(game, games):
    faults = 0
    for seed, ending in enumerate(endings(game, games)):
        if len({worth.share for worth in ending.worths.values()}) == 1 and seed % 8:
            continue
        steps = [name for _, name in walk(ending.state.clone(), seed)]
        for choice in judged({"game": game, "start": {"position": ending.state.position()}, "steps": steps}, 0.2):
            truth = Ending(after(ending.state, *steps[: choice["at"]]))
            loss = truth.best.share - truth.worth(after(truth.state, *choice["played"]["steps"])).share
            if choice["verdict"] in FAULTS:
                assert (choice["loss"], choice["exact"]) == (pytest.approx(float(loss), abs=2e-4), True)
                assert loss > 0
                assert truth.worth(after(truth.state, *choice["better"]["steps"])).share == truth.best.share
                faults += 1
            else:
                assert (choice["verdict"] in ("best", "good"), loss < 0.05) == (True, True)
    assert faults


def test_a_review_tells_a_kept_win_from_a_lost_draw():
    """The twenty-sixth move keeps a forced win, and the twenty-ninth turns a draw into a loss."""
    columns = "23163416124767223154467471272416755633"
    save = drops(columns[24:]) | {"start": {"position": connect4(columns[:24]).position()}}
    choices = {24 + choice["at"] + 1: choice for choice in judged(save, 1)}
    assert choices[26]["verdict"] in ("best", "good")
    assert (choices[29]["verdict"], choices[29]["loss"], choices[29]["exact"]) == ("blunder", 0.5, True)


def test_even_the_most_hurried_review_finds_no_fault_in_a_proved_win():
    """The twenty-sixth move of the game above."""
    save = drops("1") | {"start": {"position": connect4("2316341612476722315446747").position()}}
    assert [choice["verdict"] in ("best", "good") for choice in judged(save, 0.01)] == [True]


def test_a_missed_win_in_one_is_pointed_out_but_is_no_fault_while_the_win_is_kept():
    """Three in the open bottom row win at either end, and only one end can be blocked."""
    found = review(drops("443355572"), effort=0.05)
    choices = [choice for turn in found["turns"] for choice in turn["choices"]]
    assert [choice["at"] for choice in choices if choice["missed"]] == [6]
    assert (choices[6]["verdict"], choices[6]["loss"]) == ("good", 0)
    assert choices[6]["missed"]["steps"] in (["drop 2"], ["drop 6"])
    assert "missed a win in one" in report(open_document(drops("443355572")), found)


@pytest.mark.parametrize(("game", "games"), GAMES)
def test_the_solver_alone_finds_each_share_or_says_that_it_gave_up(game, games):
    """The tree solves most small endings before the solver is asked."""
    gave_up = 0
    for ending in endings(game, games):
        core = core_of(ending.state)
        for nodes in (10**6, 12):
            solver = Solver(tuning_for(core).tree(core, 0).evaluator, ending.seat, lambda: True)
            solver.most_nodes = nodes
            share = solver.share(core)
            assert (nodes == 12 and solver.given_up) or share == pytest.approx(float(ending.best.share))
            gave_up += solver.given_up
    assert gave_up
