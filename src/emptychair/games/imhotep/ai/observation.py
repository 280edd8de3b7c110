"""Imhotep's observation."""

from typing import cast, final

from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.encoder import Encoder
from emptychair.engine.tensor import Tensor
from emptychair.games.imhotep.rules.constants import (
    BAG,
    DISCARDS,
    FIRST_ACTION_TILE,
    LINES,
    PLACE,
    REFILLING,
    SQUARES,
    TILE_KINDS,
)
from emptychair.games.imhotep.rules.state import ImhotepState


def _harbour(state: ImhotepState, out: Tensor) -> None:
    out.part("meeples", 2, 3, 3)
    out.flags(0, state.squares(out.seat) | state.squares(1 - out.seat) << SQUARES)
    out.part("boats", LINES)
    out.flags(0, state.boats)
    out.part("cargo", LINES, 3, TILE_KINDS)
    out.flag_rows(0, state.slots, TILE_KINDS)


def _tiles(state: ImhotepState, out: Tensor) -> None:
    out.part("tiles", 2, TILE_KINDS)
    out.row(0, state.counts, TILE_KINDS * out.seat, TILE_KINDS)
    out.row(TILE_KINDS, state.counts, TILE_KINDS * (1 - out.seat), TILE_KINDS)
    out.part("discards", TILE_KINDS)
    out.row(0, state.counts, TILE_KINDS * DISCARDS, TILE_KINDS)
    out.part("unseen", TILE_KINDS)
    out.row(0, state.counts, TILE_KINDS * BAG, TILE_KINDS)
    out.part("stacks", 2)
    out.put(0, state.supply)
    out.put(1, state.reserve)


@final
class ImhotepEncoder(Encoder):
    def describe(self, core: Core, out: Tensor) -> None:
        state = cast(ImhotepState, core)
        out.turn(state)
        _harbour(state, out)
        _tiles(state, out)
        out.which_seat("starter", state.starter)
        out.which_seat("first_five", state.first_five)
        out.choice("stage", state.stage, REFILLING + 1)
        out.choice("playing", state.playing - FIRST_ACTION_TILE, TILE_KINDS - FIRST_ACTION_TILE)
        out.number("placed", state.placed if state.playing == PLACE else i64(0))
        out.choice("die", state.die, SQUARES)
        out.choice("swapped_line", state.swapped_line, LINES)
