"""Sets of seats, kinds, pieces or things, held as bits. Calls to `engine.bits` are not inlined, and these are."""

from mypy_extensions import i64


def only(member: i64) -> i64:
    """The set of this one member."""
    return i64(1) << member


def includes(members: i64, member: i64) -> bool:
    return (members >> member) & 1 != 0


def next_subset(subset: i64, members: i64) -> i64:
    """Counts down through the subsets of `members`, from the whole set to the empty one."""
    return (subset - 1) & members
