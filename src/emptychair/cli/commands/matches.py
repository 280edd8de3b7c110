"""The commands that play, read and move matches."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from emptychair.cli.commands.flags import AsJson, BuiltIn, Data, Force, GameName, Players, Settings

app = typer.Typer()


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
    built_in: BuiltIn = False,
) -> None:
    """Plays in the terminal. The player `you` is a person."""
    from emptychair.cli.common import chosen_game, remembered, say_what_does_nothing
    from emptychair.cli.terminal import play_in_terminal

    chosen = chosen_game(game, settings, data, remembered(game, built_in))
    say_what_does_nothing(chosen, settings)
    play_in_terminal(chosen, players, seed)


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
def export(
    id: Annotated[str, Argument(help="An id from `emptychair matches`.")], file: Path, force: Force = False
) -> None:
    """Writes a stored match as a save; - is standard output."""
    from emptychair.cli.saves import export_match

    export_match(id, file, force)
