"""The verbs of actions. An action is a verb plus a number below STEP."""

from typing import Final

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
