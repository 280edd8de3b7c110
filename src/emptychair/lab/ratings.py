"""Elo ratings and their intervals, as docs/tournaments.md explains them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import choix
import numpy as np
from numpy.typing import NDArray

from emptychair.lab.statistics import RISK

MEAN_RATING = 1500
_ELO = 400 / math.log(10)
_RESAMPLES = 1000
# Each player is taken to have won and lost this many more games, spread over its opponents, and never less than the
# second figure in a resample. So one that never lost has a finite rating, and an interval that is not a point.
_IMAGINED, _LEAST_IMAGINED = 1.0, 0.05
_GAMES_IN_A_DEAL = 2

Array = NDArray[np.float64]


class Encounter(NamedTuple):
    """What two players, known by their numbers, have won from each other."""

    first: int
    second: int
    heaps: Sequence[Sequence[float]]
    """The points of each, in heaps of deals that owe nothing to each other."""
    failed: float = 0


class Span(NamedTuple):
    value: float
    low: float
    high: float


def _fit(wins: Array, start: Array | None = None) -> Array:
    """Bradley and Terry's strengths, whose mean is 0."""
    return choix.ilsr_pairwise_dense(wins, initial_params=start, max_iter=10_000, tol=1e-3)


class Ratings:
    """Every interval comes from the same resamples, which are the same for the same games."""

    def __init__(self, players: int, encounters: Sequence[Encounter]) -> None:
        heaps, failed = np.zeros((len(encounters[0].heaps), players, players)), np.zeros((players, players))
        for first, second, points, failures in encounters:
            heaps[:, first, second], heaps[:, second, first] = np.transpose(points)
            failed[first, second] = failed[second, first] = failures
        others = (1 - np.eye(players)) / (players - 1)
        met = (heaps.sum(0) + heaps.sum(0).T > 0) * 1.0
        # A player with few opponents, as when all meet only the automa, has its imagined games against those.
        spread = np.maximum(met / np.maximum(1, met.sum(1)), others * 1e-3)
        imagined = _IMAGINED * np.maximum(spread, spread.T)
        self._strengths = _fit(heaps.sum(0) + imagined)

        random = np.random.default_rng(0)
        resamples = np.tensordot(random.exponential(size=(_RESAMPLES, len(heaps))), heaps, 1)
        drawn = random.gamma(imagined / _GAMES_IN_A_DEAL, _GAMES_IN_A_DEAL, resamples.shape)
        resamples += np.maximum(drawn, _LEAST_IMAGINED * imagined)
        endings = [np.zeros_like(failed)]
        for player in np.flatnonzero(failed.any(1)):
            all_won = failed * (np.arange(players) == player)[:, None]
            endings += [all_won, all_won.T]
        self._cases = np.array([[_fit(wins + ending, self._strengths) for wins in resamples] for ending in endings])

    @staticmethod
    def _span(value: float, cases: Array, base: float = 0) -> Span:
        lows, highs = np.quantile(cases, [RISK / 2, 1 - RISK / 2], axis=1)
        return Span(*(base + _ELO * float(each) for each in (value, min(value, *lows), max(value, *highs))))

    def of(self, player: int) -> Span:
        return self._span(self._strengths[player], self._cases[..., player], MEAN_RATING)

    def gap(self, first: int, second: int) -> Span:
        value = self._strengths[first] - self._strengths[second]
        return self._span(value, self._cases[..., first] - self._cases[..., second])
