"""The command that fits an evaluator."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from emptychair.cli.commands.flags import Force, GameName

app = typer.Typer()


@app.command()
def fit(
    game: GameName,
    file: Annotated[Path, Argument(help="Where to write the weights. Search reads the game's own weights.json.")],
    games: Annotated[int | None, Option(min=1, max=10_000_000, help="22 or more; by default, as ours had.")] = None,
    hidden: Annotated[
        int | None, Option(min=0, max=256, help="Hidden units: a multiple of 8, or 0 for linear.")
    ] = None,
    seed: Annotated[int, Option(min=0, max=1000)] = 0,
    workers: Annotated[int | None, Option(min=1, max=256, help="Processes; by default one for each core.")] = None,
    force: Force = False,
) -> None:
    """Fits a game's evaluator by self-play, and plays the new weights against those that they would replace."""
    from emptychair.cli.fit import fit

    fit(game, file, games, hidden, seed, workers, force)
