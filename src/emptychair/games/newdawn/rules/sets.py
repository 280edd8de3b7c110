"""A set of small numbers is the bits of one. The test is here since a call into `engine.bits` is not inlined."""

from mypy_extensions import i64


def holds(numbers: i64, number: i64) -> bool:
    return (numbers >> number) & 1 != 0
