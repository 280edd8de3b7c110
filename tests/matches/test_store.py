import sqlite3
from contextlib import closing

import pytest

from emptychair import InputError
from emptychair.engine.errors import StorageError
from emptychair.matches.match import OutOfTurn
from emptychair.matches.saves import write_save
from emptychair.matches.store import Store
from tests.matches.playing import decide, solo, steps


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


def reopened(home, id):
    with closing(Store(home)) as store:
        return store.get(id)


def change(store, stored, how):
    match = stored.match.copy()
    how(match)
    return store.replace(stored, match)


def sql(store, statement, *values):
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute(statement, values)


def test_every_change_is_on_disk_redo_included(store, home):
    (stored,) = store.add(solo())
    undo, redo = (lambda match: match.undo()), (lambda match: match.redo())
    for step, how in enumerate(
        [lambda match: decide(match, 5), undo, undo, redo, lambda match: decide(match, 1, 7)], 1
    ):
        stored = change(store, stored, how)
        found = reopened(home, stored.id)
        assert (found.step, write_save(found.match)) == (step, write_save(stored.match))
        assert found.match.undone == stored.match.undone


def test_of_two_rival_changes_one_is_stored(store, home):
    (stored,) = store.add(solo())
    with closing(Store(home)) as other:
        first = change(other, other.get(stored.id), lambda match: decide(match, 1))
    with pytest.raises(OutOfTurn, match="moved on to step 1"):
        change(store, stored, lambda match: decide(match, 2))
    assert steps(store.get(stored.id).match) == steps(first.match)


def test_a_full_disk_leaves_the_match_as_it_was(store):
    (stored,) = store.add(solo())
    store._database._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match=r"full.*nothing was changed"):
        change(store, stored, lambda match: decide(match, 200))
    assert store.get(stored.id).step == 0
    assert steps(store.get(stored.id).match) == steps(solo())


def test_one_damaged_match_does_not_hide_the_others(store, home):
    sound, damaged = store.add(solo(), solo())
    sql(store, "UPDATE matches SET head = '{', summary = '{' WHERE id = ?", damaged.id)
    assert [(row["id"], "damaged" in row) for row in store.page(None, 10)[0]] == [(damaged.id, True), (sound.id, False)]
    with pytest.raises(InputError, match="others are unharmed"):
        reopened(home, damaged.id)
    assert reopened(home, sound.id).match.waiting == "person"


def test_a_newer_store_is_refused_untouched(store, home):
    sql(store, "PRAGMA user_version = 2")
    before = store.path.read_bytes()
    with pytest.raises(StorageError, match="newer Empty Chair"):
        Store(home)
    assert store.path.read_bytes() == before


def test_a_file_that_is_no_store_is_refused_untouched(home):
    home.mkdir()
    (home / "matches.sqlite").write_text("my notes " * 100)
    with pytest.raises(StorageError, match="not a database"):
        Store(home)
    assert (home / "matches.sqlite").read_text() == "my notes " * 100
