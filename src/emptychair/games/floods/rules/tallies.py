"""A tally holds one count for each seat in a single number. Tallies add and subtract, and an empty one is 0."""

from typing import Final

from mypy_extensions import i64

from emptychair.games.floods.rules.constants import NONE

SEAT_BITS: Final = 15
SEAT_MASK: Final = 32767
ONE_EACH: Final = 1 + (1 << 15) + (1 << 30) + (1 << 45)


def tally(seat: i64, count: i64) -> i64:
    return count << (SEAT_BITS * seat)


def one_each_from(seat: i64) -> i64:
    """The tally with 1 for this seat and each later one."""
    return (ONE_EACH >> (SEAT_BITS * seat)) << (SEAT_BITS * seat)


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
    last = i64(counts >= tally(1, 1)) + i64(counts >= tally(2, 1)) + i64(counts >= tally(3, 1))
    if rivals(counts, last) == 0:
        return last if counts else i64(NONE)
    return leader_of_several(counts)


def leader_of_several(counts: i64) -> i64:
    best = most(counts)
    found: i64 = NONE
    for seat in range(i64(4)):
        if own(counts, seat) == best:
            if found != NONE:
                return NONE
            found = seat
    return found
