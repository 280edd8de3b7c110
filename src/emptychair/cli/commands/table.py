"""The commands that open the table and list what it offers."""

from typing import Annotated

import typer
from typer import Option

from emptychair.cli.commands.flags import AsJson

app = typer.Typer()

Port = Annotated[int | None, Option(min=0, max=65535, help="The port on 127.0.0.1; 0 takes any that is free.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Does not open a browser.")]


def open_table_by_default(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    version: Annotated[bool, Option("--version", help="Prints the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(f"emptychair {metadata.version('emptychair')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(port, no_browser)


@app.command()
def serve(port: Port = None, no_browser: NoBrowser = False) -> None:
    """Opens the table in the browser."""
    from emptychair.cli.serve import serve_table

    serve_table(port, open_browser=not no_browser)


@app.command()
def games(as_json: AsJson = False) -> None:
    """Lists the games, their options and their players."""
    from emptychair.cli.listings import show_games

    show_games(as_json)
