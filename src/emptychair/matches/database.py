"""The store's SQLite file: its tables, its transactions, and what to say when it fails."""

import math
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from emptychair.inputs.errors import StorageError
from emptychair.matches.privacy import keep_private, make_private

STORE_FORMAT = 1
# A store may lack it, and then is only slower to list.
_BY_LAST_PLAY = "CREATE INDEX IF NOT EXISTS last_play ON matches (updated, number)"
_SCHEMA = (
    """CREATE TABLE matches (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        step INTEGER NOT NULL,
        created TEXT NOT NULL,
        updated TEXT NOT NULL,
        length INTEGER NOT NULL,  -- entries from here on were undone, and wait for redo
        outcome TEXT,  -- null until the match is over; the same text for matches that were set up and ended alike
        summary TEXT NOT NULL,
        head TEXT NOT NULL
    )""",
    "CREATE INDEX outcomes ON matches (game, outcome) WHERE outcome IS NOT NULL",
    _BY_LAST_PLAY,
    """CREATE TABLE entries (
        match TEXT NOT NULL,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (match, number)
    ) WITHOUT ROWID""",
    f"PRAGMA user_version = {STORE_FORMAT}",
)
_SECONDS_TO_WAIT = 30
# What comes this soon after a wait in vain has been queueing for a thread meanwhile.
_SECONDS_OF_QUEUE = 1

_ELSEWHERE = "or set EMPTYCHAIR_HOME to another folder"
_DAMAGED = f"Export the matches that still open, then move the file away {_ELSEWHERE}."
_REMEDIES = {
    sqlite3.SQLITE_BUSY: "Close the other program that is using the file, and try again.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: f"Move the file away, {_ELSEWHERE}.",
}
_USUAL_REMEDY = f"Check that the disk has room and the folder can be written, {_ELSEWHERE}."
_PLAINLY = {
    sqlite3.SQLITE_BUSY: "Another program is using your matches, so nothing was changed. Close it, and try again.",
    sqlite3.SQLITE_CORRUPT: "Part of your stored matches is damaged, so nothing was changed. Export those that open.",
}


def _code(error: Exception) -> int:
    """SQLite's primary code, which is the low byte of its extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: sqlite3.Error) -> bool:
    return _code(error) == sqlite3.SQLITE_CORRUPT


class Database:
    """Safe for many threads, and for several processes on one file.

    It keeps SQLite's rollback journal rather than a write-ahead log, so that at rest the store is one file, which
    can be copied as a backup and read in a read-only folder.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._gave_up_at = -math.inf
        try:
            make_private(path.parent)
            self._db = sqlite3.connect(path, timeout=_SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from None
        keep_private(path)
        # A damaged byte then spoils one match, not every query that reads its row.
        self._db.text_factory = lambda raw: raw.decode(errors="replace")
        try:
            self._prepare()
        except StorageError:
            self._db.close()
            raise

    def _prepare(self) -> None:
        try:
            # With FULL, a power cut can bring the deleted journal back, which would undo the last change.
            self._db.execute("PRAGMA synchronous = EXTRA")
            # On macOS a plain fsync leaves the change in the drive's cache.
            self._db.execute("PRAGMA fullfsync = ON")
        except sqlite3.Error as error:
            raise self._failure(error) from None
        with self.transaction(writes=False) as db:
            is_new = self._format() == 0
            is_indexed = bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'last_play'").fetchall())
        if is_new:
            with self.transaction(writes=True) as db:
                for statement in _SCHEMA if self._format() == 0 else ():
                    db.execute(statement)
        elif not is_indexed:
            # A store that is read-only or damaged still opens.
            with suppress(StorageError), self.transaction(writes=True) as db:
                db.execute(_BY_LAST_PLAY)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _format(self) -> int:
        found: int = self._db.execute("PRAGMA user_version").fetchone()[0]
        if found > STORE_FORMAT:
            raise StorageError(f"{self._path} was written by a newer Empty Chair (format {found}); upgrade to open it.")
        if found < 1 and self._db.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise StorageError(f"{self._path} is another program’s database. Move it away, {_ELSEWHERE}.")
        return found

    def _failure(self, error: Exception) -> StorageError:
        return StorageError(
            f"The stored matches in {self._path} cannot be used ({getattr(error, 'strerror', error)}), "
            f"so nothing was changed. {_REMEDIES.get(_code(error), _USUAL_REMEDY)}",
            _PLAINLY.get(_code(error), ""),
        )

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """The connection, for one thread. Those that queue for a locked file share one wait, and do not add theirs."""
        asked = time.monotonic()
        with self._lock:
            has_waited = asked < self._gave_up_at + _SECONDS_OF_QUEUE
            seconds = 0 if has_waited else max(asked + _SECONDS_TO_WAIT - time.monotonic(), 0)
            try:
                self._db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
                yield
            except sqlite3.Error as error:
                if _code(error) == sqlite3.SQLITE_BUSY and not has_waited:
                    self._gave_up_at = time.monotonic()
                raise self._failure(error) from None

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        with self._turn(), self._db:
            self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            # A newer release may have converted the file since it was opened.
            self._format()
            yield self._db
            if not writes:
                # A commit would fail after a damaged page, even one that the reader has got round.
                self._db.rollback()
