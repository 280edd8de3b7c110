"""The commands that give advice."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from emptychair.cli.commands.flags import AsJson, Force

app = typer.Typer()

Effort = Annotated[float, Option(help="How long to search, as a multiple of the usual: from 0.01 to 100.")]


@app.command()
def hint(
    file: Annotated[Path, Argument(help="A position or a save.")], as_json: AsJson = False, effort: Effort = 1
) -> None:
    """Gives the best actions, with winning chances."""
    from emptychair.cli.advice import hint_file

    hint_file(file, effort, as_json)


@app.command()
def review(
    file: Annotated[Path, Argument(help="A save.")],
    as_json: AsJson = False,
    report: Annotated[Path | None, Option(metavar="FILE", help="Writes the graph and the boards as HTML.")] = None,
    effort: Effort = 1,
    force: Force = False,
) -> None:
    """Judges every turn of a saved game."""
    from emptychair.cli.advice import review_file

    review_file(file, effort, as_json, report, force)
