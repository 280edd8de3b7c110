"""The commands for designers: batches of games, and an automa's card."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from emptychair.cli.commands.flags import AsJson, BuiltIn, Data, Force, GameName, Players, Settings

app = typer.Typer()

Games = Annotated[int, Option(min=1, max=10**9, help="How many games to play.")]
Seed = Annotated[int, Option(help="The same seed plays the same batch.")]
Workers = Annotated[int | None, Option(min=1, max=256, help="How many processes; by default, one a core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Plays on the workers of a Dask scheduler.")]
Csv = Annotated[Path | None, Option(metavar="FILE", help="Writes a row for each game, as it is finished.")]
Resume = Annotated[bool, Option("--resume", help="Keeps the rows that the CSV has, and plays the rest.")]
Saves = Annotated[Path | None, Option(metavar="DIR", help="Writes each game as a save.")]
Report = Annotated[Path | None, Option(metavar="FILE", help="Writes an HTML report with plots.")]


@app.command()
def simulate(
    game: GameName,
    players: Players = None,
    games: Games = 1000,
    seed: Seed = 0,
    settings: Settings = None,
    data: Data = None,
    built_in: BuiltIn = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    resume: Resume = False,
    saves: Saves = None,
    report: Report = None,
    positions: Annotated[
        Path | None, Option(metavar="FILE.npz", help="Writes each decision's observation, mask, action and result.")
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Plays a batch of games between computer players and automas."""
    from emptychair.cli.common import chosen_game, remembered, say_what_does_nothing
    from emptychair.cli.simulate import run_simulation
    from emptychair.lab.arrangements import Arrangements

    arrangements = Arrangements(workers, scheduler, csv, saves, report, resume, force, positions)
    arrangements.spare(data)
    chosen = chosen_game(game, settings, data, remembered(game, built_in))
    say_what_does_nothing(chosen, settings)
    run_simulation(chosen, players, games, seed, arrangements, as_json)


@app.command()
def compare(
    game: GameName,
    against: Annotated[
        list[str] | None,
        Option(metavar="KEY=A,B", help="Values to try for an option or a dotted key of the components; repeatable."),
    ] = None,
    against_data: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A data file to try in place of --data; repeatable.")
    ] = None,
    against_player: Annotated[
        list[str] | None, Option(metavar="P", help="A player to try in place of the first; repeatable.")
    ] = None,
    also_player: Annotated[
        list[str] | None,
        Option(metavar="P", help="A player that plays the whole sweep too, to see if it agrees; repeatable."),
    ] = None,
    players: Players = None,
    games: Games = 1000,
    seed: Seed = 0,
    settings: Settings = None,
    data: Data = None,
    built_in: BuiltIn = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    resume: Resume = False,
    saves: Saves = None,
    report: Report = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Says what another setting or player changes, and how sure that is.

    Every setting plays the same seeds.
    """
    from emptychair.cli.common import game_and_components, remembered, say_what_does_nothing
    from emptychair.cli.simulate import run_comparison
    from emptychair.lab.arrangements import Arrangements

    arrangements = Arrangements(workers, scheduler, csv, saves, report, resume, force)
    arrangements.spare(data, *against_data or ())
    beneath = remembered(game, built_in)
    baseline, over_data = game_and_components(game, settings, data, beneath)
    say_what_does_nothing(baseline, settings, against)
    others = against or [], against_data or [], against_player or [], also_player or []
    run_comparison(baseline, over_data, beneath, players, games, seed, *others, arrangements, as_json)


@app.command()
def tune(
    game: GameName,
    vary: Annotated[
        list[str] | None,
        Option(
            metavar="KEY[=A,B]",
            help="An option, a dotted key or a table to vary, over these values or a range of its own; repeatable.",
        ),
    ] = None,
    target: Annotated[
        str, Option(metavar="SHARE", help="The share of the games that the first player should win.")
    ] = "0.5",
    out: Annotated[Path | None, Option(metavar="FILE.toml", help="Writes the answer as a file for --data.")] = None,
    players: Players = None,
    tolerance: Annotated[str, Option(metavar="SHARE", help="How near the target is near enough.")] = "0.03",
    games: Annotated[int, Option(min=1, help="How many games confirm the answer. The search's grow with it.")] = 1000,
    tries: Annotated[int, Option(min=1, help="How many candidates to try before giving up.")] = 160,
    seed: Seed = 0,
    settings: Settings = None,
    data: Data = None,
    built_in: BuiltIn = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    report: Report = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Looks for settings at which the first player wins a given share.

    The answer is confirmed on seeds that the search did not use. With one player, the game is the solo game.
    """
    from emptychair.cli.common import chosen_for, chosen_players, remembered, say_what_does_nothing
    from emptychair.cli.tune import read_varied, run_tuning
    from emptychair.lab.arrangements import Arrangements
    from emptychair.lab.tuning.tuner import Tuner, read_aim

    arrangements = Arrangements(workers, scheduler, report=report, force=force)
    arrangements.spare(data)
    chosen = chosen_for(len(players.split(",")) if players else 0, game, settings, data, remembered(game, built_in))
    aim = read_aim(chosen_players(players or "", chosen), target, tolerance, games, tries, seed)
    varied = read_varied(game, vary or [])
    say_what_does_nothing(chosen, settings, [f"{key}=" for key in varied])
    run_tuning(Tuner(chosen, varied, aim, arrangements, out), as_json)


@app.command()
def tournament(
    game: GameName,
    players: Annotated[str | None, Option(metavar="A,B,C", help="The players to rate, up to 16.")] = None,
    games: Annotated[int, Option(min=1, max=10**9, help="How many games every two of them play.")] = 100,
    seed: Seed = 0,
    settings: Settings = None,
    data: Data = None,
    built_in: BuiltIn = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    csv: Csv = None,
    resume: Resume = False,
    saves: Saves = None,
    report: Report = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Rates players by Elo, in a round robin.

    Each deal is played twice, with the seats swapped. In a solo game each player meets the automa, which is rated too.
    """
    from emptychair.cli.common import chosen_game, remembered, say_what_does_nothing
    from emptychair.cli.simulate import run_tournament
    from emptychair.lab.arrangements import Arrangements

    arrangements = Arrangements(workers, scheduler, csv, saves, report, resume, force)
    arrangements.spare(data)
    chosen = chosen_game(game, settings, data, remembered(game, built_in))
    say_what_does_nothing(chosen, settings)
    run_tournament(chosen, players, games, seed, arrangements, as_json)


@app.command()
def card(
    game: GameName,
    settings: Settings = None,
    data: Data = None,
    built_in: BuiltIn = False,
    html: Annotated[Path | None, Option(metavar="FILE", help="Writes the card as one page, to print.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Prints an automa's reference card.

    The options and the data change it as they change the automa.
    """
    from emptychair.cli.card import show_cards, write_cards
    from emptychair.cli.common import chosen_for, remembered

    chosen = chosen_for(1, game, settings, data, remembered(game, built_in))
    if html:
        write_cards(chosen, html, data, force)
    if as_json or not html:
        show_cards(chosen, as_json)
