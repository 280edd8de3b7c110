"""What a long command shows on standard error while it plays, and how it is stopped."""

import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import NamedTuple, NoReturn

from emptychair.inputs.errors import StorageError
from emptychair.lab.batch import BatchError

# Where there is no terminal for a bar, as in a log, progress is a line this often.
_SECONDS_BETWEEN_LINES = 15


class Standing(NamedTuple):
    done: int
    total: int
    unit: str
    note: str


class _Terminated(KeyboardInterrupt):
    """SIGTERM, which stops a batch as Ctrl-C does."""


def _terminate(*_: object) -> NoReturn:
    raise _Terminated


@contextmanager
def _lines(standing: Callable[[], Standing], waiting: str) -> Iterator[Callable[[], None]]:
    last = time.monotonic()

    def show() -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= _SECONDS_BETWEEN_LINES:
            print("{:,}/{:,} {} {}".format(*standing()), file=sys.stderr)
            last = now

    yield show


@contextmanager
def _bar(standing: Callable[[], Standing], waiting: str) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    columns = (BarColumn(), "{task.completed:,}/{task.total:,} {task.fields[unit]}", "{task.description}")
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(waiting, total=standing().total, unit=standing().unit)

        def show() -> None:
            done, total, unit, note = standing()
            bar.update(task, completed=done, total=total, unit=unit, description=note or waiting)

        yield show


def watched(
    play: Callable[[Callable[[], None]], None],
    write: Callable[[], None],
    standing: Callable[[], Standing],
    scheduler: str | None,
) -> tuple[int, str]:
    """Plays, and then writes the files. If that stops short, it gives the exit status and the cause."""
    signal.signal(signal.SIGTERM, _terminate)
    if scheduler:
        # Dask logs tracebacks when it loses its scheduler, which is said here in one line.
        logging.disable()
    waiting = "waiting for the scheduler’s workers" if scheduler else ""
    try:
        # What a user's player prints must not mix with the results.
        with (_bar if sys.stderr.isatty() else _lines)(standing, waiting) as show, redirect_stdout(sys.stderr):
            play(show)
        write()
    except KeyboardInterrupt as stop:
        return 128 + (signal.SIGTERM if isinstance(stop, _Terminated) else signal.SIGINT), "Stopped."
    except (BatchError, StorageError) as error:
        return 1, str(error)
    return 0, ""
