"""Sets of small numbers, held as the bits of one integer that is not negative."""

from mypy_extensions import i64


def count_bits(bits: i64) -> i64:
    """Sums neighbouring bits, then pairs, and so on, which needs no branch."""
    bits -= (bits >> 1) & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    # The product's top byte is the sum of all eight.
    return ((bits * 0x0101010101010101) >> 56) & 0x7F


def lowest_bit(bits: i64) -> i64:
    """The smallest member of a set that is not empty."""
    return count_bits((bits & -bits) - 1)


def has(bits: i64, member: i64) -> bool:
    return (bits >> member) & 1 != 0


def has_several(bits: i64) -> bool:
    """Whether a set has two members or more."""
    return bits & (bits - 1) != 0


def nth_bit(bits: i64, skipped: i64) -> i64:
    """The member that follows so many smaller ones."""
    while skipped > 0:
        bits &= bits - 1
        skipped -= 1
    return lowest_bit(bits)


def members(bits: int) -> list[int]:
    """The members, ascending, for code that need not be fast."""
    return [member for member in range(bits.bit_length()) if (bits >> member) & 1]
