"""A game of Imhotep in progress, as plain data. core.py adds the rules."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits, has_several
from emptychair.engine.core import Core
from emptychair.engine.notes import recorder
from emptychair.games.imhotep.rules.constants import (
    ALL_LINES,
    ALL_SQUARES,
    BOT,
    MEEPLES,
    NONE,
    SQUARES,
    TILE_KINDS,
    TURN_START,
)
from emptychair.games.imhotep.rules.events import UNASKED, UNHEARD, Events, Reasons
from emptychair.games.imhotep.rules.setup import Setup


class ImhotepState(Core):
    """Its methods are final, so that compiled code calls them directly."""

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
        raise NotImplementedError

    @final
    def copy_to(self, twin: "ImhotepState") -> None:
        """All but what a state is made with."""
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

    @final
    @property
    def log(self) -> Events:
        return UNHEARD if self.events is None else recorder(Events, self.events)

    @final
    @property
    def why(self) -> Reasons:
        return UNASKED if self.reasons is None else recorder(Reasons, self.reasons)

    @final
    def held(self, holder: i64, tile: i64) -> i64:
        return self.counts[TILE_KINDS * holder + tile]

    @final
    def add_tiles(self, holder: i64, tile: i64, count: i64) -> None:
        self.counts[TILE_KINDS * holder + tile] += count

    @final
    def squares(self, seat: i64) -> i64:
        return (self.meeples >> (SQUARES * seat)) & ALL_SQUARES

    @final
    def occupied(self) -> i64:
        return (self.meeples | (self.meeples >> SQUARES)) & ALL_SQUARES

    @final
    def in_hand(self, seat: i64) -> i64:
        return MEEPLES - count_bits(self.squares(seat))

    @final
    def is_bot(self, seat: i64) -> bool:
        return self.setup.solo and seat == BOT

    @final
    def has_ended(self) -> bool:
        """The game ends as soon as only one boat is left (IMH-27). It needs a start player to break a tie."""
        return not has_several(self.boats) and self.starter != NONE
