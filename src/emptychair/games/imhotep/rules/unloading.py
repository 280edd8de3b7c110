"""Unloading a boat, and what becomes of its tiles and of the boat."""

from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.games.imhotep.rules.constants import (
    BOAT_GONE,
    BOT,
    DISCARDS,
    NONE,
    NOT_NOW,
    OBELISK,
    ONE_BOAT,
    REFILLING,
    SQUARES,
    TOO_FEW_IN_LINE,
    TURN_START,
    UNLOADING,
    UNLOADING_AGAIN,
)
from emptychair.games.imhotep.rules.geometry import lines_with_two_of, square_at, squares_of
from emptychair.games.imhotep.rules.state import ImhotepState


def ready_lines(boats: i64, occupied: i64) -> i64:
    """A boat needs two meeples in its line, of any colours (IMH-12)."""
    return boats & lines_with_two_of(occupied)


def obstacle(state: ImhotepState, line: i64) -> i64:
    if not has(state.boats, line):
        return BOAT_GONE
    if state.stage != TURN_START and state.stage != UNLOADING and state.stage != UNLOADING_AGAIN:
        return NOT_NOW
    return NONE if has(ready_lines(state.boats, state.occupied()), line) else TOO_FEW_IN_LINE


def receive(state: ImhotepState, seat: i64, tile: i64) -> None:
    state.add_tiles(seat, tile, 1)
    if tile == OBELISK and state.first_five == NONE and state.held(seat, OBELISK) >= state.setup.obelisk_race_to:
        state.first_five = seat
        state.log.won_race(seat)


def empty_slot(state: ImhotepState, slot: i64) -> i64:
    tile = state.slots[slot]
    state.slots[slot] = NONE
    return tile


def unload(state: ImhotepState, line: i64) -> None:
    """Meeples get the slots in their order from the mooring, and go back to hand (IMH-13, IMH-15)."""
    state.log.unloaded(state.turn, line)
    slot, occupied = 3 * line, state.occupied()
    for distance in range(1, i64(4)):
        square = square_at(line, distance)
        if has(occupied, square):
            owner = (state.squares(1) >> square) & 1
            tile = empty_slot(state, slot)
            state.log.received(owner, tile, square)
            receive(state, owner, tile)
            slot += 1
    if slot < 3 * line + 3:
        hand_out_leftover(state, slot)
    state.meeples &= ~(squares_of(line) | (squares_of(line) << SQUARES))
    state.swapped_line = NONE
    refill_or_remove(state, line)
    state.stage = REFILLING


def hand_out_leftover(state: ImhotepState, slot: i64) -> None:
    """The leftover leaves the game (IMH-14); in a solo game the bot gets it, whoever unloads (IMH-S17)."""
    state.log.left_over(state.slots[slot])
    if state.setup.solo:
        receive(state, BOT, empty_slot(state, slot))
    else:
        state.add_tiles(DISCARDS, empty_slot(state, slot), 1)


def refill_or_remove(state: ImhotepState, line: i64) -> None:
    """The supply refills the boat (IMH-16); once it is empty, the boat is removed (IMH-17)."""
    if state.supply > 0:
        state.supply -= 3
        state.unfilled |= ONE_BOAT << (3 * line)
    else:
        state.boats &= ~(1 << line)
        state.log.removed(line)
