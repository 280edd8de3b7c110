"""Where squares, lines and slots lie (IMH-3, IMH-4). Sets of them are bits."""

from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.games.imhotep.rules.constants import ALL_ROWS, LEFT_COLUMN, LINES, ONE_BOAT, TOP_ROW


def squares_of(line: i64) -> i64:
    return TOP_ROW << (3 * line) if line < 3 else LEFT_COLUMN << (line - 3)


def square_at(line: i64, distance: i64) -> i64:
    """The square of a line at distance 1, 2 or 3 from its mooring."""
    return 3 * line + 3 - distance if line < 3 else line + 6 - 3 * distance


def swapped_slots(swap: i64) -> tuple[i64, i64]:
    pair = swap % 3
    outermost = swap - pair
    return outermost + pair // 2, outermost + 1 + (pair + 1) // 2


def slots_of(lines: i64) -> i64:
    slots: i64 = 0
    for line in range(i64(LINES)):
        if has(lines, line):
            slots |= ONE_BOAT << (3 * line)
    return slots


def _two_or_more(first: i64, second: i64, third: i64) -> i64:
    """The members of at least two of three sets."""
    return (first & second) | (first & third) | (second & third)


def lines_with_two_of(squares: i64) -> i64:
    """The lines that hold at least two of these squares."""
    # The harbour is folded onto its left column to judge all rows at once, and onto its top row for the columns.
    rows = _two_or_more(squares, squares >> 1, squares >> 2) & LEFT_COLUMN
    columns = _two_or_more(squares, squares >> 3, squares >> 6) & TOP_ROW
    return (rows | rows >> 2 | rows >> 4) & ALL_ROWS | columns << 3
