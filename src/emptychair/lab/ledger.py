"""The CSV file of a batch that is under way. It grows run by run, so that a stop loses no finished row."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from emptychair.inputs.errors import InputError
from emptychair.inputs.files import is_standard_output, is_stream, writing, writing_to
from emptychair.lab.batch import Row
from emptychair.lab.csv_format import CsvFormat
from emptychair.lab.kept import KeptRows


def _lock(file: BinaryIO) -> bool:
    """False if another batch has the file. The system frees it when its process ends, however that happens."""
    from filelock import lock_descriptor

    try:
        return lock_descriptor(file.fileno(), blocking=False)
    except OSError:
        # Some network disks have no locks.
        return True


class Ledger:
    """It holds its file from the start, and changes nothing in it until there are rows to add."""

    def __init__(self, csv_format: CsvFormat, path: Path) -> None:
        self.csv_format = csv_format
        self.path = path
        self._length = 0
        self._has_begun = False
        self._is_stream, self._is_new = is_stream(path), not os.path.lexists(path)
        with writing_to(path):
            self._file = self._open_stream() if self._is_stream else self._take()
        self._kept = KeptRows(csv_format, self._file, path)

    def _open_stream(self) -> BinaryIO:
        return os.fdopen(os.dup(1), "wb") if is_standard_output(self.path) else self.path.open("ab")

    def _take(self) -> BinaryIO:
        file = self.path.open("a+b")
        # The batch that had it until now may have removed it, or written it anew.
        if _lock(file) and self.path.exists() and os.path.samestat(os.fstat(file.fileno()), self.path.stat()):
            return file
        file.close()
        raise InputError(f"Another batch is writing to {self.path}; wait for it to end, or choose another name.")

    def kept_rows(self) -> Iterator[list[Row]]:
        """The rows that the file holds, after which it will go on."""
        if not self._is_stream:
            with writing_to(self.path):
                yield from self._kept
            self._length = self._kept.length

    def restore(self) -> None:
        """Gives a file that another program has saved the form that it had, so that rows can be added."""
        if self._kept.is_as_written:
            return
        with writing(self.path) as file:
            file.write(self.csv_format.heading)
            for rows in self._kept:
                file.write(self.csv_format.lines([[row] for row in rows]))
            # Windows replaces no file that is open.
            self._file.close()
        with writing_to(self.path):
            self._file = self._take()
            self._length = self.path.stat().st_size

    def add(self, lines: str) -> None:
        with writing_to(self.path):
            if not self._has_begun:
                self._has_begun = True
                lines = lines if self._length else self.csv_format.heading + lines
                if not self._is_stream:
                    self._file.seek(self._length)
                    self._file.truncate()
            self._file.write(lines.encode())
            self._file.flush()

    def _remove_if_unused(self) -> None:
        if self._is_new and not self.path.stat().st_size:
            self.path.unlink()

    def close(self) -> None:
        """An unused file goes while it is locked, so that no other batch takes it, except on Windows, which refuses."""
        steps = [self._remove_if_unused, self._file.close]
        for step in reversed(steps) if os.name == "nt" else steps:
            # All is flushed, or else `add` has raised the error already.
            with suppress(OSError):
                step()
