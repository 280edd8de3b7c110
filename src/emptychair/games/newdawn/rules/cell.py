"""A cell is all that is known of one space, as the bits of a number.

A barrier is a set of these bits, so `cell & barrier` is what bars a space, and 0 if nothing does.
"""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.games.newdawn.rules.constants import NONE

# The seat whose token or city is here has the bit `1 << seat`.
OWNERS: Final = 15
TOKEN: Final = 1 << 4
REINFORCED: Final = 1 << 5  # with TOKEN
CITY: Final = 1 << 6
CAPITAL: Final = 1 << 7  # with CITY
PIECE: Final = TOKEN | REINFORCED | CITY | CAPITAL
BARBARIAN: Final = 1 << 8
CARAVAN: Final = 1 << 9
CITY_STATE: Final = 1 << 10  # not conquered
RESOURCE_SHIFT: Final = 11
RESOURCE: Final = 15 << RESOURCE_SHIFT  # a bit for each kind

# Each space has one ground. Deserts and mountains on the rim are kept apart for Japan's sake (DAWN-129).
GROUND_SHIFT: Final = 15
GRASSLAND: Final = 1 << 15
HILLS: Final = 1 << 16
FOREST: Final = 1 << 17
DESERT: Final = 1 << 18
MOUNTAINS: Final = 1 << 19
NATURAL: Final = 1 << 20
WATER: Final = 1 << 21
RIM_DESERT: Final = 1 << 22
RIM_MOUNTAINS: Final = 1 << 23
LAND: Final = GRASSLAND | HILLS | FOREST | DESERT | MOUNTAINS | NATURAL | RIM_DESERT | RIM_MOUNTAINS
OFF_MAP: Final = 1 << 24

EDGE: Final = 1 << 25  # it has a neighbour off the map
RIM: Final = 1 << 26  # it borders water or the edge
CITY_STATE_SITE: Final = 1 << 27  # conquered or not
HOME: Final = 1 << 28  # a barbarian's

# A space beside a seat's city has the bit `1 << BESIDE_SHIFT + seat`.
BESIDE_SHIFT: Final = 29
BESIDE_CITY: Final = OWNERS << BESIDE_SHIFT
BESIDE_CITY_STATE: Final = 1 << 33  # free, or held with a token (DAWN-102)

# These last until the turn ends.
CAPTURED: Final = 1 << 34
VISITED: Final = 1 << 35

WONDER_SHIFT: Final = 36
WONDER: Final = 31 << WONDER_SHIFT  # the wonder here, plus 1

# A space is empty if it has none of these. A natural wonder that nobody holds lies on its space (DAWN-10).
FILLED: Final = PIECE | BARBARIAN | CARAVAN | CITY_STATE | RESOURCE | NATURAL | WONDER

# Obstacles that are no part of a cell.
NOT_ASKED: Final = 1 << 41  # this step takes no space
NOT_BESIDE_CITY: Final = 1 << 42
NOT_BESIDE_FRIEND: Final = 1 << 43
NOT_BESIDE_IT: Final = 1 << 44  # the frame's own space
TOO_FAR: Final = 1 << 45
NO_PATH: Final = 1 << 46
NOT_A_TARGET: Final = 1 << 47
NOT_YOUR_TOKEN: Final = 1 << 48
NOT_RIVAL_TOKEN: Final = 1 << 49
NOT_YOUR_CITY: Final = 1 << 50
NO_BARBARIAN: Final = 1 << 51
NOT_HILLS: Final = 1 << 52
NO_STOCK: Final = 1 << 53
NOT_NAMED: Final = 1 << 54  # not one of the Eiffel Tower's two tokens, or not a second token of the same rival
NO_STEP: Final = 1 << 55  # the caravan is there already, or sets out from there
NO_ROOM: Final = 1 << 56  # the piece has no empty land beside it


def is_held_by(bits: i64, seat: i64) -> bool:
    """Whether the seat has a token or a city here."""
    return (bits >> seat) & 1 != 0


def is_free_city_of(bits: i64, seat: i64) -> bool:
    """A city of the seat's that houses no wonder."""
    return is_held_by(bits, seat) and bits & (CITY | WONDER) == CITY


def marker_of(wonder: i64) -> i64:
    return (wonder + 1) << WONDER_SHIFT


def beside_city_of(seat: i64) -> i64:
    return 1 << (BESIDE_SHIFT + seat)


def resource_in(bits: i64) -> i64:
    """The kind of resource that lies here, or NONE."""
    return lowest_bit((bits & RESOURCE) >> RESOURCE_SHIFT) if bits & RESOURCE else NONE
