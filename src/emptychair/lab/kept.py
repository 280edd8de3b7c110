"""The rows that a batch's CSV holds, as we wrote them or as a spreadsheet has saved them."""

import csv
import io
import json
from collections.abc import Iterator
from typing import BinaryIO

from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import show
from emptychair.lab.batch import Row
from emptychair.lab.csv_format import CsvFormat, Misfit, line_of

_LONGEST_LINE = 100_000
_SEPARATORS = ",;\t|"


class NotOurRows(InputError):
    """A file is not the start of this batch."""


def _split(line: str, separator: str) -> list[str]:
    try:
        cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
    except csv.Error:
        return [line]
    while cells and not cells[-1]:
        cells.pop()
    return cells


class KeptRows:
    """Yields the rows of each game that is finished under every batch. A line that was cut short does not count."""

    def __init__(self, csv_format: CsvFormat, file: BinaryIO, name: object) -> None:
        self._format, self._file, self._name = csv_format, file, name
        self._place = self._bytes_read = 0
        self.is_as_written = True
        """Whether the file is byte for byte as we write it, so that rows can be added to it."""
        self.length = 0
        """If so, where the last game that was yielded ends."""

    def _refusal(self, fault: object) -> NotOurRows:
        return NotOurRows(f"{self._name}, line {self._place}: {fault}")

    def _lines(self, text: io.TextIOWrapper) -> Iterator[str]:
        """Those that hold anything."""
        while line := text.readline(_LONGEST_LINE):
            self._place += 1
            self._bytes_read += len(line.encode())
            if line.strip(f' \r\n\0"{_SEPARATORS}') and not line.startswith("sep="):
                yield line
            else:
                self.is_as_written = False

    def _separator(self, heading: str) -> str:
        ours = self._format.columns
        separator = max(_SEPARATORS, key=heading.count)
        found = [cell.casefold() for cell in _split(heading, separator)]
        if found == ours:
            return separator
        if not {"index", "seed"} & set(found):
            raise self._refusal(f"These are not this batch’s columns, which begin {', '.join(ours[:3])}.")
        lacking, more = [each for each in ours if each not in found], [each for each in found if each not in ours]
        causes = [f"it lacks {join_words(lacking)}"] * bool(lacking)
        causes += [f"it also has {join_words(map(show, more[:5]))}"] * bool(more)
        raise self._refusal(f"These are not this batch’s columns: {'; '.join(causes) or 'they are in another order'}.")

    def _row(self, line: str, separator: str, which: int, number: int) -> Row | None:
        cells = _split(line, separator)
        if not line.endswith(("\n", "\r")) and self._format.is_cut_short(cells, which, number):
            return None
        try:
            row = self._format.read(cells, which, number)
        except Misfit as fault:
            raise self._refusal(fault) from None
        if line != ",".join(cells) + "\n" and line != line_of(cells):
            self.is_as_written = False
        return row

    def _games(self, lines: Iterator[str]) -> Iterator[list[Row]]:
        heading, batches = next(lines, ""), self._format.batches
        if heading != self._format.heading:
            if self._format.heading.startswith(heading):
                return
            self.is_as_written = False
        separator, self.length = self._separator(heading), self._bytes_read
        rows: list[Row] = []
        for count, line in enumerate(lines):
            number, which = divmod(count, len(batches))
            if not (row := self._row(line, separator, which, number)):
                return
            if number == batches[0].games:
                raise self._refusal(f"It has more than the {number:,} games that are asked for.")
            rows.append(row)
            if len(rows) == len(batches):
                self.length = self._bytes_read
                yield rows
                rows = []

    def __iter__(self) -> Iterator[list[Row]]:
        self._file.seek(0)
        encoding = json.detect_encoding(self._file.read(4))
        self._file.seek(0)
        self._place, self._bytes_read, self.is_as_written = 0, 0, encoding == "utf-8"
        # A stop can cut a letter in two. Any other damage makes a cell differ from what this batch writes.
        text = io.TextIOWrapper(self._file, encoding, "replace", newline="")
        try:
            yield from self._games(self._lines(text))
        finally:
            if not text.closed:
                text.detach()
