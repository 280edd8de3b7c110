"""One batch, or several on the same seeds, from the first game to the last file written."""

import dataclasses
import itertools
import os
import re
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.fields import Json
from emptychair.inputs.files import is_stream, writing_to
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.batch import Batch, BatchError, Row
from emptychair.lab.csv_format import CsvFormat
from emptychair.lab.details import MOST_COUNTED, MOST_DETAILED
from emptychair.lab.kept import NotOurRows
from emptychair.lab.kinds import kinds_of
from emptychair.lab.ledger import Ledger
from emptychair.lab.memo import Memo
from emptychair.lab.playing import Job, Mishap, Played, Run
from emptychair.lab.resuming import SpotCheck, may_have_changed, thinks_by_the_clock
from emptychair.lab.runners import Runner, runs_in_order
from emptychair.lab.saving import is_save_of, save_of_failure
from emptychair.lab.totals import Totals
from emptychair.matches.privacy import make_private
from emptychair.matches.store import home
from emptychair.matches.targets import already_there, is_our_report, write_target, writing_target

if TYPE_CHECKING:
    from emptychair.lab.positions import PositionsFile

_MOST_FAILURES_LISTED = 20
_ROWS_READ_AT_ONCE = 1000
_SECONDS_FOR_ACTIONS = 2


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


def _add_positions(file: "PositionsFile | None", run: Run) -> None:
    if file and (packed := run.played[0].positions):
        file.add(packed)


class Experiment:
    """By itself it is a simulation, of one batch."""

    IS_ITEMISED: ClassVar[bool] = True
    """Whether its report has the details of the scores and of the automas' rules."""

    def __init__(self, batches: Sequence[Batch], arrangements: Arrangements) -> None:
        self.batches = tuple(batches)
        self.arrangements = arrangements
        self.csv_format = CsvFormat(batches)
        self.totals = [Totals(batch) for batch in batches]
        self.failures: list[Failure] = []
        self.seconds = 0.0
        self.kept = 0
        """How many games were read from the CSV."""
        self.again = range(0)
        """Those of them that are still to be played again, for the report, their saves or their positions."""
        self.positions: int | None = None
        """How many decisions have been written as a data set."""
        self._detailed = range(MOST_DETAILED if arrangements.report and self.IS_ITEMISED else 0)
        has_kinds = self.IS_ITEMISED and all(kinds_of(batch.game) for batch in batches)
        self._counted = range(MOST_COUNTED if has_kinds else 0)
        is_kept = arrangements.csv and (self._detailed or (self._counted and not is_stream(arrangements.csv)))
        self._memo = Memo(batches, bool(self._detailed)) if is_kept else None
        self._kept_courses = 0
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

    @property
    def _is_timed(self) -> bool:
        return any(map(thinks_by_the_clock, self.batches))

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
            with suppress(OSError, InputError, StorageError):
                if not self.arrangements.saves:
                    make_private(home(), path.parent)
                self._write_save(path, save_of_failure(batch, row.number, mishap.actions, mishap.error))
        if is_listed:
            error, where = (mishap.error, mishap.where) if mishap else (row.error, "")
            save = str(path) if os.path.isfile(path) else None  # noqa: PTH113
            self.failures.append(
                Failure(row.number, row.seed, batch.label, error, where, save, batch.play_command(row.number))
            )

    def _weigh(self, played: Sequence[Played]) -> None:
        """Sets the same games of several batches against each other."""

    def _count(self, played: Sequence[Played]) -> None:
        failed = self.failed
        for totals, each in zip(self.totals, played, strict=True):
            totals.add(each.rows)
            totals.details.add(each.details)
            if self._memo:
                self._memo.note(each.rows)
        self._weigh(played)
        if self.failed > failed:
            for same_seed in zip(*(each.rows for each in played), strict=True):
                for which, row in enumerate(same_seed):
                    if row.error:
                        self._note_failure(which, row, played[which].mishaps.get(row.number))

    def _read(self, kept: Iterable[list[Row]]) -> SpotCheck:
        rows, check = iter(kept), SpotCheck(self.arrangements.resume)
        while some := list(itertools.islice(rows, _ROWS_READ_AT_ONCE)):
            self._count([Played(list(own)) for own in zip(*some, strict=True)])
            check.note(some)
            self._kept_courses += sum(first.course for first, *_ in some)
        self.kept = self.done
        return check

    def _check_saves(self, folder: Path) -> None:
        """Refuses, before any game, to write over a file that is not the save of the same game."""
        with writing_to(folder):
            for path in folder.iterdir():
                if not (name := re.fullmatch(r"([0-9]{6,10})(?:-([0-9]{1,3}))?\.json", path.name)):
                    continue
                number, which = int(name[1]), int(name[2] or 0)
                is_due = self.done <= number < self.games and which < len(self.batches)
                if (
                    is_due
                    and path == self._save_path(which, number)
                    and not is_save_of(self.batches[which], number, path)
                ):
                    raise already_there(path)

    def _write_save(self, path: Path, save: str) -> None:
        """A batch that is resumed replaces what it saved of games whose rows it never wrote."""
        given = self.arrangements
        write_target(path, save, given.force or given.resume or not given.saves)

    def _write_saves(self, run: Run) -> None:
        for which, played in enumerate(run.played):
            for number, save in played.saves.items():
                self._write_save(self._save_path(which, number), save)

    def _lacks_save(self, which: int, number: int) -> bool:
        """Only players that are known to repeat their games can make up for a save, and `resume` takes any."""
        given = self.arrangements
        if not given.saves or given.resume or self._is_timed:
            return False
        return not self._save_path(which, number).exists()

    def _for_a_moment(self, runner: Runner) -> Iterator[Run]:
        """The count of actions alone is not worth a long wait, so it does without the games that are left."""
        until, size = time.monotonic() + _SECONDS_FOR_ACTIONS, 1
        while self.again and time.monotonic() < until and not self._is_timed:
            yield from runs_in_order(runner, self.again[:size])
            size *= 2
        self.again = range(0)

    def _play_again(self, runner: Runner, progress: Callable[[], object], positions: "PositionsFile | None") -> None:
        """Rows hold no steps, positions or details of a report, so those come from playing their games again."""
        unrepeated = NotOurRows(
            f"{self.arrangements.csv}: These players do not repeat their games, "
            "so the positions of its rows cannot be had."
        )
        if positions and self.kept and self._is_timed:
            raise unrepeated
        everything = ((which, number) for number in range(self.kept) for which in range(len(self.batches)))
        is_needed = bool(self._detailed)
        if positions or (self.arrangements.saves and any(itertools.starmap(self._lacks_save, everything))):
            self.again, is_needed = range(self.kept), True
        elif self._memo:
            known, details = self._memo.recall()
            for totals, own in zip(self.totals, details, strict=False):
                totals.details.add(own)
            self.again = range(known, min(self.kept, len(self._detailed or self._counted)))
        progress()
        courses = 0
        for run in runs_in_order(runner, self.again) if is_needed else self._for_a_moment(runner):
            courses += sum(row.course for row in run.played[0].rows)
            with _undisturbed():
                _add_positions(positions, run)
            for which, played in enumerate(run.played):
                self.totals[which].details.add(played.details)
                for number, save in played.saves.items():
                    if self._lacks_save(which, number):
                        self._write_save(self._save_path(which, number), save)
            self.again = self.again[len(run.numbers) :]
            progress()
        if positions and courses != self._kept_courses:
            raise unrepeated

    @contextmanager
    def _keeping_positions(self) -> Iterator["PositionsFile | None"]:
        """A batch that is stopped, or loses its workers, still writes the positions of its finished games."""
        if not (path := self.arrangements.positions):
            yield None
            return
        from emptychair.lab.positions import PositionsFile

        with closing(PositionsFile(self.batches[0].game, path, self.arrangements.force)) as file:
            try:
                yield file
            except (KeyboardInterrupt, BatchError):
                if file.count:
                    self.positions = file.write()
                raise
            self.positions = file.write()

    def _write_memo(self) -> None:
        if self._memo and self.done:
            self._memo.write(totals.details for totals in self.totals)

    @contextmanager
    def _refusing_other_rows(self) -> Iterator[None]:
        try:
            yield
        except NotOurRows as error:
            start_anew = "give --force in place of --resume" if self.arrangements.resume else "add --force"
            raise InputError(
                f"{error} The file was left as it is. Choose another name, or {start_anew} to replace it."
            ) from None

    def _runner(self, job: Job, *, apart: bool = False) -> Runner:
        games = self.games - self.done * (not (job.detailed or job.positions))
        return self.arrangements.runner(job, games, apart=apart)

    def play(self, progress: Callable[[], object] = lambda: None, keep: Callable[[str], object] | None = None) -> None:
        """Plays what is still to be played. `progress` is called after each run, and `keep` is given its lines."""
        given, began = self.arrangements, time.perf_counter()
        given.check()
        with ExitStack() as stack:
            stack.callback(lambda: setattr(self, "seconds", time.perf_counter() - began))
            stack.enter_context(self._refusing_other_rows())
            ledger = stack.enter_context(closing(Ledger(self.csv_format, given.csv))) if given.csv else None
            keep = ledger.add if ledger else keep
            check = self._read(ledger.kept_rows() if ledger and (given.resume or not given.force) else ())
            if given.saves and not given.force:
                self._check_saves(given.saves)
            positions = stack.enter_context(self._keeping_positions())
            codes = tuple(batch.code for batch in self.batches)
            job = Job(
                self.batches, codes, bool(keep), bool(given.saves), self._detailed, bool(positions), self._counted
            )
            runner = stack.enter_context(closing(self._runner(job)))
            if (not given.resume or any(map(may_have_changed, self.batches))) and not self._is_timed:
                check.run(runner, lambda: self._runner(runner.job, apart=True), given.csv)
            if ledger:
                ledger.restore()
            self._play_again(runner, progress, positions)
            stack.callback(self._write_memo)
            self._first_game, self._first_moment = self.done, time.perf_counter()
            for run in runs_in_order(runner, range(self.done, self.games)):
                with _undisturbed():
                    self._write_saves(run)
                    if keep:
                        keep(run.lines)
                    _add_positions(positions, run)
                    self._count(run.played)
                if self._memo and self._memo.is_due():
                    self._write_memo()
                progress()

    def write_report(self) -> None:
        if self.arrangements.report:
            from emptychair.lab.report import report

            text = report(self)
            with writing_target(self.arrangements.report, self.arrangements.force, is_our_report) as file:
                file.write(text)

    def seconds_left(self) -> float | None:
        """At the pace of the games played since the start or the resumption, once there are any."""
        played = self.done - self._first_game
        return (time.perf_counter() - self._first_moment) * (self.games - self.done) / played if played else None

    def can_resume(self) -> bool:
        return bool(self.arrangements.csv and self.done and not is_stream(self.arrangements.csv))

    def _findings(self) -> Json:
        return self.totals[0].summary() | ({} if self.positions is None else {"positions": self.positions})

    def summary(self) -> Json:
        failures = [dataclasses.asdict(failure) for failure in self.failures]
        return self._findings() | {"seconds": self.seconds, "failures": failures}
