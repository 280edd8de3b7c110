"""How well a seat stands: the cells that would complete its fours, and its discs near the middle."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.games.connect4.rules.constants import BOTTOM_ROW, COLUMN_BITS, WHOLE_GRID
from emptychair.games.connect4.rules.state import Connect4State

MIDDLE_COLUMN: Final = 0x3F << (3 * COLUMN_BITS)
MIDDLE_THREE: Final = MIDDLE_COLUMN | (MIDDLE_COLUMN << COLUMN_BITS) | (MIDDLE_COLUMN >> COLUMN_BITS)
ODD_ROWS: Final = BOTTOM_ROW * 0x15

WIN_IN_HAND: Final = 8.0
THREAT: Final = 0.35
# As the grid fills, the first player gets the odd rows and the second the even ones.
THREAT_ON_OWN_ROW: Final = 0.45
CENTRAL_DISC: Final = 0.12


def shift_up(bits: i64, step: i64) -> i64:
    """A shift that stays inside 64 bits, compiled or not."""
    return (bits & (WHOLE_GRID >> step)) << step


def gaps(discs: i64, step: i64) -> i64:
    """The cells that would complete a four in one direction."""
    two_before = shift_up(discs, step) & shift_up(discs, 2 * step)
    two_after = (discs >> step) & (discs >> (2 * step))
    return (two_before & (shift_up(discs, 3 * step) | (discs >> step))) | (
        two_after & (shift_up(discs, step) | (discs >> (3 * step)))
    )


def threats_of(state: Connect4State, seat: i64) -> i64:
    """The empty cells that would complete a four."""
    discs = state.discs(seat)
    cells = gaps(discs, 1) | gaps(discs, COLUMN_BITS) | gaps(discs, COLUMN_BITS - 1) | gaps(discs, COLUMN_BITS + 1)
    return cells & WHOLE_GRID & ~state.filled


def evaluate(state: Connect4State, seat: i64) -> float:
    discs, threats = state.discs(seat), threats_of(state, seat)
    playable = threats & (state.filled + BOTTOM_ROW)
    if playable and state.to_move == seat:
        return 2 * WIN_IN_HAND
    if count_bits(playable) >= 2:
        return WIN_IN_HAND
    waiting = threats & ~playable
    own_rows = ODD_ROWS if seat == 0 else ~ODD_ROWS
    central = count_bits(discs & MIDDLE_COLUMN) + count_bits(discs & MIDDLE_THREE)
    return (
        THREAT * float(count_bits(waiting))
        + THREAT_ON_OWN_ROW * float(count_bits(waiting & own_rows))
        + CENTRAL_DISC * float(central)
    )
