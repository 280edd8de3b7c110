"""Learns a network's weights from recorded games, by TD(λ) with Adam."""

from collections.abc import Sequence

import numpy as np

from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json
from emptychair.lab.fitting.selfplay import Floats, Record

_BATCH = 256
_DECAY = 0.02
# Directions of the features with less variance than this are not magnified any further.
_RIDGE = 0.03


class Lessons:
    """Recorded games, end to end."""

    def __init__(self, records: Sequence[Record]) -> None:
        records = [record for record in records if len(record.rows)]
        if not records:
            raise InputError("No seat had a choice to make in these games, so there is nothing to fit.")
        rows = np.concatenate([record.rows for record in records])
        self.rows = np.hstack([rows, np.ones((len(rows), 1), np.float32)])
        self.certainty = np.concatenate([record.certainty for record in records])
        self.sides = np.concatenate([record.sides for record in records])
        self.slips = np.concatenate([record.slips for record in records])
        self.lengths = np.array([len(record.rows) for record in records])
        self.results = np.array([record.result for record in records], np.float32)
        self.leads = np.array([record.lead for record in records], np.float32)

    def targets(self, chances: Floats, memory: float, softness: float) -> Floats:
        """The λ-return of each row, given each row's own estimate. `softness` is the final lead's share of the end."""
        estimates = 0.5 + self.sides * (chances - 0.5)
        ahead = self.results + softness * (self.leads - self.results)
        found, ends = np.empty_like(chances), np.cumsum(self.lengths)
        for back in range(1, self.lengths.max() + 1):
            games = np.flatnonzero(self.lengths >= back)
            at = ends[games] - back
            found[at] = ahead[games] + self.slips[at]
            ahead[games] = memory * found[at] + (1 - memory) * estimates[at]
        return (0.5 + self.sides * (found - 0.5)).astype(np.float32)


def _whitening(rows: Floats) -> Floats:
    """The matrix that leaves the features uncorrelated and of one size, which is what gradient descent needs."""
    features = rows[:, :-1].astype(np.float64)
    mean, spread = features.mean(axis=0), np.maximum(features.std(axis=0), 0.15)
    standard = (features - mean) / spread
    variances, directions = np.linalg.eigh(standard.T @ standard / len(rows))
    matrix = np.eye(rows.shape[1])
    matrix[:-1, :-1] = (directions / np.sqrt(variances + _RIDGE)) @ directions.T / spread[:, None]
    matrix[-1, :-1] = -mean @ matrix[:-1, :-1]
    return matrix.astype(np.float32)


class Learner:
    """The first column of `first` is the linear model, and the others are the hidden units."""

    def __init__(self, lessons: Lessons, hidden: int, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.whitening = _whitening(lessons.rows[:: 1 + len(lessons.rows) // 100_000])
        inputs = len(self.whitening)
        self.first = (self.random.standard_normal((inputs, 1 + hidden)) * 0.3 / inputs**0.5).astype(np.float32)
        self.first[:, 0] = 0
        self.output = (0.1 * (-1.0) ** np.arange(hidden)).astype(np.float32)
        self.moments = [(np.zeros_like(part), np.zeros_like(part)) for part in (self.first, self.output)]
        self.steps = 0

    def _forward(self, rows: Floats, certainty: Floats) -> tuple[Floats, Floats]:
        sums = rows @ (self.whitening @ self.first)
        units = np.maximum(sums[:, 1:], 0)
        leads = np.clip((sums[:, 0] + units @ self.output) * certainty, -30, 30)
        return 1 / (1 + np.exp(-leads)), units

    def chances(self, lessons: Lessons) -> Floats:
        return self._forward(lessons.rows, lessons.certainty)[0]

    def study(self, lessons: Lessons, targets: Floats, rate: float) -> None:
        """One pass over the rows, to lessen the cross-entropy."""
        order = self.random.permutation(len(targets))
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            rows, certainty = lessons.rows[batch], lessons.certainty[batch]
            chances, units = self._forward(rows, certainty)
            errors = ((chances - targets[batch].clip(-0.1, 1.1)) * certainty / len(batch))[:, None]
            blame = np.hstack([errors, errors * self.output * (units > 0)])
            self._descend((self.whitening.T @ (rows.T @ blame), (errors * units).sum(axis=0)), rate)

    def _descend(self, slopes: Sequence[Floats], rate: float) -> None:
        self.steps += 1
        pace = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, (mean, square) in zip((self.first, self.output), slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= pace * mean / (np.sqrt(square) + 1e-4) + rate * _DECAY * part

    def weights(self) -> Json:
        """As `weights.json` holds them."""
        units = [[float(f"{weight:.4g}") for weight in unit] for unit in (self.whitening @ self.first).T]
        return {"linear": units[0], "hidden": units[1:], "output": [float(f"{weight:.4g}") for weight in self.output]}
