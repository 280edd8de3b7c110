"""What a design can measure, and what the solo rules allow it, worked out from the rules on a few tables."""

import pytest

from emptychair.games.imhotep.text.workbench import MEASURES
from tests.games.imhotep.tables import solo
from tests.helpers import play
from tests.workshop.samples import allowed_by_name, measured

#   You . Bot   R1: T4, TAKE, O
#   You Bot .   R2: T3, G5, SWAP
#   You . .     C1: T1, T2, PLACE; C2: G6, T2, L; C3: T1, T3, O
BOATS = {"R1": "T4 TAKE O", "R2": "T3 G5 SWAP", "C1": "T1 T2 PLACE", "C2": "G6 T2 L", "C3": "T1 T3 O"}
HARBOUR = {"person": [1, 4, 7], "bot": [3, 5], "bot_has": "G7 PLACE SWAP"}
OF_THE_TABLE = {
    "in hand": 2,
    "in your hand": 1,
    "boats left": 6,
    "supply": 36,
    "action tiles": 2,
    "lines ready": 2,
    "your lines": 1,
}
OF_LINES = {
    "its meeples": {"R1": 1, "R2": 1},
    "your meeples": {"R1": 1, "R2": 1},
    "distance": {"R1": 1, "R2": 2},
    # You get the second tile of either boat, and the bot the first and the leftover.
    "action tiles won": {"R1": 0, "R2": 1},
    # The left column would still hold two of yours.
    "breaks": {"R1": 0, "R2": 0},
}
# For the empty squares 2, 6, 8 and 9.
OF_SQUARES = {
    "its meeples": [2, 2, 1, 1],
    "your meeples": [1, 1, 1, 1],
    "distance": [2 + 3, 1 + 2, 2 + 1, 1 + 1],
    "boats": [2, 2, 2, 2],
    "free lines": [1, 1, 1, 1],
    "empty lines": [0, 0, 0, 0],
    "pairs": [1, 1, 2, 2],
    "own pairs": [1, 1, 1, 1],
    "mixed pairs": [0, 0, 1, 1],
    "your pairs": [0, 0, 0, 0],
    "cuts in": [1, 1, 1, 1],
}


def of_each(state, name, verb):
    steps = [step for step in allowed_by_name(state) if step.startswith(verb)]
    return {step.partition(" ")[2]: measured(state, name, step) for step in steps}


def test_every_measure_is_tested():
    assert {measure.name for measure in MEASURES} == {*OF_THE_TABLE, *OF_LINES, *OF_SQUARES, "points due"}


def test_the_measures_of_the_table():
    state = solo(**HARBOUR, **BOATS)
    assert {name: measured(state, name) for name in OF_THE_TABLE} == OF_THE_TABLE


def test_the_measures_of_a_line():
    state = solo(**HARBOUR, **BOATS)
    assert {name: of_each(state, name, "unload") for name in OF_LINES} == OF_LINES


def test_the_measures_of_a_square():
    state = solo(**HARBOUR, **BOATS)
    assert {name: list(of_each(state, name, "place").values()) for name in OF_SQUARES} == OF_SQUARES


def test_points_due_are_those_of_the_tiles_that_the_square_would_get():
    due = of_each(solo(**HARBOUR, **BOATS, R3="T2 O O"), "points due", "place")
    # Square 2 is second in both lines: Take is worth 3 to the bot. Tomb 6 joins its tomb 7, for 4 in place of 1.
    assert due == {"2": 3 + 2, "6": 3 + 1, "8": 2 + 3, "9": 2 + 1}


def test_a_line_without_its_boat_counts_for_nothing():
    state = solo([1, 2, 7], [9], gone=["R3"])
    found = {name: of_each(state, name, "place") for name in ("boats", "your meeples", "empty lines", "your pairs")}
    assert found["boats"] == {"3": 2, "4": 2, "5": 2, "6": 2, "8": 1}
    assert found["your meeples"] == {"3": 2, "4": 2, "5": 1, "6": 0, "8": 1}
    assert found["empty lines"] == {"3": 0, "4": 1, "5": 1, "6": 1, "8": 0}
    assert found["your pairs"] == {"3": 1, "4": 1, "5": 0, "6": 0, "8": 0}


def test_an_unload_breaks_the_pairs_that_cross_it_and_not_its_own():
    assert of_each(solo([1, 2, 4, 8], [3, 9]), "breaks", "unload") == {"R1": 2, "R3": 1, "C3": 0}


def test_a_swap_is_measured_by_its_line():
    state = solo([1], [3], bot_has="SWAP", R1="T4 TAKE O")
    play(state, "play SWAP")
    assert of_each(state, "action tiles won", "swap") == {"R1 1 2": 1, "R1 1 3": 0, "R1 2 3": 1}
    assert set(of_each(state, "your meeples", "swap").values()) == {1}


@pytest.mark.parametrize(
    ("table", "actions"),
    [
        # Not the left column, which has only your meeples; nor Place, which needs three in hand.
        (HARBOUR, ["place 2", "place 6", "place 8", "place 9", "unload R1", "unload R2", "play SWAP", "roll"]),
        ({"bot": [1, 2, 4, 5], "gone": ["R1", "R2", "C1", "C2"]}, ["pass"]),
        ({"bot": [1, 2, 4, 5], "gone": ["R1", "R2", "C1", "C2"], "bot_has": "TAKE SWAP PLACE"}, ["play TAKE"]),
    ],
)
def test_what_the_solo_rules_allow(table, actions):
    assert list(allowed_by_name(solo(**table))) == actions
