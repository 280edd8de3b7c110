"""How well a seat stands: its score, the tiles that its meeples wait for, and its action tiles."""

import math
from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits, has, lowest_bit
from emptychair.games.imhotep.rules import scoring, unloading
from emptychair.games.imhotep.rules.constants import (
    DARK,
    FIRST_ACTION_TILE,
    FIRST_TOMB,
    LIGHT,
    NONE,
    OBELISK,
    OBELISK_SITE,
    PYRAMID_SITE,
    TEMPLE_SITE,
    TOMB_SITE,
)
from emptychair.games.imhotep.rules.geometry import squares_of
from emptychair.games.imhotep.rules.state import ImhotepState

# In points. A tile is worth more than it scores now while there is time to build on it.
USE_OF_ACTION_TILE: Final = 0.9
PROMISE_OF_OBELISK: Final = 1.5
PROMISE_OF_PYRAMID: Final = 2.2
PROMISE_OF_TOMB: Final = 4.0
USUAL_TILE: Final = 2.5
ACTION_TILE_ON_A_BOAT: Final = 2.5
HAVING_THE_TURN: Final = 1.0
# How much a waiting meeple counts for, as shares of the tiles that `cargo` adds up.
BETTER_SHARE: Final = 0.35
OTHER_SHARE: Final = 0.24
READY_SHARE: Final = 0.18
# A lead of one unit is this many points, times the root of the unloads still to come.
SPREAD: Final = 3.2


def unloads_left(state: ImhotepState) -> i64:
    return state.supply // 3 + count_bits(state.boats) - 1


def promise(state: ImhotepState, seat: i64) -> float:
    """What the seat's tiles may yet add to its score, with the whole game to come."""
    tombs: i64 = 0
    if not state.setup.on_side_b(TOMB_SITE):
        for tile in range(FIRST_TOMB, i64(FIRST_ACTION_TILE)):
            tombs += state.held(seat, tile)
    stones = state.held(seat, LIGHT) + state.held(seat, DARK)
    obelisks = state.held(seat, OBELISK)
    if state.setup.on_side_b(OBELISK_SITE):
        obelisks = 2 * obelisks if obelisks < state.setup.obelisk_race_to else i64(0)
    return PROMISE_OF_OBELISK * float(obelisks) + PROMISE_OF_PYRAMID * float(stones) + PROMISE_OF_TOMB * float(tombs)


def tile_worth(state: ImhotepState, seat: i64, tile: i64) -> float:
    """Roughly what one more of a tile would bring the seat."""
    setup = state.setup
    if tile == NONE or tile == OBELISK:  # noqa: SIM109
        return USUAL_TILE
    if tile >= FIRST_ACTION_TILE:
        return ACTION_TILE_ON_A_BOAT
    if tile >= FIRST_TOMB:
        neighbours = state.held(seat, tile - 1) if tile > FIRST_TOMB else i64(0)
        neighbours += state.held(seat, tile + 1) if tile + 1 < FIRST_ACTION_TILE else i64(0)
        return 4.0 - 4.0 * float(neighbours) if setup.on_side_b(TOMB_SITE) else 2.0 + 2.5 * float(neighbours)
    held = state.held(seat, tile)
    if tile < LIGHT:
        return 4.0 / float(1 + held) if setup.on_side_b(TEMPLE_SITE) else float(tile)
    if setup.on_side_b(PYRAMID_SITE):
        return 6.0 if held < state.held(seat, LIGHT + DARK - tile) else 2.0
    return 2.0 + float(held)


def tile_due(state: ImhotepState, seat: i64, square: i64, line: i64) -> float:
    """What the meeple on a square would get from a line's boat, as the meeples stand."""
    if not has(state.boats, line):
        return 0.0
    nearer = state.occupied() & squares_of(line) & (-2 << square)
    return tile_worth(state, seat, state.slots[3 * line + count_bits(nearer)])


def cargo(state: ImhotepState, seat: i64) -> tuple[float, float, float]:
    """What the seat's meeples wait for: from their better boats, from their others, and from boats that are ready."""
    ready = unloading.ready_lines(state.boats, state.occupied())
    better = other = soon = 0.0
    squares = state.squares(seat)
    while squares:
        square = lowest_bit(squares)
        squares &= squares - 1
        row, column = square // 3, 3 + square % 3
        across, down = tile_due(state, seat, square, row), tile_due(state, seat, square, column)
        better += max(across, down)
        other += min(across, down)
        soon += max(across if has(ready, row) else 0.0, down if has(ready, column) else 0.0)
    return better, other, soon


def evaluate(state: ImhotepState, seat: i64) -> float:
    left = float(unloads_left(state))
    points = float(scoring.total(state, seat)) + promise(state, seat) * min(left / 12.0, 1.0)
    better, other, ready = cargo(state, seat)
    # A meeple scores in the harbour only at the end; until then it is worth its cargo.
    prospects = BETTER_SHARE * better + OTHER_SHARE * other - float(scoring.meeples(state, seat))
    if not state.is_bot(seat):
        prospects += USE_OF_ACTION_TILE * float(scoring.action_tiles_held(state, seat))
    if left > 0.0:
        points += min(left / 3.0, 1.0) * prospects + READY_SHARE * ready
        points += HAVING_THE_TURN if seat == state.turn else 0.0
    return points / (SPREAD * math.sqrt(left + 1.0))
