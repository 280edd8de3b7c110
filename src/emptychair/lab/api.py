"""`simulate`, `compare`, `tournament` and `tune` for Python (docs/simulating.md)."""

import functools
import io
import itertools
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from emptychair.engine.catalogue import DataSource, load
from emptychair.engine.game import Game
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, show
from emptychair.lab import planning
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.comparison import Comparison
from emptychair.lab.experiment import Experiment
from emptychair.lab.kept import KeptRows
from emptychair.lab.meetings import plan_meetings
from emptychair.lab.notebook import as_html
from emptychair.lab.round_robin import RoundRobin
from emptychair.lab.summary import in_words
from emptychair.lab.tuning import answer
from emptychair.lab.tuning.space import MOST_VALUES
from emptychair.lab.tuning.tuner import Tuner, read_aim
from emptychair.matches.match import read_players
from emptychair.players.roster import TRUSTED, Player

MOST_WORKERS = 256

PathLike = str | os.PathLike[str]
Players = str | Sequence[str | Callable[..., Player]]
Progress = Callable[[int, int], object]


class Results:
    """What a batch found. Printing it gives the command's own summary, and a notebook shows its tables."""

    def __init__(self, experiment: Experiment, lines: list[str]) -> None:
        self._experiment = experiment
        self._lines = lines

    @functools.cached_property
    def summary(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        return self._experiment.summary()

    @functools.cached_property
    def rows(self) -> list[dict[str, Any]]:
        """A dictionary for each row of the CSV, ready for `pandas.DataFrame`. An empty cell is None."""
        csv_format, path = self._experiment.csv_format, self._experiment.arrangements.csv
        with path.open("rb") if path else io.BytesIO("".join([csv_format.heading, *self._lines]).encode()) as file:
            rows = list(csv_format.records(KeptRows(csv_format, file, path)))
        if len(rows) != self._experiment.done * len(csv_format.batches):
            raise InputError(f"{path} no longer holds all the rows of this batch.")
        return rows

    def __repr__(self) -> str:
        return in_words(self._experiment)

    def _repr_html_(self) -> str:
        return as_html(self._experiment)


class Tuned:
    """What `tune` found. Printing it gives the command's own words."""

    def __init__(self, tuner: Tuner) -> None:
        self._tuner = tuner
        self.game = tuner.game
        """The game with the answer's settings."""
        self.settings = tuner.settings
        """Each varied key with its value."""

    @functools.cached_property
    def summary(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        return answer.summary(self._tuner)

    def __repr__(self) -> str:
        return answer.in_words(self._tuner)


def _name(player: object) -> object:
    """A factory goes by the name under which a worker finds it."""
    if hasattr(player, "choose") and not isinstance(player, type):
        raise InputError(
            f"{show(repr(player))} is a player that is made already; each game makes its own from its seed, "
            "so give the player's name, or its class or factory."
        )
    if not callable(player):
        return player
    module, name = getattr(player, "__module__", ""), getattr(player, "__qualname__", "")
    if getattr(sys.modules.get(module), name, None) is not player:
        raise InputError(f"The player {show(repr(player))} must be a class or a function at the top level of a module.")
    return f"{module}:{name}"


def _loaded(game: Game | str) -> Game:
    return game if isinstance(game, Game) else load(game)


def _listed(players: object, keyword: str) -> Field:
    if isinstance(players, str):
        players = players.split(",") if players.strip() else []
    elif isinstance(players, Iterable):
        players = [_name(player) for player in players]
    elif callable(players) or hasattr(players, "choose"):
        players = [_name(players)]
    return Field([] if players is None else players, (keyword,))


def _seated(game: Game | str, players: Players) -> tuple[Game, list[str]]:
    loaded = _loaded(game)
    return loaded, read_players(_listed(players, "players"), loaded, TRUSTED)


def _path(name: str, given: object) -> Path | None:
    if given is not None and not isinstance(given, str | os.PathLike):
        Field(given, (name,)).reject("a path")
    return None if given is None else Path(given).absolute()


def _arranged(
    workers: int | None,
    scheduler: str | None,
    csv: PathLike | None,
    saves: PathLike | None,
    report: PathLike | None,
    resume: bool,
    force: bool,
    positions: PathLike | None = None,
) -> Arrangements:
    return Arrangements(
        None if workers is None else Field(workers, ("workers",)).integer(1, MOST_WORKERS),
        None if scheduler is None else Field(scheduler, ("scheduler",)).text(),
        _path("csv", csv),
        _path("saves", saves),
        _path("report", report),
        resume,
        Field(force, ("force",)).flag(),
        _path("positions", positions),
    )


def _check_progress(progress: object, unit: str) -> None:
    if progress is not None and not callable(progress):
        Field(progress, ("progress",)).reject(f"a function that takes the number of {unit} done and the number in all")


def _run(experiment: Experiment, progress: Progress | None) -> Results:
    _check_progress(progress, "games")
    lines: list[str] = []
    experiment.play(lambda: progress and progress(experiment.done, experiment.games), lines.append)
    experiment.write_report()
    if experiment.failed:
        first = experiment.failures[0]
        told = f"{experiment.failed:,} of the games raised an error; the first, with seed {first.seed}: {first.error}"
        warnings.warn(told, RuntimeWarning, stacklevel=3)
    return Results(experiment, lines)


def simulate(
    game: Game | str,
    players: Players = (),
    games: int = 1000,
    *,
    seed: int = 0,
    workers: int | None = None,
    scheduler: str | None = None,
    csv: PathLike | None = None,
    saves: PathLike | None = None,
    report: PathLike | None = None,
    resume: bool = False,
    force: bool = False,
    positions: PathLike | None = None,
    progress: Progress | None = None,
) -> Results:
    """Plays a batch. The keywords are the command's flags; `progress` is called with the games done and in all."""
    arrangements = _arranged(workers, scheduler, csv, saves, report, resume, force, positions)
    return _run(Experiment([planning.simulation(*_seated(game, players), games, seed)], arrangements), progress)


def compare(
    game: Game | str,
    players: Players = (),
    games: int = 1000,
    *,
    against: Mapping[str, Iterable[Any]] | None = None,
    against_data: DataSource | Sequence[DataSource] = (),
    against_player: Players | Callable[..., Player] = (),
    also_player: Players | Callable[..., Player] = (),
    seed: int = 0,
    workers: int | None = None,
    scheduler: str | None = None,
    csv: PathLike | None = None,
    saves: PathLike | None = None,
    report: PathLike | None = None,
    resume: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Results:
    """Plays the same seeds as the game is, and again with each value of `against` and each of `against_data`.

    `against` maps an option, or a dotted key of the components, to the values to try: `{"level": [1, 3]}`.
    Each of `against_player` takes the first player's place in turn. Each of `also_player` does so too, and plays
    the whole sweep.
    """
    arrangements = _arranged(workers, scheduler, csv, saves, report, resume, force)
    sweeps = {key: _values(field.value) for key, field in Field(against, ("against",)).pairs()}
    data = [] if against_data is None else _values(against_data)
    arrangements.spare(*data)
    rivals = planning.named_players(_listed(against_player, "against_player"))
    batches = planning.comparison(*_seated(game, players), games, seed, sweeps, data, against_players=rivals)
    others = planning.named_players(_listed(also_player, "also_player"))
    return _run(Comparison(planning.for_each_player(batches, others), arrangements), progress)


def tournament(
    game: Game | str,
    players: Players,
    games: int = 100,
    *,
    seed: int = 0,
    workers: int | None = None,
    scheduler: str | None = None,
    csv: PathLike | None = None,
    saves: PathLike | None = None,
    report: PathLike | None = None,
    resume: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Results:
    """Rates players by Elo. Every two of them play `games` games, each deal twice with their seats swapped."""
    arrangements = _arranged(workers, scheduler, csv, saves, report, resume, force)
    meetings = plan_meetings(_loaded(game), planning.named_players(_listed(players, "players")), games, seed)
    return _run(RoundRobin(meetings, arrangements), progress)


def tune(
    game: Game | str,
    players: Players = (),
    vary: str | Iterable[str] | Mapping[str, Iterable[Any] | None] = (),
    target: float = 0.5,
    *,
    out: PathLike | None = None,
    tolerance: float = 0.03,
    games: int = 1000,
    tries: int = 160,
    seed: int = 0,
    workers: int | None = None,
    scheduler: str | None = None,
    report: PathLike | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> Tuned:
    """Looks for settings at which the first player wins the share `target`, and confirms them on fresh seeds.

    `vary` names keys, or maps each to its values, where None finds a range: `{"level": [2, 3], "tracks.3": None}`.
    `progress` is called with the candidates tried and the most that may be.
    """
    _check_progress(progress, "candidates")
    arrangements = _arranged(workers, scheduler, None, None, report, False, force)
    if not isinstance(vary, Mapping):
        vary = dict.fromkeys(key.text() for key in Field(_values(vary, MOST_VALUES), ("vary",)).items())
    varied = {
        key: [Field(value).value for value in _values(field.value, MOST_VALUES)] if field.given else None
        for key, field in Field(vary, ("vary",)).pairs()
    }
    names = _listed(players, "players")
    loaded = _loaded(game)
    if not isinstance(game, Game) and planning.means_solo(loaded, len(names.items())):
        loaded = load(game, solo=True)
    aim = read_aim(read_players(names, loaded, TRUSTED), target, tolerance, games, tries, seed)
    tuner = Tuner(loaded, varied, aim, arrangements, _path("out", out))
    tuner.run(lambda: progress and progress(min(len(tuner.search.candidates), aim.tries), aim.tries))
    answer.write(tuner)
    if tuner.failed:
        warnings.warn(f"{tuner.failed:,} of the games raised an error.", RuntimeWarning, stacklevel=2)
    return Tuned(tuner)


def _values(given: Any, most: int = planning.MOST_SETTINGS) -> list[Any]:
    """One value may stand for a list of one. A sweep that is too long is cut to where it is still refused."""
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        return [given]
    return list(itertools.islice(given, most + 1))
