"""Joins the state to the rules, Automa and the evaluator."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits, nth_bit
from emptychair.engine.core import CHANCE, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.tokaido.ai import evaluator, features
from emptychair.games.tokaido.automa import allowing, deciding, measures
from emptychair.games.tokaido.rules import chance, moving, preparing, scoring, turn
from emptychair.games.tokaido.rules.actions import DO_MOVE, DO_TAKE
from emptychair.games.tokaido.rules.constants import (
    BOARD,
    CHARACTERS,
    ENDED,
    FIRST_MOUNTAIN,
    MOVING,
    NO_SIDE,
    NONE,
    TAKING,
)
from emptychair.games.tokaido.rules.rows import one
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import Player, TokaidoState


@final
class TokaidoCore(TokaidoState):
    def clone(self) -> TokaidoState:
        twin = TokaidoCore(self.setup, self.green.copy(), self.purple.copy(), self.boutiques)
        self.copy_to(twin)
        return twin

    def legal(self, moves: Moves) -> None:
        if self.to_move == CHANCE:
            chance.list_outcomes(self, moves)
        elif self.is_automa(self.to_move):
            moves.add(deciding.decide(self))
        else:
            turn.list_actions(self, moves)

    def kind_of(self, action: i64) -> i64:
        return allowing.kind_of(action)

    def allowed(self, moves: Moves) -> None:
        allowing.list_allowed(self, moves)

    def measure(self, measure: i64, action: i64) -> i64:
        return measures.measure_of(self, measure, action)

    def random_action(self, generator: Generator, moves: Moves) -> i64:
        """What a pick from the list of legal actions would give, at the commonest stages without making the list."""
        if self.stage not in (TAKING, MOVING) or self.is_automa(self.to_move):
            return super().random_action(generator, moves)
        if self.stage == TAKING:
            return DO_TAKE + nth_bit(self.available, generator.below(count_bits(self.available)))
        places = moving.destinations(self, self.character, self.steps())
        return DO_MOVE + nth_bit(places, generator.below(count_bits(places)))

    def apply(self, action: i64) -> None:
        turn.apply(self, action)

    def weight(self, outcome: i64) -> i64:
        return chance.weight(self, outcome)

    def sample(self, generator: Generator, moves: Moves) -> i64:
        return chance.sample(self, generator, moves)

    def chance_source(self) -> i64:
        return chance.chance_source(self)

    def turn_owner(self) -> i64:
        return self.mover

    def at_turn_start(self) -> bool:
        return self.stage != ENDED and not self.in_turn()

    def score(self, seat: i64) -> i64:
        return scoring.total(self, seat)

    def has_won(self, seat: i64) -> bool:
        return scoring.has_won(self, seat)

    def evaluate(self, seat: i64) -> float:
        return evaluator.evaluate(self, seat)

    def tuned_as(self) -> str:
        return "tokaido"

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)

    def quick_action(self, generator: Generator, moves: Moves) -> i64:
        return evaluator.quick_action(self, moves)


def opening(setup: Setup) -> TokaidoState:
    """The characters stand on their starting spaces, and the boutiques wait to be dealt (TOK-14, TOK-15)."""
    state = TokaidoCore(setup, Player(), Player(), vec[i64]([NONE] * FIRST_MOUNTAIN))
    for seat in range(i64(2)):
        player = state.player(seat)
        player.places = setup.starts[seat]
        if not state.is_automa(seat):
            player.temple = setup.first_temple
            player.garden = setup.first_garden
            player.face_down = setup.paintings[seat]
    for tile in range(i64(CHARACTERS)):
        state.holders += one(tile) * BOARD
        state.sides += one(tile) * (2 * tile if setup.choose_wave_side else NO_SIDE)
    preparing.prepare(state)
    return state
