"""A batch as CSV: one row a game, and no times, so that the same command writes the same bytes."""

import csv
from collections.abc import Iterable
from typing import TextIO

from emptychair.lab.batch import Batch, Row


class Sheet:
    def __init__(self, batch: Batch, file: TextIO) -> None:
        # A proper name starts with a letter or an underscore, so no spreadsheet takes it for a formula.
        self._names = batch.names
        self._writer = csv.writer(file, lineterminator="\n")
        by_seat = [f"{column}_{seat}" for seat in range(batch.game.seats) for column in ("player", "score", "won")]
        self._writer.writerow(["index", "seed", "steps", "rounds", "capped", *by_seat])

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            cells: list[object] = [row.number, row.seed, row.steps, row.rounds, int(row.capped)]
            for seat, player in enumerate(row.seating):
                cells += (self._names[player], row.scores[seat], int(seat in row.winners))
            self._writer.writerow(cells)
