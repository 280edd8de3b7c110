"""The settings of a sweep in the order of the first player's wins, and how sure each step down is."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

from emptychair.inputs.fields import Json
from emptychair.lab.batch import MOST_GAMES
from emptychair.lab.crossings import Crossings
from emptychair.lab.pairs import Pairs, figure, span
from emptychair.lab.statistics import RISK_ON_RANKS, Difference, margin_for_power

_GROWTH = 1.05


class Rung(NamedTuple):
    which: int
    """The batch, in the crossings."""
    win_rate: float
    over_next: Difference | None
    more_games: int | None
    """If it is not clearly above the next, about how many more would settle that, where any number would."""


def _roughly(games: float) -> int:
    """Rounded up to two figures."""
    unit = int(10 ** max(1, len(str(math.ceil(games))) - 2))
    return unit * math.ceil(games / unit)


class Ranking:
    """For when play has ended. `batches` are the baseline and those of `pairs`."""

    def __init__(self, crossings: Crossings, batches: range, pairs: Sequence[Pairs]) -> None:
        self._crossings, self._batches, self._pairs = crossings, batches, pairs
        sweeps = len(crossings.totals) // len(batches)
        self._risk = RISK_ON_RANKS / sweeps / max(1, math.comb(len(pairs), 2))

    def label(self, which: int) -> str:
        """As in the first sweep, which names no player."""
        return self._crossings.totals[which - self._batches.start].batch.label

    def _risk_of(self, *batches: int) -> float:
        return self._pairs[0].risk_on_wins if self._batches.start in batches else self._risk

    def over(self, one: int, other: int) -> Difference:
        """Against the baseline it is the comparison's own finding."""
        start = self._batches.start
        if other == start:
            return self._pairs[one - start - 1].wins(0)
        if one == start:
            return -self.over(other, one)
        return self._crossings.difference(other, one, self._risk)

    def _more_games(self, one: int, other: int) -> int | None:
        """Enough to find a gap of the size seen four times in five."""
        totals = [self._crossings.totals[which] for which in (one, other)]
        if any(each.failed for each in totals) or all(each.distinct.count == 1 < each.games for each in totals):
            return None
        risk, games, times = self._risk_of(one, other), totals[0].games, _GROWTH
        while games * times < MOST_GAMES:
            found = self._crossings.difference(other, one, risk, times)
            if not found.difference or found.low is None:
                return None
            if (found.difference - found.low) * margin_for_power(risk) <= found.difference:
                return _roughly(games * (times - 1))
            times *= _GROWTH
        return None

    @functools.cached_property
    def rungs(self) -> list[Rung]:
        """The most wins first. A setting with no decided game has none, nor has a game that is played for its score."""
        if self._crossings.totals[0].batch.is_for_score:
            return []
        rates = {which: rate for which in self._batches if (rate := self._crossings.rate(which)) is not None}
        order = sorted(rates, key=lambda which: -rates[which])
        rungs = []
        for which, following in zip(order, [*order[1:], None], strict=False):
            gap = None if following is None else self.over(which, following)
            more = self._more_games(which, following) if following is not None and gap and not gap.is_evident else None
            rungs.append(Rung(which, rates[which], gap, more))
        return rungs

    def _verdict(self, rung: Rung) -> str:
        if not rung.over_next:
            return ""
        if rung.over_next.is_evident:
            return "clearly above it"
        if rung.over_next.is_withheld:
            return "no verdict, after errors"
        if rung.more_games:
            return f"close: about {rung.more_games:,} more games"
        return "close" if rung.over_next.difference else "level"

    def table(self, player: str) -> list[list[str]]:
        rows = [
            [
                f"{place}. {self.label(rung.which)}",
                f"{rung.win_rate:.1%}",
                *((figure(rung.over_next, 100), span(rung.over_next, 100)) if rung.over_next else ("", "")),
                self._verdict(rung),
            ]
            for place, rung in enumerate(self.rungs, 1)
        ]
        return [["Ranking", f"Wins of {player}", "Over the next", "95% interval", "Verdict"], *rows] if rows[1:] else []

    def to_json(self) -> list[Json]:
        return [
            {
                "setting": self.label(rung.which),
                "win_rate": rung.win_rate,
                "over_next": rung.over_next and rung.over_next.to_json() | {"more_games": rung.more_games},
                "clearly_above": [
                    self.label(other.which)
                    for other in self.rungs[place:]
                    if self.over(rung.which, other.which).is_evident
                ],
            }
            for place, rung in enumerate(self.rungs, 1)
        ]
