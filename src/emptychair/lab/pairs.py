"""Two batches on the same seeds: what the second setting changes, game by game, and that in plain words."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from emptychair.engine.errors import join_words
from emptychair.engine.events import count_of
from emptychair.engine.fields import Json
from emptychair.lab.batch import Row
from emptychair.lab.statistics import (
    FEWEST_PAIRS,
    RISK_ON_OTHERS,
    RISK_ON_WINS,
    Difference,
    Distinct,
    Shares,
    despite_failures,
    difference_of_means,
    difference_of_rates,
)
from emptychair.lab.totals import Outcome, Rate, Totals


class End(NamedTuple):
    """How a game ended."""

    outcome: Outcome
    capped: bool
    failed: bool


def with_sign(number: float, scale: int = 1) -> str:
    """One decimal, or up to four if fewer would hide it."""
    number *= scale
    decimals = next((count for count in (1, 2, 3) if abs(number) >= 0.95 / 10**count), 4)
    return f"{number:+.{decimals}f}".replace("-", "−") if number else "0"


def figure(found: Difference, scale: int = 1) -> str:
    return "unknown" if found.difference is None else with_sign(found.difference, scale)


def span(found: Difference, scale: int = 1) -> str:
    if found.low is None or found.high is None:
        return "unknown"
    return f"{with_sign(found.low, scale)} to {with_sign(found.high, scale)}"


def _change(before: float, after: float, found: Difference) -> str:
    return f"from {before:.1%} to {after:.1%}, {figure(found, 100)} percentage points (95% interval {span(found, 100)})"


class Pairs:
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
    def _risk_on_wins(self) -> float:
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
        return self._of_wins(lambda totals, outcome: totals.player_in(player)(outcome), self._risk_on_wins)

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

    def _change_in(self, rate_of: Callable[[Totals], Rate | None], found: Difference) -> str:
        before, after = rate_of(self.baseline), rate_of(self.other)
        assert before
        assert after
        undecided = any(totals.decided < totals.games for totals in (self.baseline, self.other))
        return _change(before.win_rate, after.win_rate, found) + ", counting decided games only" * undecided

    def _on_player(self, player: int) -> str:
        found, name = self.wins(player), self.baseline.batch.titles[player]
        change = self._change_in(lambda totals: totals.player_rate(player), found)
        if found.is_evident:
            return f"{name} wins {'more' if found.direction > 0 else 'less'} often: {change}."
        return f"There is no evidence of a difference in who wins: {name} goes {change}."

    def _on_winning(self) -> list[str]:
        """Of each player about whom there is evidence, or else of the first."""
        if not (self.baseline.decided and self.other.decided):
            return ["There is no verdict on who wins: that needs decided games under both settings."]
        found = {player: self.wins(player) for player in self.players[: 1 if self._are_mirrored else None]}
        evident = [player for player in found if found[player].is_evident]
        if not evident and any(each.is_withheld for each in found.values()):
            return [self._no_verdict(["who wins"])]
        return [self._on_player(player) for player in evident or [0]]

    def _on_seat(self, seat: int) -> str:
        change = self._change_in(lambda totals: totals.seat_rate(seat), self.seat(seat))
        return f"The wins of seat {seat} go {change}."

    def _on_seats(self) -> list[str]:
        """Where one player always starts, the starter's wins would only repeat that player's."""
        said = [self._on_seat(seat) for seat in self.seats if self.seat(seat).is_evident]
        if len(self.baseline.starting_players()) > 1 and (found := self.starter()).is_evident:
            said.insert(0, f"The wins of whoever starts go {self._change_in(Totals.starter_rate, found)}.")
        return said

    def _on_capping(self) -> list[str]:
        if not (self.any_capped and (found := self.capped()).is_evident):
            return []
        before, after = (totals.capped / totals.finished for totals in (self.baseline, self.other))
        return [f"The games that reach the last round allowed go {_change(before, after, found)}."]

    def _on_scores_and_length(self) -> list[str]:
        titles = self.baseline.batch.titles
        measures = [(f"The mean score of {titles[player]}", self.score(player), "") for player in self.players]
        measures.append(("The length of a game", self.rounds(), " rounds"))
        said = [
            f"{what} changes by {figure(found)}{unit} ({span(found)})."
            for what, found, unit in measures
            if found.is_evident
        ]
        if withheld := [what[0].lower() + what[1:] for what, found, _ in measures if found.is_withheld]:
            said.append(self._no_verdict(withheld))
        return said or ["The scores and the length of a game show no clear change."]

    def _no_verdict(self, subjects: Sequence[str]) -> str:
        games = count_of(self.baseline.failed + self.other.failed, "game")
        return (
            f"There is no verdict on {join_words(subjects, 'or')}: the {games} that raised an error could overturn it."
        )

    def verdict(self) -> list[str]:
        """What a designer wants to know, in a few sentences."""
        if not self.count:
            return ["No game was finished under both settings, so there is nothing to compare."]
        if not self.changed and not self.failed:
            said = [
                f"There is no evidence of a difference: each of the {count_of(self.count, 'game')} went exactly as "
                "before, so this setting never came into play."
            ]
        elif self.distinct.count < FEWEST_PAIRS and not self.failed:
            games = count_of(self.distinct.count, "different game")
            said = [f"Play changed, but with only {games} there is no evidence of a difference in general."]
        else:
            said = [*self._on_winning(), *self._on_seats(), *self._on_capping(), *self._on_scores_and_length()]
            finished = " that were finished under both settings" * bool(self.failed)
            said.append(f"It changed {self.changed:,} of the {self.count:,} games{finished}.")
        if self.distinct.count < self.count:
            said.append(f"Identical games count once, so the sample is {self.distinct.count:,} and not {self.count:,}.")
        return said

    def _differences(self) -> Json:
        players = [
            {"name": name, "win_rate": self.wins(player).to_json(), "mean_score": self.score(player).to_json()}
            for player, name in zip(self.players, self.baseline.batch.names, strict=False)
        ]
        return {
            "players": players,
            "seats": [{"seat": seat, "win_rate": self.seat(seat).to_json()} for seat in self.seats],
            "mean_rounds": self.rounds().to_json(),
            "starter": self.starter().to_json(),
            "capped": self.capped().to_json(),
        }

    def summary(self) -> Json:
        """The other batch's summary, with the differences. The first player's in winning also stands at the top."""
        return (
            {"setting": self.other.batch.label}
            | self.other.summary()
            | {"pairs": self.count, "distinct_pairs": self.distinct.count, "changed": self.changed}
            | self.wins(0).to_json()
            | {"differences": self._differences() if self.count else None, "verdict": " ".join(self.verdict())}
        )
