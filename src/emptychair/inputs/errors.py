"""The errors that a user can act on, and the wording that they share."""

import difflib
from collections.abc import Iterable, Sequence


class Explained(Exception):
    """An error whose message is for someone at a terminal or with a file before them."""

    def __init__(self, message: str = "", plainly: str = "") -> None:
        super().__init__(message)
        self.plainly = plainly
        """The fault for a player, with no key, command or action's name. Under Fix, "seat 1" becomes its name."""


class InputError(Explained, ValueError):
    """Something a user supplied is wrong. The message names the place, the fault and what would do."""


class IllegalAction(InputError):
    """An action that cannot be played now. The state is unchanged."""


class StorageError(Explained):
    """The store cannot be read or written. Nothing has changed."""


def join_words(words: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    texts = [str(word) for word in words]
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}" if len(texts) > 1 else "".join(texts)


def one_of(allowed: Sequence[object], most: int = 30) -> str:
    """`a, b or c`, cut short if there are very many."""
    if len(allowed) > most:
        return join_words([*allowed[:most], f"one of {len(allowed) - most} more"], "or")
    return join_words(allowed, "or")


def suggestion(typed: str, allowed: Iterable[str]) -> str:
    """A sentence with the nearest allowed word, if one is near."""
    spellings = {word.casefold(): word for word in allowed}
    near = difflib.get_close_matches(typed[:100].casefold(), spellings, n=1, cutoff=0.7)
    return f" Did you mean {spellings[near[0]]}?" if near else ""
