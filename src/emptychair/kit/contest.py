"""How every automa picks among its options: one measure after another keeps the best, and that is its reason."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from emptychair.engine.core import Moves
from emptychair.engine.notes import Note

Measured = tuple[tuple[int, int], ...]
"""Options, each with its value."""

_LOWEST: Final = -(1 << 61)


@mypyc_attr(allow_interpreted_subclasses=True)
class ContestReasons:
    def narrowed(self, subject: i64, measure: i64, best: i64, measured: Measured) -> None:
        """Those whose value is `best` stay in. What a subject and a measure mean is for each automa to say."""


@final
class Contest:
    """The options still in the running. More is better, so a measure of which less is better is negated.

    A round is `begin`, then `enter` for each option, then `close`. Those that stay in are written over the
    front of `options`, so a round may read from it as it goes.
    """

    def __init__(self, reasons: list[Note] | None, subject: i64, options: Moves) -> None:
        self.reasons = reasons
        self.subject: i64 = subject
        self.options = options
        self.best: i64 = _LOWEST
        self.measured: list[tuple[int, int]] | None = None

    def is_open(self) -> bool:
        return self.options.count > 1

    def option(self, index: i64) -> i64:
        return self.options.actions[index]

    def begin(self) -> i64:
        """Starts a round, and says how many options were left in by the last."""
        count = self.options.count
        self.options.count = 0
        self.best = _LOWEST
        if self.reasons is not None:
            self.measured = []
        return count

    def enter(self, option: i64, value: i64) -> None:
        if self.measured is not None:
            self.measured.append((option, value))
        if value > self.best:
            self.best = value
            self.options.count = 0
        if value == self.best:
            self.options.add(option)

    def close(self, measure: i64) -> None:
        if self.reasons is not None and self.measured:
            self.reasons.append(Note(ContestReasons.narrowed, (self.subject, measure, self.best, tuple(self.measured))))


def leaders_of(best: int, measured: Measured) -> list[int]:
    return [option for option, value in measured if value == best]


def losers_of(best: int, measured: Measured) -> list[tuple[int, int]]:
    """Each with its value, the nearest to the best first."""
    return sorted([entry for entry in measured if entry[1] != best], key=lambda entry: -entry[1])
