"""Batches as CSV: one row a game, and no times, so that the same command writes the same bytes."""

import csv
import dataclasses
import io
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from emptychair.inputs.fields import show
from emptychair.lab.batch import Batch, Row

# A spreadsheet takes a cell that starts with one of these for a formula or a number.
_NOT_TEXT = tuple("=+-@\t\r0123456789")
_BY_SEAT = ("player", "score", "won")


class Misfit(ValueError):
    """Why a line is not the row that a batch has in its place."""


def line_of(cells: Sequence[object]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerow(cells)
    return text.getvalue()


def _whole(named: dict[str, str], column: str) -> int:
    try:
        return int(named[column])
    except ValueError:
        raise Misfit(
            f"Its {column} is {show(named[column])}, where a whole number was written; "
            "a spreadsheet may have rounded or reformatted it."
        ) from None


def as_text(name: str) -> str:
    """A name on one line, which no spreadsheet evaluates."""
    plain = " ".join(name.encode(errors="replace").decode().split())
    return f"'{plain}" if plain.startswith(_NOT_TEXT) else plain


class CsvFormat:
    """The columns of one batch, or of a comparison, whose batches take turns row by row."""

    def __init__(self, batches: Sequence[Batch]) -> None:
        self.batches = batches
        self._seats = max(batch.game.seats for batch in batches)
        self._labels = [[as_text(batch.label)] * (len(batches) > 1) for batch in batches]
        self._names = [[as_text(name) for name in batch.names] for batch in batches]
        self._codes = [batch.code for batch in batches]
        # Release 0.1 left the source of a user's player or game out of the code.
        self._bare_codes = [dataclasses.replace(batch, versions=()).code for batch in batches]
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

    def is_cut_short(self, cells: Sequence[str], which: int, number: int) -> bool:
        """Whether these cells could be the start of a game's row, and are not all of it."""
        known = [*self._labels[which], str(number), str(self.batches[which].seed_of(number))]
        if any(cell != ours for cell, ours in zip(cells[:-1], known, strict=False)):
            return False
        codes = (self._codes[which], self._bare_codes[which])
        is_in_code = len(cells) == len(self.columns) and any(code.startswith(cells[-1]) for code in codes)
        return len(cells) < len(self.columns) or (is_in_code and cells[-1] not in codes)

    def read(self, cells: Sequence[str], which: int, number: int) -> Row:
        """A game's row, if the cells are just what this batch writes for such a game."""
        if len(cells) != len(self.columns):
            raise Misfit(f"It has {len(cells)} cells, and a row has {len(self.columns)}.")
        batch, named = self.batches[which], dict(zip(self.columns, cells, strict=True))
        if named["batch"] not in (self._codes[which], self._bare_codes[which]):
            edited = ", or from before an edit to your player or game" * any(batch.versions)
            raise Misfit(
                f"This is not game {number} of this batch: "
                f"it comes from other options, corrections, players or another seed{edited}."
            )
        if _whole(named, "index") != number:
            raise Misfit(f"This is not game {number} but game {named['index']}; rows have been sorted or removed.")
        _whole(named, "seed")
        row = Row(number, batch.seed_of(number), _whole(named, "steps"), error=named["error"])
        if not row.error:
            seats = range(len(batch.seating(number)))
            scores = tuple(_whole(named, f"score_{seat}") for seat in seats)
            won = tuple(named[f"won_{seat}"] == "1" for seat in seats)
            rounds, capped, starter, course = (_whole(named, key) for key in ("rounds", "capped", "starter", "course"))
            row = Row(number, row.seed, row.steps, rounds, bool(capped), scores, won, starter, course)
        ours = ["" if cell is None else str(cell) for cell in self._cells(which, row)[:-1]]
        for column, cell, written in zip(self.columns, cells, ours, strict=False):
            if cell != written:
                raise Misfit(f"Its {column} is {show(cell)}, where this batch has {show(written)}.")
        return row

    def records(self, rows: Iterable[Sequence[Row]]) -> Iterator[dict[str, Any]]:
        """For each game under each batch, its cells by the names of their columns."""
        for same_seed in rows:
            for which, row in enumerate(same_seed):
                yield dict(zip(self.columns, self._cells(which, row), strict=True))
