"""The game's things as numbers. Squares, lines and slots count from 0 here, and from 1 in the notation."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

NONE: Final = -1
PERSON: Final = 0
BOT: Final = 1
MEEPLES: Final = 4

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

# An action is a verb plus a number. A person's are below 62, so that any set of them fits the bits of one integer.
DO_PLACE: Final = 0  # a square
DO_UNLOAD: Final = DO_PLACE + SQUARES  # a line
DO_PLAY: Final = DO_UNLOAD + LINES  # an action tile, less FIRST_ACTION_TILE
DO_TAKE: Final = DO_PLAY + TILE_KINDS - FIRST_ACTION_TILE  # a slot
DO_SWAP: Final = DO_TAKE + SLOTS  # 3 * line + pair, the pairs being 1-2, 1-3 and 2-3
DO_DONE: Final = DO_SWAP + SLOTS
DO_PASS: Final = DO_DONE + 1
DO_ROLL: Final = DO_PASS + 1
DO_START: Final = DO_ROLL + 1  # a seat
DO_DIE: Final = DO_START + 2  # the number rolled, less 1
DO_DRAW: Final = DO_DIE + SQUARES  # a tile


def play_action(tile: i64) -> i64:
    """The action that plays an action tile."""
    return DO_PLAY + tile - FIRST_ACTION_TILE


def squares_of(line: i64) -> i64:
    return TOP_ROW << (3 * line) if line < 3 else LEFT_COLUMN << (line - 3)


def square_at(line: i64, distance: i64) -> i64:
    """The square of a line at distance 1, 2 or 3 from its mooring."""
    return 3 * line + 3 - distance if line < 3 else line + 6 - 3 * distance


def swapped_slots(swap: i64) -> tuple[i64, i64]:
    pair = swap % 3
    outermost = swap - pair
    return outermost + pair // 2, outermost + 1 + (pair + 1) // 2


@final
class Setup:
    """The options and components of one game, which its states share. components.py fills it in."""

    def __init__(self) -> None:
        self.solo = False
        self.first: i64 = NONE
        self.b_sides: i64 = 0
        self.die_squares = vec[i64]()
        self.swap_any_boat = False
        self.keep_place_unload = False
        self.place_two = False

        self.tile_counts = vec[i64]()
        self.full_supply: i64 = 0
        self.obelisk_per_tile: i64 = 0
        self.obelisk_majority: i64 = 0
        self.obelisk_race_to: i64 = 0
        self.obelisk_first: i64 = 0
        self.obelisk_second: i64 = 0
        self.obelisk_complete_at: i64 = 0
        self.obelisk_complete: i64 = 0
        self.temple_per_symbol: i64 = 0
        self.temple_sets = vec[i64]()
        self.pyramid_a = vec[i64]()
        self.pyramid_b = vec[i64]()
        self.tomb_groups = vec[i64]()
        self.tomb_per_group: i64 = 0
        self.action_tile_points = vec[i64]()  # by seat
        self.meeple_points: i64 = 0

        self.priorities = vec[i64]()  # the verbs of the bot's first steps
        self.line_classes = vec[i64]()  # at 4 * its meeples + the person's: the class from 1, or 0 for none
        self.line_measures = vec[i64]()  # what narrows its choice of a line, in order, before advantage does
        self.take_measures = vec[i64]()  # likewise for the tile to take
        self.swap_measures = vec[i64]()  # and for the swap
        self.line_ranks = vec[i64]()  # each line's place in the fixed order
        self.tile_ranks = vec[i64]()  # each action tile's, from FIRST_ACTION_TILE

    def on_side_b(self, site: i64) -> bool:
        return (self.b_sides >> site) & 1 != 0
