"""The game's things as numbers. Squares, lines and slots count from 0 here, and from 1 in the notation."""

from typing import Final

NONE: Final = -1
PERSON: Final = 0
BOT: Final = 1
MEEPLES: Final = 4
LEVELS: Final = 4  # the printed bot, and ours (IMH-S31)

# Tiles, in tile order (IMH-2).
OBELISK: Final = 0
FIRST_TEMPLE: Final = 1
LIGHT: Final = 5
DARK: Final = 6
FIRST_TOMB: Final = 7
TAKE: Final = 19
PLACE: Final = 20
PLACE_UNLOAD: Final = 21
SWAP: Final = 22
FIRST_ACTION_TILE: Final = TAKE
TILE_KINDS: Final = 23

# Where tiles are counted, beside seats 0 and 1. The bag is the supply and the reserve together.
DISCARDS: Final = 2
BAG: Final = 3

# The sites, in the order of the option `sides`.
OBELISK_SITE: Final = 0
TEMPLE_SITE: Final = 1
PYRAMID_SITE: Final = 2
TOMB_SITE: Final = 3

# The harbour (IMH-3, IMH-4). Sets of squares, lines and slots are bits. Slot `3 * line` is the farthest out.
SQUARES: Final = 9
LINES: Final = 6
SLOTS: Final = 18
ALL_SQUARES: Final = 0b111_111_111
ALL_SLOTS: Final = (1 << SLOTS) - 1
ALL_LINES: Final = 0b111_111
ALL_ROWS: Final = 0b000_111
ONE_BOAT: Final = 0b111
TOP_ROW: Final = 0b000_000_111
LEFT_COLUMN: Final = 0b001_001_001

# What the turn waits for, once empty slots are filled.
TURN_START: Final = 0
ROLLING: Final = 1
PLACING: Final = 2
TAKING: Final = 3
SWAPPING: Final = 4
UNLOADING: Final = 5
UNLOADING_AGAIN: Final = 6
REFILLING: Final = 7

# The sources of chance.
STARTER_SOURCE: Final = 0
BAG_SOURCE: Final = 1
DIE_SOURCE: Final = 2

# What keeps a person from an action. With NONE, nothing does.
NOT_NOW: Final = 0
SQUARE_TAKEN: Final = 1
NO_MEEPLE: Final = 2
LEAVES_NO_BOAT_READY: Final = 3
BOAT_GONE: Final = 4
TOO_FEW_IN_LINE: Final = 5
TILE_NOT_HELD: Final = 6
NO_SITE_TILE: Final = 7
TOO_FEW_IN_HAND: Final = 8
NO_USEFUL_SQUARE: Final = 9
NO_BOAT_READY: Final = 10
NOT_A_SITE_TILE: Final = 11


def site_of(kind: int) -> int:
    """The site that a site tile goes to."""
    return sum(kind >= first for first in (FIRST_TEMPLE, LIGHT, FIRST_TOMB))
