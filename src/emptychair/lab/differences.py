"""Two batches on the same seeds: what the second setting changes, game by game."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from emptychair.lab.batch import Row
from emptychair.lab.statistics import (
    RISK_ON_OTHERS,
    RISK_ON_WINS,
    Difference,
    Distinct,
    Shares,
    despite_failures,
    difference_of_means,
    difference_of_rates,
)
from emptychair.lab.totals import Outcome, Totals


class End(NamedTuple):
    """How a game ended."""

    outcome: Outcome
    capped: bool
    failed: bool


class Differences:
    """Each difference is the other batch's value less the baseline's. `count` is of the pairs with no failed game."""

    def __init__(self, baseline: Totals, other: Totals) -> None:
        baseline.compare_with(other)
        self.baseline = baseline
        self.other = other
        self.count = self.changed = self.failed = 0
        self.distinct = Distinct()
        self.players = range(min(len(baseline.batch.names), len(other.batch.names)))
        # Plain tuples are counted several times faster than named ones.
        self._ends: Counter[tuple[int, *tuple[tuple[int, tuple[bool, ...], bool, bool], ...]]] = Counter()
        self._scores: list[Counter[int]] = [Counter() for _ in self.players]
        self._rounds: Counter[int] = Counter()

    def add(self, baseline: Sequence[Row], other: Sequence[Row]) -> None:
        seatings = self.baseline.batch.seatings, self.other.batch.seatings
        for before, after in zip(baseline, other, strict=True):
            turn = before.number % len(seatings[0])
            self._ends[
                turn,
                (before.starter, before.won, before.capped, bool(before.error)),
                (after.starter, after.won, after.capped, bool(after.error)),
            ] += 1
            if before.error or after.error:
                self.failed += 1
                continue
            self.count += 1
            self.changed += before != after
            self.distinct.add(before.course << 64 | after.course)
            self._rounds[after.rounds - before.rounds] += 1
            for player in self.players:
                was, now = seatings[0][turn].index(player), seatings[1][turn].index(player)
                self._scores[player][after.scores[now] - before.scores[was]] += 1

    @property
    def seats(self) -> range:
        """The seats whose wins say something that those of the players and of the starter do not."""
        if len(self.baseline.batch.players) < 2:
            return range(0)
        if len(self.players) > 2:
            return self.players
        return range(len(self.baseline.starting_seats() | self.other.starting_seats()) > 1)

    @property
    def _are_mirrored(self) -> bool:
        """Whether one player's gain in wins is always the other's loss."""
        return all(len(totals.scores) == 2 and not totals.drawn for totals in (self.baseline, self.other))

    @property
    def any_capped(self) -> bool:
        return bool(self.baseline.capped or self.other.capped)

    @property
    def risk_on_wins(self) -> float:
        return RISK_ON_WINS / (len(self.baseline.settings) - 1) / (1 if self._are_mirrored else len(self.players))

    @property
    def _risk_on_others(self) -> float:
        """For each score and seat, the length, the starter and the capped games."""
        questions = len(self.players) + len(self.seats) + 2 + self.any_capped
        return RISK_ON_OTHERS / (len(self.baseline.settings) - 1) / questions

    def _of_rates(self, value: Callable[[Totals, End], float | None], risk: float) -> Difference:
        def share(totals: Totals, end: End, lean: int) -> float | None:
            if end.failed:
                return float(lean > 0) if lean else None
            return value(totals, end)

        def estimate(lean: int) -> Difference:
            shares: Shares = Counter()
            for (turn, *ends), count in sorted(self._ends.items()):
                before, after = (End(Outcome(turn, starter, won), *flags) for starter, won, *flags in ends)
                shares[share(self.baseline, before, -lean), share(self.other, after, lean)] += count
            return difference_of_rates(shares, self.distinct.count / self.count, risk)

        return despite_failures(estimate, self.failed) if self.count else Difference()

    def _of_wins(self, seat_in: Callable[[Totals, Outcome], int], risk: float) -> Difference:
        return self._of_rates(
            lambda totals, end: None if end.capped else end.outcome.share(seat_in(totals, end.outcome)), risk
        )

    def _of_means(self, differences: Counter[int], seen: Counter[int]) -> Difference:
        """A pair with a failed game may differ by as much as any two games did."""

        def estimate(lean: int) -> Difference:
            failed = Counter({lean * (max(seen) - min(seen)): self.failed * abs(lean)})
            return difference_of_means(differences + failed, self.distinct.count / self.count, self._risk_on_others)

        return despite_failures(estimate, self.failed) if self.count else Difference()

    def wins(self, player: int) -> Difference:
        return self._of_wins(lambda totals, outcome: totals.player_in(player)(outcome), self.risk_on_wins)

    def starter(self) -> Difference:
        """In the wins of whoever takes the first turn."""
        return self._of_wins(lambda _, outcome: outcome.starter, self._risk_on_others)

    def seat(self, seat: int) -> Difference:
        return self._of_wins(lambda *_: seat, self._risk_on_others)

    def capped(self) -> Difference:
        """In the share of games that reach the last round allowed."""
        return self._of_rates(lambda _, end: float(end.capped), self._risk_on_others)

    def score(self, player: int) -> Difference:
        return self._of_means(self._scores[player], self.baseline.scores[player] + self.other.scores[player])

    def rounds(self) -> Difference:
        return self._of_means(self._rounds, self.baseline.rounds + self.other.rounds)
