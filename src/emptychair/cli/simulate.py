"""The commands `simulate`, `compare` and `tournament`."""

import datetime
import logging
import math
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NoReturn

from emptychair.cli.common import chosen_players, print_json, say_if_uncompiled, split_setting
from emptychair.engine.game import Game
from emptychair.inputs.errors import StorageError
from emptychair.inputs.fields import Field, Json
from emptychair.lab import planning
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.batch import BatchError
from emptychair.lab.comparison import Comparison
from emptychair.lab.experiment import Experiment
from emptychair.lab.meetings import plan_meetings
from emptychair.lab.round_robin import RoundRobin
from emptychair.lab.settings import read_values
from emptychair.lab.summary import failures_in_words, in_words

# Where there is no terminal for a bar, as in a log, progress is a line this often.
_SECONDS_BETWEEN_LINES = 15


class _Terminated(KeyboardInterrupt):
    """SIGTERM, which stops a batch as Ctrl-C does."""


def _terminate(*_: object) -> NoReturn:
    raise _Terminated


def _time_left(experiment: Experiment) -> str:
    if experiment.again:
        return f"(playing {len(experiment.again):,} kept games again, for what their rows do not hold)"
    seconds = experiment.seconds_left()
    return "" if seconds is None else f"{datetime.timedelta(seconds=math.ceil(seconds))} left"


@contextmanager
def _progress_lines(experiment: Experiment) -> Iterator[Callable[[], None]]:
    last = time.monotonic()

    def show() -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= _SECONDS_BETWEEN_LINES:
            print(f"{experiment.done:,}/{experiment.games:,} games {_time_left(experiment)}", file=sys.stderr)
            last = now

    yield show


@contextmanager
def _progress_bar(experiment: Experiment) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    columns = (BarColumn(), "{task.completed:,}/{task.total:,} games", "{task.description}")
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        waiting = "waiting for the scheduler’s workers" if experiment.arrangements.scheduler else ""
        task = bar.add_task(waiting, total=experiment.games)

        def show() -> None:
            bar.update(task, completed=experiment.done, description=_time_left(experiment) or waiting)

        yield show


def _play(experiment: Experiment) -> tuple[int, str]:
    """The exit status, and why the batch stopped short if it did."""
    signal.signal(signal.SIGTERM, _terminate)
    if experiment.arrangements.scheduler:
        # Dask logs tracebacks when it loses its scheduler, which is said here in one line.
        logging.disable()
    try:
        # What a user's player prints must not mix with the results.
        with (
            (_progress_bar if sys.stderr.isatty() else _progress_lines)(experiment) as show,
            redirect_stdout(sys.stderr),
        ):
            experiment.play(show)
        experiment.write_report()
    except KeyboardInterrupt as stop:
        return 128 + (signal.SIGTERM if isinstance(stop, _Terminated) else signal.SIGINT), "Stopped."
    except (BatchError, StorageError) as error:
        return 1, str(error)
    return int(experiment.failed > 0), ""


def _what_is_kept(experiment: Experiment) -> str:
    finished = f"{experiment.done:,} of the {experiment.games:,} games are finished"
    if experiment.can_resume():
        flags = "--resume" if experiment.positions is None else "--resume --force"
        return f"{finished} and kept in {experiment.arrangements.csv}; the same command with {flags} plays the rest."
    return f"{finished}." + " With --csv, a batch can be resumed." * bool(experiment.done)


def _run(experiment: Experiment, as_json: bool) -> None:
    say_if_uncompiled()
    arrangements = experiment.arrangements
    status, why = _play(experiment)
    if experiment.kept and not arrangements.resume:
        kept = f"{arrangements.csv} already held {experiment.kept:,} of this batch’s games"
        print(f"{kept}, so it went on from them; --force starts anew.", file=sys.stderr)
    if as_json:
        print_json(experiment.summary())
    elif experiment.done:
        print(in_words(experiment), flush=True)
    if experiment.failed:
        print(f"emptychair: {experiment.failed:,} of the games raised an error.", file=sys.stderr)
        print(failures_in_words(experiment), file=sys.stderr)
    if why:
        print(f"emptychair: {why} {_what_is_kept(experiment)}", file=sys.stderr)
    if status:
        sys.exit(status)


def _named(flag: str, typed: str) -> list[str]:
    return planning.named_players(Field(typed.split(",") if typed.strip() else [], (flag,)))


def run_simulation(
    game: Game, players: str | None, games: int, seed: int, arrangements: Arrangements, as_json: bool
) -> None:
    batch = planning.simulation(game, chosen_players(players or "", game), games, seed)
    _run(Experiment([batch], arrangements), as_json)


def run_comparison(
    game: Game,
    over_data: Json,
    beneath: Json,
    players: str | None,
    games: int,
    seed: int,
    against: Sequence[str],
    against_data: Sequence[Path],
    against_player: Sequence[str],
    arrangements: Arrangements,
    as_json: bool,
) -> None:
    sweeps: dict[str, list[object]] = {}
    for setting in against:
        key, typed = split_setting("--against", setting)
        sweeps.setdefault(key, []).extend(read_values(game.name, key, typed))
    seated = chosen_players(players or "", game)
    rivals = _named("--against-player", ",".join(against_player))
    batches = planning.comparison(game, seated, games, seed, sweeps, against_data, over_data, beneath, rivals)
    _run(Comparison(batches, arrangements), as_json)


def run_tournament(
    game: Game, players: str | None, games: int, seed: int, arrangements: Arrangements, as_json: bool
) -> None:
    # So that `package.module:factory` finds a player in the folder where the command is typed.
    sys.path.append(str(Path.cwd()))
    meetings = plan_meetings(game, _named("--players", players or ""), games, seed)
    _run(RoundRobin(meetings, arrangements), as_json)
