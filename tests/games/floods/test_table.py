"""What a person is offered, and what the computer players make of plain choices."""

import pytest

import emptychair
from emptychair.engine.game import core_of, ruleset_of
from tests.games.floods.tables import cell, phase, stock, table
from tests.helpers import play, play_to_end


def prompt(state):
    return ruleset_of(state.game).prompt(core_of(state))


def shortcuts(state):
    return {shortcut.label: list(shortcut.actions) for shortcut in prompt(state).shortcuts}


def test_a_whole_harvest_is_one_tap_and_says_what_it_costs():
    state = table({"b3": {"workers": [2]}, "c3": {"workers": [3], "trees": 1}}, phase="harvest")
    label = "Suggested harvest: 2 Wood, 2 Gold; strips c3; Fanatics in c3"
    assert shortcuts(state) == {label: ["harvest b3 1 1", "harvest c3 1 1", "done"]}


def test_the_births_are_one_tap():
    state = table(
        {"b3": {"workers": [9]}, "c3": {"workers": [3], "mine": True}}, phase="growth", dead=[{"workers": 10}]
    )
    (actions,) = shortcuts(state).values()
    play(state, *actions)
    assert (phase(state), cell(state, "b3")["workers"], cell(state, "c3")["workers"]) == ("movement", [10, 0], [4, 0])


def test_the_cheapest_payment_is_offered_for_each_thing_that_the_chart_sells():
    held = {"wood": 1, "gold": 10, "bronze": 5, "granite": 4, "marble": 2, "copper": 3}
    state = table({"b3": {"workers": [1]}}, phase="building", stock=[held])
    assert sorted(shortcuts(state).values()) == [
        ["pay gold bronze granite copper"],
        ["pay gold bronze granite marble copper"],
        ["pay wood gold bronze granite marble copper"],
    ]
    state.play("pay gold bronze granite marble copper")
    assert shortcuts(state) == {"Build two Dolmens in b3 (+4)": ["build dolmen b3"] * 2}


def test_a_second_tap_is_refused_for_the_piece_that_was_picked():
    refusals = prompt(table({"b1": {"boats": [1]}})).refusals
    assert refusals["cell-1 cell-2"] == "Boats stay at sea."


@pytest.mark.parametrize(("round", "flooded", "dry"), [(10, "b4: Gold", "c1: Granite"), (12, "a2: Gold", "b3: Gold")])
def test_the_picture_says_which_cells_the_sea_takes(round, flooded, dry):
    spots = {part.partition(",")[0]: part.partition(">")[0] for part in table(round=round).svg().split('data-spot="')}
    assert "The sea takes it this round" in spots[flooded]
    assert "The sea takes it this round" not in spots[dry]


@pytest.mark.parametrize("player", ["greedy", "search:100"])
@pytest.mark.parametrize(("asked", "answer"), [("gold", "accept"), ("wood", "refuse")])
def test_computer_players_weigh_an_offer(player, asked, answer):
    """In the last round, Blue's Gold is to spare, and its Wood is needed."""
    cells = {"b3": {"workers": [1]}, "c3": {"workers": [0, 1]}}
    held = {"gold": 3, "wood": 1, "bronze": 1} | ({"granite": 1} if asked == "wood" else {})
    state = table(cells, phase="trade", round=13, stock=[{"granite": 1}, held])
    play(state, "trade 1", f"offer granite {asked}", "units 1 1")
    assert emptychair.player(player).choose(state) == answer


@pytest.mark.parametrize("player", ["greedy", "search:100"])
def test_computer_players_trade_for_the_kind_that_they_lack(player):
    cells = {"b3": {"workers": [1]}, "c3": {"workers": [0, 1]}}
    held = [{"wood": 1, "gold": 3, "granite": 1}, {"bronze": 3}]
    state = table(cells, automas=[None, 1], phase="trade", round=13, stock=held)
    chooser = emptychair.player(player)
    while phase(state) == "trade":
        state.play(chooser.choose(state))
    assert all(kind in stock(state) for kind in ("wood", "gold", "bronze", "granite"))


def test_greedy_builds_a_legacy():
    state = play_to_end(emptychair.load("floods", solo=True, level=1).new_state(), seed=1, player="greedy")
    assert state.winners() == [0]
    assert state.scores()[0] > 30
