"""Batches as CSV: one row a game, and no times, so that the same command writes the same bytes."""

import csv
import io
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from emptychair.lab.batch import Batch, Row

# A spreadsheet takes a cell that starts with one of these for a formula or a number.
_NOT_TEXT = tuple("=+-@\t\r0123456789")
_BY_SEAT = ("player", "score", "won")


def as_text(name: str) -> str:
    """A name on one line, which no spreadsheet evaluates."""
    plain = " ".join(name.encode(errors="replace").decode().split())
    return f"'{plain}" if plain.startswith(_NOT_TEXT) else plain


class Sheet:
    """The columns of one batch, or of a comparison, whose batches take turns row by row."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self.batches = batches
        self._seats = max(batch.game.seats for batch in batches)
        self._labels = [[as_text(batch.label)] * (len(batches) > 1) for batch in batches]
        self._names = [[as_text(name) for name in batch.names] for batch in batches]
        self._codes = [batch.code for batch in batches]
        self.columns = [
            *["setting"] * (len(batches) > 1),
            *("index", "seed", "steps", "rounds", "capped"),
            *(f"{column}_{seat}" for seat in range(self._seats) for column in _BY_SEAT),
            *("starter", "course", "error", "batch"),
        ]
        self.heading = ",".join(self.columns) + "\n"

    def _cells(self, which: int, row: Row) -> list[object]:
        names, seating = self._names[which], self.batches[which].seating(row.number)
        cells: list[object] = [*self._labels[which], row.number, row.seed, row.steps]
        absent = [None] * (len(_BY_SEAT) * (self._seats - len(seating)))
        if row.error:
            by_seat = [cell for player in seating for cell in (names[player], None, None)]
            return [*cells, None, None, *by_seat, *absent, None, None, as_text(row.error), self._codes[which]]
        cells += (row.rounds, +row.capped)
        for player, score, won in zip(seating, row.scores, row.won, strict=True):
            cells += (names[player], score, +won)
        return [*cells, *absent, row.starter, row.course, None, self._codes[which]]

    def lines(self, rows: Sequence[Sequence[Row]]) -> str:
        """The lines of the same games under each batch."""
        text = io.StringIO()
        cells = [map(self._cells, itertools.repeat(which), own) for which, own in enumerate(rows)]
        csv.writer(text, lineterminator="\n").writerows(itertools.chain.from_iterable(zip(*cells, strict=True)))
        return text.getvalue()

    def read(self, line: str, which: int, number: int) -> Row | None:
        """A game's row, if the line is exactly what this batch writes for such a game."""
        batch = self.batches[which]
        try:
            cells = next(csv.reader([line]))
            named, seats = dict(zip(self.columns, cells, strict=True)), range(len(batch.seating(number)))
            row = Row(number, batch.seed_of(number), int(named["steps"]), error=named["error"])
            if not row.error:
                scores = tuple(int(named[f"score_{seat}"]) for seat in seats)
                won = tuple(named[f"won_{seat}"] == "1" for seat in seats)
                rounds, capped, starter, course = (int(named[key]) for key in ("rounds", "capped", "starter", "course"))
                row = Row(number, row.seed, row.steps, rounds, bool(capped), scores, won, starter, course)
        except (ValueError, csv.Error, StopIteration):
            return None
        return row if cells == ["" if cell is None else str(cell) for cell in self._cells(which, row)] else None

    def records(self, rows: Iterable[Sequence[Row]]) -> Iterator[dict[str, Any]]:
        """For each game under each batch, its cells by the names of their columns."""
        for same_seed in rows:
            for which, row in enumerate(same_seed):
                yield dict(zip(self.columns, self._cells(which, row), strict=True))
