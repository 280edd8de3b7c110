"""A whole tuning: the search, the confirmation on fresh seeds, and the file that holds the answer."""

import dataclasses
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from emptychair.engine.game import Game, read_seed, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import is_same_place
from emptychair.lab import planning
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.batch import MOST_GAMES
from emptychair.lab.experiment import Experiment
from emptychair.lab.handwork import handwork_of
from emptychair.lab.settings import changed
from emptychair.lab.totals import Rate
from emptychair.lab.tuning.search import Aim, Search
from emptychair.lab.tuning.space import Space, Varied
from emptychair.matches.targets import check_target

MOST_TRIES = 2000
ON_TARGET, OUT_OF_REACH, BETWEEN, UNCONFIRMED = "on target", "out of reach", "between settings", "not confirmed"


def _share(field: Field) -> float:
    """0.5, or "50%"."""
    if isinstance(field.value, str) and field.value.strip().endswith("%"):
        return Field(field.value.strip()[:-1], field.place).number(0, 100) / 100
    try:
        return field.number(0, 1)
    except InputError:
        field.reject("a share from 0 to 1, as in 0.5 or 50%")


def read_aim(players: Sequence[str], target: object, tolerance: object, games: int, tries: int, seed: int) -> Aim:
    return Aim(
        players,
        _share(Field(target, ("target",))),
        _share(Field(tolerance, ("tolerance",))),
        Field(games, ("games",)).integer(1, MOST_GAMES // 2),
        Field(tries, ("tries",)).integer(1, MOST_TRIES),
        read_seed(seed),
    )


class Tuner:
    def __init__(self, game: Game, varied: Varied, aim: Aim, arrangements: Arrangements, out: Path | None) -> None:
        planning.simulation(game, aim.players, aim.games, aim.seed)
        arrangements.check()
        if ruleset_of(game).is_for_score:
            raise InputError(f"{game.title} has one seat and no goal, so it has no win rate to tune; define winners.")
        if out:
            if arrangements.report and is_same_place(out, arrangements.report):
                raise InputError(f"The data file and the report cannot both be written to {out}.")
            if out.suffix.lower() == ".json":
                raise InputError(f"{out} would be read as JSON, and the tuned data is TOML; end its name in .toml.")
            check_target(out, arrangements.force)
        self.given, self.aim, self.arrangements, self.out = game, aim, arrangements, out
        self.space = Space(game, varied)
        self.search = Search(self.space, aim, arrangements)
        self.confirmation: Experiment | None = None
        self.settings: Json = {}
        """Once it is found, the answer: every varied key with its value."""
        self.game = game
        self.seconds, self.is_done = 0.0, False
        self._searched_miss = 1.0

    def run(self, progress: Callable[[], object] = lambda: None) -> None:
        began, aim = time.perf_counter(), self.aim
        best = self.search.run(progress)
        self.settings = self.space.added | best.settings
        self.game = changed(self.space.game, self.space.changes(best.settings))
        batch = planning.simulation(self.game, aim.players, aim.games, aim.seed)
        self.confirmation = Experiment([batch], self.arrangements)
        self.confirmation.play(progress)
        self._searched_miss = best.miss
        self.seconds, self.is_done = time.perf_counter() - began, True

    @property
    def rate(self) -> Rate | None:
        """On the fresh seeds."""
        return self.confirmation.totals[0].player_rate(0) if self.confirmation else None

    @property
    def outcome(self) -> str:
        rate, target, tolerance = self.rate, self.aim.target, self.aim.tolerance
        if not rate:
            return UNCONFIRMED
        was_near = self._searched_miss <= tolerance
        if round(abs(rate.win_rate - target), 9) <= tolerance or (was_near and rate.low <= target <= rate.high):
            return ON_TARGET
        if was_near or rate.low <= target <= rate.high:
            return UNCONFIRMED
        rates = [each.rate for each in self.search.candidates if each.rate is not None and each.least_miss]
        return BETWEEN if any((each - target) * (rate.win_rate - target) < 0 for each in rates) else OUT_OF_REACH

    def figures(self) -> Json:
        assert self.confirmation
        search = self.search
        return {
            "settings": self.settings,
            "tried": len(search.candidates),
            **(self.rate._asdict() if self.rate else dict.fromkeys(Rate._fields)),
            "target": self.aim.target,
            "reached": self.outcome == ON_TARGET,
            "outcome": self.outcome,
            "games": self.confirmation.done,
            "by_hand": [work.to_json() for work in handwork_of(self.confirmation.batches[0].game)],
            "ranges": self.space.ranges(),
            "refused": search.refused,
            "search_games": search.games,
            "candidates": [
                {"settings": each.settings, "games": each.games, "win_rate": each.rate, "failed": each.totals.failed}
                for each in search.candidates
            ],
            "failed": self.failed,
            "failures": [dataclasses.asdict(failure) for failure in self.confirmation.failures],
            "seconds": self.seconds,
        }

    @property
    def failed(self) -> int:
        confirming = self.confirmation.failed if self.confirmation else 0
        return confirming + sum(each.totals.failed for each in self.search.candidates)
