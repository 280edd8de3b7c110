import json
import sqlite3
from contextlib import closing

import pytest

from emptychair import InputError
from emptychair.inputs.errors import StorageError
from emptychair.matches.files import open_document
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


@pytest.mark.parametrize("garbage", ["'{'", "'{}'", "'[]'", "7", "CAST(x'ff00fe' AS TEXT)", "x'ff'"])
def test_one_damaged_match_does_not_hide_the_others(store, home, garbage):
    sound, damaged = store.add(decide(solo(), 200), decide(solo(), 200))
    columns = ", ".join(f"{name} = {garbage}" for name in ("head", "summary", "outcome", "step", "updated", "length"))
    sql(store, f"UPDATE matches SET {columns} WHERE id = ?", damaged.id)
    listed = json.loads(json.dumps(store.page(None, 10)[0]))
    assert [(row["id"], "damaged" in row) for row in listed] == [(damaged.id, True), (sound.id, False)]
    assert [result["scores"] for result in store.results("imhotep")] == [sound.match.scores]
    with pytest.raises(InputError, match="others are unharmed"):
        reopened(home, damaged.id)
    assert reopened(home, sound.id).match.result == sound.match.result
    store.delete(damaged.id)


@pytest.mark.parametrize("harm", ["UPDATE entries SET entry = '{\"st'", "DELETE FROM entries"])
def test_a_damaged_entry_costs_one_line_of_the_log(store, home, harm):
    (stored,) = store.add(decide(solo(), 6))
    sql(store, f"{harm} WHERE number = 25")
    with closing(Store(home)) as later:
        opened = later.get(stored.id)
        assert opened.match.state.position() == stored.match.state.position()
        pairs = enumerate(zip(opened.match.entries, stored.match.entries, strict=True))
        assert [number for number, (now, then) in pairs if now != then] == [25]
        assert "log is damaged" in opened.match.notice
        finished = change(later, opened, lambda match: decide(match, 200))
    assert write_save(reopened(home, stored.id).match) == write_save(finished.match)


def test_a_ruined_page_of_the_file_hides_only_the_matches_on_it(store, home):
    ids = [stored.id for stored in store.add(*(solo(seed) for seed in range(12)))]
    raw, page = bytearray(store.path.read_bytes()), 4096
    start = raw.rindex(f"{ids[5]}imhotep".encode()) // page * page
    ruined = {id for id in ids if f"{id}imhotep".encode() in raw[start : start + page]}
    raw[start : start + page] = b"\xaa" * page
    store.path.write_bytes(raw)
    with closing(Store(home)) as later:
        listed = later.page(None, 20)[0]
        assert [row["id"] for row in listed] == ids[::-1]
        assert {row["id"] for row in listed if "damaged" in row} == ruined
        assert all(later.get(id).match.waiting for id in ids if id not in ruined)
        with pytest.raises(StorageError, match="Export the matches that still open"):
            later.get(ids[5])


def test_finished_matches_are_counted_by_how_they_ended(store):
    def ended(steps, **more):
        return open_document({"game": "connect4", "steps": [f"drop {column}" for column in steps]} | more)

    first_wins, second_wins = "1212121", "31212121"
    added = store.add(ended(first_wins), ended(first_wins, seed=5), ended(second_wins), ended("12"))
    assert [result["winners"] for result in store.results("connect4")] == [[0], [0], [1]]
    change(store, added[2], lambda match: match.undo())
    assert [result["winners"] for result in store.results("connect4")] == [[0], [0]]
    assert store.results("imhotep") == []


def test_a_newer_store_is_refused_untouched(store, home):
    sql(store, "PRAGMA user_version = 2")
    before = store.path.read_bytes()
    with pytest.raises(StorageError, match="newer Empty Chair"):
        Store(home)
    with pytest.raises(StorageError, match="newer Empty Chair"):
        store.add(solo())
    assert [(path, path.read_bytes()) for path in home.iterdir()] == [(store.path, before)]


def test_another_programs_database_is_refused_untouched(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "matches.sqlite")) as db:
        db.execute("CREATE TABLE goals (scorer)")
    before = (home / "matches.sqlite").read_bytes()
    with pytest.raises(StorageError, match="another program"):
        Store(home)
    assert (home / "matches.sqlite").read_bytes() == before


def test_a_file_that_is_no_store_is_refused_untouched(home):
    home.mkdir()
    (home / "matches.sqlite").write_text("my notes " * 100)
    with pytest.raises(StorageError, match="not a database"):
        Store(home)
    assert (home / "matches.sqlite").read_text() == "my notes " * 100
