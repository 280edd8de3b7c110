"""A set of small numbers is the bits of one. These are here since a call into `engine.bits` is not inlined."""

from mypy_extensions import i64


def holds(numbers: i64, number: i64) -> bool:
    return (numbers >> number) & 1 != 0


def only(number: i64) -> i64:
    """The set of one number."""
    return 1 << number


def without(numbers: i64, number: i64) -> i64:
    return numbers & ~only(number)
