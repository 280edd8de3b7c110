"""How well a seat stands: its score, the tiles that its meeples wait for, and its action tiles."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.games.imhotep import rules, scoring
from emptychair.games.imhotep.pieces import (
    DARK,
    FIRST_ACTION_TILE,
    FIRST_TOMB,
    LIGHT,
    LINES,
    NONE,
    OBELISK,
    OBELISK_SITE,
    PYRAMID_SITE,
    TEMPLE_SITE,
    TOMB_SITE,
    square_at,
    squares_of,
)

if TYPE_CHECKING:
    from emptychair.games.imhotep.state import ImhotepState

# In points. A tile is worth more than it scores now while there is time to build on it.
USE_OF_ACTION_TILE: Final = 3.0
PROMISE_OF_OBELISK: Final = 1.2
PROMISE_OF_PYRAMID: Final = 1.8
PROMISE_OF_TOMB: Final = 1.4
USUAL_TILE: Final = 2.5
# How much of its tile a waiting meeple counts for, in a line that is ready and in one that is not.
READY_SHARE: Final = 0.55
WAITING_SHARE: Final = 0.3
# A lead of one unit is this many points, times the root of the unloads still to come.
SPREAD: Final = 2.6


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
        return USE_OF_ACTION_TILE + 1.0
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


def cargo(state: ImhotepState, seat: i64) -> float:
    """The tiles that the seat's meeples would get from each boat, and in a solo game the bot's leftovers."""
    occupied = state.occupied()
    ready = rules.ready_lines(state.boats, occupied)
    worth = 0.0
    for line in range(i64(LINES)):
        if (state.boats >> line) & 1 and occupied & squares_of(line):
            share = READY_SHARE if (ready >> line) & 1 else WAITING_SHARE
            slot = 3 * line
            for distance in range(1, i64(4)):
                square = 1 << square_at(line, distance)
                if state.squares(seat) & square:
                    worth += share * tile_worth(state, seat, state.slots[slot])
                if occupied & square:
                    slot += 1
            if slot == 3 * line + 2 and state.is_bot(seat):
                worth += share * tile_worth(state, seat, state.slots[slot])
    return worth


def evaluate(state: ImhotepState, seat: i64) -> float:
    left = float(unloads_left(state))
    soon = min(left / 3.0, 1.0)
    points = float(scoring.total(state, seat)) + promise(state, seat) * min(left / 12.0, 1.0)
    points += soon * (cargo(state, seat) - float(scoring.meeples(state, seat)))
    if not state.is_bot(seat):
        points += soon * USE_OF_ACTION_TILE * float(scoring.action_tiles_held(state, seat))
    if seat != state.starter:
        points += 0.5
    return points / (SPREAD * math.sqrt(left + 0.2))
