"""The stored matches: one SQLite file, and one transaction for each change."""

import json
import os
import secrets
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import platformdirs

from emptychair.engine.errors import InputError, StorageError
from emptychair.engine.events import sentence
from emptychair.engine.fields import Field, Json, show
from emptychair.engine.game import ruleset_of
from emptychair.matches.log import read_entry
from emptychair.matches.match import Match, OutOfTurn
from emptychair.matches.saves import SaveReader, save_head

STORE_FORMAT = 1
_SCHEMA = (
    """CREATE TABLE matches (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        step INTEGER NOT NULL,
        created TEXT NOT NULL,
        updated TEXT NOT NULL,
        length INTEGER NOT NULL,  -- entries from here on were undone, and wait for redo
        summary TEXT NOT NULL,
        head TEXT NOT NULL
    )""",
    """CREATE TABLE entries (
        match TEXT NOT NULL,
        number INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (match, number)
    ) WITHOUT ROWID""",
    f"PRAGMA user_version = {STORE_FORMAT}",
)
_SECONDS_TO_WAIT = 10
# Open matches are kept in memory up to about this many steps in all.
_STEPS_IN_MEMORY = 30_000
_OVERHEAD_IN_STEPS = 200


class NotFound(InputError):
    pass


@dataclass(frozen=True)
class Stored:
    """A match as it stands on disk. Its `match` is shared, so a change is made to a copy."""

    id: str
    step: int
    match: Match


def home() -> Path:
    return Path(os.environ.get("EMPTYCHAIR_HOME") or platformdirs.user_data_dir("emptychair", False)).expanduser()


def stale(step: int) -> OutOfTurn:
    return OutOfTurn(f"The match has moved on to step {step}, so nothing was played; look at the table again.")


def _summary(match: Match) -> Json:
    seats = zip(ruleset_of(match.game).seats, match.seat_players, strict=True)
    return {
        "game": match.game.name,
        "title": match.game.title,
        "seats": [{"name": sentence(seat.name), "colour": seat.colour, "player": player} for seat, player in seats],
        "round": match.state.round,
        "scores": match.result.scores if match.result else match.state.scores(),
        "waiting": match.waiting,
        "winners": match.result.winners if match.result else [],
        "assisted": match.assisted,
    }


def _listed(summary: str) -> Json:
    try:
        return dict(json.loads(summary))
    except (ValueError, TypeError):
        return {"title": "A damaged match", "damaged": True}


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Store:
    """Safe for many threads, and for several processes on one file."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "matches.sqlite"
        self._lock = threading.Lock()
        self._open: OrderedDict[str, Stored] = OrderedDict()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, _SECONDS_TO_WAIT, isolation_level=None, check_same_thread=False)
            self._db.execute("PRAGMA synchronous = FULL")
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from None
        with self._transaction(writes=False) as db:
            is_new = self._format(db) == 0
        if is_new:
            with self._transaction(writes=True) as db:
                for statement in _SCHEMA if self._format(db) == 0 else ():
                    db.execute(statement)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _format(self, db: sqlite3.Connection) -> int:
        found: int = db.execute("PRAGMA user_version").fetchone()[0]
        if found > STORE_FORMAT:
            raise StorageError(f"{self.path} was written by a newer Empty Chair (format {found}); upgrade to open it.")
        return found

    def _failure(self, error: Exception) -> StorageError:
        return StorageError(
            f"The stored matches in {self.path} cannot be used ({error}), so nothing was changed. Check that the "
            "disk has room and the folder can be written, or set EMPTYCHAIR_HOME to another folder."
        )

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield self._db
            except sqlite3.Error as error:
                raise self._failure(error) from None

    def _remember(self, stored: Stored) -> Stored:
        with self._lock:
            self._open[stored.id] = stored
            self._open.move_to_end(stored.id)
            size = sum(len(kept.match.entries) + _OVERHEAD_IN_STEPS for kept in self._open.values())
            while size > _STEPS_IN_MEMORY and len(self._open) > 1:
                size -= len(self._open.popitem(last=False)[1].match.entries) + _OVERHEAD_IN_STEPS
        return stored

    def _step_of(self, db: sqlite3.Connection, id: str) -> int:
        row = db.execute("SELECT step FROM matches WHERE id = ?", (id,)).fetchone()
        if row is None:
            raise NotFound(f"There is no stored match {show(id)}; `emptychair matches` and the first screen list them.")
        return int(row[0])

    def _write(self, db: sqlite3.Connection, stored: Stored, unchanged: int) -> None:
        """Writes a match whose first `unchanged` entries are on disk already."""
        match = stored.match
        db.execute(
            "UPDATE matches SET step = ?, updated = ?, length = ?, summary = ?, head = ? WHERE id = ?",
            (
                stored.step,
                _now(),
                len(match.entries),
                json.dumps(_summary(match)),
                json.dumps(save_head(match)),
                stored.id,
            ),
        )
        db.execute("DELETE FROM entries WHERE match = ? AND number >= ?", (stored.id, unchanged))
        fresh = enumerate((match.entries + match.undone)[unchanged:], unchanged)
        rows = ((stored.id, number, json.dumps(entry.to_json())) for number, entry in fresh)
        db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)

    def add(self, *matches: Match) -> list[Stored]:
        """Stores new matches: all of them, or none."""
        added = [Stored(secrets.token_hex(6), 0, match) for match in matches]
        with self._transaction(writes=True) as db:
            for stored in added:
                db.execute("INSERT INTO matches VALUES (NULL, ?, 0, ?, '', 0, '', '')", (stored.id, _now()))
                self._write(db, stored, 0)
        return [self._remember(stored) for stored in added]

    def replace(self, old: Stored, match: Match) -> Stored:
        """Stores a changed match, unless somebody else has changed it since `old`."""
        new = Stored(old.id, old.step + 1, match)
        before, after = old.match.entries + old.match.undone, match.entries + match.undone
        unchanged = min(len(before), len(after))
        while unchanged and before[unchanged - 1] is not after[unchanged - 1]:
            unchanged -= 1
        with self._transaction(writes=True) as db:
            if (step := self._step_of(db, old.id)) != old.step:
                raise stale(step)
            self._write(db, new, unchanged)
        return self._remember(new)

    def get(self, id: str) -> Stored:
        id = id.strip().lower().encode(errors="replace").decode()
        with self._transaction(writes=False) as db:
            step = self._step_of(db, id)
            if (kept := self._open.get(id)) and kept.step == step:
                self._open.move_to_end(id)
                return kept
            head, length = db.execute("SELECT head, length FROM matches WHERE id = ?", (id,)).fetchone()
            rows = db.execute("SELECT entry FROM entries WHERE match = ? ORDER BY number", (id,)).fetchall()
        try:
            log = [json.loads(row[0]) for row in rows]
            save = json.loads(head) | {"steps": [entry["step"] for entry in log[:length]], "log": log[:length]}
            match = SaveReader(save).opened(trusted=True)
            if match.first < length or match.notice == save["notice"]:
                match.undone = [read_entry(Field(entry), match.game.seats) for entry in log[length:]]
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"The stored match {id} cannot be opened; the others are unharmed. {error}") from None
        return self._remember(Stored(id, step, match))

    def delete(self, id: str) -> None:
        with self._transaction(writes=True) as db:
            self._step_of(db, id)
            db.execute("DELETE FROM matches WHERE id = ?", (id,))
            db.execute("DELETE FROM entries WHERE match = ?", (id,))

    def page(self, before: int | None, size: int) -> tuple[list[Json], int | None]:
        """Summaries, newest first, and the `before` of the next page if there is one."""
        query = "SELECT number, id, step, created, updated, summary FROM matches WHERE number < ? ORDER BY number DESC"
        with self._transaction(writes=False) as db:
            rows = db.execute(f"{query} LIMIT ?", (before or 2**62, size + 1)).fetchall()
        listed = [
            _listed(summary) | {"id": id, "step": step, "created": created, "updated": updated}
            for _, id, step, created, updated, summary in rows[:size]
        ]
        return listed, rows[size - 1][0] if len(rows) > size else None
