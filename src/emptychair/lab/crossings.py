"""How the first player did under every two batches, seed by seed. Its size does not grow with the games."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from emptychair.lab.batch import Row
from emptychair.lab.statistics import Difference, Shares, despite_failures, difference_of_rates
from emptychair.lab.totals import Totals

_FAILED = -1.0


class Crossings:
    """A batch goes by its index in `totals`."""

    def __init__(self, totals: Sequence[Totals]) -> None:
        self.totals = totals
        self._counts: defaultdict[tuple[int, int], Shares] = defaultdict(Counter)

    def _by_share(self, which: int, rows: Sequence[Row]) -> dict[float | None, int]:
        """For each share of the win, its games as a set of bits."""
        seats = [seating.index(0) for seating in self.totals[which].batch.seatings]
        games: defaultdict[float | None, int] = defaultdict(int)
        for at, row in enumerate(rows):
            if row.error or row.capped:
                games[_FAILED if row.error else None] |= 1 << at
            else:
                games[1 / sum(row.won) if row.won[seats[row.number % len(seats)]] else 0.0] |= 1 << at
        return games

    def add(self, rows: Sequence[Sequence[Row]]) -> None:
        sets = [self._by_share(which, own) for which, own in enumerate(rows)]
        for one, other in itertools.combinations_with_replacement(range(len(sets)), 2):
            counts = self._counts[one, other]
            for (share, games), (second, others) in itertools.product(sets[one].items(), sets[other].items()):
                if both := games & others:
                    counts[share, second] += both.bit_count()

    def shares(self, before: int, after: int, lean: int = 0) -> Shares:
        """Failed games are left out for a `lean` of 0, and otherwise lower the difference, for -1, or raise it."""
        shares: Shares = Counter()
        for pair, count in self._counts[min(before, after), max(before, after)].items():
            was, now = pair if before <= after else pair[::-1]
            was = was if was != _FAILED else float(lean < 0) if lean else None
            now = now if now != _FAILED else float(lean > 0) if lean else None
            shares[was, now] += count
        return shares

    def weight(self, *batches: int) -> float:
        """What a seed counts for. At least as many seeds differ as there are different games under any one batch."""
        return max(self.totals[which].distinct.count / max(1, self.totals[which].games) for which in batches)

    def difference(self, before: int, after: int, risk: float, times: float = 1) -> Difference:
        """In the wins, as it would stand after so many times the games if they went on in the same way."""
        failed = self.totals[before].failed + self.totals[after].failed
        weight = times * self.weight(before, after)
        return despite_failures(
            lambda lean: difference_of_rates(self.shares(before, after, lean), weight, risk), failed
        )

    def rate(self, which: int) -> float | None:
        decided = self.totals[which].decided
        wins = math.fsum((share or 0) * count for (share, _), count in self.shares(which, which).items())
        return wins / decided if decided else None

    def covariance(self, one: int, other: int) -> float:
        """Of two win rates, both of which must be known."""
        first, second = self.rate(one), self.rate(other)
        assert first is not None
        assert second is not None
        product = math.fsum(
            count * (was - first) * (now - second)
            for (was, now), count in self.shares(one, other).items()
            if was is not None and now is not None
        )
        return product / (self.totals[one].decided * self.totals[other].decided)
