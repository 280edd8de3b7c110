"""The rules of Connect Four. An action is a column, from 0."""

from mypy_extensions import i64

from emptychair.engine.core import OVER, Moves
from emptychair.games.connect4.rules.constants import BOTTOM_ROW, COLUMN_BITS, COLUMNS, ROWS, WHOLE_GRID, cell
from emptychair.games.connect4.rules.state import Connect4State


def run_starts(discs: i64, step: i64) -> i64:
    """The first cells of runs of four in one direction."""
    pairs = discs & (discs >> step)
    return pairs & (pairs >> (2 * step))


def has_four(discs: i64) -> bool:
    """Four in a column, a row or a diagonal (C4-3)."""
    straight = run_starts(discs, 1) | run_starts(discs, COLUMN_BITS)
    return (straight | run_starts(discs, COLUMN_BITS - 1) | run_starts(discs, COLUMN_BITS + 1)) != 0


def is_full(state: Connect4State, column: i64) -> bool:
    return state.filled & cell(column, ROWS - 1) != 0


def legal(state: Connect4State, moves: Moves) -> None:
    """Any column that is not full (C4-2)."""
    for column in range(i64(COLUMNS)):
        if not is_full(state, column):
            moves.add(column)


def open_columns(state: Connect4State) -> i64:
    """The product adds up the top row's cells in the bits of the last column."""
    full = (state.filled >> (ROWS - 1)) & BOTTOM_ROW
    return COLUMNS - (((full * BOTTOM_ROW) >> (COLUMN_BITS * (COLUMNS - 1))) & 7)


def nth_open_column(state: Connect4State, skipped: i64) -> i64:
    """The open column that follows so many others."""
    column, full = skipped, (state.filled >> (ROWS - 1)) & BOTTOM_ROW
    if full:
        for each in range(i64(COLUMNS)):
            column += (full >> (COLUMN_BITS * each)) & i64(each <= column)
    return column


def drop(state: Connect4State, column: i64) -> None:
    seat = state.turn
    # Adding a column's lowest bit carries up to its first empty cell.
    landing = (state.filled + cell(column, 0)) & ~state.filled
    state.filled |= landing
    if seat == 0:
        state.red |= landing
    state.log.dropped(seat, column, landing)
    if has_four(state.discs(seat)):
        state.winner = seat
        state.to_move = OVER
        state.log.connected(seat)
    elif state.filled == WHOLE_GRID:
        state.to_move = OVER
        state.log.grid_full()
    else:
        state.turn = state.to_move = 1 - seat
        state.round += seat
