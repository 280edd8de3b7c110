"""The rules that the worked cases leave out."""

import pytest

import emptychair
from tests.games.floods.tables import cell, phase, starting, stock, table
from tests.helpers import play

NEIGHBOURS = {"b3": {"workers": [1]}, "c3": {"workers": [0, 1]}}
SIX_KINDS = dict.fromkeys(("wood", "gold", "bronze", "granite", "marble", "copper"), 1)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_starts_with_six_workers(seats):
    cells = emptychair.load("floods", seats=seats).new_state().position()["cells"]
    starts = ("b3", "f3", "j3", "n3")[:seats]
    assert cells == {name: {"workers": [6 * (seat == own) for seat in range(seats)]} for own, name in enumerate(starts)}


def test_the_first_player_rotates():
    assert [table(seats=3, round=number).to_move for number in range(1, 5)] == [0, 1, 2, 0]


def test_boats_move_before_warriors_and_warriors_before_workers():
    state = table({"b3": {"workers": [2], "warriors": [2]}, "b2": {"boats": [1]}})
    play(state, "move warriors b3 a3", "count 1")
    assert not starting(state, "move boats")
    assert starting(state, "move warriors b3")
    play(state, "move workers b3 a3", "count 1")
    assert starting(state, "move") == starting(state, "move workers b3")


def test_a_piece_moves_once_but_does_not_hold_back_those_it_joins():
    state = table({"b3": {"workers": [2]}, "a3": {"workers": [1]}})
    play(state, "move workers b3 a3", "count 2", "move workers a3 a2")
    assert state.actions() == ["count 1"]
    state.play("count 1")
    assert state.actions() == ["done"]


def test_a_chain_of_boats_carries_as_soon_as_it_is_joined():
    state = table({"c3": {"workers": [1]}, "c4": {"boats": [1]}, "d3": {"boats": [1]}})
    assert "move workers c3 e5" not in state.actions()
    play(state, "move boats d3 d4", "count 1")
    assert {"move workers c3 e5", "move workers c3 d5", "move workers c3 e3"} <= set(state.actions())


def test_two_chains_are_not_joined_by_land():
    state = table({"b3": {"workers": [1]}, "b2": {"boats": [1]}, "d3": {"boats": [1]}})
    assert "move workers b3 c1" in state.actions()
    assert "move workers b3 e3" not in state.actions()


def test_workers_follow_their_warrior_into_a_rival_cell():
    state = table({"b3": {"workers": [1], "warriors": [1]}, "c3": {"workers": [0, 2]}})
    play(state, "move warriors b3 c3", "count 1", "move workers b3 c3", "count 1")
    assert cell(state, "c3") == {"workers": [1, 2], "warriors": [1, 0], "slaves": [0, 0]}


def test_workers_may_flee_a_warrior_who_arrived_this_phase():
    state = table({"b3": {"warriors": [1]}, "c3": {"workers": [0, 2]}})
    play(state, "move warriors b3 c3", "count 1", "done", "move workers c3 b3")
    assert state.actions() == ["count 1", "count 2"]


def test_slaves_stay_put_in_the_phase_in_which_their_master_leaves():
    state = table({"c3": {"warriors": [1], "workers": [0, 2]}})
    play(state, "move warriors c3 b3", "count 1", "done")
    assert (phase(state), state.to_move) == ("harvest", 1)


def test_nobody_enters_a_lost_cell_and_fanatics_bar_nobody():
    state = table({"c3": {"workers": [1], "warriors": [1]}, "b3": {"lost": True}, "b4": {"fanatics": 9}})
    assert starting(state, "move") == {"move warriors c3 b4", "move workers c3 b4"}


def test_only_surviving_warriors_remove_fanatics():
    state = table({"b3": {"warriors": [3, 1], "workers": [1], "fanatics": 3}}, phase="combat")
    assert cell(state, "b3") == {"workers": [1, 0], "warriors": [2, 0], "fanatics": 1}


def test_free_workers_share_a_cell_first_come_first_served():
    state = table({"b3": {"workers": [2, 3]}}, phase="harvest")
    assert "done" not in state.actions()
    play(state, "harvest b3 1 1", "done")
    assert state.actions() == ["harvest b3 0 2", "harvest b3 0 1", "harvest b3 0 0"]
    state.play("harvest b3 0 1")
    assert cell(state, "b3") == {"workers": [2, 1], "fanatics": 2, "trees": 1, "quarried": 1, "cut": 2}


def test_slaves_idle_first_in_seat_order_after_their_master():
    state = table({"b3": {"workers": [2, 2, 1], "warriors": [0, 1]}}, seats=3, phase="harvest")
    state.play("harvest b3 1 2")
    assert cell(state, "b3")["workers"] == [1, 2, 0]


def test_the_partner_answers_and_the_turn_goes_on():
    state = table(NEIGHBOURS, phase="trade", stock=[{"gold": 5}, {"gold": 1, "wood": 2}])
    state.play("trade 1")
    assert state.actions() == ["offer gold wood"]
    state.play("offer gold wood")
    assert set(state.actions()) == {f"units {given} {asked}" for given in (1, 2, 3) for asked in (1, 2)}
    state.play("units 3 2")
    assert (state.to_move, state.turn_owner, state.actions()) == (1, 0, ["accept", "refuse"])
    state.play("accept")
    assert (state.to_move, stock(state), stock(state, 1)) == (0, {"wood": 2, "gold": 2}, {"gold": 4})


def test_refused_offers_count():
    state = table(NEIGHBOURS, phase="trade", stock=[{"gold": 1}, {"wood": 1}])
    play(state, *["trade 1", "offer gold wood", "units 1 1", "refuse"] * 3)
    assert (state.actions(), stock(state)) == (["done"], {"gold": 1})


@pytest.mark.parametrize(
    ("cells", "theirs"), [(NEIGHBOURS, "gold"), ({"b3": {"workers": [1, 1], "warriors": [1]}}, "wood")]
)
def test_there_is_no_trade_in_one_kind_or_with_slaves(cells, theirs):
    assert phase(table(cells, phase="trade", stock=[{"gold": 1}, {theirs: 1}])) == "movement"


def test_six_kinds_buy_only_a_wonder():
    state = table({"b3": {"workers": [1]}}, phase="building", stock=[SIX_KINDS])
    assert len(starting(state, "pay")) == 1 + 6 + 15
    state.play("pay wood gold bronze granite marble copper")
    assert state.actions() == ["build wonder b3"]
    state.play("build wonder b3")
    assert state.scores()[0] == 5 + 3


def test_the_second_construction_is_lost_if_nothing_fits():
    full = {"workers": [1], "dolmens": [2], "port": True, "barracks": True, "granary": True, "monument": 1}
    state = table({"b3": full}, phase="building", stock=[SIX_KINDS], dead=[{"warriors": 8}])
    play(state, "pay wood gold bronze granite marble", "build mine b3")
    assert state.actions() == ["done"]


def test_a_tie_of_workers_controls_nothing():
    assert phase(table({"b3": {"workers": [2, 2]}}, phase="building", stock=[{"wood": 20}])) == "movement"


def test_barracks_give_one_warrior_if_one_is_left():
    state = table({"b3": {"warriors": [7], "barracks": True}}, phase="building", stock=[{"gold": 20}])
    play(state, "pay gold", "build warrior b3", "pay gold")
    assert cell(state, "b3")["warriors"] == [8, 0]
    assert "build warrior b3" not in state.actions()


def test_a_port_serves_only_its_own_neighbours_and_its_controller():
    cells = {
        "c3": {"workers": [1], "port": True},
        "b3": {"workers": [1]},
        "a3": {"port": True},
        "d3": {"boats": [0, 1]},
    }
    state = table(cells, phase="building", stock=[{"wood": 2}])
    assert starting(state, "build") == {"build boat b2", "build boat c2", "build boat c4"}


def test_a_short_supply_makes_the_player_choose_the_births():
    state = table({"b3": {"workers": [6]}, "c3": {"workers": [3]}}, phase="growth", dead=[{"workers": 13}])
    assert state.actions() == ["birth b3", "birth c3"]
    state.play("birth c3")
    assert state.actions() == ["birth b3"]
    state.play("birth b3")
    assert state.actions() == ["done"]


def test_fanatics_equal_to_the_rest_take_nothing():
    state = table({"b3": {"workers": [1], "warriors": [1], "fanatics": 2}}, phase="growth")
    assert cell(state, "b3") == {"workers": [1, 0], "warriors": [1, 0], "fanatics": 2}


def test_drowned_pawns_return_and_drowned_dolmens_score():
    cells = {"b4": {"workers": [2], "dolmens": [2], "mine": True}, "c4": {"boats": [1]}}
    state = table(cells, round=10, phase="nature")
    position = state.position()
    assert (position["cells"], position["dead"]) == ({"c4": {"boats": [1, 0]}}, [{}, {}])
    assert (position["ruins"], state.scores()) == ([{"dolmens": 2}, {}], [4 + 3, 0])
    assert "move boats c4 b4" in state.actions()


def test_the_basic_game_has_one_majority():
    cells = {"b3": {"warriors": [1], "mine": True, "dolmens": [1], "trees": 1}, "f3": {"workers": [0, 1]}}
    assert table(cells, advanced=False, phase="over").scores() == [2, 3]


@pytest.mark.parametrize(("trees", "dolmens", "winners"), [(3, 0, [0, 1]), (2, 3, [0])])
def test_equal_totals_go_to_the_most_trees(trees, dolmens, winners):
    cells = {"b3": {"workers": [1]}, "f3": {"workers": [0, 1], "trees": trees}}
    state = table(cells, phase="over", ruins=[{}, {"monuments": dolmens}])
    assert (len(set(state.scores())), state.winners()) == (1, winners)


def test_a_cell_that_awaits_a_battle_counts_for_nobody():
    assert table({"b3": {"warriors": [2, 1], "mine": True}}).scores() == [3, 0]


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("move workers b3 c3", "only where you already have a Warrior"),
        ("move workers b3 b2", "Pawns stay on land"),
        ("move workers b3 a5", "no way from b3 to a5"),
        ("move boats b2 c2", "no Boat there"),
        ("pay gold", "It is the Movement phase"),
    ],
)
def test_an_illegal_action_says_why(action, why):
    with pytest.raises(emptychair.IllegalAction, match=why):
        table(NEIGHBOURS).play(action)
