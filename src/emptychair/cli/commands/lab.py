"""The commands that play batches of games."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from emptychair.cli.commands.flags import AsJson, Data, GameName, Players, Settings

app = typer.Typer()


@app.command()
def simulate(
    game: GameName,
    players: Players = None,
    games: Annotated[int, Option(min=1, max=10**9, help="How many games to play.")] = 1000,
    seed: Annotated[int, Option(help="The same seed plays the same batch.")] = 0,
    workers: Annotated[int | None, Option(min=1, max=256, help="How many processes; by default, one a core.")] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Writes a row for each game.")] = None,
    as_json: AsJson = False,
    settings: Settings = None,
    data: Data = None,
) -> None:
    """Plays a batch of games between computer players and automas."""
    from emptychair.cli.common import chosen_game
    from emptychair.cli.simulate import run_batch

    run_batch(chosen_game(game, settings, data), players, games, seed, workers, csv, as_json)
