"""Which settings to try next. Optuna's tree-structured Parzen estimator proposes them."""

import random
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution
from optuna.trial import TrialState

from emptychair.lab.tuning.knobs import Dial
from emptychair.lab.tuning.space import Point

_AT_RANDOM = 8
_NEIGHBOURS = 3000


@contextmanager
def _quietly() -> Iterator[None]:
    level = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", optuna.exceptions.ExperimentalWarning)
            yield
    finally:
        optuna.logging.set_verbosity(level)


class Proposer:
    def __init__(self, dials: Sequence[Dial], seed: int) -> None:
        self._dials, self._random = dials, random.Random(seed)
        self._distributions: dict[str, BaseDistribution] = {
            str(index): IntDistribution(0, dial.size - 1)
            if dial.is_ordered
            else CategoricalDistribution(range(dial.size))
            for index, dial in enumerate(dials)
        }
        with _quietly():
            sampler = optuna.samplers.TPESampler(n_startup_trials=_AT_RANDOM, seed=seed % 2**32, multivariate=True)
            self._study = optuna.create_study(sampler=sampler)

    def propose(self) -> Point:
        """It learns only from `learn`, since a point that is refused or known already is never played."""
        with _quietly():
            trial = self._study.ask(self._distributions)
            self._study.tell(trial, state=TrialState.FAIL)
        return tuple(trial.params[name] for name in self._distributions)

    def learn(self, point: Point, loss: float) -> None:
        params = dict(zip(self._distributions, point, strict=True))
        self._study.add_trial(optuna.trial.create_trial(params=params, distributions=self._distributions, value=loss))

    def around(self, point: Point) -> Iterator[Point]:
        """Other points, at first with one dial a little turned, and in the end anywhere."""
        free = [index for index, dial in enumerate(self._dials) if dial.size > 1]
        for count in range(_NEIGHBOURS if free else 0):
            other, reach = list(point), 1 + count // 4
            for index in self._random.sample(free, min(len(free), 1 + count // 20)):
                size, _, is_ordered = self._dials[index]
                near = range(max(0, point[index] - reach), min(size, point[index] + reach + 1))
                other[index] = self._random.choice(near if is_ordered else range(size))
            yield tuple(other)
