"""A game of A New Dawn in progress, as plain data. `core` adds the rules."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Core
from emptychair.engine.notes import recorder
from emptychair.games.newdawn.rules import cards, cell
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import UNASKED, UNHEARD, Events, Reasons
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds, only
from emptychair.games.newdawn.rules.setup import Board, Card, Setup


class DawnState(Core):
    """Its methods are final, so that compiled code calls them directly."""

    def __init__(self, setup: Setup, board: Board, players: list[Player], frame: Frame) -> None:
        super().__init__(setup.seats)
        self.setup = setup
        self.board = board
        self.players = players
        self.frame = frame  # the top of the stack
        self.cells = board.cells  # for each space, and one more for off the map
        self.barbarians = board.homes  # each one's space, or NONE
        self.face_up = vec[i64]()  # each deck's top wonder, or NONE
        self.supply = vec[i64]()  # of each resource
        self.drawn: i64 = 0  # the wonders that have been turned up
        self.victory_cards: i64 = 0
        self.first: i64 = 0
        self.turn: i64 = 0
        self.set_up: list[int] = []  # the actions of set-up, while it lasts; replaced, never changed
        self.changed = False  # whether an agenda may have been met since they were tested

        # The turn so far.
        self.used: i64 = 0  # powers, and the deeds that cards.py lists after them
        self.spent: i64 = 0  # natural wonders and conquered city-states
        self.slot: i64 = NONE  # the card that is being resolved
        self.card: i64 = NONE  # its text, even if it has been replaced since (DAWN-29)
        self.strength: i64 = 0  # S
        self.attacks: i64 = 0
        self.attack_die: i64 = 0
        self.defence_die: i64 = 0
        self.attack_trade: i64 = 0
        self.ties: i64 = 0  # how many actions the Automated Player waits to draw lots among
        self.lot: i64 = NONE

    def clone(self) -> "DawnState":
        raise NotImplementedError

    @final
    def copy_to(self, twin: "DawnState") -> None:
        """All but what a state is made with."""
        twin.copy_core(self)
        twin.cells = self.cells[:]
        twin.barbarians = self.barbarians[:]
        twin.face_up = self.face_up[:]
        twin.supply = self.supply[:]
        twin.drawn = self.drawn
        twin.victory_cards = self.victory_cards
        twin.first = self.first
        twin.turn = self.turn
        twin.set_up = self.set_up
        twin.used = self.used
        twin.spent = self.spent
        twin.slot = self.slot
        twin.card = self.card
        twin.strength = self.strength
        twin.attacks = self.attacks
        twin.attack_die = self.attack_die
        twin.defence_die = self.defence_die
        twin.attack_trade = self.attack_trade
        twin.ties = self.ties
        twin.lot = self.lot

    @final
    def push(self, kind: i64, seat: i64, left: i64 = 0, space: i64 = NONE) -> None:
        self.frame = Frame(kind, seat, left, NONE, space, self.frame)

    @final
    def pop(self) -> None:
        below = self.frame.below
        assert below is not None
        self.frame = below

    @final
    def text(self) -> Card:
        """The figures of the card that is being resolved."""
        return self.setup.cards[self.card + (cards.FOCUS_CARDS if self.is_automa(self.turn) else 0)]

    @final
    def owner(self, space: i64) -> i64:
        """The seat whose token or city is on a space, or NONE."""
        owners = self.cells[space] & cell.OWNERS
        return 3 if owners == 8 else owners >> 1 if owners else NONE

    @final
    def wonder_at(self, space: i64) -> i64:
        return ((self.cells[space] & cell.WONDER) >> cell.WONDER_SHIFT) - 1

    @final
    def stock(self, seat: i64) -> i64:
        """The seat's tokens that are neither on the map nor on a victory card (DAWN-208)."""
        player = self.players[seat]
        return cards.TOKENS - player.tokens - count_bits(player.claims)

    @final
    def has_used(self, power: i64) -> bool:
        return holds(self.used, power)

    @final
    def mark_used(self, power: i64) -> None:
        self.used |= only(power)

    @final
    def is_automa(self, seat: i64) -> bool:
        return holds(self.setup.automas, seat)

    @final
    @property
    def log(self) -> Events:
        return UNHEARD if self.events is None else recorder(Events, self.events)

    @final
    @property
    def why(self) -> Reasons:
        return UNASKED if self.reasons is None else recorder(Reasons, self.reasons)
