"""Positions: their defaults, how they are written, and every way in which one is invalid."""

import random
import re

import pytest

import emptychair
from emptychair import OVER, InputError
from tests.games.imhotep.tables import LINES, deal, solo, table
from tests.helpers import play, play_to_end, walk

GAME = emptychair.load("imhotep")
TOMBS = [f"G{number}" for number in range(1, 13)]


def test_an_empty_position_is_the_opening():
    opening = {
        "game": "imhotep",
        "options": GAME.options,
        "starter": 0,
        "turn": 0,
        "meeples": [[], []],
        "boats": dict.fromkeys(LINES, [None] * 3),
        "gone": [],
        "tiles": [[], []],
        "discards": [],
        "reserve": 3,
        "supply": 39,
        "first_five": None,
    }
    assert GAME.state_from({}).position() == GAME.new_state().position() == opening
    assert GAME.state_from(dict.fromkeys([*opening, "pending", "round"])).position() == opening


@pytest.mark.parametrize(
    ("given", "key", "default"),
    [
        ({"starter": 1}, "turn", 1),
        ({"discards": ["TAKE", "TAKE"]}, "reserve", 1),
        ({"discards": ["TAKE"]}, "supply", 39),
        ({"tiles": [["O"], []]}, "supply", 36),
        ({"tiles": [["O"], ["O", "O"]]}, "supply", 36),
        ({"gone": ["C2"]}, "supply", 0),
        ({"tiles": [["O"] * 4, ["O"] * 5]}, "first_five", 1),
        ({"tiles": [["O"] * 4, []]}, "first_five", None),
    ],
)
def test_a_key_left_out_follows_from_the_others(given, key, default):
    assert GAME.state_from(given).position()[key] == default


def test_lists_are_read_in_any_order_and_written_sorted():
    given = {"meeples": [[9, 1], []], "gone": ["C1", "R2"], "tiles": [["SWAP", "G10", "G2", "O"], []]}
    written = GAME.state_from(given | {"discards": ["PLACE", "D", "L"]}).position()
    assert [written[key] for key in given] == [[[1, 9], []], ["R2", "C1"], [["O", "G2", "G10", "SWAP"], []]]
    assert (written["discards"], list(written["boats"])) == (["L", "D", "PLACE"], ["R1", "R3", "C2", "C3"])


def test_boats_left_out_are_drawn_before_the_turn():
    boats = {"R3": ["T3", "T4", "T2"], "C3": ["T2", "T1", "T2"]}
    position = {"game": "imhotep", "options": {"solo": True}, "meeples": [[6, 8], [9]], "boats": boats}
    state = emptychair.load_position(position)
    play(state, *(f"draw {code}" for code in TOMBS))
    assert state.actions() == ["unload C3"]


def test_round_is_written_from_the_second():
    state = table()
    play(state, "place 1")
    assert "round" not in state.position()
    play(state, "place 2")
    assert state.position()["round"] == GAME.state_from(state.position()).round == 2


def test_lots_are_drawn_even_on_a_finished_table_so_that_a_tie_has_one_winner():
    state = emptychair.load("imhotep", first="random").state_from({"gone": LINES[1:]})
    assert state.actions() == ["start 0", "start 1"]
    play(state, "start 0")
    assert (state.to_move, state.winners()) == (OVER, [1])


@pytest.mark.parametrize(
    ("position", "place", "would_do"),
    [
        ({"meeple": []}, '"meeple"', "meeples"),
        ({"tiles": [["T5"], []]}, "tiles[0][0]", "T4"),
        ({"discards": ["G13"]}, "discards[0]", "G12"),
        ({"boats": {"R1": ["O", "X", "O"]}}, "boats.R1[1]", "TAKE"),
        ({"boats": {"R4": ["O", "O", "O"]}}, "boats", "R1, R2, R3, C1, C2 or C3"),
        ({"gone": ["C4"]}, "gone[0]", "R1, R2, R3, C1, C2 or C3"),
        ({"meeples": [[0], []]}, "meeples[0][0]", "from 1 to 9"),
        ({"meeples": [[], [10]]}, "meeples[1][0]", "from 1 to 9"),
        ({"turn": 2}, "turn", "0 or 1"),
        ({"starter": -1}, "starter", "0 or 1"),
        ({"first_five": 2}, "first_five", "0 or 1"),
        ({"round": 0}, "round", "from 1"),
        ({"turn": True}, "turn", "0 or 1"),
        ({"meeples": 5}, "meeples", "a list of 2"),
        ({"meeples": [[1]]}, "meeples", "needs 2"),
        ({"tiles": [[], [], []]}, "tiles", "needs 2"),
        ({"tiles": ["O", []]}, "tiles[0]", "a list"),
        ({"boats": []}, "boats", "an object"),
        ({"boats": {"R1": ["O", "O"]}}, "boats.R1", "needs 3"),
        ({"supply": "many"}, "supply", "from 0 to 39"),
        ({"game": "connect4"}, "game", "imhotep"),
        ({"options": {"sides": "B"}}, "options.sides", "AAAA"),
        ({"tiles": [["G1"], ["G1"]]}, "tiles[1][0]", "the game has 1"),
        ({"boats": {"R1": ["T1"] * 3}, "discards": ["T1"]}, "discards[0]", "the game has 3"),
        ({"meeples": [[5], [5]]}, "meeples[1][0]", "a square holds one meeple"),
        ({"meeples": [[5, 5], []]}, "meeples[0][1]", "a square holds one meeple"),
        ({"meeples": [[1, 2, 3, 4, 5], []]}, "meeples[0]", "at most 4"),
        ({"gone": ["R1", "R1"]}, "gone[1]", "each line once"),
        ({"gone": ["R1"], "boats": {"R1": ["O"] * 3}}, "boats.R1", "either here or gone"),
        ({"gone": LINES}, "gone", "at most five"),
        ({"supply": 4}, "supply", "0, 3, … 39"),
        ({"supply": 42}, "supply", "from 0 to 39"),
        ({"supply": 3, "gone": ["R1"]}, "supply", "0 once a boat is gone"),
        ({"reserve": 4}, "reserve", "must be 3"),
        ({"reserve": 1, "discards": ["TAKE"]}, "reserve", "2 or 3"),
        ({"supply": 39, "tiles": [["O"], []]}, "supply", "lower the supply"),
        ({"discards": TOMBS + ["O", "L", "O", "D"] * 6 + ["T1", "T2"] * 2}, "supply", "bag; list fewer tiles"),
        ({"first_five": 0, "tiles": [["O"] * 4, []]}, "first_five", "a seat with 5 or more O"),
        ({"tiles": [["O"] * 5, ["O"] * 5]}, "first_five", "0 or 1"),
    ],
)
def test_an_invalid_position_names_the_key_and_what_would_do(position, place, would_do):
    with pytest.raises(InputError, match=f"{re.escape(place)}.*{re.escape(would_do)}"):
        GAME.state_from(position)


def test_a_turn_needs_a_starter():
    with pytest.raises(InputError, match=r"turn .*set starter"):
        emptychair.load("imhotep", first="random").state_from({"turn": 0})


def after(state, *steps):
    play(state, *steps)
    return state


def with_boat(state, line, *tiles):
    return {"boats": state.position()["boats"] | {line: tiles}}


TAKING = after(table(tiles=("TAKE", "")), "play TAKE")
TAKEN = after(TAKING.clone(), "take R1 1")
PLACED_TWO = after(table(tiles=("PLACE", "")), "play PLACE", "place 1", "place 2")
SWAPPING = after(table([[1, 2], []], ("SWAP", "")), "play SWAP")
UNLOADED = after(table([[1, 2], []]), "unload R1")
UNLOADING = after(table([[], [1, 2]], ("PLACE-UNLOAD", "")), "play PLACE-UNLOAD", "place 9")
UNLOADED_ONE = deal(after(UNLOADING.clone(), "unload R1"))
ROLLED = after(solo(), "roll", "die 5")
BOT_SWAPPED = after(solo([2], [3], "", "SWAP", R1="T1 T1 T1"), "play SWAP", "swap R1 1 2")

IMPOSSIBLE_TURNS = {
    "not an object": (TAKING, {"pending": "take"}),
    "an unknown key": (TAKING, {"pending": {"step": 1}}),
    "no next step": (TAKING, {"pending": {}}),
    "a step of another tile": (TAKING, {"pending": {"next": "swap", "tile": "TAKE"}}),
    "a tile that was not played": (TAKING, {"discards": []}),
    "no reserve tile for the take": (TAKING, {"reserve": 2}),
    "an empty slot before the take": (TAKING, with_boat(TAKING, "R1", None, "L", "L")),
    "two empty slots after a take": (TAKEN, with_boat(TAKEN, "R1", None, None, "L")),
    "more placed than are in the harbour": (PLACED_TWO, {"meeples": [[1], []]}),
    "a swap with nothing to unload": (SWAPPING, {"meeples": [[1], []]}),
    "a refill of a line with meeples": (UNLOADED, {"meeples": [[1], []]}),
    "a refill out of order": (UNLOADED, with_boat(UNLOADED, "R1", None, "O", None)),
    "a refill of two boats": (UNLOADED, with_boat(UNLOADED, "R2", "O", "O", None)),
    "a refill with nothing to fill": (UNLOADED, with_boat(UNLOADED, "R1", "O", "O", "O")),
    "an unload before the placing": (UNLOADING, {"meeples": [[], [1, 2]]}),
    "a first unload that cleared no line": (UNLOADED_ONE, {"meeples": [[1, 5, 9], []]}),
    "a game that is over": (UNLOADED_ONE, {"gone": LINES[:5], "boats": {}, "supply": 0}),
    "a person's roll": (ROLLED, {"turn": 0}),
    "a roll with no meeple in hand": (ROLLED, {"meeples": [[], [1, 2, 3, 4]]}),
    "a roll of ten": (ROLLED, {"pending": {"next": "place", "die": 10}}),
    "a placing with no roll": (ROLLED, {"pending": {"next": "place"}}),
    "a swap on a line of the person's": (BOT_SWAPPED, {"meeples": [[2, 3], []]}),
}


@pytest.mark.parametrize("fault", IMPOSSIBLE_TURNS)
def test_a_pending_that_the_engine_could_not_have_written_is_refused(fault):
    state, changes = IMPOSSIBLE_TURNS[fault]
    assert state.game.state_from(state.position()).actions() == state.actions()
    with pytest.raises(InputError, match=r"^pending"):
        state.game.state_from(state.position() | changes)


@pytest.mark.parametrize("options", [{}, {"solo": True}, {"solo": True, "keep_place_unload": True, "place_two": True}])
def test_a_position_mixed_from_two_is_refused_or_plays_to_the_end(options):
    game, dice = emptychair.load("imhotep", **options), random.Random(1)
    positions = [state.position() for seed in range(3) for state, _ in walk(game.new_state(), seed)]
    accepted = 0
    for position in positions:
        key = dice.choice(["turn", "meeples", "pending", "pending", "tiles", "discards", "reserve", "supply"])
        try:
            state = game.state_from(position | {key: dice.choice(positions).get(key)})
        except InputError:
            continue
        accepted += 1
        assert len(play_to_end(state, seed=1).winners()) == 1
    assert accepted > 50
