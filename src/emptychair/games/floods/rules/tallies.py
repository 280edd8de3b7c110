"""A tally holds one count for each seat in a single number. Tallies add and subtract, and an empty one is 0."""

from typing import Final

from mypy_extensions import i64

from emptychair.games.floods.rules.constants import NONE

SEAT_BITS: Final = 15
SEAT_MASK: Final = 32767


def tally(seat: i64, count: i64) -> i64:
    return count << (SEAT_BITS * seat)


def own(counts: i64, seat: i64) -> i64:
    return (counts >> (SEAT_BITS * seat)) & SEAT_MASK


def rivals(counts: i64, seat: i64) -> i64:
    """The tally without this seat's count."""
    return counts & ~tally(seat, SEAT_MASK)


def total(counts: i64) -> i64:
    return own(counts, 0) + own(counts, 1) + own(counts, 2) + own(counts, 3)


def most(counts: i64) -> i64:
    return max(max(own(counts, 0), own(counts, 1)), max(own(counts, 2), own(counts, 3)))


def leader(counts: i64) -> i64:
    """The seat with strictly the most, or NONE."""
    best: i64 = 0
    found: i64 = NONE
    seat: i64 = 0
    while counts:
        count = counts & SEAT_MASK
        if count >= best:
            found = seat if count > best else i64(NONE)
            best = count
        counts >>= SEAT_BITS
        seat += 1
    return found
