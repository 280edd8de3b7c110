"""The state with its rules, and how a game opens."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import OVER, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.newdawn.ai import features
from emptychair.games.newdawn.ai.evaluator import policy, worth
from emptychair.games.newdawn.automa import allowing, questions
from emptychair.games.newdawn.core import flow, stages
from emptychair.games.newdawn.rules import actions, cards, frames, layout, scoring
from emptychair.games.newdawn.rules.constants import (
    BARBARIAN_SOURCE,
    COMBAT_SOURCE,
    DECK_SOURCE,
    LOT_SOURCE,
    NONE,
    SET_UP_SOURCE,
    UNUSED,
)
from emptychair.games.newdawn.rules.frames import Frame
from emptychair.games.newdawn.rules.player import Player
from emptychair.games.newdawn.rules.sets import holds
from emptychair.games.newdawn.rules.setup import Board, Setup
from emptychair.games.newdawn.rules.state import DawnState


@final
class DawnCore(DawnState):
    def clone(self) -> DawnState:
        twin = DawnCore(self.setup, self.board, [player.clone() for player in self.players], self.frame.clone())
        self.copy_to(twin)
        return twin

    def legal(self, moves: Moves) -> None:
        flow.list_actions(self, moves)

    def apply(self, action: i64) -> None:
        flow.apply(self, action)

    def kind_of(self, action: i64) -> i64:
        return allowing.kind_of(self, action)

    def allowed(self, moves: Moves) -> None:
        allowing.list_allowed(self, stages.current(self), moves)

    def measure(self, measure: i64, action: i64) -> i64:
        return questions.measure_of(self, measure, action)

    def decider(self) -> i64:
        return self.frame.seat if self.ties else self.to_move

    def withdraw_question(self) -> None:
        self.ties = 0
        self.to_move = self.frame.seat

    def weight(self, outcome: i64) -> i64:
        return stages.current(self).weight(self, actions.number_of(outcome))

    def chance_source(self) -> i64:
        kind = self.frame.kind
        if self.ties:
            return LOT_SOURCE
        if kind == frames.DRAW_WONDER:
            return DECK_SOURCE + self.frame.deck
        if frames.is_set_up(kind):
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


def bare_state(setup: Setup, board: Board) -> DawnState:
    """A state with only the printed pieces on the map, and nothing to do."""
    players = []
    for seat in range(setup.seats):
        row = vec[i64]([cards.EARLY_EMPIRE, cards.ASTROLOGY, cards.FOREIGN_TRADE, cards.POTTERY, cards.MASONRY])
        player = Player(row, vec[i64]([0] * cards.RESOURCES), vec[i64]([UNUSED] * cards.CARAVANS))
        player.automa = holds(setup.automas, seat)
        player.unused = setup.unused_by_automa if player.automa else 0
        players.append(player)
    state = DawnCore(setup, board, players, Frame(frames.END_TURN, 0, 0, NONE, NONE, None))
    state.round_cap = setup.round_cap
    state.face_up = vec[i64]([NONE] * cards.DECKS)
    layout.spread_out(state, board)
    return state


def opening(setup: Setup) -> DawnState:
    state = bare_state(setup, setup.board)
    layout.begin_set_up(state)
    flow.settle(state)
    return state
