"""Set-up, the ready-made maps, and building a map."""

from collections import Counter
from fractions import Fraction

import pytest

import emptychair
from emptychair import CHANCE
from emptychair.engine.game import core_of
from emptychair.games.newdawn.formats import maps
from emptychair.games.newdawn.text import words
from emptychair.kit import hexes
from tests.games.newdawn.tables import offered
from tests.helpers import play, skip_chance, walk


@pytest.mark.parametrize(
    ("options", "spaces", "capitals"),
    [
        ({}, 100, ["-2,-4", "-3,5"]),
        ({"seats": 3}, 130, ["-5,-3", "3,-3", "-3,5"]),
        ({"seats": 4}, 160, ["-1,-7", "0,4", "-7,6", "-8,0"]),
    ],
)
def test_ready_made_maps(options, spaces, capitals):
    state = skip_chance(emptychair.load("newdawn", **options).new_state())
    assert core_of(state).board.size == spaces
    assert [player["capital"] for player in state.position()["players"]] == capitals
    assert (state.round, state.at_turn_start, len(state.actions())) == (1, True, 5)


def test_the_map_for_two_has_the_rulebooks_terrain():
    board = core_of(emptychair.load("newdawn").new_state()).board
    letters = {place: "GHFDMNW"[words.terrain(board.cells[space])] for place, space in board.spaces.items()}
    assert "".join(letters.get((q, -1), ".") for q in range(-8, 5)) == "MHWGMHNHGD.GG"
    assert "".join(letters.get((q, 2), ".") for q in range(-9, 4)) == "HM.HFWGMGGMFF"


@pytest.mark.parametrize(("epic", "cards"), [(False, 3), (True, 4)])
def test_set_up(epic, cards):
    position = skip_chance(emptychair.load("newdawn", epic=epic, leaders=[None, "America"]).new_state()).position()
    assert [player["leader"] for player in position["players"]] == ["Aztec", "America"]
    assert [player["caravans"] for player in position["players"]] == [["card"], ["card"]]
    assert (len(position["victory"]), len(position["face_up"])) == (cards, 4)
    assert list(position["barbarians"]) == ["A", "B", "D", "G", "I"]


def test_the_core_is_two_tiles_of_each_kind_in_any_order():
    state = emptychair.load("newdawn", map="build", leaders="none").new_state()
    play(state, "deal 7", "deal 9", "side B", "deal 1")
    chances = Counter()
    for name, weight in zip(state.actions(), state.weights(), strict=True):
        chances[name in ("deal 2", "deal 4", "deal 13")] += Fraction(weight, sum(state.weights()))
    assert chances == {True: Fraction(1, 3), False: Fraction(2, 3)}
    play(state, "deal 2")
    assert offered(state, "deal") == {"6", "12", "14", "15"}


def border(places):
    return {other for place in places for other in hexes.neighbours(place)} - set(places)


def legal_places(board):
    """DAWN-247, worked out the slow way: for each side and turn, the anchors."""
    tiles = [set(placement.places()) for placement in maps.placements(board.source)]
    core, laid = set().union(*tiles[:4]), set(board.places)
    ring = set().union(*(tile for tile in tiles[4:] if border(tile) & core))
    near = border(laid) | border(border(laid) | laid)
    near |= border(near | laid)
    fits = {}
    for side, turns, anchor in ((s, t, a) for s in range(2) for t in range(6) for a in near):
        places = maps.Placement(side, anchor, turns).places()
        if not laid.intersection(places) and len(border(places) & laid) >= 4:
            fits[side, turns, anchor] = border(places)
    return next(filter(None, ({way for way in fits if fits[way] & wanted} for wanted in (core, ring, laid))))


@pytest.mark.parametrize(("options", "tiles"), [({"seats": 2}, 10), ({"seats": 4}, 16), ({"solo": True}, 8)])
def test_a_map_is_built_by_the_rules(options, tiles):
    builders = []
    for state, name in walk(emptychair.load("newdawn", map="build", **options).new_state(), seed=tiles):
        core = core_of(state)
        if name.startswith("focus"):
            break
        if name.startswith("lay"):
            builders.append(state.to_move)
        if name.startswith("lay") and state.to_move not in state.game.automa_seats:
            way = core.frame.face % 2, core.frame.turns
            expected = {f"{q},{r}" for side, turns, (q, r) in legal_places(core.board) if (side, turns) == way}
            assert offered(state, "lay") == expected
    assert len(maps.placements(state.position()["map"])) == tiles
    assert sorted(player.capital for player in core.players) == core.board.capitals
    seats = state.game.seats
    assert builders == ([1, 0, 0, 0] if "solo" in options else [(builders[0] + k) % seats for k in range(3 * seats)])


def test_an_enclosed_gap_becomes_water():
    state = emptychair.load("newdawn", map="build", seats=4, first=0).new_state()
    for state, name in walk(state, seed=3):  # noqa: B020
        if state.to_move != CHANCE and name.startswith("focus"):
            break
    board = core_of(state).board
    gaps = set(board.places) - {place for tile in maps.placements(board.source) for place in tile.places()}
    assert gaps
    assert {words.TERRAINS[words.terrain(board.cells[board.spaces[gap]])] for gap in gaps} == {"water"}
    assert all(border([gap]) <= set(board.places) for gap in gaps)
