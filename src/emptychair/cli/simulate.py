"""The command `simulate`."""

import os
import signal
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from emptychair.cli.common import chosen_players, print_json, say_if_uncompiled
from emptychair.engine.errors import InputError
from emptychair.engine.fields import Json
from emptychair.engine.files import writing
from emptychair.engine.game import Game, read_seed
from emptychair.lab.batch import plan_batch, play_batch
from emptychair.lab.sheet import Sheet
from emptychair.lab.statistics import Totals
from emptychair.matches.match import PERSON
from emptychair.players.roster import FORMS


def _print_summary(game: Game, summary: Json) -> None:
    table = Table("Player", box=box.SIMPLE)
    for heading in ("Wins", "95% interval", "Mean score"):
        table.add_column(heading, justify="right")
    for player in summary["players"]:
        interval = f"{player['low']:.1%} to {player['high']:.1%}"
        table.add_row(Text(player["name"]), f"{player['win_rate']:.1%}", interval, f"{player['mean_score']:.1f}")
    capped = f"; {summary['capped']:,} reached the last round allowed, with no winner" if summary["capped"] else ""
    print(f"{game.title}: {summary['games']:,} games, {summary['steps']:,} steps, {summary['seconds']:.1f} s{capped}")
    Console().print(table)


def run_batch(
    game: Game, players: str | None, games: int, seed: int, workers: int | None, csv: Path | None, as_json: bool
) -> None:
    names = chosen_players(players or "", game)
    if PERSON in names:
        raise InputError(f"A batch has no seat for a person; choose {FORMS}.")
    say_if_uncompiled()
    # Ending by an exception stops the workers and removes a half-written file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    batch = plan_batch(game, names, games, read_seed(seed))
    totals, began, console = Totals(batch), time.perf_counter(), Console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn(), "left")
    with ExitStack() as stack:
        sheet = Sheet(batch, stack.enter_context(writing(csv))) if csv else None
        bar = stack.enter_context(Progress(*columns, console=console, transient=True, disable=not console.is_terminal))
        task = bar.add_task("games", total=games)
        for rows in stack.enter_context(closing(play_batch(batch, workers or os.cpu_count() or 1))):
            totals.add(rows)
            if sheet:
                sheet.add(rows)
            bar.advance(task, len(rows))
    summary = totals.summary(time.perf_counter() - began)
    if as_json:
        print_json(summary)
    else:
        _print_summary(game, summary)
