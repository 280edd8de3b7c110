"""The records that a game is made of."""

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.engine.core import Moves
from emptychair.games.newdawn.pieces import cards, cell

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState

NONE: Final = -1
# Where a caravan is when it is not on a space.
ON_CARD: Final = -1
UNUSED: Final = -2
# The distance of a space that cannot be reached.
FAR: Final = 999

# What a stage waits for.
NOTHING: Final = 0
SEAT: Final = 1
LUCK: Final = 2

# An entry of a focus row is its card, plus these times its trade and its natural wonder plus 1.
ONE_TRADE: Final = 32
ONE_NATURAL: Final = 128


@final
class Board:
    """The printed map, which never changes. Spaces are numbered from 0, and `size` stands for off the map."""

    def __init__(self, source: str | tuple[str, ...], places: list[tuple[int, int]]) -> None:
        self.source = source  # tile placements, or rows of spaces
        self.places = places
        self.size: i64 = len(places)
        self.spaces = {place: space for space, place in enumerate(places)}
        self.q = vec[i64]([place[0] for place in places])
        self.r = vec[i64]([place[1] for place in places])
        self.neighbours = vec[i64]()  # at 6 * space + direction
        self.cells = vec[i64]()  # as at the start, without capitals and barbarians
        self.features = vec[i64]()  # each space's natural wonder or city-state, or NONE
        self.homes = vec[i64]()  # each barbarian's space, or NONE
        self.landmarks = vec[i64]()  # the spaces that have a feature
        self.capitals: list[int] = []

    def beside(self, space: i64, direction: i64) -> i64:
        return self.neighbours[6 * space + direction]

    def distance(self, start: i64, end: i64) -> i64:
        q = self.q[end] - self.q[start]
        r = self.r[end] - self.r[start]
        return max(max(max(q, -q), max(r, -r)), max(q + r, -q - r))


@final
class Card:
    """A focus card's figures, and its effects in order, as pairs of a kind of frame and a count."""

    def __init__(self) -> None:
        self.effects = vec[i64]()
        self.after_reset: i64 = NONE  # a kind of frame
        self.tokens: i64 = 0
        self.caravans: i64 = 0
        self.attacks: i64 = 0
        self.reach: i64 = 0
        self.bonus: i64 = 0
        self.barbarian_bonus: i64 = 0
        self.production: i64 = 0  # in slot 5
        self.water = False
        self.clears_barbarians = False
        self.from_caravans = False
        self.flies = False


@final
class Setup:
    """The options and the components, as numbers."""

    def __init__(self, seats: i64, board: Board) -> None:
        self.seats: i64 = seats
        self.board = board  # empty if the players build it
        self.builds = False
        self.enters = False  # whether it is built by entering it from a real table
        self.capitals: list[int] = []  # for each seat, on a map that is ready
        self.leaders: list[int | None] = []  # for each seat, a leader, NONE, or None for a random one
        self.first: i64 = NONE
        self.victory_cards: i64 = 0  # how many
        self.round_cap: i64 = 0
        self.automas: i64 = 0  # a bit for each seat
        self.stages: list[Stage] = []
        self.cards: list[Card] = []  # the usual twenty, then the Automated Player's
        self.figures = vec[i64]()  # for each power
        self.abilities = vec[i64]()  # for each power that is used at the start of a turn, its kind of frame
        self.costs = vec[i64]()
        self.accepts = vec[i64]()  # for each wonder, a bit for each resource
        self.envoy_types = vec[i64]()  # for each power that is a city-state
        self.natural_resources = vec[i64]()
        self.rows: list[list[int]] = []  # for each leader, the types of its cards
        self.marks = vec[i64]()  # for each step of the tech dial, the level that it gives, or 0
        self.events = vec[i64]()
        self.goals = vec[i64]()  # for each agenda
        self.city_state_defence: i64 = 0
        self.unused_by_automa: i64 = 0
        self.city_states_from: i64 = 0  # the lowest level of card with which it attacks one
        self.preferences: list[list[int]] = []  # for each kind of frame
        self.faces: list[list[str]] = []  # the ten spaces of each side of each tile
        self.cores: list[str] = []


@final
class Frame:
    """Something still to be done. frames.py says what the fields mean for each kind."""

    def __init__(self, kind: i64, seat: i64, left: i64, item: i64, space: i64, below: "Frame | None") -> None:
        self.kind: i64 = kind
        self.seat: i64 = seat
        self.left: i64 = left
        self.item: i64 = item
        self.space: i64 = space
        self.detail: i64 = NONE
        self.below = below

    def clone(self) -> "Frame":
        below = self.below
        twin = Frame(self.kind, self.seat, self.left, self.item, self.space, None if below is None else below.clone())
        twin.detail = self.detail
        return twin


@mypyc_attr(allow_interpreted_subclasses=True)
class Stage:
    """The rules of one kind of frame, while it is the top one."""

    def begin(self, state: "DawnState", kind: i64, count: i64) -> None:
        """Pushes the frame as an effect of a focus card."""
        state.push(kind, state.turn, count)

    def settle(self, state: "DawnState", frame: Frame) -> i64:
        """What the frame waits for. Before saying NOTHING, it does what needs no choice and changes the stack."""
        return SEAT

    def offer(self, state: "DawnState", frame: Frame, moves: Moves) -> None:
        """Adds the legal actions or outcomes."""

    def play(self, state: "DawnState", frame: Frame, verb: i64, number: i64) -> None:
        """Plays an action other than `done`."""

    def decline(self, state: "DawnState", frame: Frame) -> None:
        """Plays `done`."""
        state.pop()

    def weight(self, state: "DawnState", number: i64) -> i64:
        return 1

    def obstacle(self, state: "DawnState", frame: Frame, space: i64) -> i64:
        """The bits of cell.py that keep a space from being chosen, or 0 if it can be."""
        return cell.NOT_ASKED


@final
class Player:
    def __init__(self, row: vec[i64], resources: vec[i64], caravans: vec[i64]) -> None:
        self.row = row
        self.resources = resources
        self.caravans = caravans  # a space, ON_CARD or UNUSED
        self.automa = False
        self.leader: i64 = NONE
        self.powers: i64 = 0  # a bit for its leader, and for each wonder and envoy
        self.unused: i64 = 0  # the powers that it never uses
        self.pacts: i64 = 0
        self.dial: i64 = 0
        self.peak: i64 = 0  # the highest that the dial has been
        self.stored: i64 = 0  # trade on Great Zimbabwe
        self.claims: i64 = 0  # a bit for each victory card
        self.beat_capital = False
        self.tiles: i64 = 0  # in hand while the map is built

        # These follow from the map, and `rules.ground.set_piece` keeps them so.
        self.capital: i64 = NONE
        self.cities: i64 = 0
        self.tokens: i64 = 0
        self.reinforced: i64 = 0
        self.rim: i64 = 0
        self.naturals: i64 = 0  # a bit for each
        self.conquests: i64 = 0  # a bit for each city-state

    def clone(self) -> "Player":
        twin = Player(self.row[:], self.resources[:], self.caravans[:])
        twin.automa = self.automa
        twin.leader = self.leader
        twin.powers = self.powers
        twin.unused = self.unused
        twin.pacts = self.pacts
        twin.dial = self.dial
        twin.peak = self.peak
        twin.stored = self.stored
        twin.claims = self.claims
        twin.beat_capital = self.beat_capital
        twin.tiles = self.tiles
        twin.capital = self.capital
        twin.cities = self.cities
        twin.tokens = self.tokens
        twin.reinforced = self.reinforced
        twin.rim = self.rim
        twin.naturals = self.naturals
        twin.conquests = self.conquests
        return twin

    def has(self, power: i64) -> bool:
        return ((self.powers & ~self.unused) >> power) & 1 != 0

    def has_pact(self, owner: i64, power: i64) -> bool:
        return (self.pacts >> (cards.PACT_KINDS * owner + power - cards.JOINT_WAR)) & 1 != 0

    def card(self, slot: i64) -> i64:
        return self.row[slot] & (ONE_TRADE - 1)

    def type(self, slot: i64) -> i64:
        return self.card(slot) >> 2

    def level(self, slot: i64) -> i64:
        return self.row[slot] & 3

    def trade(self, slot: i64) -> i64:
        return (self.row[slot] >> 5) & 3

    def natural(self, slot: i64) -> i64:
        """The natural wonder on one of America's cards, or NONE."""
        return (self.row[slot] >> 7) - 1
