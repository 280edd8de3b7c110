"""A row holds up to four numbers below 256 in one integer: one for each character, ware or symbol."""

from mypy_extensions import i64

from emptychair.games.tokaido.rules.constants import CHARACTERS, NONE


def part(row: i64, index: i64) -> i64:
    return (row >> (8 * index)) & 255


def one(index: i64) -> i64:
    """The row with 1 at this index."""
    return 1 << (8 * index)


def with_part(row: i64, index: i64, value: i64) -> i64:
    return row + (value - part(row, index)) * one(index)


def row_total(row: i64) -> i64:
    return part(row, 0) + part(row, 1) + part(row, 2) + part(row, 3)


def column_of(top: i64, middle: i64) -> i64:
    """The column as a row of each die's distance from the top."""
    return one(middle) + 2 * one(CHARACTERS - top - middle)


def tiles_of(holders: i64, holder: i64) -> i64:
    """The set of characters whose Wave tiles are with this holder."""
    tiles: i64 = 0
    for character in range(i64(CHARACTERS)):
        if part(holders, character) == holder:
            tiles |= 1 << character
    return tiles


def first_with(row: i64, value: i64) -> i64:
    """The first character that has this value in the row."""
    for character in range(i64(CHARACTERS)):
        if part(row, character) == value:
            return character
    return NONE
