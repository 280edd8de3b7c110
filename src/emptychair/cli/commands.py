"""The commands and their flags. Each imports its work only when it runs, so that --help is quick."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

app = typer.Typer(
    help="An opponent for the empty chair at a board-game table. With no command, it opens the table.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

GameName = Annotated[str, Argument(metavar="GAME", help="A name from `emptychair games`.")]
Settings = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Sets a game option; repeatable.")]
Data = Annotated[Path | None, Option(metavar="FILE", help="An owner's corrections to the components, as TOML.")]
AsJson = Annotated[bool, Option("--json", help="Prints one JSON value and nothing else.")]
Players = Annotated[str | None, Option(metavar="A,B", help="A player for each seat that is not an automa's.")]
Port = Annotated[int | None, Option(min=0, max=65535, help="The port on 127.0.0.1; 0 takes any that is free.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Does not open a browser.")]


@app.callback(invoke_without_command=True)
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


@app.command()
def matches(as_json: AsJson = False) -> None:
    """Lists the stored matches, newest first."""
    from emptychair.cli.listings import show_matches

    show_matches(as_json)


@app.command()
def play(
    game: GameName,
    players: Players = None,
    seed: Annotated[int | None, Option(help="The same seed deals the same game.")] = None,
    settings: Settings = None,
    data: Data = None,
) -> None:
    """Plays in the terminal. The player `you` is a person."""
    from emptychair.cli.common import chosen_game
    from emptychair.cli.terminal import play_in_terminal

    play_in_terminal(chosen_game(game, settings, data), players, seed)


@app.command()
def explain(file: Annotated[Path, Argument(help="A position or a save.")], as_json: AsJson = False) -> None:
    """Gives the automa's next action, and why."""
    from emptychair.cli.saves import explain_file

    explain_file(file, as_json)


@app.command()
def replay(file: Annotated[Path, Argument(help="A save.")], as_json: AsJson = False) -> None:
    """Checks a save against today's rules."""
    from emptychair.cli.saves import replay_file

    replay_file(file, as_json)


@app.command("import")
def import_(files: Annotated[list[Path], Argument(help="Saves or positions.")], as_json: AsJson = False) -> None:
    """Adds saves to the stored matches, and prints their ids."""
    from emptychair.cli.saves import import_files

    import_files(files, as_json)


@app.command()
def export(id: Annotated[str, Argument(help="An id from `emptychair matches`.")], file: Path) -> None:
    """Writes a stored match as a save."""
    from emptychair.cli.saves import export_match

    export_match(id, file)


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
