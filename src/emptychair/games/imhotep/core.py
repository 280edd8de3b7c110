"""Joins the state to the rules, the bot and the evaluator."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits, nth_bit
from emptychair.engine.core import CHANCE, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.imhotep.ai import evaluator, features
from emptychair.games.imhotep.automa import allowing, deciding, measures
from emptychair.games.imhotep.rules import loading, scoring, turn
from emptychair.games.imhotep.rules.actions import DO_DRAW
from emptychair.games.imhotep.rules.constants import (
    ALL_SLOTS,
    BAG,
    BAG_SOURCE,
    NONE,
    SLOTS,
    TAKE,
    TILE_KINDS,
    TURN_START,
)
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState


@final
class ImhotepCore(ImhotepState):
    def clone(self) -> ImhotepState:
        twin = ImhotepCore(self.setup, self.slots[:], self.counts[:])
        self.copy_to(twin)
        return twin

    def legal(self, moves: Moves) -> None:
        if self.to_move == CHANCE:
            turn.list_outcomes(self, moves)
        elif self.is_bot(self.turn):
            moves.add(deciding.decide(self))
        else:
            moves.add_each(0, turn.choices(self))

    def kind_of(self, action: i64) -> i64:
        return allowing.kind_of(action)

    def allowed(self, moves: Moves) -> None:
        moves.add_each(0, allowing.allowed(self))

    def measure(self, measure: i64, action: i64) -> i64:
        return measures.measure_of(self, measure, action)

    def random_action(self, generator: Generator, moves: Moves) -> i64:
        """What a pick from the list of legal actions would give, without making the list."""
        if self.to_move == CHANCE or self.is_bot(self.turn):
            return super().random_action(generator, moves)
        actions = turn.choices(self)
        return nth_bit(actions, generator.below(count_bits(actions)))

    def apply(self, action: i64) -> None:
        turn.apply(self, action)

    def weight(self, outcome: i64) -> i64:
        return self.held(BAG, outcome - DO_DRAW) if self.chance_source() == BAG_SOURCE else i64(1)

    def sample(self, generator: Generator, moves: Moves) -> i64:
        if self.chance_source() != BAG_SOURCE:
            return self.random_action(generator, moves)
        return DO_DRAW + loading.tile_at(self, generator.below(self.in_bag))

    def chance_source(self) -> i64:
        return turn.chance_source(self)

    def turn_owner(self) -> i64:
        return self.turn

    def at_turn_start(self) -> bool:
        return self.stage == TURN_START and not self.has_ended()

    def score(self, seat: i64) -> i64:
        return scoring.total(self, seat)

    def has_won(self, seat: i64) -> bool:
        return scoring.has_won(self, seat)

    def evaluate(self, seat: i64) -> float:
        return evaluator.evaluate(self, seat)

    def has_fixed_names(self) -> bool:
        return True

    def tuned_as(self) -> str:
        return "imhotep"

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)


def opening(setup: Setup) -> ImhotepState:
    """Every tile is in the bag, and the boats wait to be loaded (IMH-5)."""
    state = ImhotepCore(setup, vec[i64]([NONE] * SLOTS), vec[i64]([0] * (TILE_KINDS * (BAG + 1))))
    for tile in range(i64(TILE_KINDS)):
        state.add_tiles(BAG, tile, setup.tile_counts[tile])
        state.in_bag += setup.tile_counts[tile]
    state.turn = max(setup.first, 0)
    state.unfilled = ALL_SLOTS
    state.supply = setup.full_supply
    state.reserve = setup.tile_counts[TAKE]
    state.to_move = CHANCE
    return state
