"""Placing a meeple, and the roll that tells the bot where."""

from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.games.imhotep.rules.constants import (
    ALL_SQUARES,
    LEAVES_NO_BOAT_READY,
    NO_MEEPLE,
    NONE,
    NOT_NOW,
    PLACE,
    PLACE_UNLOAD,
    PLACING,
    REFILLING,
    ROLLING,
    SQUARE_TAKEN,
    SQUARES,
    TURN_START,
    UNLOADING,
)
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.rules.unloading import ready_lines


def open_squares(state: ImhotepState) -> i64:
    """Any empty square, whether or not its boats are gone (IMH-11, IMH-18)."""
    return ALL_SQUARES & ~state.occupied() if state.in_hand(state.turn) > 0 else i64(0)


def squares_before_unloading(state: ImhotepState) -> i64:
    """PLACE-UNLOAD must be able to unload once its meeple is placed (IMH-22)."""
    squares, occupied = open_squares(state), state.occupied()
    if not ready_lines(state.boats, occupied):
        for square in range(i64(SQUARES)):
            if not ready_lines(state.boats, occupied | (1 << square)):
                squares &= ~(1 << square)
    return squares


def squares_on_offer(state: ImhotepState) -> i64:
    return squares_before_unloading(state) if state.playing == PLACE_UNLOAD else open_squares(state)


def obstacle(state: ImhotepState, square: i64) -> i64:
    if state.stage != TURN_START and state.stage != PLACING:
        return NOT_NOW
    if not has(open_squares(state), square):
        return SQUARE_TAKEN if has(state.occupied(), square) else NO_MEEPLE
    return NONE if has(squares_on_offer(state), square) else LEAVES_NO_BOAT_READY


def roll(state: ImhotepState, die: i64) -> None:
    state.die = die
    state.stage = PLACING
    state.log.rolled(die)


def place(state: ImhotepState, square: i64) -> None:
    state.meeples |= 1 << (SQUARES * state.turn + square)
    state.placed += 1
    state.die = NONE
    state.log.placed(state.turn, square)
    state.stage = stage_after_placing(state)


def stage_after_placing(state: ImhotepState) -> i64:
    if state.playing == PLACE_UNLOAD:
        return UNLOADING
    if state.playing != PLACE or state.placed == 3:
        return REFILLING
    return REFILLING if state.is_bot(state.turn) and state.in_hand(state.turn) == 0 else stage_to_place(state)


def stage_to_place(state: ImhotepState) -> i64:
    """The printed bot always rolls for its square (IMH-S24)."""
    return ROLLING if state.is_bot(state.turn) and not state.setup.picks_squares else PLACING
