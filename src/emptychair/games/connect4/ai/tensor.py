"""Connect Four for learning programs, laid out as in PettingZoo's own."""

import numpy as np

from emptychair.games.connect4.rules.constants import COLUMN_BITS, COLUMNS, ROWS
from emptychair.games.connect4.rules.state import Connect4State
from emptychair.kit.encoding import Array, Encoding, Parts

_GRID_BITS = COLUMNS * COLUMN_BITS
# A leading 1 keeps `bin` from dropping zeros.
_LEAD = 1 << 2 * _GRID_BITS
_DIGITS = bytes.maketrans(b"01", b"\0\1")
# For each row from the top, column and colour: its digit, counted from the end.
_PLACES = np.array(
    [
        [[-1 - (_GRID_BITS * colour + COLUMN_BITS * column + row) for colour in (0, 1)] for column in range(COLUMNS)]
        for row in reversed(range(ROWS))
    ]
) % len(bin(_LEAD))


class Connect4Encoding(Encoding[Connect4State]):
    dtype = np.int8
    bounds = (0, 1)
    decisions = range(COLUMNS)
    most_steps = COLUMNS * ROWS

    def describe(self, core: Connect4State, seat: int) -> Parts:
        return {"discs": self.observe(core, seat)}

    def observe(self, core: Connect4State, seat: int) -> Array:
        digits = bin(_LEAD | core.discs(1 - seat) << _GRID_BITS | core.discs(seat)).encode().translate(_DIGITS)
        grid: Array = np.frombuffer(digits, np.int8)[_PLACES]
        return grid
