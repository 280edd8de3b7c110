"""The numbers that every part of the rules shares. cards.py, cell.py, frames.py and actions.py have the rest."""

from typing import Final

NONE: Final = -1
# Where a caravan is when it is not on a space.
ON_CARD: Final = -1
UNUSED: Final = -2
# The distance of a space that cannot be reached.
FAR: Final = 999
# An entry of a focus row is its card, plus these times its trade and its natural wonder plus 1.
ONE_TRADE: Final = 32
ONE_NATURAL: Final = 128

# Map tiles are numbered from 0, and a face is 2 * tile + side.
TILES: Final = 16
CORE_TILES: Final = 4
DEALT_TILES: Final = 2
CAPITAL_TILES: Final = [6, 8, 10, 15]
NATURAL_TILES: Final = [0, 1, 3, 12]
CITY_STATE_TILES: Final = [5, 11, 13, 14]

# The sources of chance.
SET_UP_SOURCE: Final = 0
COMBAT_SOURCE: Final = 1
BARBARIAN_SOURCE: Final = 2
LOT_SOURCE: Final = 3
DECK_SOURCE: Final = 4


# Why a wonder cannot be built, or a card cannot be chosen. Those of a space are in cell.py.
NO_OBSTACLE: Final = 0
NO_FREE_CITY: Final = 1
TOO_DEAR: Final = 2
OTHER_TYPE: Final = 3
CARD_FULL: Final = 4
JUST_RAISED: Final = 5
LEVEL_TOO_HIGH: Final = 6
NEXT_CARD_HELD: Final = 7
