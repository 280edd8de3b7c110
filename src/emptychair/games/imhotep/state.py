"""A game of Imhotep in progress."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits, lowest_bit
from emptychair.engine.core import CHANCE, Core, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.imhotep import automa, evaluator, features, rules, scoring
from emptychair.games.imhotep.pieces import (
    ALL_LINES,
    ALL_SQUARES,
    BAG,
    BOT,
    DO_DRAW,
    MEEPLES,
    NONE,
    SLOTS,
    SQUARES,
    TAKE,
    TILE_KINDS,
    TURN_START,
    Setup,
)

STARTER_SOURCE: Final = 0
BAG_SOURCE: Final = 1
DIE_SOURCE: Final = 2


@final
class ImhotepState(Core):
    def __init__(self, setup: Setup, slots: vec[i64], counts: vec[i64]) -> None:
        super().__init__(2)
        self.setup = setup
        self.slots = slots  # the tile in each slot, or NONE
        self.counts = counts  # at TILE_KINDS * holder + tile
        self.starter: i64 = setup.first
        self.turn: i64 = 0
        self.meeples: i64 = 0  # seat 0's squares, then seat 1's
        self.boats: i64 = ALL_LINES
        self.unfilled: i64 = 0  # the empty slots of boats that are still here
        self.in_bag: i64 = 0
        self.supply: i64 = 0
        self.reserve: i64 = 0
        self.first_five: i64 = NONE

        # The turn so far.
        self.stage: i64 = TURN_START
        self.playing: i64 = NONE
        self.placed: i64 = 0
        self.die: i64 = NONE
        self.swapped_line: i64 = NONE

    def clone(self) -> "ImhotepState":
        twin = ImhotepState(self.setup, self.slots[:], self.counts[:])
        twin.copy_core(self)
        twin.starter = self.starter
        twin.turn = self.turn
        twin.meeples = self.meeples
        twin.boats = self.boats
        twin.unfilled = self.unfilled
        twin.in_bag = self.in_bag
        twin.supply = self.supply
        twin.reserve = self.reserve
        twin.first_five = self.first_five
        twin.stage = self.stage
        twin.playing = self.playing
        twin.placed = self.placed
        twin.die = self.die
        twin.swapped_line = self.swapped_line
        return twin

    def held(self, holder: i64, tile: i64) -> i64:
        return self.counts[TILE_KINDS * holder + tile]

    def add_tiles(self, holder: i64, tile: i64, count: i64) -> None:
        self.counts[TILE_KINDS * holder + tile] += count

    def squares(self, seat: i64) -> i64:
        return (self.meeples >> (SQUARES * seat)) & ALL_SQUARES

    def occupied(self) -> i64:
        return (self.meeples | (self.meeples >> SQUARES)) & ALL_SQUARES

    def in_hand(self, seat: i64) -> i64:
        return MEEPLES - count_bits(self.squares(seat))

    def is_bot(self, seat: i64) -> bool:
        return self.setup.solo and seat == BOT

    def legal(self, moves: Moves) -> None:
        if self.to_move == CHANCE:
            rules.list_outcomes(self, moves)
        elif self.is_bot(self.turn):
            moves.add(automa.decide(self))
        else:
            rules.add_each(moves, 0, rules.choices(self))

    def random_action(self, generator: Generator, moves: Moves) -> i64:
        """What a pick from the list of legal actions would give, without making the list."""
        if self.to_move == CHANCE or self.is_bot(self.turn):
            return super().random_action(generator, moves)
        actions = rules.choices(self)
        skipped = generator.below(count_bits(actions))
        while skipped > 0:
            actions &= actions - 1
            skipped -= 1
        return lowest_bit(actions)

    def apply(self, action: i64) -> None:
        rules.apply(self, action)

    def weight(self, outcome: i64) -> i64:
        return self.held(BAG, outcome - DO_DRAW) if self.chance_source() == BAG_SOURCE else i64(1)

    def sample(self, generator: Generator, moves: Moves) -> i64:
        if self.chance_source() != BAG_SOURCE:
            return self.random_action(generator, moves)
        ticket, counts = generator.below(self.in_bag), self.counts
        tile: i64 = -1
        while ticket >= 0:
            tile += 1
            ticket -= counts[TILE_KINDS * BAG + tile]
        return DO_DRAW + tile

    def chance_source(self) -> i64:
        if self.starter == NONE:
            return STARTER_SOURCE
        return BAG_SOURCE if self.unfilled else DIE_SOURCE

    def turn_owner(self) -> i64:
        return self.turn

    def at_turn_start(self) -> bool:
        return self.stage == TURN_START and not rules.has_ended(self)

    def score(self, seat: i64) -> i64:
        return scoring.total(self, seat)

    def has_won(self, seat: i64) -> bool:
        return scoring.has_won(self, seat)

    def evaluate(self, seat: i64) -> float:
        return evaluator.evaluate(self, seat)

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)


def opening(setup: Setup) -> ImhotepState:
    """Every tile is in the bag, and the boats wait to be loaded (IMH-5)."""
    state = ImhotepState(setup, vec[i64]([NONE] * SLOTS), vec[i64]([0] * (TILE_KINDS * (BAG + 1))))
    for tile in range(i64(TILE_KINDS)):
        state.add_tiles(BAG, tile, setup.tile_counts[tile])
        state.in_bag += setup.tile_counts[tile]
    state.turn = max(setup.first, 0)
    state.unfilled = (1 << SLOTS) - 1
    state.supply = setup.full_supply
    state.reserve = setup.tile_counts[TAKE]
    state.to_move = CHANCE
    return state
