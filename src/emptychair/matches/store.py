"""The stored matches: one SQLite file, and one transaction for each change."""

import json
import os
import secrets
import sqlite3
import threading
from collections import OrderedDict
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import platformdirs

from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json, show
from emptychair.matches.database import Database, is_damage
from emptychair.matches.finished import finished
from emptychair.matches.match import Match, OutOfTurn
from emptychair.matches.rows import columns, read_match, read_options, read_summary

# Open matches are kept in memory up to about this many steps in all: enough for fifty long games at once.
_STEPS_IN_MEMORY = 75_000
_OVERHEAD_IN_STEPS = 200
_LISTED = """SELECT updated, number, id, step, created, summary,
    CASE WHEN json_valid(head) THEN json_extract(head, '$.options') END FROM matches"""

Place = tuple[str, int]
"""Where a match stands in the list: its last play, and its number."""


class NotFound(InputError):
    pass


@dataclass(frozen=True)
class Stored:
    """A match as it stands on disk. Its `match` is shared, so a change is made to a copy."""

    id: str
    step: int
    match: Match
    created: str
    updated: str
    """Both in ISO 8601, in UTC."""

    @classmethod
    def new(cls, match: Match) -> "Stored":
        """As it will stand once it is inserted."""
        now = _now()
        return cls(secrets.token_hex(6), 0, match, now, now)

    def changed(self, match: Match) -> "Stored":
        """As it will stand once it is updated."""
        return Stored(self.id, self.step + 1, match, self.created, _now())


@dataclass(frozen=True)
class Rows:
    """A match as the texts that the store keeps of it. Reading these replays nothing."""

    id: str
    created: str
    updated: str
    head: str
    length: int
    entries: dict[int, str]


def home() -> Path:
    return Path(os.environ.get("EMPTYCHAIR_HOME") or platformdirs.user_data_dir("emptychair", False)).expanduser()


def stale(step: int) -> OutOfTurn:
    return OutOfTurn(f"The match has moved on to step {step}, so nothing was played; look at the table again.")


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _time(stored: Any) -> str:
    """A stored time or, if it is damaged, the present."""
    try:
        return datetime.fromisoformat(stored).isoformat(timespec="seconds")
    except (ValueError, TypeError):
        return _now()


def _plain(id: str) -> str:
    return id.strip().lower().encode(errors="replace").decode()


def _step_of(db: sqlite3.Connection, id: str) -> int:
    row = db.execute("SELECT CAST(step AS INTEGER) FROM matches WHERE id = ?", (id,)).fetchone()
    if row is None:
        raise NotFound(f"There is no stored match {show(id)}; `emptychair matches` and the first screen list them.")
    return int(row[0] or 0)


def _write_entries(db: sqlite3.Connection, stored: Stored, unchanged: int) -> None:
    """Writes the log of a match whose first `unchanged` entries are on disk already."""
    db.execute("DELETE FROM entries WHERE match = ? AND number >= ?", (stored.id, unchanged))
    fresh = enumerate((stored.match.entries + stored.match.undone)[unchanged:], unchanged)
    rows = ((stored.id, number, json.dumps(entry.to_json())) for number, entry in fresh)
    db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)


def _rows_of(db: sqlite3.Connection, id: str) -> Rows:
    query = "SELECT created, updated, head, length FROM matches WHERE id = ?"
    created, updated, head, length = db.execute(query, (id,)).fetchone()
    entries = dict(db.execute("SELECT number, entry FROM entries WHERE match = ?", (id,)))
    return Rows(id, _time(created), _time(updated), head, length, entries)


def _rows_round_damage(db: sqlite3.Connection, before: Place | None, count: int) -> list[Any]:
    """The rows of a listing, found through the index of ids and read one by one, so that a bad page stops none."""
    rows: list[Any] = []
    for number, id in sorted(db.execute("SELECT number, id FROM matches ORDER BY id")):
        try:
            row = db.execute(f"{_LISTED} WHERE number = ?", (number,)).fetchone()
        except sqlite3.DatabaseError:
            row = None
        # One that cannot be read stands beside the match that was made before it.
        rows.append((str(row[0]), *row[1:]) if row else (rows[-1][0] if rows else "", number, id, 0, "", "", ""))
    return sorted((row for row in rows if not before or row[:2] < before), reverse=True)[:count]


def _listed(updated: Any, number: int, id: Any, step: Any, created: Any, summary: Any, options: Any) -> Json:
    times = {"created": _time(created), "updated": _time(updated)}
    listed = {"id": str(id), "step": step if isinstance(step, int) else 0, "options": read_options(options)}
    return read_summary(summary) | listed | times


class _OpenMatches:
    """The matches used most lately, which need not be replayed."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Stored] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def _drop(self, id: str) -> None:
        if dropped := self._kept.pop(id, None):
            self._size -= len(dropped.match.entries) + _OVERHEAD_IN_STEPS

    def keep(self, stored: Stored) -> Stored:
        with self._lock:
            self._drop(stored.id)
            self._kept[stored.id] = stored
            self._size += len(stored.match.entries) + _OVERHEAD_IN_STEPS
            while self._size > _STEPS_IN_MEMORY and len(self._kept) > 1:
                self._drop(next(iter(self._kept)))
        return stored

    def find(self, id: str, step: int) -> Stored | None:
        with self._lock:
            kept = self._kept.get(id)
            if kept is None or kept.step != step:
                return None
            self._kept.move_to_end(id)
            return kept


class Store:
    """Safe for many threads, and for several processes on one file."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "matches.sqlite"
        self._database = Database(self.path)
        self._open = _OpenMatches()

    def close(self) -> None:
        self._database.close()

    def reopen(self) -> None:
        """Forgets all that it has read, for a file that was replaced by other means than SQLite's."""
        older, self._database, self._open = self._database, Database(self.path), _OpenMatches()
        older.close()

    def add(self, *matches: Match) -> list[Stored]:
        return self.insert(*map(Stored.new, matches))

    def insert(self, *added: Stored) -> list[Stored]:
        """Stores new matches: all of them, or none. An id is never one that is in use."""
        rows = [columns(new.match) | {"id": new.id, "created": new.created, "now": new.updated} for new in added]
        with self._database.transaction(writes=True) as db:
            db.executemany(
                "INSERT INTO matches VALUES (NULL, :id, :game, 0, :created, :now, :length, :outcome, :summary, :head)",
                rows,
            )
            for stored in added:
                _write_entries(db, stored, 0)
        return [self._open.keep(stored) for stored in added]

    def replace(self, old: Stored, match: Match) -> Stored:
        return self.update(old, old.changed(match))

    def update(self, old: Stored, new: Stored) -> Stored:
        """Stores a changed match, unless somebody else has changed it since `old`."""
        match = new.match
        before, after = old.match.entries + old.match.undone, match.entries + match.undone
        unchanged = min(len(before), len(after))
        while unchanged and before[unchanged - 1] is not after[unchanged - 1]:
            unchanged -= 1
        row = columns(match) | {"id": new.id, "step": new.step, "now": new.updated}
        with self._database.transaction(writes=True) as db:
            if (step := _step_of(db, old.id)) != old.step:
                raise stale(step)
            db.execute(
                "UPDATE matches SET step = :step, updated = :now, length = :length, outcome = :outcome, "
                "summary = :summary, head = :head WHERE id = :id",
                row,
            )
            _write_entries(db, new, unchanged)
        return self._open.keep(new)

    def get(self, id: str) -> Stored:
        id = _plain(id)
        with self._database.transaction(writes=False) as db:
            step = _step_of(db, id)
            if kept := self._open.find(id, step):
                return kept
            rows = _rows_of(db, id)
        try:
            match = read_match(rows.head, rows.length, rows.entries)
        except InputError as error:
            raise InputError(f"The stored match {id} cannot be opened; the others are unharmed. {error}") from None
        return self._open.keep(Stored(id, step, match, rows.created, rows.updated))

    def ids(self, start: str = "") -> list[str]:
        """Those that begin with `start`, oldest first."""
        query = "SELECT id FROM matches WHERE id >= ? AND id < ? ORDER BY number"
        with self._database.transaction(writes=False) as db:
            return [id for (id,) in db.execute(query, (start, f"{start}\N{REPLACEMENT CHARACTER}"))]

    def with_seed(self, game: str, seed: int) -> dict[str, str]:
        """When each of a game's matches with this seed was started, by its id, oldest first."""
        query = """SELECT id, created FROM matches
            WHERE game = ? AND CASE WHEN json_valid(head) THEN json_extract(head, '$.seed') END = ? ORDER BY number"""
        with self._database.transaction(writes=False) as db:
            return {str(id): _time(created) for id, created in db.execute(query, (game, seed))}

    def rows(self, id: str) -> Rows:
        with self._database.transaction(writes=False) as db:
            _step_of(db, id)
            return _rows_of(db, id)

    def delete(self, id: str) -> None:
        id = _plain(id)
        with self._database.transaction(writes=True) as db:
            _step_of(db, id)
            db.execute("DELETE FROM matches WHERE id = ?", (id,))
            db.execute("DELETE FROM entries WHERE match = ?", (id,))

    def page(self, before: Place | None, size: int) -> tuple[list[Json], Place | None]:
        """Summaries, the last played first, and the `before` of the next page if there is one."""
        older = "WHERE (updated, number) < (?, ?)" if before else ""
        query = f"{_LISTED} {older} ORDER BY updated DESC, number DESC LIMIT ?"
        with self._database.transaction(writes=False) as db:
            try:
                rows = db.execute(query, (*(before or ()), size + 1)).fetchall()
            except sqlite3.DatabaseError as error:
                if not is_damage(error):
                    raise
                rows = _rows_round_damage(db, before, size + 1)
        following = (str(rows[size - 1][0]), rows[size - 1][1]) if len(rows) > size else None
        return [_listed(*row) for row in rows[:size]], following

    def results(self, game: str) -> list[Json]:
        """A game's finished matches, in the order in which they ended. Of copies, only the first stored is there.

        Each has `options`, `players`, `winners`, `assisted`, `scores`, `ended`, the names of the tables of its `data`,
        and `from_opening`, false if it began at a position. Copies have the same seed and the same steps, as a match
        and its imported save do.
        """
        with self._database.transaction(writes=False) as db:
            return finished(db, game)
