"""What a batch adds up to."""

import math
from collections.abc import Iterable

from emptychair.engine.fields import Json
from emptychair.lab.batch import Batch, Row

_Z_95 = 1.959964


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    rate, spread = wins / games, _Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(max(0.0, rate * (1 - rate)) * spread + spread**2 / 4) / (1 + spread)
    return max(0.0, min(rate, middle - half)), min(1.0, max(rate, middle + half))


class Totals:
    def __init__(self, batch: Batch) -> None:
        self.names = batch.names
        self.games = self.capped = self.steps = 0
        self.wins = [0.0] * len(self.names)
        self.points = [0] * len(self.names)

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.games += 1
            self.capped += row.capped
            self.steps += row.steps
            for player, score in zip(row.seating, row.scores, strict=True):
                self.points[player] += score
            for seat in row.winners:
                self.wins[row.seating[seat]] += 1 / len(row.winners)

    def summary(self, seconds: float) -> Json:
        players = []
        for name, wins, points in zip(self.names, self.wins, self.points, strict=True):
            low, high = interval(wins, self.games)
            rates = {"win_rate": wins / self.games, "low": low, "high": high}
            players.append({"name": name} | rates | {"mean_score": points / self.games})
        return {"games": self.games, "capped": self.capped, "steps": self.steps, "seconds": seconds, "players": players}
