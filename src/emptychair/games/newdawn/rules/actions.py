"""The verbs of actions. An action is a verb plus a number below STEP.

A batch's CSV holds a hash of its games' actions, so none is ever renumbered.
"""

from typing import Final

from mypy_extensions import i64

STEP: Final = 1 << 14
NUMBER: Final = STEP - 1
PAIR: Final = 32
GRID: Final = 128
STORE: Final = 5  # Great Zimbabwe, as a place for trade
WITH_TRADE: Final = 4
WITH_NATURAL: Final = 5

DONE: Final = 0 * STEP
CONQUER: Final = 1 * STEP
LIBERATE: Final = 2 * STEP

# These take a space.
PLACE: Final = 3 * STEP
LIFT: Final = 4 * STEP
SELECT: Final = 5 * STEP
MOVE: Final = 6 * STEP
SUBVERT: Final = 7 * STEP
STRIKE: Final = 8 * STEP
DESTROY: Final = 9 * STEP
YIELD: Final = 10 * STEP
AIM: Final = 11 * STEP
CITY: Final = 12 * STEP
HOUSE: Final = 13 * STEP
ATTACK: Final = 14 * STEP
REINFORCE: Final = 15 * STEP

FIRST_ON_A_SPACE: Final = PLACE
LAST_ON_A_SPACE: Final = REINFORCE
# These take a slot.
FOCUS: Final = 16 * STEP
TRADE: Final = 17 * STEP  # or STORE
DISCARD: Final = 18 * STEP  # of the row that loses trade
PUT: Final = 19 * STEP
SPEND: Final = 20 * STEP  # PAIR * slot + amount
UPGRADE: Final = 21 * STEP  # PAIR * slot + the new card
EXCHANGE: Final = 22 * STEP  # PAIR * slot + a higher slot

# These take a power, a caravan, a resource or a diplomacy card.
USE: Final = 23 * STEP
WONDER: Final = 24 * STEP
ENVOY: Final = 25 * STEP
CARAVAN: Final = 26 * STEP
GAIN: Final = 27 * STEP
GIVE: Final = 28 * STEP
PAY: Final = 29 * STEP  # a resource, WITH_TRADE, or WITH_NATURAL + a natural wonder
PACT: Final = 30 * STEP
RETURN: Final = 31 * STEP

# Chance.
DIE: Final = 32 * STEP  # from 1
LOT: Final = 33 * STEP  # from 0
DRAW: Final = 34 * STEP  # a wonder
LEADER: Final = 35 * STEP
VICTORY: Final = 36 * STEP
FIRST: Final = 37 * STEP  # a seat
DEAL: Final = 38 * STEP  # a tile, from 0
SIDE: Final = 39 * STEP  # 0 for A, 1 for B

# Building the map.
TILE: Final = 40 * STEP  # a face: 2 * tile + side
TURN: Final = 41 * STEP
LAY: Final = 42 * STEP  # GRID * (q + GRID // 2) + r + GRID // 2


def split(action: i64) -> tuple[i64, i64]:
    """An action's verb and number."""
    return action & ~NUMBER, number_of(action)


def number_of(action: i64) -> i64:
    return action & NUMBER


def takes_space(verb: i64) -> bool:
    return FIRST_ON_A_SPACE <= verb <= LAST_ON_A_SPACE


def slot_of(number: i64) -> i64:
    """The first of a pair."""
    return number // PAIR


def second_of(number: i64) -> i64:
    """The amount, the new card or the higher slot of a pair."""
    return number % PAIR
