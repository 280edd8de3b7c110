"""Whether a batch may go on from the rows in its CSV: a few of their games are played again, and must agree."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing

from emptychair.lab.batch import Batch, Row
from emptychair.lab.kept import NotOurRows
from emptychair.lab.runners import Runner
from emptychair.lab.sources import is_own

_AT_EACH_END = 4
_SECONDS = 2


def may_have_changed(batch: Batch) -> bool:
    """Whether its code could be the same and its games not: an author edits theirs, and a release improves search."""
    return any(batch.versions) or any(name != "random" for name in batch.players)


def thinks_by_the_clock(batch: Batch) -> bool:
    return any(":" in name and name.endswith("s") and not is_own(name) for name in batch.players)


def _played_again(runner: Runner, number: int) -> list[Row]:
    runner.hand_out(range(number, number + 1))
    return [played.rows[0] for played in runner.collect().played]


def _repeats(rows: list[Row], new_runner: Callable[[], Runner]) -> bool:
    """New processes show up a player that depends on the order of a set, or on what it has played before."""
    for _ in range(2):
        with closing(new_runner()) as runner:
            if _played_again(runner, rows[0].number) != rows:
                return False
    return True


class SpotCheck:
    """The first and the last of the kept games, each with its row under every batch."""

    def __init__(self, is_vouched_for: bool) -> None:
        """If the user has vouched for the rows, those pass that a second play can tell nothing about."""
        self._is_vouched_for = is_vouched_for
        self._first: list[list[Row]] = []
        self._last: deque[list[Row]] = deque(maxlen=_AT_EACH_END)

    def note(self, games: Sequence[list[Row]]) -> None:
        # An error may have come from outside the game, as from a lack of memory.
        games = [rows for rows in games if not (self._is_vouched_for and any(row.error for row in rows))]
        room = _AT_EACH_END - len(self._first)
        self._first += games[:room]
        self._last += games[room:]

    def run(self, runner: Runner, new_runner: Callable[[], Runner], name: object) -> None:
        began = time.monotonic()
        for kept in [*self._first, *self._last]:
            number = kept[0].number
            if (now := _played_again(runner, number)) != kept:
                if _repeats(now, new_runner):
                    raise NotOurRows(
                        f"{name}: Game {number} now goes otherwise than its row says, "
                        "so a player or the game has changed since."
                    )
                if self._is_vouched_for:
                    return
                raise NotOurRows(
                    f"{name}: These players do not repeat their games, so it cannot be told whether the rows are "
                    "theirs; if they are, --resume goes on from them."
                )
            if time.monotonic() - began > _SECONDS:
                return
