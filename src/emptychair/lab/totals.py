"""What a batch adds up to. Its size does not grow with the number of games."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from emptychair.engine.game import ruleset_of
from emptychair.inputs.fields import Json
from emptychair.lab.batch import Batch, Row
from emptychair.lab.details import Details
from emptychair.lab.handwork import handwork_of
from emptychair.lab.kinds import kinds_json
from emptychair.lab.statistics import (
    RISK,
    RISK_ON_SEATS,
    Difference,
    Distinct,
    despite_failures,
    difference_from_share,
    interval,
    mean,
)

_ROUTS_KEPT = 3


class Rate(NamedTuple):
    """A share of the decided games, and its 95% interval."""

    win_rate: float
    low: float
    high: float


class Outcome(NamedTuple):
    turn: int
    """Which of the batch's seatings it had."""
    starter: int
    won: tuple[bool, ...]

    def share(self, seat: int) -> float:
        """A shared win counts as a share."""
        return 1 / sum(self.won) if self.won[seat] else 0.0


def _rate_json(rate: Rate | None) -> Json:
    return rate._asdict() if rate else dict.fromkeys(Rate._fields)


def lead(row: Row) -> int:
    """How far the best score is ahead of the next."""
    scores = sorted(row.scores)
    return scores[-1] - scores[-2] if len(scores) > 1 else scores[0]


def _lopsidedness(row: Row) -> tuple[int, int]:
    return lead(row), -row.rounds


class Totals:
    """A game is finished unless it raised an error, and decided unless it was also capped. A draw is decided."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.settings = [self]
        """The totals of every setting of the command, among which its risk of a false alarm is divided."""
        self.games = self.failed = self.capped = self.steps = 0
        self.distinct = Distinct()
        self._distinct_decided = 0
        self._outcomes: Counter[tuple[int, int, tuple[bool, ...]]] = Counter()
        """Of the decided games."""
        self.rounds: Counter[int] = Counter()
        self.scores: list[Counter[int]] = [Counter() for _ in batch.names]
        self.routs: list[list[Row]] = [[] for _ in batch.names]
        """For each player, its most lopsided wins, the greatest first."""
        self.details = Details()

    @property
    def finished(self) -> int:
        return self.games - self.failed

    @property
    def decided(self) -> int:
        return self.finished - self.capped

    @property
    def drawn(self) -> int:
        """How many games came to their own end with no winner."""
        return sum(count for (_, _, won), count in self._outcomes.items() if not any(won))

    def compare_with(self, other: "Totals") -> None:
        self.settings.append(other)
        other.settings = self.settings

    def add(self, rows: Iterable[Row]) -> None:
        seatings = self.batch.seatings
        for row in rows:
            self.games += 1
            self.steps += row.steps
            if row.error:
                self.failed += 1
                continue
            turn = row.number % len(seatings)
            is_new = self.distinct.add(row.course)
            if row.capped:
                self.capped += 1
            else:
                self._distinct_decided += is_new
                self._outcomes[turn, row.starter, row.won] += 1
            self.rounds[row.rounds] += 1
            for player, score in zip(seatings[turn], row.scores, strict=True):
                self.scores[player][score] += 1
            if row.won.count(True) == 1:
                self._note_win(self.routs[seatings[turn][row.won.index(True)]], row)

    def _note_win(self, routs: list[Row], row: Row) -> None:
        if len(routs) == _ROUTS_KEPT and _lopsidedness(row) <= _lopsidedness(routs[-1]):
            return
        if all(row.course != other.course for other in routs):
            routs[:] = sorted([*routs, row], key=_lopsidedness, reverse=True)[:_ROUTS_KEPT]

    def player_in(self, player: int) -> Callable[[Outcome], int]:
        """Finds a player's seat."""
        return lambda outcome: self.batch.seatings[outcome.turn].index(player)

    def _wins(self, seat_in: Callable[[Outcome], int]) -> float:
        outcomes = ((Outcome(*key), count) for key, count in self._outcomes.items())
        return math.fsum(count * outcome.share(seat_in(outcome)) for outcome, count in outcomes)

    @property
    def _weight(self) -> float:
        """What one game counts for in an interval, so that identical games count once."""
        return max(1, self._distinct_decided) / self.decided

    def _rate(self, seat_in: Callable[[Outcome], int]) -> Rate | None:
        """The interval runs from every failed game being lost to every one being won."""
        if not self.decided:
            return None
        wins, weight = self._wins(seat_in), self._weight
        sample = weight * (self.decided + self.failed)
        low, high = interval(weight * wins, sample)[0], interval(weight * (wins + self.failed), sample)[1]
        rate = wins / self.decided
        return Rate(rate, min(low, rate), max(high, rate))

    def player_rate(self, player: int) -> Rate | None:
        return self._rate(self.player_in(player))

    def seat_rate(self, seat: int) -> Rate | None:
        return self._rate(lambda _: seat)

    def starter_rate(self) -> Rate | None:
        """Of whoever took the first turn."""
        return self._rate(lambda outcome: outcome.starter)

    def starting_players(self) -> set[int]:
        return {self.batch.seatings[turn][starter] for turn, starter, _ in self._outcomes}

    def starting_seats(self) -> set[int]:
        return {starter for _, starter, _ in self._outcomes}

    @property
    def seat_titles(self) -> list[str]:
        return [f"Seat {index}, {seat.name}" for index, seat in enumerate(ruleset_of(self.batch.game).seats)]

    @property
    def even_share(self) -> float:
        return (1 - self.drawn / self.decided) / len(self.scores)

    def _edge(self, seat_in: Callable[[Outcome], int]) -> Difference:
        """A share of the games that somebody won, less an even one."""
        seats = len(self.scores)
        if seats == 1 or not self.decided:
            return Difference()
        # Two seats are one question, and a starter who always has the same seat is no further one.
        questions = (seats if seats > 2 else 1) + (len(self.starting_seats()) > 1)
        risk = (RISK if len(self.settings) == 1 else RISK_ON_SEATS / len(self.settings)) / questions
        wins, games, weight = self._wins(seat_in), self.decided - self.drawn, self._weight
        return despite_failures(
            lambda lean: difference_from_share(
                weight * (wins + self.failed * (lean > 0)), weight * (games + self.failed * abs(lean)), 1 / seats, risk
            ),
            self.failed,
        )

    def seat_edge(self, seat: int) -> Difference:
        return self._edge(lambda _: seat)

    @property
    def everyone_started(self) -> bool:
        """If not, the worth of starting cannot be told from the strength of those who did."""
        return len(self.starting_players()) == len(self.scores)

    def starter_edge(self) -> Difference:
        return self._edge(lambda outcome: outcome.starter) if self.everyone_started else Difference()

    def repeats(self) -> str:
        """A warning if some of the games were identical, or else nothing."""
        distinct, finished = self.distinct.count, self.finished
        if distinct == finished:
            return ""
        if distinct == 1:
            return (
                f"All {finished:,} games were identical, move for move: nothing here is left to luck. "
                "This is one game, not a sample, and the intervals are those of one game."
            )
        return (
            f"Only {distinct:,} of the {finished:,} games were different; the rest were identical to one of them. "
            f"The intervals are those of {distinct:,} games."
        )

    def summary(self) -> Json:
        """Rates are null if no game was decided, and means if none was finished."""
        players = [
            {"name": name}
            | _rate_json(self.player_rate(player))
            | {"mean_score": mean(self.scores[player]) if self.finished else None}
            for player, name in enumerate(self.batch.names)
        ]
        seats = [
            {"name": seat.name} | _rate_json(self.seat_rate(index)) | self.seat_edge(index).verdict_json()
            for index, seat in enumerate(ruleset_of(self.batch.game).seats)
        ]
        return {
            "games": self.games,
            "distinct": self.distinct.count,
            "identical": self.finished - self.distinct.count,
            "decided": self.decided,
            "drawn": self.drawn,
            "capped": self.capped,
            "failed": self.failed,
            "steps": self.steps,
            "mean_rounds": mean(self.rounds) if self.finished else None,
            "players": players,
            "actions": kinds_json(self.batch, self.details),
            "by_hand": [work.to_json() for work in handwork_of(self.batch.game)],
            "seats": seats,
            "starter": _rate_json(self.starter_rate()) | self.starter_edge().verdict_json(),
        }
