"""How the store's file is opened and waited for."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from emptychair.inputs.errors import StorageError
from emptychair.matches import database
from emptychair.matches.database import Database


@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_a_commit_reaches_the_disk_itself(home):
    with closing(Database(home / "matches.sqlite")) as opened, opened.transaction(writes=False) as db:
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")] == [1, 3]


def test_those_that_queue_for_a_locked_file_share_one_wait(home, monkeypatch):
    """SQLite is asked to wait once. There are fewer threads than requests, as in a busy server."""
    monkeypatch.setattr(database, "_SECONDS_TO_WAIT", 0.5)
    monkeypatch.setattr(database, "_SECONDS_OF_QUEUE", 60)
    path, statements = home / "matches.sqlite", []

    def write(_):
        with pytest.raises(StorageError, match="Close the other program"), opened.transaction(writes=True):
            pass

    with closing(Database(path)) as opened, closing(sqlite3.connect(path, isolation_level=None)) as other:
        with opened.transaction(writes=False) as db:
            db.set_trace_callback(statements.append)
        other.execute("BEGIN EXCLUSIVE")
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(write, range(12)))
        waits = [int(line.rpartition(" ")[2]) for line in statements if "busy_timeout" in line]
        assert len(waits) == 12
        assert waits[0] <= 500
        assert waits[1:] == [0] * 11

        other.execute("ROLLBACK")
        monkeypatch.setattr(database, "_SECONDS_OF_QUEUE", 0)
        monkeypatch.setattr(database, "_SECONDS_TO_WAIT", 30)
        with opened.transaction(writes=True) as db:
            assert db.execute("PRAGMA busy_timeout").fetchone()[0] > 0
