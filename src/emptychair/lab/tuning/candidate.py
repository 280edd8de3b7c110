"""Some settings, and how their games have gone so far."""

import math
from collections.abc import Sequence

from emptychair.inputs.fields import Json
from emptychair.lab.batch import Batch, Row
from emptychair.lab.statistics import interval
from emptychair.lab.totals import Totals
from emptychair.lab.tuning.space import Point

# A candidate is dropped on less evidence than a verdict needs: there are others, and games are dear.
_RISK_OF_DROPPING = 0.2
# A lead of one standard deviation counts for this much of a win rate.
_WORTH_OF_A_LEAD = 0.03
WORST = 2.0


class Candidate:
    def __init__(self, point: Point, settings: Json, changes: int, batch: Batch, target: float) -> None:
        self.point, self.settings, self.changes, self.batch = point, settings, changes, batch
        self.totals = Totals(batch)
        self._target = target
        self._leads = self._squares = 0

    def add(self, rows: Sequence[Row]) -> None:
        self.totals.add(rows)
        for row in rows:
            if not row.error:
                others = list(row.scores)
                lead = others.pop(self.batch.seating(row.number).index(0)) - max(others, default=0)
                self._leads, self._squares = self._leads + lead, self._squares + lead**2

    @property
    def games(self) -> int:
        return self.totals.games

    @property
    def rate(self) -> float | None:
        rate = self.totals.player_rate(0)
        return rate.win_rate if rate else None

    @property
    def is_sound(self) -> bool:
        """Whether it can be the answer."""
        return self.rate is not None and not self.totals.failed

    @property
    def miss(self) -> float:
        """How far its win rate is from the target."""
        return abs(self.rate - self._target) if self.rate is not None and self.is_sound else WORST

    def _ends(self) -> tuple[float, float]:
        """Of the interval of its win rate, less the target."""
        assert self.rate is not None
        low, high = interval(self.rate * self.totals.decided, self.totals.decided, _RISK_OF_DROPPING)
        return low - self._target, high - self._target

    @property
    def least_miss(self) -> float:
        """How near the target it may truly be."""
        return max(0, self._ends()[0], -self._ends()[1]) if self.is_sound else WORST

    @property
    def most_miss(self) -> float:
        return max(map(abs, self._ends())) if self.is_sound else WORST

    @property
    def loss(self) -> float:
        """For the optimiser. Among candidates that all win or all lose, the lead in points shows the way."""
        if self.rate is None or not 0 < self.least_miss < WORST:
            return self.miss
        count = self.totals.finished
        lead = self._leads / count / math.sqrt(1 + self._squares / count - (self._leads / count) ** 2)
        return min(WORST, self.miss + _WORTH_OF_A_LEAD * max(0, lead if self.rate > self._target else -lead))
