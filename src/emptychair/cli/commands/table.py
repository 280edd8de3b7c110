"""The commands that open the table and list what it offers."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from emptychair.cli.commands.flags import AsJson, GameName

app = typer.Typer()

Port = Annotated[int | None, Option(min=0, max=65535, help="The port; 0 takes any that is free.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Does not open a browser.")]
Phones = Annotated[bool, Option("--phone", help="Lets phones on the home network in, by a QR code that pairs them.")]
Addresses = Annotated[
    list[str] | None,
    Option("--address", metavar="IP", help="With --phone: this machine's address, if the one found is wrong."),
]
ResetLink = Annotated[bool, Option("--reset-link", help="With --phone: unpairs every device, and makes a new token.")]


def open_table_by_default(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    phone: Phones = False,
    address: Addresses = None,
    reset_link: ResetLink = False,
    version: Annotated[bool, Option("--version", help="Prints the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        print(f"emptychair {metadata.version('emptychair')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(port, no_browser, phone, address, reset_link)
    elif port is not None or no_browser or phone or address or reset_link:
        context.fail("These flags belong to serve, and go after it: emptychair serve --port 8000 --no-browser.")


@app.command()
def serve(
    port: Port = None,
    no_browser: NoBrowser = False,
    phone: Phones = False,
    address: Addresses = None,
    reset_link: ResetLink = False,
) -> None:
    """Opens the table in the browser."""
    from emptychair.cli.serve import serve_table

    serve_table(port, not no_browser, phone, address or [], reset_link)


@app.command()
def games(as_json: AsJson = False) -> None:
    """Lists the games, their options and their players."""
    from emptychair.cli.listings import show_games

    show_games(as_json)


@app.command()
def measures(game: GameName, as_json: AsJson = False) -> None:
    """Lists the kinds of action and the measures from which to design an automa."""
    from emptychair.cli.measures import show_measures

    show_measures(game, as_json)


@app.command()
def data(
    game: GameName,
    file: Annotated[Path, Argument(help="The TOML file to write.")],
    force: Annotated[bool, Option("--force", help="Writes over a file that holds something else.")] = False,
    check: Annotated[bool, Option("--check", help="Writes nothing, and lists what the file corrects.")] = False,
) -> None:
    """Writes a game's components as a commented TOML file to correct."""
    from emptychair.cli.data import check_data, write_data

    if check:
        check_data(game, file)
    else:
        write_data(game, file, force)
