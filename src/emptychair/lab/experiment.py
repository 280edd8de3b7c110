"""One batch, or several on the same seeds, from the first game to the last file written."""

import dataclasses
import itertools
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from emptychair.engine.errors import InputError
from emptychair.engine.fields import Json
from emptychair.engine.files import is_same_place, writing
from emptychair.engine.processes import cores
from emptychair.lab.batch import Batch, Row
from emptychair.lab.details import MOST_DETAILED
from emptychair.lab.ledger import Ledger, check_writable, is_stream, writing_to
from emptychair.lab.pairs import Pairs
from emptychair.lab.playing import Job, Mishap, Played, Run
from emptychair.lab.saving import save_of_failure
from emptychair.lab.sheet import Sheet
from emptychair.lab.totals import Totals
from emptychair.lab.workers import Crew, Pool, runs_in_order
from emptychair.matches.store import home

_MOST_FAILURES_LISTED = 20
_ROWS_READ_AT_ONCE = 1000


@dataclass(frozen=True)
class Failure:
    """A game in which the rules or a player raised an error."""

    index: int
    seed: int
    setting: str
    """In a comparison, the setting under which it happened."""
    error: str
    where: str
    """The file and the line that raised it; empty for a row that `resume` found."""
    save: str | None
    """The file that holds the game up to the error, if one could be written."""
    command: str
    """The command that plays it again."""


@dataclass(frozen=True)
class Arrangements:
    """Who plays the games, and which files are written. None of it changes a game."""

    workers: int | None = None
    scheduler: str | None = None
    csv: Path | None = None
    saves: Path | None = None
    report: Path | None = None
    resume: bool = False

    def spare(self, *sources: object) -> None:
        """Refuses to write over a data file that the batch reads."""
        read = [Path(source) for source in sources if isinstance(source, str | os.PathLike)]
        for path in (self.csv, self.report):
            if path and any(is_same_place(path, source) for source in read):
                raise InputError(f"{path} is a data file of this batch; write the results to another file.")

    def check(self) -> None:
        if self.resume and not self.csv:
            raise InputError("Resuming needs the CSV file that holds the finished rows; name it with --csv.")
        if self.scheduler is not None and self.workers is not None:
            raise InputError("A scheduler has workers of its own; give either --scheduler or --workers.")
        if self.csv and self.report and is_same_place(self.csv, self.report):
            raise InputError(f"The CSV and the report cannot both be written to {self.csv}.")
        if self.saves:
            with writing_to(self.saves):
                self.saves.mkdir(parents=True, exist_ok=True)
            check_writable(self.saves / "0.json")
        if self.report:
            check_writable(self.report)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Ctrl-C waits until the block is over, so that the files and the totals hold the same games."""
    caught: list[int] = []
    stops = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {
        stop: signal.signal(stop, lambda number, _: caught.append(number))
        for stop in stops
        if callable(signal.getsignal(stop))
    }
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
    if caught:
        signal.raise_signal(caught[0])


def _only_here(player: str) -> bool:
    """Whether a player's code is in a script or a notebook, which no other process can import."""
    name = player.partition(":")[0]
    module = sys.modules.get(name)
    return ":" in player and module is not None and (name == "__main__" or not getattr(module, "__spec__", None))


class Experiment:
    """The first batch is the baseline of any others."""

    def __init__(self, batches: Sequence[Batch], arrangements: Arrangements) -> None:
        self.batches = tuple(batches)
        self.arrangements = arrangements
        self.sheet = Sheet(batches)
        self.totals = [Totals(batch) for batch in batches]
        self.pairs = [Pairs(self.totals[0], other) for other in self.totals[1:]]
        self.failures: list[Failure] = []
        self.seconds = 0.0
        self._first_game, self._first_moment = 0, 0.0

    @property
    def games(self) -> int:
        return self.batches[0].games

    @property
    def done(self) -> int:
        return self.totals[0].games

    @property
    def failed(self) -> int:
        return sum(totals.failed for totals in self.totals)

    def _save_path(self, which: int, number: int) -> Path:
        batch = self.batches[which]
        if not self.arrangements.saves:
            return home() / "failures" / f"{batch.game.name}-{batch.code}-{number}.json"
        return self.arrangements.saves / f"{number:06}{f'-{which}' * (len(self.batches) > 1)}.json"

    def _note_failure(self, which: int, row: Row, mishap: Mishap | None) -> None:
        batch, is_listed = self.batches[which], len(self.failures) < _MOST_FAILURES_LISTED
        path = self._save_path(which, row.number)
        if mishap and (is_listed or self.arrangements.saves):
            # The seed and the command still reproduce the error, so a save that cannot be written stops nothing.
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(save_of_failure(batch, row.number, mishap.actions, mishap.error).encode())
        if is_listed:
            error, where = (mishap.error, mishap.where) if mishap else (row.error, "")
            save = str(path) if os.path.isfile(path) else None  # noqa: PTH113
            self.failures.append(
                Failure(row.number, row.seed, batch.label, error, where, save, batch.play_command(row.number))
            )

    def _count(self, played: Sequence[Played]) -> None:
        failed = self.failed
        for totals, each in zip(self.totals, played, strict=True):
            totals.add(each.rows)
            totals.details.add(each.details)
        for pairs, each in zip(self.pairs, played[1:], strict=True):
            pairs.add(played[0].rows, each.rows)
        if self.failed > failed:
            for same_seed in zip(*(each.rows for each in played), strict=True):
                for which, row in enumerate(same_seed):
                    if row.error:
                        self._note_failure(which, row, played[which].mishaps.get(row.number))

    def _resume(self, kept: Iterable[list[Row]]) -> None:
        rows = iter(kept)
        while some := list(itertools.islice(rows, _ROWS_READ_AT_ONCE)):
            self._count([Played(list(own)) for own in zip(*some, strict=True)])

    def _write_saves(self, run: Run) -> None:
        for which, played in enumerate(run.played):
            for number, save in played.saves.items():
                with writing_to(path := self._save_path(which, number)):
                    path.write_bytes(save.encode())

    def _crew(self, job: Job) -> Crew:
        local = next(filter(_only_here, self.batches[0].players), None)
        if self.arrangements.scheduler is not None:
            if local:
                raise InputError(f"A cluster’s workers cannot import the player {local}; put it in a module.")
            from emptychair.lab.cluster import Cluster

            return Cluster(job, self.arrangements.scheduler)
        size = min(self.arrangements.workers or cores(), self.games - self.done)
        return Pool(job, size) if size > 1 and not local else Crew(job)

    def play(self, progress: Callable[[], object] = lambda: None, keep: Callable[[str], object] | None = None) -> None:
        """Plays what is still to be played. `progress` is called after each run, and `keep` is given its lines."""
        given, began = self.arrangements, time.perf_counter()
        given.check()
        with ExitStack() as stack:
            stack.callback(lambda: setattr(self, "seconds", time.perf_counter() - began))
            if given.csv:
                ledger = stack.enter_context(closing(Ledger(self.sheet, given.csv)))
                keep = ledger.add
                self._resume(ledger.resume() if given.resume else ())
            detailed = range(self.done, self.done + MOST_DETAILED * bool(given.report))
            job = Job(
                self.batches, tuple(batch.code for batch in self.batches), bool(keep), bool(given.saves), detailed
            )
            crew = stack.enter_context(closing(self._crew(job)))
            self._first_game, self._first_moment = self.done, time.perf_counter()
            progress()
            for run in runs_in_order(crew, range(self.done, self.games)):
                with _undisturbed():
                    self._write_saves(run)
                    if keep:
                        keep(run.lines)
                    self._count(run.played)
                progress()

    def write_report(self) -> None:
        if self.arrangements.report:
            from emptychair.lab.report import report

            with writing(self.arrangements.report) as file:
                file.write(report(self))

    def seconds_left(self) -> float | None:
        """At the pace of the games played since the start or the resumption, once there are any."""
        played = self.done - self._first_game
        return (time.perf_counter() - self._first_moment) * (self.games - self.done) / played if played else None

    def can_resume(self) -> bool:
        return bool(self.arrangements.csv and self.done and not is_stream(self.arrangements.csv))

    def many_comparisons(self) -> str:
        """A warning for a sweep, in which some difference is likely to be luck; otherwise nothing."""
        if len(self.pairs) < 3:
            return ""
        return (
            f"Each interval misses the truth one time in twenty, so among {len(self.pairs)} comparisons a difference "
            "that is only just clear may be luck; another seed will tell."
        )

    def summary(self) -> Json:
        end = {"seconds": self.seconds, "failures": [dataclasses.asdict(failure) for failure in self.failures]}
        if not self.pairs:
            return self.totals[0].summary() | end
        baseline = {"setting": self.batches[0].label} | self.totals[0].summary()
        against = [pairs.summary() for pairs in self.pairs]
        return {"games": self.done, "failed": self.failed, "baseline": baseline, "against": against} | end
