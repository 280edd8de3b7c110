"""Connect Four's observation, laid out as in PettingZoo's own, and its legal ids."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import OVER, Core, Moves
from emptychair.engine.encoder import ACTION_BITS, Encoder
from emptychair.engine.tensor import Tensor
from emptychair.games.connect4.rules.constants import COLUMN_BITS, COLUMNS, ROWS
from emptychair.games.connect4.rules.dropping import is_full
from emptychair.games.connect4.rules.state import Connect4State

# For each bit of the grid: its cell, counted along the rows from the top.
_CELLS: Final = vec[i64](
    [COLUMNS * (ROWS - 1 - bit % COLUMN_BITS) + bit // COLUMN_BITS for bit in range(COLUMNS * COLUMN_BITS)]
)


@final
class Connect4Encoder(Encoder):
    def describe(self, core: Core, out: Tensor) -> None:
        state = cast(Connect4State, core)
        out.part("discs", ROWS, COLUMNS, 2)
        out.flag_pairs(_CELLS, state.discs(out.seat), state.discs(1 - out.seat))

    def list_choices(self, core: Core, choices: Moves) -> None:
        """A column is its own id, so nothing need be looked up or sorted."""
        state, listed, count = cast(Connect4State, core), choices.actions, i64(0)
        for column in range(i64(COLUMNS)):
            listed[count] = column << ACTION_BITS | column
            count += i64(not is_full(state, column))
        choices.count = i64(0) if state.to_move == OVER else count
