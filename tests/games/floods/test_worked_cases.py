"""Positions and their right results, worked out from the rules. Red is seat 0, Blue 1, Green 2 and Yellow 3."""

import pytest

from tests.games.floods.tables import cell, finish_round, phase, starting, stock, table
from tests.helpers import play

FIVE_KINDS = dict.fromkeys(("wood", "gold", "bronze", "granite", "marble"), 1)


def test_1_a_boat_sails_round_the_world_but_not_over_the_pole():
    state = table({"a1": {"boats": [1]}}, seats=4)
    assert starting(state, "move") == {"move boats a1 p2", "move boats a1 b1"}


def test_2_one_boat_lands_three_workers():
    state = table({"c3": {"workers": [3]}, "c2": {"boats": [1]}}, seats=4)
    play(state, "move workers c3 d1", "count 3")
    assert (cell(state, "c3"), cell(state, "d1")) == ({}, {"workers": [3, 0, 0, 0]})


def test_3_a_hostile_boat_blocks_the_convoy_and_both_sink():
    state = table({"c3": {"workers": [3]}, "c2": {"boats": [1, 1]}}, seats=4, round=4, to_move=0)
    assert "move workers c3 d1" not in state.actions()
    while phase(state) == "movement":
        state.play("done")
    assert cell(state, "c2") == {}


def test_4_nobody_escapes_the_fanatics_and_the_dead_stay_dead():
    cells = {"b3": {"workers": [1], "warriors": [1], "fanatics": 3}, "c3": {"workers": [1]}, "b2": {"boats": [1]}}
    position = table(cells, phase="growth").position()
    assert position["cells"] == {"b2": {"boats": [1, 0]}, "b3": {"lost": True}, "c3": {"workers": [1, 0]}}
    assert position["dead"] == [{"workers": 1, "warriors": 1}, {}]


def test_5_a_new_port_serves_both_coasts_at_once():
    state = table({"b3": {"workers": [1]}}, seats=3, phase="building", stock=[{"wood": 4, "gold": 10}])
    play(state, "pay gold", "build port b3", "build boat b2", "build boat a4")
    assert cell(state, "b2") == cell(state, "a4") == {"boats": [1, 0, 0]}
    assert stock(state) == {}


def test_6_the_victor_takes_every_worker():
    state = table({"b3": {"workers": [2, 2, 1], "warriors": [2, 1]}}, seats=3, phase="combat")
    assert cell(state, "b3") == {"workers": [2, 2, 1], "warriors": [1, 0, 0]}
    state.play("harvest b3 0 0")
    assert cell(state, "b3") == {"warriors": [1, 0, 0], "fanatics": 5}


def test_7_each_force_loses_as_many_as_the_second_largest_has():
    state = table({"b3": {"warriors": [4, 3, 1]}}, seats=3, phase="combat")
    assert cell(state, "b3") == {"warriors": [1, 0, 0]}


def test_8_unarmed_workers_cannot_join_a_rival():
    state = table({"b3": {"workers": [5]}, "c3": {"workers": [0, 1]}})
    assert starting(state, "move") == {"move workers b3 a2", "move workers b3 a3", "move workers b3 b4"}


def test_9_two_trees_cut_do_not_grow_back():
    state = table({"b3": {"workers": [3]}}, phase="harvest")
    state.play("harvest b3 1 2")
    assert stock(finish_round(state)) == {"wood": 2, "gold": 1}
    assert cell(state, "b3") == {"workers": [4, 0], "trees": 1}


def test_10_a_mine_supports_four():
    state = table({"b3": {"workers": [4], "mine": True}}, phase="harvest")
    state.play("harvest b3 3 1")
    assert stock(finish_round(state)) == {"wood": 1, "gold": 3}
    assert cell(state, "b3") == {"workers": [5, 0], "mine": True}


@pytest.mark.parametrize(
    ("work", "after", "gauge"),
    [("1 1", {"workers": [2, 0], "trees": 0}, 1), ("1 0", {"workers": [1, 0], "fanatics": 1, "trees": 2}, 0)],
)
def test_11_the_last_tree_or_a_fanatic(work, after, gauge):
    state = table({"b3": {"workers": [2], "trees": 1}}, phase="harvest")
    events = play(state, f"harvest b3 {work}", "done")
    assert cell(state, "b3") == after
    assert f"The gauge is at {gauge}," in events[-1].text


def test_12_fanatics_breed_before_they_are_counted():
    state = table({"b3": {"workers": [2], "warriors": [1], "fanatics": 3}, "f3": {"workers": [0, 1]}}, phase="growth")
    assert cell(state, "b3") == {"lost": True}


@pytest.mark.parametrize(
    ("wood", "gold", "buys"),
    [(3, 9, set()), (3, 10, {"pay gold"}), (4, 9, {"pay wood gold", "build boat b2", "build boat a4"})],
)
def test_13_what_a_poor_stock_buys(wood, gold, buys):
    state = table({"b3": {"workers": [1]}}, advanced=False, phase="building", stock=[{"wood": wood, "gold": gold}])
    assert starting(state, ("pay", "build")) == buys


def test_14_five_kinds_buy_one_in_the_basic_game():
    state = table({"b3": {"workers": [1]}}, advanced=False, phase="building", stock=[FIVE_KINDS])
    assert {len(name.split()) for name in starting(state, "pay")} == {5}
    play(state, "pay wood gold bronze granite", "build dolmen b3")
    assert (state.actions(), stock(state)) == (["done"], {"marble": 1})


def test_14_and_15_five_kinds_buy_two_and_the_first_works_at_once():
    state = table({"b3": {"workers": [1]}}, phase="building", stock=[FIVE_KINDS])
    play(state, "pay wood gold bronze granite marble", "build barracks b3", "build warrior b3")
    assert cell(state, "b3") == {"workers": [1, 0], "warriors": [2, 0], "barracks": True}
    assert (state.actions(), stock(state)) == (["done"], {})


def test_16_a_granary_doubles_workers_and_slaves():
    state = table({"b3": {"workers": [2, 1], "warriors": [1], "granary": True}}, phase="growth")
    assert cell(state, "b3") == {"workers": [4, 2], "warriors": [1, 0], "granary": True}


def test_17_the_conqueror_gets_the_copper_and_the_builder_keeps_the_point():
    cells = {"a5": {"workers": [3], "warriors": [0, 1], "mine": True, "monument": 0}}
    state = table(cells, phase="harvest")
    state.play("harvest a5 3 0")
    assert stock(state, 1) == {"copper": 3}
    assert state.scores()[0] == 1


def test_18_dolmens_are_limited_by_colour_and_wonders_by_cell():
    cells = {"b3": {"workers": [0, 1], "wonder": 0, "dolmens": [2]}}
    state = table(cells, phase="building", stock=[{}, dict.fromkeys((*FIVE_KINDS, "copper"), 3)])
    assert "pay wood gold bronze granite marble copper" not in state.actions()
    play(
        state,
        "pay wood gold bronze granite marble",
        "build dolmen b3",
        "build dolmen b3",
        "pay wood gold bronze copper",
    )
    assert cell(state, "b3")["dolmens"] == [2, 2]
    assert "build dolmen b3" not in state.actions()


def test_19_one_flood_brings_on_the_next():
    bare = {name: {"trees": 0} for name in ("a2", "a3", "c3", "e2", "e3", "g3", "i2", "i3", "k3")}
    state = table(bare | {"b3": {"workers": [1]}}, seats=3, round=7, phase="nature")
    assert (state.round, state.position()["level"]) == (8, 2)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_20_the_melt_alone_ends_the_game_in_round_12(seats):
    state = table({"b3": {"warriors": [1]}}, seats=seats)
    levels = []
    while state.actions():
        levels.append(finish_round(state).position()["level"])
    assert levels == [0] * 9 + [1, 2, 4]
    assert state.round == 12


def test_21_ruins_score_and_ties_do_not():
    cells = {
        "b3": {"workers": [1], "dolmens": [1], "monument": 0, "mine": True},
        "c3": {"workers": [1], "trees": 2},
        "f3": {"workers": [0, 1], "mine": True},
        "g3": {"workers": [0, 1], "mine": True, "trees": 2},
        "j3": {"workers": [0, 0, 1], "trees": 2},
        "a1": {"boats": [3]},
        "b1": {"boats": [0, 1]},
        "e1": {"boats": [0, 0, 1]},
    }
    state = table(cells, seats=3, phase="over", ruins=[{"dolmens": 2, "wonders": 1}])
    assert (state.scores(), state.winners()) == ([15, 3, 0], [0])


def test_22_trade_needs_contact():
    cells = {"d3": {"boats": [1]}, "e3": {"workers": [0, 1]}, "j3": {"workers": [0, 0, 1]}}
    state = table(cells, seats=3, phase="trade", stock=[{"gold": 1}, {"wood": 1}, {"wood": 1}])
    assert set(state.actions()) == {"trade 1", "done"}
