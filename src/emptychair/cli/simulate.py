"""The commands `simulate`, `compare` and `tournament`."""

import datetime
import math
import sys
from collections.abc import Sequence
from pathlib import Path

from emptychair.cli.common import chosen_players, find_own_players, print_json, say_if_uncompiled, split_setting
from emptychair.cli.progress import Standing, watched
from emptychair.engine.game import Game
from emptychair.inputs.fields import Field, Json
from emptychair.lab import planning
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.comparison import Comparison
from emptychair.lab.experiment import Experiment
from emptychair.lab.meetings import plan_meetings
from emptychair.lab.round_robin import RoundRobin
from emptychair.lab.settings import read_values
from emptychair.lab.summary import failures_in_words, in_words


def _time_left(experiment: Experiment) -> str:
    if experiment.again:
        return f"(playing {len(experiment.again):,} kept games again, for what their rows do not hold)"
    seconds = experiment.seconds_left()
    return "" if seconds is None else f"{datetime.timedelta(seconds=math.ceil(seconds))} left"


def _play(experiment: Experiment) -> tuple[int, str]:
    """The exit status, and why the batch stopped short if it did."""
    status, why = watched(
        experiment.play,
        experiment.write_report,
        lambda: Standing(experiment.done, experiment.games, "games", _time_left(experiment)),
        experiment.arrangements.scheduler,
    )
    return status or int(experiment.failed > 0), why


def _what_is_kept(experiment: Experiment) -> str:
    finished = f"{experiment.done:,} of the {experiment.games:,} games are finished"
    if experiment.can_resume():
        flags = "--resume" if experiment.positions is None else "--resume --force"
        return f"{finished} and kept in {experiment.arrangements.csv}; the same command with {flags} plays the rest."
    return f"{finished}." + " With --csv, a batch can be resumed." * bool(experiment.done)


def _run(experiment: Experiment, as_json: bool) -> None:
    say_if_uncompiled()
    arrangements = experiment.arrangements
    status, why = _play(experiment)
    if experiment.kept and not arrangements.resume:
        kept = f"{arrangements.csv} already held {experiment.kept:,} of this batch’s games"
        print(f"{kept}, so it went on from them; --force starts anew.", file=sys.stderr)
    if as_json:
        print_json(experiment.summary())
    elif experiment.done:
        print(in_words(experiment), flush=True)
    if experiment.failed:
        print(f"emptychair: {experiment.failed:,} of the games raised an error.", file=sys.stderr)
        print(failures_in_words(experiment), file=sys.stderr)
    if why:
        print(f"emptychair: {why} {_what_is_kept(experiment)}", file=sys.stderr)
    if status:
        sys.exit(status)


def _named(flag: str, typed: str) -> list[str]:
    find_own_players()
    return planning.named_players(Field(typed.split(",") if typed.strip() else [], (flag,)))


def run_simulation(
    game: Game, players: str | None, games: int, seed: int, arrangements: Arrangements, as_json: bool
) -> None:
    batch = planning.simulation(game, chosen_players(players or "", game), games, seed)
    _run(Experiment([batch], arrangements), as_json)


def run_comparison(
    game: Game,
    over_data: Json,
    beneath: Json,
    players: str | None,
    games: int,
    seed: int,
    against: Sequence[str],
    against_data: Sequence[Path],
    against_player: Sequence[str],
    also_player: Sequence[str],
    arrangements: Arrangements,
    as_json: bool,
) -> None:
    sweeps: dict[str, list[object]] = {}
    for setting in against:
        key, typed = split_setting("--against", setting)
        sweeps.setdefault(key, []).extend(read_values(game.name, key, typed))
    seated = chosen_players(players or "", game)
    rivals = _named("--against-player", ",".join(against_player))
    batches = planning.comparison(game, seated, games, seed, sweeps, against_data, over_data, beneath, rivals)
    others = _named("--also-player", ",".join(also_player))
    _run(Comparison(planning.for_each_player(batches, others), arrangements), as_json)


def run_tournament(
    game: Game, players: str | None, games: int, seed: int, arrangements: Arrangements, as_json: bool
) -> None:
    meetings = plan_meetings(game, _named("--players", players or ""), games, seed)
    _run(RoundRobin(meetings, arrangements), as_json)
