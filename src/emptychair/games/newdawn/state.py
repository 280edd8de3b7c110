"""A game of A New Dawn in progress."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import OVER, Core, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.newdawn import features, scoring
from emptychair.games.newdawn.evaluator import policy, worth
from emptychair.games.newdawn.pieces import cards, cell, do, frames
from emptychair.games.newdawn.pieces.parts import NONE, Board, Card, Frame, Player, Setup, Stage
from emptychair.games.newdawn.rules import flow

SET_UP_SOURCE: Final = 0
COMBAT_SOURCE: Final = 1
BARBARIAN_SOURCE: Final = 2
LOT_SOURCE: Final = 3
DECK_SOURCE: Final = 4


@final
class DawnState(Core):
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
        self.set_up: list[str] = []  # the names of set-up's steps, while it lasts; replaced, never changed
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
        twin = DawnState(self.setup, self.board, [player.clone() for player in self.players], self.frame.clone())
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
        return twin

    def push(self, kind: i64, seat: i64, left: i64 = 0, item: i64 = NONE, space: i64 = NONE) -> None:
        self.frame = Frame(kind, seat, left, item, space, self.frame)

    def pop(self) -> None:
        below = self.frame.below
        assert below is not None
        self.frame = below

    def stage(self) -> Stage:
        return self.setup.stages[self.frame.kind]

    def obstacle(self, space: i64) -> i64:
        """What keeps a space from being chosen now, as bits of cell.py, or 0 if it can be."""
        return self.stage().obstacle(self, self.frame, space)

    def text(self) -> Card:
        """The figures of the card that is being resolved."""
        return self.setup.cards[self.card + cards.FOCUS_CARDS * ((self.setup.automas >> self.turn) & 1)]

    def owner(self, space: i64) -> i64:
        """The seat whose token or city is on a space, or NONE."""
        owners = self.cells[space] & cell.OWNERS
        return 3 if owners == 8 else owners >> 1 if owners else NONE

    def wonder_at(self, space: i64) -> i64:
        return ((self.cells[space] & cell.WONDER) >> cell.WONDER_SHIFT) - 1

    def stock(self, seat: i64) -> i64:
        """The seat's tokens that are neither on the map nor on a victory card (DAWN-208)."""
        player = self.players[seat]
        return cards.TOKENS - player.tokens - count_bits(player.claims)

    def has_used(self, power: i64) -> bool:
        return (self.used >> power) & 1 != 0

    def legal(self, moves: Moves) -> None:
        flow.list_actions(self, moves)

    def apply(self, action: i64) -> None:
        flow.apply(self, action)

    def weight(self, outcome: i64) -> i64:
        return self.stage().weight(self, outcome & do.NUMBER)

    def chance_source(self) -> i64:
        kind = self.frame.kind
        if self.ties:
            return LOT_SOURCE
        if kind == frames.DRAW_WONDER:
            return DECK_SOURCE + self.frame.item
        if kind >= frames.DEAL_LEADER:
            return SET_UP_SOURCE
        return BARBARIAN_SOURCE if kind >= frames.BARBARIAN_ROLL else COMBAT_SOURCE

    def turn_owner(self) -> i64:
        return self.turn

    def at_turn_start(self) -> bool:
        """Set-up and the event come before a turn, so this holds all through them."""
        return self.to_move != OVER and not self.has_used(cards.BEGUN)

    def is_endless(self) -> bool:
        return True

    def score(self, seat: i64) -> i64:
        return count_bits(self.players[seat].claims)

    def has_won(self, seat: i64) -> bool:
        return scoring.has_won(self, seat)

    def evaluate(self, seat: i64) -> float:
        return worth.evaluate(self, seat)

    def tuned_as(self) -> str:
        return "newdawn"

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)

    def has_long_turns(self) -> bool:
        return True

    def quick_action(self, generator: Generator, moves: Moves) -> i64:
        return policy.quick_action(self, generator, moves)
