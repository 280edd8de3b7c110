"""The numbers by which the compiled rules know kinds, pieces, phases and actions, and a game's set-up."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

NONE: Final = -1

# Kinds of resource.
WOOD: Final = 0
COPPER: Final = 5
KINDS: Final = 6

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

# An action is a verb and up to three numbers below 256.
DO_DONE: Final = 0
DO_MOVE: Final = 1  # from, to, piece
DO_COUNT: Final = 2  # how many
DO_HARVEST: Final = 3  # cell, quarrying, cutting
DO_TRADE: Final = 4  # partner
DO_OFFER: Final = 5  # kind given, kind asked
DO_UNITS: Final = 6  # units given, units asked
DO_ACCEPT: Final = 7
DO_REFUSE: Final = 8
DO_PAY: Final = 9  # a set of kinds
DO_BUILD: Final = 10  # cell, thing
DO_BIRTH: Final = 11  # cell


def act(verb: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> i64:
    return verb | first << 8 | second << 16 | third << 24


def verb_of(action: i64) -> i64:
    return action & 255


def first_of(action: i64) -> i64:
    return (action >> 8) & 255


def second_of(action: i64) -> i64:
    return (action >> 16) & 255


def third_of(action: i64) -> i64:
    return action >> 24


# A tally holds one count for each seat in a single number. Tallies add and subtract, and an empty one is 0.
SEAT_BITS: Final = 15
SEAT_MASK: Final = 32767


def tally(seat: i64, count: i64) -> i64:
    return count << (SEAT_BITS * seat)


def own(counts: i64, seat: i64) -> i64:
    return (counts >> (SEAT_BITS * seat)) & SEAT_MASK


def rivals(counts: i64, seat: i64) -> i64:
    """The tally without this seat's count."""
    return counts & ~tally(seat, SEAT_MASK)


def total(counts: i64) -> i64:
    return own(counts, 0) + own(counts, 1) + own(counts, 2) + own(counts, 3)


def most(counts: i64) -> i64:
    return max(max(own(counts, 0), own(counts, 1)), max(own(counts, 2), own(counts, 3)))


def leader(counts: i64) -> i64:
    """The seat with strictly the most, or NONE."""
    best: i64 = 0
    found: i64 = NONE
    seat: i64 = 0
    while counts:
        count = counts & SEAT_MASK
        if count >= best:
            found = seat if count > best else i64(NONE)
            best = count
        counts >>= SEAT_BITS
        seat += 1
    return found


@final
class Plan:
    """One level of the automa: its rules in order of priority, and its numbers."""

    def __init__(self) -> None:
        self.movement = vec[i64]()
        self.building = vec[i64]()
        self.offers = False
        self.spares = False
        self.cutters: i64 = 0
        self.claims_from: i64 = 0
        self.boats: i64 = 0
        self.mines: i64 = 0
        self.warriors: i64 = 0
        self.defends_against: i64 = 0
        self.high_ground: i64 = 0
        self.unborn: i64 = 0
        self.outdoes_within: i64 = 0


@final
class Setup:
    """The options, map and numbers of one game, which its states share. components.py fills it in."""

    def __init__(self) -> None:
        self.seats: i64 = 0
        self.advanced = True
        self.levels = vec[i64]()  # each seat's automa level, or 0
        self.plans: list[Plan] = []  # for levels 1 and up

        self.cells: i64 = 0
        self.neighbours = vec[vec[i64]]()
        self.ore = vec[i64]()
        self.altitude = vec[i64]()  # 0 for sea
        self.lands = vec[i64]()  # the cells that begin as land
        self.waters = vec[i64]()  # the cells that are sea or can become it
        self.starts = vec[i64]()

        self.start_workers: i64 = 0
        self.supply = vec[i64]()  # by piece
        self.full_supply = vec[i64]()  # likewise, as tallies
        self.trees: i64 = 0
        self.quarry_places: i64 = 0
        self.mine_places: i64 = 0
        self.fanatics_per_warrior: i64 = 0
        self.needs_contact = True
        self.offers: i64 = 0
        self.most_units: i64 = 0
        self.prices = vec[i64]()  # units of each kind, at the number of kinds less 1
        self.boat_price: i64 = 0
        self.port_price: i64 = 0
        self.dolmen_limit: i64 = 0
        self.pawns_per_birth: i64 = 0
        self.granary_pawns_per_birth: i64 = 0
        self.first_melt: i64 = 0
        self.melt: i64 = 0
        self.thresholds = vec[i64]()  # the gauge that leaves each level behind
        self.points = vec[i64]()  # by thing
        self.majority_points: i64 = 0
