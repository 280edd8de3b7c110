"""The grid as bits: seven to a column, from the bottom up, with the seventh left empty to part the columns."""

from typing import Final

from mypy_extensions import i64

COLUMNS: Final = 7
ROWS: Final = 6
COLUMN_BITS: Final = 7
BOTTOM_ROW: Final = 0x40810204081
WHOLE_GRID: Final = BOTTOM_ROW * 0x3F
NOBODY: Final = -1


def cell(column: i64, row: i64) -> i64:
    return 1 << (column * COLUMN_BITS + row)
