"""Intervals and verdicts, as docs/statistics.md explains them. A `risk` is how often an interval may miss the truth."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

from emptychair.inputs.fields import Json

# How often a whole command may find anything where there is nothing.
RISK = 0.05
# A comparison's parts of that risk: for who wins, for its other differences, and for the seats under each setting.
RISK_ON_WINS, RISK_ON_OTHERS, RISK_ON_SEATS = 0.025, 0.02, 0.005
# Beside those: for how a sweep's settings stand to each other, and for whether its players agree.
RISK_ON_RANKS = RISK_ON_AGREEMENT = 0.01
# How often the further games that are advised for a close pair should settle it.
_POWER = 0.8
# Fewer pairs than this could all point one way by luck more than one time in twenty.
FEWEST_PAIRS = 6
# Games are known again only if they are among this many different ones, so that memory stays flat.
_MOST_REMEMBERED = 50_000

Shares = Counter[tuple[float | None, float | None]]
"""Pairs of games, by the share of the win before and after. An undecided game has none."""


def _deviations(risk: float) -> float:
    return NormalDist().inv_cdf(1 - risk / 2)


def margin_for_power(risk: float) -> float:
    """How many times its interval's margin a true difference must be, if it is likely to be found."""
    return 1 + NormalDist().inv_cdf(_POWER) / _deviations(risk)


def interval(wins: float, games: float, risk: float = RISK) -> tuple[float, float]:
    """Wilson's interval for a win rate."""
    rate, spread = wins / games, _deviations(risk) ** 2 / games
    middle = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(max(0.0, rate * (1 - rate)) * spread + spread**2 / 4) / (1 + spread)
    return max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half))


def _margins(rate: float, games: float, risk: float) -> tuple[float, float]:
    """How far below and above a win rate the truth may lie. Half a win each way keeps few games within the risk."""
    wins = rate * games
    low, high = interval(max(0, wins - 0.5), games, risk)[0], interval(min(games, wins + 0.5), games, risk)[1]
    return rate - low, high - rate


def mean(counts: Counter[int]) -> float:
    """Of values, each with how often it came."""
    return sum(value * count for value, count in counts.items()) / counts.total()


def percentile(counts: Counter[int], share: float) -> int:
    """The least value that this share of all do not exceed."""
    left = share * counts.total()
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value


class Distinct:
    """Counts different things, by a number that each has."""

    def __init__(self) -> None:
        self.count = 0
        self._seen: set[int] = set()

    def add(self, number: int) -> bool:
        """Whether it is new."""
        if number in self._seen:
            return False
        self.count += 1
        if self.count <= _MOST_REMEMBERED:
            self._seen.add(number)
        return True


@dataclass(frozen=True)
class Difference:
    """A difference and its interval. With too few games there may be no interval, or neither."""

    difference: float | None = None
    low: float | None = None
    high: float | None = None
    is_withheld: bool = False
    """Whether the verdict depends on how the games that raised an error would have ended."""

    @property
    def direction(self) -> int:
        """1 for an evident rise, -1 for an evident fall, and otherwise 0."""
        if self.low is None or self.high is None:
            return 0
        return (self.low > 0) - (self.high < 0)

    @property
    def is_evident(self) -> bool:
        return bool(self.direction)

    def __neg__(self) -> "Difference":
        found, high, low = (each and -each for each in (self.difference, self.low, self.high))
        return Difference(found, low, high, self.is_withheld)

    def verdict_json(self) -> Json:
        return {"evident": self.is_evident, "withheld": self.is_withheld}

    def to_json(self) -> Json:
        return {"difference": self.difference, "low": self.low, "high": self.high} | self.verdict_json()


def despite_failures(estimate: Callable[[int], Difference], failed: int) -> Difference:
    """`estimate` leaves failed games out for 0, and ends them so as to lower it most for -1, or raise it for 1."""
    if not failed:
        return estimate(0)
    cases = [estimate(lean) for lean in (0, -1, 1)]
    ends = [end for case in cases for end in (case.low, case.high) if end is not None]
    low, high = (min(ends), max(ends)) if len(ends) == 2 * len(cases) else (None, None)
    return Difference(cases[0].difference, low, high, len({case.direction for case in cases}) > 1)


def difference_from_share(wins: float, games: float, share: float, risk: float) -> Difference:
    """A win rate less a given share."""
    if not games:
        return Difference()
    found, (below, above) = wins / games - share, _margins(wins / games, games, risk)
    return Difference(found, found - below, found + above)


def difference_of_means(differences: Counter[int], weight: float, risk: float) -> Difference:
    """Every mean about which the differences' sum is at most z times the root of their sum of squares.

    Unlike Student's t, this keeps its risk when most pairs do not differ, or all by much the same.
    `weight` is what one pair counts for, which is less than 1 if some are identical.
    """
    middle = mean(differences)
    variance = sum(count * (value - middle) ** 2 for value, count in differences.items()) / differences.total()
    return around(middle, variance, round(weight * differences.total()), risk)


def around(middle: float, variance: float, pairs: int, risk: float) -> Difference:
    """That interval, from the mean and the variance of so many differences."""
    z = _deviations(risk)
    if pairs < FEWEST_PAIRS or pairs <= z**2:
        return Difference(middle)
    half = z * math.sqrt(variance / (pairs - z**2))
    return Difference(middle, middle - half, middle + half)


def _correlation(shares: Shares, weight: float, before: float, after: float) -> float:
    """Of the two rates. One pair that gains and one that loses are added, so that rare changes stay doubtful."""
    weighed = [(pair, count * weight) for pair, count in shares.items()] + [((0, 1), 1), ((1, 0), 1)]
    product = squares_before = squares_after = 0.0
    for (was, now), count in weighed:
        first, second = 0 if was is None else was - before, 0 if now is None else now - after
        product += count * first * second
        squares_before += count * first**2
        squares_after += count * second**2
    return product / math.sqrt(squares_before * squares_after)


def difference_of_rates(shares: Shares, weight: float, risk: float) -> Difference:
    """In the share of decided games, by Newcombe's way of joining two Wilson intervals."""
    sides = [[(share, count) for pair, count in shares.items() if (share := pair[at]) is not None] for at in (0, 1)]
    if not all(sides):
        return Difference()
    games = [sum(count for _, count in side) for side in sides]
    before, after = (math.fsum(share * count for share, count in sides[at]) / games[at] for at in (0, 1))
    found, correlation = after - before, _correlation(shares, weight, before, after)
    if round(weight * shares.total()) < FEWEST_PAIRS:
        return Difference(found, -1.0, 1.0)

    def joined(one: float, other: float) -> float:
        return math.sqrt(max(0.0, one**2 + other**2 - 2 * correlation * one * other))

    was_below, was_above = _margins(before, weight * games[0], risk)
    now_below, now_above = _margins(after, weight * games[1], risk)
    low, high = found - joined(now_below, was_above), found + joined(now_above, was_below)
    return Difference(found, max(-1.0, low), min(1.0, high))
