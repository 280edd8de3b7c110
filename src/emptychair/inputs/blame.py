"""Tells an error in a user's own code from a fault of ours, and leaves its type and its traceback as they are."""

from collections.abc import Iterator
from contextlib import contextmanager

_KEY = "_emptychair_culprit"


@contextmanager
def blaming(who: str) -> Iterator[None]:
    """The mark survives pickling. Where one's code calls another's, the innermost has it."""
    try:
        yield
    except Exception as error:
        vars(error).setdefault(_KEY, who)
        raise


def culprit(error: Exception) -> str:
    """Whose code raised it, as in "The automa Ra"; nothing if it was ours."""
    return str(vars(error).get(_KEY, ""))
