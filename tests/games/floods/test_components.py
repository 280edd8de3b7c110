"""An owner's maps and numbers."""

import copy
import random
import re
from xml.etree import ElementTree

import pytest

import emptychair
from emptychair.engine.game import ruleset_of
from tests.games.floods.tables import ATOLL, cell, phase, starting, stock, table
from tests.helpers import play, play_to_end, walk


def rows(*lines):
    return {"maps": {"2": {"rows": list(lines)}}}


def atoll(index, **keys):
    data = copy.deepcopy(ATOLL)
    data["maps"]["2"]["cells"][index] |= keys
    return data


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_our_maps_give_each_seat_the_same_land(seats):
    cells = ruleset_of(emptychair.load("floods", seats=seats)).world.cells
    assert sorted(place.altitude for place in cells) == sorted([*[0] * 11, 1, 2, 3, 3, 4, 4, 5, 5, 5] * seats)


@pytest.mark.parametrize(
    ("name", "neighbours"), [("a3", "a2 h2 b3 h3 a4 h4"), ("h2", "a1 h1 a2 g2 a3 h3"), ("c5", "b4 c4 b5 d5")]
)
def test_hexagons_have_the_neighbours_of_the_rule(name, neighbours):
    world = ruleset_of(emptychair.load("floods")).world
    assert {world.names[near] for near in world.cells[world.names.index(name)].neighbours} == set(neighbours.split())


def test_an_irregular_map_is_played_by_its_borders():
    state = table({"marsh": {"workers": [2]}, "lagoon": {"boats": [1]}}, data=ATOLL)
    assert starting(state, "move workers") == {f"move workers marsh {name}" for name in ("cape", "dune", "cove")}


@pytest.mark.parametrize("automas", [None, [3, 2]])
def test_an_irregular_map_is_drawn_at_every_round(automas):
    start = table(data=ATOLL, automas=automas)
    assert cell(start, "peak") == {"workers": [0, 6]}
    drawn = set()
    for state, _ in walk(start, seed=2):
        if state.round not in drawn:
            drawn.add(state.round)
            titles = {
                element.get("data-spot", "").partition(":")[0] for element in ElementTree.fromstring(state.svg()).iter()
            }
            assert {place["name"] for place in ATOLL["maps"]["2"]["cells"]} <= titles
    assert start.position()["level"] == 4


def test_a_port_must_touch_the_sea():
    state = table(
        {"ridge": {"workers": [1]}, "peak": {"workers": [1]}}, data=ATOLL, phase="building", stock=[{"gold": 10}]
    )
    state.play("pay gold")
    assert starting(state, "build port") == {"build port peak"}


def test_numbers_of_pieces_and_land_are_data():
    data = {"pieces": {"start_workers": 9}, "land": {"trees": 5, "quarry_places": 2}, "growth": {"pawns_per_birth": 2}}
    state = table(data=data, phase="harvest")
    play(state, "harvest b3 2 5", "done", "harvest f3 2 5", "done", "done", "done")
    assert cell(state, "b3") == {"workers": [10, 0], "fanatics": 3, "trees": 0}


def test_prices_and_points_are_data():
    data = {
        "building": {"advanced_chart": [3, 2, 2, 1, 1, 1], "boat": 2, "dolmens_per_cell": 3},
        "points": {"dolmen": 7, "majority": 1},
    }
    state = table({"b3": {"workers": [1], "dolmens": [2]}}, data=data, phase="building", stock=[{"wood": 5}])
    play(state, "pay wood", "build dolmen b3", "build boat b2")
    assert (stock(state), state.scores()) == ({}, [21 + 2, 0])


def test_the_terms_of_trade_are_data():
    data = {"trade": {"needs_contact": False, "offers": 1, "most_units": 5}}
    state = table(data=data, phase="trade", stock=[{"gold": 5}, {"wood": 5}])
    play(state, "trade 1", "offer gold wood", "units 5 4", "accept")
    assert state.actions() == ["done"]


def test_the_sea_is_data():
    state = table({}, data={"sea": {"first_melt_round": 2, "melt": 3, "thresholds": [9, 9, 9, 9]}})
    assert (phase(state), state.round) == ("over", 4)


def test_a_game_with_no_melt_still_ends():
    assert play_to_end(table({"b3": {"warriors": [1]}}, data={"sea": {"melt": 0}}), seed=1).round == 99


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (rows("G5* ~ B5*", "~ ~", "~ ~ ~"), "maps.2.rows[1] has 2 cells and needs 3"),
        (rows("G5* ~ B5*", "~ X3 ~"), 'maps.2.rows[1] has "X3" at b2, an unknown ore'),
        (rows("G5* ~ B6*"), 'maps.2.rows[0] has "B6*" at c1'),
        (rows("G5* ~ B5"), "maps.2.rows has 1 start cell and needs 2"),
        (rows(), "maps.2.rows has 0 rows"),
        (atoll(1, ore="iron"), "maps.2.cells[1].ore"),
        (atoll(1, neighbours=["lagon"]), "Did you mean lagoon?"),
        (atoll(1, name="Cape"), "maps.2.cells[1].name"),
        (atoll(1, name="salt marsh"), "maps.2.cells[1].name"),
        (atoll(1, at=[0, 0]), "maps.2.cells[1].at is too close to that of cape"),
        (atoll(1, start=0), "maps.2.cells[1].start"),
        (atoll(4, start=0), "maps.2.cells[4].ore"),
        (atoll(7, start=None), "maps.2.cells has 1 start cell and needs 2"),
        ({"sea": {"thresholds": [4, 2, 6, 8]}}, "sea.thresholds must not fall"),
        ({"building": {"boat": 0}}, "building.boat"),
        ({"automa": {"2": {"movement": ["spread", "sail"]}}}, "automa.2.movement must list sail"),
        ({"automa": {"1": {"building": ["mine", "mine"]}}}, "automa.1.building[1] repeats mine"),
    ],
)
def test_bad_data_names_the_place(data, message):
    with pytest.raises(emptychair.InputError, match=re.escape(message)):
        emptychair.load("floods", data=data)


EXTREMES = {
    "pieces": {"start_workers": (1, 24), "workers": (24, 99), "warriors": (0, 99), "boats": (0, 99)},
    "land": {"trees": (1, 9), "quarry_places": (1, 3), "mine_places": (3, 9)},
    "combat": {"fanatics_per_warrior": (0, 99)},
    "trade": {"needs_contact": (True, False), "offers": (0, 9), "most_units": (1, 9)},
    "building": {"advanced_chart": ([1] * 6, [99] * 6), "boat_at_port": (1, 4), "dolmens_per_cell": (1, 9)},
    "growth": {"pawns_per_birth": (1, 99), "with_granary": (1, 99)},
    "points": {"dolmen": (0, 99), "majority": (0, 99)},
}


@pytest.mark.parametrize("seed", range(8))
def test_numbers_at_their_bounds_can_be_played_told_and_drawn(seed):
    pick = random.Random(seed).choice
    data = {name: {key: pick(values) for key, values in keys.items()} for name, keys in EXTREMES.items()}
    start = table(data=data, seats=3, advanced=seed % 4 != 0, automas=[None, pick((1, 2, 3)), 3])
    for step, (state, _) in enumerate(walk(start, seed)):
        if step % 50 == 0:
            assert state.game.state_from(state.position()).position() == state.position()
            assert ElementTree.fromstring(state.svg()) is not None
            assert bool(state.explain()) == (state.to_move != 0)
    assert start.winners()
