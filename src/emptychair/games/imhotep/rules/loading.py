"""What chance does: it picks who starts, and loads the boats."""

from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.engine.core import Moves
from emptychair.games.imhotep.rules.actions import DO_DRAW
from emptychair.games.imhotep.rules.constants import BAG, TILE_KINDS
from emptychair.games.imhotep.rules.state import ImhotepState


def start(state: ImhotepState, seat: i64) -> None:
    state.starter = state.turn = seat
    state.log.started(seat)


def list_draws(state: ImhotepState, moves: Moves) -> None:
    for tile in range(i64(TILE_KINDS)):
        if state.held(BAG, tile) > 0:
            moves.add(DO_DRAW + tile)


def tile_at(state: ImhotepState, ticket: i64) -> i64:
    """The tile with this place in the bag, were the bag sorted."""
    counts = state.counts
    tile: i64 = -1
    while ticket >= 0:
        tile += 1
        ticket -= counts[TILE_KINDS * BAG + tile]
    return tile


def draw(state: ImhotepState, tile: i64) -> None:
    """Drawn tiles fill the empty slots in order; nobody arranges them (IMH-9)."""
    slot = lowest_bit(state.unfilled)
    state.slots[slot] = tile
    state.unfilled &= ~(1 << slot)
    state.add_tiles(BAG, tile, -1)
    state.in_bag -= 1
    state.log.drawn(slot, tile, state.playing, state.stage)
