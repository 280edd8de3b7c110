"""The pieces, places and actions as numbers, and the components that a game never changes."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

NONE: Final = -1

# Who holds a Wave tile or the Hot Spring token: a seat, or the board.
PERSON: Final = 0
AUTOMA: Final = 1
BOARD: Final = 2

PILGRIM: Final = 0
MERCHANT: Final = 1
ARTIST: Final = 2
CHARACTERS: Final = 3
ALL_DICE: Final = 0b111

# The sides of the Wave tiles: a character's tile has 2 * character and the next (TOK-26).
HASTY: Final = 0
TRANQUIL: Final = 1
CRAFTY: Final = 2
ROBUST: Final = 3
PROFICIENT: Final = 4
INSPIRED: Final = 5
NO_SIDE: Final = 6

# Stations, Mountain towns and areas are all places, so that a set of them fits in one integer.
FIRST_MOUNTAIN: Final = 48
FIRST_AREA: Final = 52
PLACES: Final = 60
AREAS: Final = 8
COASTAL_TOWNS: Final = 8

# The kinds of place.
COASTAL: Final = 0
TEMPLE: Final = 1
GARDEN: Final = 2
HOT_SPRING: Final = 3
SEASHORE: Final = 4
MOUNTAIN: Final = 5
AREA: Final = 6

WARES: Final = 4
SYMBOLS: Final = 4
FACES: Final = 6
# The numbers on a die are below this.
PIPS: Final = 8
# A boutique is PRICES * ware + price.
PRICES: Final = 16
# The spaces of a rank track, Start included, are below this.
SPACES: Final = 32

# An action is a verb plus a number below VERB_STEP.
VERB_STEP: Final = 64
DO_TAKE: Final = 0
DO_MOVE: Final = 64
DO_WAVE: Final = 128
DO_FLIP: Final = 192
DO_RETURN: Final = 256
DO_SELL: Final = 320
DO_PAINT: Final = 384
DO_GIVE: Final = 448
DO_REPEAT: Final = 512
DO_DONE: Final = 576
DO_DRAW: Final = 640
DO_REVEAL: Final = 704
DO_ROLL: Final = 768  # PIPS * character + number
DO_ORDER: Final = 832  # CHARACTERS * top die + middle die
DO_DEAL: Final = 896
DO_LEAD: Final = 960

# What the game waits for. A turn is under way from MOVING on.
DEALING: Final = 0
FLIPPING: Final = 1
LEADING: Final = 2
ROLLING: Final = 3
ORDERING: Final = 4
ENDED: Final = 5
TAKING: Final = 6
MOVING: Final = 7
WAVING: Final = 8
CHOOSING_SIDE: Final = 9
DRAWING: Final = 10
RETURNING: Final = 11
SELLING: Final = 12
PAINTING: Final = 13
REVEALING: Final = 14
REPEATING: Final = 15


# A row holds up to four numbers below 256 in one integer: one for each character, ware or symbol.


def part(row: i64, index: i64) -> i64:
    return (row >> (8 * index)) & 255


def one(index: i64) -> i64:
    """The row with 1 at this index."""
    return 1 << (8 * index)


def with_part(row: i64, index: i64, value: i64) -> i64:
    return row + (value - part(row, index)) * one(index)


def row_total(row: i64) -> i64:
    return part(row, 0) + part(row, 1) + part(row, 2) + part(row, 3)


def column_of(top: i64, middle: i64) -> i64:
    """The column as a row of each die's distance from the top."""
    return one(middle) + 2 * one(CHARACTERS - top - middle)


def tiles_of(holders: i64, holder: i64) -> i64:
    """The set of characters whose Wave tiles are with this holder."""
    tiles: i64 = 0
    for character in range(i64(CHARACTERS)):
        if part(holders, character) == holder:
            tiles |= 1 << character
    return tiles


@final
class Setup:
    """The options and the components. components.py fills it in."""

    def __init__(self) -> None:
        self.solo = False
        self.waves_board_first = False
        self.choose_wave_side = False
        self.merchants_share = True
        self.artists_share = True

        self.ring: i64 = 0  # how many stations there are
        self.kinds = vec[i64]([NONE] * PLACES)
        self.towns = vec[i64]()  # the stations that are Coastal towns
        self.draws = vec[i64]([0] * PLACES)  # by Mountain town
        self.symbols = vec[i64]([NONE] * PLACES)  # by area
        self.borders = vec[i64]([0] * PLACES)  # by area: the set of places in it and round it
        self.areas_showing = vec[i64]([0] * SYMBOLS)  # by symbol: a set of places
        self.reach = vec[i64]([0] * (PIPS * PLACES))  # at PIPS * place + steps: the set of places so far off
        self.views = vec[i64]([0] * (PIPS * AREAS * AREAS))  # see `symbols_passed`
        self.starts = vec[i64]()  # by seat: a row of places

        self.faces = vec[i64]()  # at FACES * character + face
        self.wares: i64 = 0  # a row: the full bag
        self.boutiques = vec[i64]()
        self.paintings = vec[i64]()  # by seat: a row
        self.first_temple: i64 = 0
        self.first_garden: i64 = 0
        self.last_temple: i64 = 0
        self.last_garden: i64 = 0
        self.carry: i64 = 0
        self.slab_price: i64 = 0
        self.slab_points = vec[i64]()
        self.gift_points = vec[i64]()

        self.levels: i64 = 0  # a row
        self.last_spaces: i64 = 0  # a row
        self.numbers = vec[i64]([0] * (CHARACTERS * SPACES))  # at SPACES * character + space
        self.next_icons = vec[i64]([NONE] * (CHARACTERS * SPACES))  # likewise: the first icon beyond it
        self.loops = vec[i64]([NONE] * PLACES)  # the next place on her Merchant's or Artist's loop
        self.marked: i64 = 0  # a set of places
        self.advancing: i64 = 0  # the set of places that advance her
        self.priorities = vec[i64]()  # what she wants of a die, in order
        self.wave_order = vec[i64]()

    def last_slab(self) -> i64:
        return len(self.slab_points) - 1

    def last_gift(self) -> i64:
        return len(self.gift_points) - 1

    def symbols_passed(self, origin: i64, steps: i64, area: i64) -> i64:
        """The set of symbols on all the ways from one area to another in so many steps."""
        return self.views[PIPS * (AREAS * (origin - FIRST_AREA) + area - FIRST_AREA) + steps]


@final
class Player:
    """One colour's characters and boards. Automa has only `places` and `tokens` (TOK-A2)."""

    def __init__(self) -> None:
        self.places: i64 = 0  # a row
        self.tokens: i64 = 0  # a row
        self.temple: i64 = 0
        self.garden: i64 = 0
        self.coins: i64 = 0
        self.slabs: i64 = 0
        self.wares: i64 = 0  # a row
        self.given: i64 = 0
        self.shown: i64 = 0  # how many paintings are face up
        self.face_up: i64 = 0  # their symbols, two bits each, the lowest slot first
        self.face_down: i64 = 0  # a row

    def copy(self) -> "Player":
        twin = Player()
        twin.places = self.places
        twin.tokens = self.tokens
        twin.temple = self.temple
        twin.garden = self.garden
        twin.coins = self.coins
        twin.slabs = self.slabs
        twin.wares = self.wares
        twin.given = self.given
        twin.shown = self.shown
        twin.face_up = self.face_up
        twin.face_down = self.face_down
        return twin

    def place(self, character: i64) -> i64:
        return part(self.places, character)

    def painting(self, index: i64) -> i64:
        """The symbol of a face-up painting; the one at 0 is the next to give."""
        return (self.face_up >> (2 * index)) & 3

    def turn_up(self, symbol: i64) -> None:
        self.face_up |= symbol << (2 * self.shown)
        self.shown += 1
