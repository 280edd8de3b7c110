"""`emptychair fit`."""

from functools import partial
from pathlib import Path

from emptychair.cli.common import end_on_sigterm, say_if_uncompiled
from emptychair.lab.fitting.api import run_fit
from emptychair.lab.fitting.plan import plan_for
from emptychair.workers.cores import cores


def fit(
    game: str, file: Path, games: int | None, hidden: int | None, seed: int, workers: int | None, force: bool
) -> None:
    plan = plan_for(game, games, hidden, seed)
    say_if_uncompiled()
    end_on_sigterm()
    run_fit(plan, file, workers or cores(), force, partial(print, flush=True))
