"""95% intervals. Each takes the number of different games for the size of the sample."""

import math
from collections import Counter
from dataclasses import dataclass

from emptychair.engine.fields import Json

_Z_95 = 1.959964
# Fewer pairs than this could all point one way by luck more than one time in twenty.
FEWEST_PAIRS = 6
# Games are known again only if they are among this many different ones, so that memory stays flat.
_MOST_REMEMBERED = 50_000


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    rate, spread = wins / games, _Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(max(0.0, rate * (1 - rate)) * spread + spread**2 / 4) / (1 + spread)
    return max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half))


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its expansion in 1/freedom. From 5 on it is right to 0.001."""
    z = _Z_95
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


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

    def add(self, number: int) -> None:
        if number not in self._seen:
            self.count += 1
            if self.count <= _MOST_REMEMBERED:
                self._seen.add(number)


@dataclass(frozen=True)
class Difference:
    """The mean of paired differences, and its interval. With too few pairs there may be none."""

    difference: float
    low: float | None
    high: float | None

    @property
    def is_evident(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high

    def to_json(self) -> Json:
        return {"difference": self.difference, "low": self.low, "high": self.high, "evident": self.is_evident}


def _moments(differences: Counter[int], unit: int) -> tuple[float, float]:
    squares = sum(value * value * count for value, count in differences.items())
    return mean(differences) / unit, squares / differences.total() / unit**2


def difference_of_means(differences: Counter[int], pairs: int) -> Difference:
    """By Student's t."""
    middle, square = _moments(differences, 1)
    if pairs < FEWEST_PAIRS:
        return Difference(middle, None, None)
    half = student(pairs - 1) * math.sqrt(max(0.0, square - middle**2) / (pairs - 1))
    return Difference(middle, middle - half, middle + half)


def difference_of_rates(differences: Counter[int], whole_win: int, pairs: int) -> Difference:
    """By Bonett and Price: one pair that gains and one that loses are added, so that rare changes stay doubtful."""
    found, square = _moments(differences, whole_win)
    if pairs < FEWEST_PAIRS:
        return Difference(found, -1.0, 1.0)
    middle, square = found * pairs / (pairs + 2), (square * pairs + 2) / (pairs + 2)
    half = _Z_95 * math.sqrt((square - middle**2) / (pairs + 2))
    return Difference(found, max(-1.0, min(found, middle - half)), min(1.0, max(found, middle + half)))
