"""The game's things as numbers. Sets of places, dice, tiles and symbols are bits."""

from typing import Final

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


# Most sources of chance are numbered as their stage. Each die and each colour's paintings has its own.
DIE_SOURCES: Final = 16
PAINTING_SOURCES: Final = 20


# What a die would bring Automa.
ADVANCE: Final = 0
WAVE_TILE: Final = 1
NOTHING: Final = 2
NO_MOVE: Final = 3


# What keeps a person from an action. With NONE, nothing does.
NOT_NOW: Final = 0
DIE_TAKEN: Final = 1
WRONG_KIND_OF_PLACE: Final = 2
MUST_LEAVE: Final = 3
PLACE_TAKEN: Final = 4
OUT_OF_REACH: Final = 5
TILE_HELD: Final = 6
BOARD_COMES_FIRST: Final = 7
WARE_NOT_HELD: Final = 8
TOO_FEW_WARES: Final = 9
NONE_FACE_UP: Final = 10
WRONG_SYMBOL: Final = 11
