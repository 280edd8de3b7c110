"""The numbers by which the compiled rules know kinds, pieces, phases and obstacles."""

from typing import Final

NONE: Final = -1

# Kinds of resource.
WOOD: Final = 0
COPPER: Final = 5
KINDS: Final = 6
EVERY_KIND: Final = (1 << KINDS) - 1  # as a set, which is what a Wonder takes

# Pieces, in the order in which they move (FLO-24).
BOATS: Final = 0
WARRIORS: Final = 1
WORKERS: Final = 2
PIECES: Final = 3

# What can be built. The basic game's constructions come first.
MINE: Final = 0
WARRIOR: Final = 1
DOLMEN: Final = 2
PORT: Final = 3
BARRACKS: Final = 4
MONUMENT: Final = 5
GRANARY: Final = 6
WONDER: Final = 7
BOAT: Final = 8
THINGS: Final = 9

# The rows of the advanced chart that buy more than one construction (FLO-A5).
DOUBLE_ROW: Final = 5
WONDER_ROW: Final = 6

# What a cell is now.
SEA: Final = 0
LAND: Final = 1
LOST: Final = 2

LAST_LEVEL: Final = 4
LAST_ROUND: Final = 99

MOVEMENT: Final = 0
COMBAT: Final = 1
HARVEST: Final = 2
TRADE: Final = 3
BUILDING: Final = 4
GROWTH: Final = 5
NATURE: Final = 6
ENDED: Final = 7

# How far a turn has come. From COUNTING on, one deed is half done.
TURN_START: Final = 0
UNDER_WAY: Final = 1
COUNTING: Final = 2
OFFERING: Final = 3
PRICING: Final = 4
ANSWERING: Final = 5
PLACING: Final = 6

# Why an action is forbidden. Each phase's `obstacle` functions return one of these, or NONE.
NO_PIECE: Final = 0
TOO_LATE: Final = 1
ENSLAVED: Final = 2
ALREADY_MOVED: Final = 3
NOT_AT_SEA: Final = 4
NOT_ON_LAND: Final = 5
CELL_LOST: Final = 6
UNESCORTED: Final = 7
OUT_OF_REACH: Final = 8
ALREADY_HARVESTED: Final = 9
NO_LABOUR: Final = 10
OWN_SEAT: Final = 11
NO_OFFER_LEFT: Final = 12
NO_CONTACT: Final = 13
NOTHING_TO_SWAP: Final = 14
NO_SUCH_ROW: Final = 15
TOO_FEW_KINDS: Final = 16
NO_ROOM: Final = 17
ADVANCED_ONLY: Final = 18
NOT_PAID: Final = 19
WRONG_PURCHASE: Final = 20
NOT_CONTROLLED: Final = 21
NONE_IN_SUPPLY: Final = 22
DOLMEN_LIMIT: Final = 23
ALREADY_BUILT: Final = 24
INLAND: Final = 25
PLACEMENT_WAITS: Final = 26
RIVAL_BOAT: Final = 27
NO_SHORE: Final = 28
TOO_LITTLE_WOOD: Final = 29
NO_BIRTH_DUE: Final = 30
