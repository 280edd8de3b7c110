"""What a batch adds up to. Its size does not grow with the number of games."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from emptychair.engine.fields import Json
from emptychair.lab.batch import Batch, Row
from emptychair.lab.details import Details
from emptychair.lab.statistics import Distinct, interval, mean

_ROUTS_KEPT = 3


class Rate(NamedTuple):
    """A share of the wins, and its 95% interval."""

    win_rate: float
    low: float
    high: float


class Outcome(NamedTuple):
    turn: int
    """Which of the batch's seatings it had."""
    starter: int
    won: tuple[bool, ...]


def lead(row: Row) -> int:
    """How far the best score is ahead of the next."""
    scores = sorted(row.scores)
    return scores[-1] - scores[-2] if len(scores) > 1 else scores[0]


def _lopsidedness(row: Row) -> tuple[int, int]:
    return lead(row), -row.rounds


class Totals:
    """A game that raised an error counts in `games`, `failed` and `steps`, and nowhere else."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.games = self.failed = self.capped = self.steps = 0
        self.distinct = Distinct()
        self.outcomes: Counter[tuple[int, int, tuple[bool, ...]]] = Counter()
        self.rounds: Counter[int] = Counter()
        self.scores: list[Counter[int]] = [Counter() for _ in batch.names]
        self.routs: list[list[Row]] = [[] for _ in batch.names]
        """For each player, its most lopsided wins, the greatest first."""
        self.details = Details()

    @property
    def finished(self) -> int:
        return self.games - self.failed

    def add(self, rows: Iterable[Row]) -> None:
        seatings = self.batch.seatings
        for row in rows:
            self.games += 1
            self.steps += row.steps
            if row.error:
                self.failed += 1
                continue
            turn = row.number % len(seatings)
            self.capped += row.capped
            self.distinct.add(row.course)
            self.outcomes[turn, row.starter, row.won] += 1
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

    def _rate(self, seat_in: Callable[[Outcome], int]) -> Rate:
        """A shared win counts as a share. Identical games count once in the interval."""
        wins = 0.0
        for key, count in sorted(self.outcomes.items()):
            outcome = Outcome(*key)
            wins += count / sum(outcome.won) if outcome.won[seat_in(outcome)] else 0.0
        rate, sample = wins / self.finished, self.distinct.count
        return Rate(rate, *interval(rate * sample, sample))

    def player_rate(self, player: int) -> Rate:
        return self._rate(lambda outcome: self.batch.seatings[outcome.turn].index(player))

    def seat_rate(self, seat: int) -> Rate:
        return self._rate(lambda _: seat)

    def starter_rate(self) -> Rate:
        """Of whoever took the first turn."""
        return self._rate(lambda outcome: outcome.starter)

    def starting_players(self) -> set[int]:
        return {self.batch.seatings[turn][starter] for turn, starter, _ in self.outcomes}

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
        """Rates and means are null if no game was finished."""
        unknown = dict.fromkeys(Rate._fields)
        players = [
            {"name": name}
            | (self.player_rate(player)._asdict() if self.finished else unknown)
            | {"mean_score": mean(self.scores[player]) if self.finished else None}
            for player, name in enumerate(self.batch.names)
        ]
        return {
            "games": self.games,
            "distinct": self.distinct.count,
            "identical": self.finished - self.distinct.count,
            "capped": self.capped,
            "failed": self.failed,
            "steps": self.steps,
            "mean_rounds": mean(self.rounds) if self.finished else None,
            "players": players,
            "starter": self.starter_rate()._asdict() if self.finished else unknown,
        }
