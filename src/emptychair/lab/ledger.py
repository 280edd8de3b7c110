"""The CSV file of a batch that is under way. It grows run by run, so that a stop loses no finished row."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from emptychair.engine.errors import InputError
from emptychair.engine.files import is_standard_output
from emptychair.lab.batch import Row
from emptychair.lab.sheet import Sheet

_LONGEST_LINE = 100_000


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Names the file in an error of the disk."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def is_stream(path: Path) -> bool:
    return is_standard_output(path) or (os.path.exists(path) and not path.is_file() and not path.is_dir())  # noqa: PTH110


def check_writable(path: Path) -> None:
    """Finds out now, and not after hours of play, while leaving the file as it is."""
    with writing_to(path):
        if not is_stream(path):
            is_new = not os.path.lexists(path)
            path.open("ab").close()
            if is_new:
                path.unlink()


def kept_rows(sheet: Sheet, file: BinaryIO, name: object) -> Iterator[list[Row]]:
    """The rows of each game that is finished under every batch. The file is left where the last of them ends."""

    def next_line() -> str:
        return file.readline(_LONGEST_LINE).decode(errors="replace")

    def refuse(line: int, fault: str) -> InputError:
        return InputError(f"{name}, line {line}: {fault} Resume with the same command and the file as it was written.")

    if (heading := next_line()) != sheet.heading:
        if sheet.heading.startswith(heading):
            file.seek(0)
            return
        resaved = ("index" in heading and sheet.heading.strip() in heading) or "\0" in heading
        raise refuse(1, "It was saved anew by another program." if resaved else "These are not this batch’s columns.")
    count = len(sheet.batches)
    for number in range(sheet.batches[0].games + 1):
        end, rows = file.tell(), []
        for which, batch in enumerate(sheet.batches):
            line, place = next_line(), 2 + number * count + which
            if not line.endswith("\n") and len(line) < _LONGEST_LINE:
                file.seek(end)
                return
            if number == batch.games:
                raise refuse(place, f"It has more than the {batch.games:,} games that are asked for.")
            if not (row := sheet.read(line, which, number)):
                raise refuse(place, f"This is not game {number} of these settings, players and seed.")
            rows.append(row)
        yield rows


class Ledger:
    def __init__(self, sheet: Sheet, path: Path) -> None:
        check_writable(path)
        self.sheet = sheet
        self.path = path
        self._length = 0
        self._file: BinaryIO | None = None

    def resume(self) -> Iterator[list[Row]]:
        """The rows that the file holds, after which it will go on. A line that was cut short does not count."""
        if is_stream(self.path):
            raise InputError(f"{self.path} is not a file, so a batch cannot be resumed from it.")
        with writing_to(self.path), suppress(FileNotFoundError), self.path.open("rb") as file:
            yield from kept_rows(self.sheet, file, self.path)
            self._length = file.tell()

    def _open(self) -> BinaryIO:
        if is_standard_output(self.path):
            return os.fdopen(os.dup(1), "wb")
        file = self.path.open("ab")
        if not is_stream(self.path):
            file.truncate(self._length)
        return file

    def add(self, lines: str) -> None:
        """What the file held before stays until there are rows to replace it."""
        with writing_to(self.path):
            if not self._file:
                self._file = self._open()
                lines = lines if self._length else self.sheet.heading + lines
            self._file.write(lines.encode())
            self._file.flush()

    def close(self) -> None:
        if self._file:
            # All is flushed, or else `add` has raised the error already.
            with suppress(OSError):
                self._file.close()
