"""What never changes in a game: the printed map, the options and the components."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.games.newdawn.rules.constants import NONE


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


@mypyc_attr(allow_interpreted_subclasses=True)
class Tiles:
    """The shapes and faces of the map tiles, for set-up. An anchor is the number of a `lay` action."""

    def laid(self, board: Board) -> list[int]:
        raise NotImplementedError

    def last_spaces(self, board: Board) -> list[int]:
        """The spaces of the tile that was laid last, its anchor's first."""
        raise NotImplementedError

    def with_tile(self, board: Board, face: int, anchor: int, turns: int) -> Board:
        raise NotImplementedError

    def with_core_tile(self, board: Board, face: int) -> Board:
        raise NotImplementedError

    def legal_anchors(self, board: Board) -> dict[tuple[int, int], list[int]]:
        """For each side and turn that has a legal place, its anchors (DAWN-247, DAWN-249)."""
        raise NotImplementedError

    def touching_anchors(self, board: Board, side: int, turns: int) -> list[int]:
        """Where a tile of a real table may be entered."""
        raise NotImplementedError


@final
class Setup:
    """The options and the components, as numbers."""

    def __init__(self, seats: i64, board: Board, tiles: Tiles) -> None:
        self.seats: i64 = seats
        self.board = board  # empty if the players build it
        self.tiles = tiles
        self.builds = False
        self.enters = False  # whether it is built by entering it from a real table
        self.capitals: list[int] = []  # for each seat, on a map that is ready
        self.leaders: list[int | None] = []  # for each seat, a leader, NONE, or None for a random one
        self.first: i64 = NONE
        self.victory_cards: i64 = 0  # how many
        self.round_cap: i64 = 0
        self.automas: i64 = 0  # a bit for each seat
        self.cards: list[Card] = []  # the usual twenty, then the Automated Player's
        self.figures = vec[i64]()  # for each power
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
