"""Sets of small numbers, held as the bits of one integer that is not negative."""

from mypy_extensions import i64


def count_bits(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def lowest_bit(bits: i64) -> i64:
    """The smallest member of a set that is not empty."""
    member: i64 = 0
    while not (bits >> member) & 1:
        member += 1
    return member


def members(bits: int) -> list[int]:
    """The members, ascending, for code that need not be fast."""
    return [member for member in range(bits.bit_length()) if (bits >> member) & 1]
