"""Two batches on the same seeds: what the second setting changes, game by game, and that in plain words."""

import math
from collections import Counter
from collections.abc import Sequence

from emptychair.engine.events import count_of
from emptychair.engine.fields import Json
from emptychair.lab.batch import Row
from emptychair.lab.statistics import (
    FEWEST_PAIRS,
    Difference,
    Distinct,
    difference_of_means,
    difference_of_rates,
)
from emptychair.lab.totals import Rate, Totals

# Any number of winners divides this, so that shares add up exactly.
_WHOLE_WIN = math.lcm(*range(1, 13))


def _share(row: Row, seat: int) -> int:
    return _WHOLE_WIN // sum(row.won) if row.won[seat] else 0


def with_sign(number: float, scale: int = 1) -> str:
    """One decimal, or up to four if fewer would hide it."""
    number *= scale
    decimals = next((count for count in (1, 2, 3) if abs(number) >= 0.95 / 10**count), 4)
    return f"{number:+.{decimals}f}".replace("-", "−") if number else "0"


def span(found: Difference, scale: int = 1) -> str:
    if found.low is None or found.high is None:
        return "unknown"
    return f"{with_sign(found.low, scale)} to {with_sign(found.high, scale)}"


def _change(before: Rate, after: Rate, found: Difference) -> str:
    size = f"{with_sign(found.difference, 100)} percentage points (95% interval {span(found, 100)})"
    return f"from {before.win_rate:.1%} to {after.win_rate:.1%}, {size}"


class Pairs:
    """Each difference is the other batch's value less the baseline's. A pair with a failed game is left out."""

    def __init__(self, baseline: Totals, other: Totals) -> None:
        self.baseline = baseline
        self.other = other
        self.count = self.changed = 0
        self.distinct = Distinct()
        self.players = range(min(len(baseline.batch.names), len(other.batch.names)))
        self._wins: list[Counter[int]] = [Counter() for _ in self.players]
        self._scores: list[Counter[int]] = [Counter() for _ in self.players]
        self._rounds: Counter[int] = Counter()
        self._starters: Counter[int] = Counter()

    def add(self, baseline: Sequence[Row], other: Sequence[Row]) -> None:
        for before, after in zip(baseline, other, strict=True):
            if before.error or after.error:
                continue
            self.count += 1
            self.changed += before != after
            self.distinct.add(before.course << 64 | after.course)
            self._rounds[after.rounds - before.rounds] += 1
            self._starters[_share(after, after.starter) - _share(before, before.starter)] += 1
            seatings = self.baseline.batch.seating(before.number), self.other.batch.seating(after.number)
            for player in self.players:
                was, now = seatings[0].index(player), seatings[1].index(player)
                self._wins[player][_share(after, now) - _share(before, was)] += 1
                self._scores[player][after.scores[now] - before.scores[was]] += 1

    def wins(self, player: int) -> Difference:
        return difference_of_rates(self._wins[player], _WHOLE_WIN, self.distinct.count)

    def score(self, player: int) -> Difference:
        return difference_of_means(self._scores[player], self.distinct.count)

    def rounds(self) -> Difference:
        return difference_of_means(self._rounds, self.distinct.count)

    def starter(self) -> Difference:
        """In the wins of whoever takes the first turn."""
        return difference_of_rates(self._starters, _WHOLE_WIN, self.distinct.count)

    def _on_winning(self) -> str:
        """Of the first player, unless there is evidence only about another."""
        player = next((player for player in self.players if self.wins(player).is_evident), 0)
        found, name = self.wins(player), self.baseline.batch.titles[player]
        change = _change(self.baseline.player_rate(player), self.other.player_rate(player), found)
        if found.is_evident:
            return f"{name} wins {'more' if found.difference > 0 else 'less'} often: {change}."
        return f"There is no evidence of a difference in who wins: {name} goes {change}."

    def _on_starting(self) -> list[str]:
        """Where one player always starts, this would only repeat that player's wins."""
        if len(self.baseline.starting_players()) == 1 or not self.starter().is_evident:
            return []
        change = _change(self.baseline.starter_rate(), self.other.starter_rate(), self.starter())
        return [f"The wins of whoever starts go {change}."]

    def _on_scores_and_length(self) -> list[str]:
        titles = self.baseline.batch.titles
        measures = [(f"The mean score of {titles[player]}", self.score(player), "") for player in self.players]
        measures.append(("The length of a game", self.rounds(), " rounds"))
        said = [
            f"{what} changes by {with_sign(found.difference)}{unit} ({span(found)})."
            for what, found, unit in measures
            if found.is_evident
        ]
        return said or ["The scores and the length of a game show no clear change."]

    def verdict(self) -> list[str]:
        """What a designer wants to know, in a few sentences."""
        if not self.count:
            return ["No game was finished under both settings, so there is nothing to compare."]
        if not self.changed:
            said = [
                f"There is no evidence of a difference: each of the {count_of(self.count, 'game')} went exactly as "
                "before, so this setting never came into play."
            ]
        elif self.distinct.count < FEWEST_PAIRS:
            games = count_of(self.distinct.count, "different game")
            said = [f"Play changed, but with only {games} there is no evidence of a difference in general."]
        else:
            said = [self._on_winning(), *self._on_starting(), *self._on_scores_and_length()]
            said.append(f"It changed {self.changed:,} of the {self.count:,} games.")
        if self.distinct.count < self.count:
            said.append(f"Identical games count once, so the sample is {self.distinct.count:,} and not {self.count:,}.")
        return said

    def summary(self) -> Json:
        """The other batch's summary, with the differences. The first player's in winning also stands at the top."""
        summary = {"setting": self.other.batch.label} | self.other.summary()
        counts = {"pairs": self.count, "distinct_pairs": self.distinct.count, "changed": self.changed}
        if not self.count:
            unknown = dict.fromkeys(("difference", "low", "high", "differences"))
            return summary | counts | unknown | {"evident": False, "verdict": " ".join(self.verdict())}
        players = [
            {"name": name, "win_rate": self.wins(player).to_json(), "mean_score": self.score(player).to_json()}
            for player, name in zip(self.players, self.baseline.batch.names, strict=False)
        ]
        differences = {"players": players, "mean_rounds": self.rounds().to_json(), "starter": self.starter().to_json()}
        return (
            summary
            | counts
            | self.wins(0).to_json()
            | {"differences": differences, "verdict": " ".join(self.verdict())}
        )
