"""The order of the stored matches, and which of them a record counts."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

import emptychair
from emptychair.matches.files import open_document, save_text
from emptychair.matches.store import Store
from emptychair.table.matches import Matches

RELEASED = Path(__file__).parents[1] / "saves" / "format-1" / "matches.sqlite"


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


def drops(columns, **more):
    return open_document({"game": "connect4", "steps": [f"drop {column}" for column in columns]} | more)


def exported(match):
    return json.loads(save_text(match))


def test_pages_hold_each_match_once_with_the_last_played_first(store):
    ids = [stored.id for stored in store.add(*[drops("1")] * 45)]
    with closing(sqlite3.connect(store.path)) as db, db:
        db.execute("UPDATE matches SET updated = '2020-01-0' || (1 + number % 2) || 'T00:00:00+00:00'")
    matches = Matches(store)
    matches.act(ids[0], {"action": "drop 2", "step": 0})
    pages = [matches.page()]
    while pages[-1]["next"]:
        pages.append(matches.page(**dict(parse_qsl(pages[-1]["next"].partition("?")[2]))))
    assert [row["id"] for page in pages for row in page["matches"]] == [ids[0], *ids[2::2][::-1], *ids[1::2][::-1]]


@pytest.mark.parametrize(
    ("game", "options", "players", "words"),
    [
        ("tokaido", {"solo": True, "level": 4}, ["you"], "Automa, level 4"),
        ("tokaido", {"light": True, "level": 4, "artist_level": 1}, ["you"], "Automa, levels 1 and 4"),
        ("imhotep", {"solo": True}, ["you"], "the solo bot, level 1"),
        (
            "floods",
            {"seats": 3, "automas": [3, None, None]},
            ["club", "you"],
            "our automa, level 3 and the computer (Club)",
        ),
        ("connect4", {}, ["you", "search:2s"], "the computer (search, 2 s a turn)"),
        ("connect4", {}, ["you", "you"], ""),
    ],
)
def test_a_row_names_the_opponents(store, game, options, players, words):
    matches = Matches(store)
    matches.start({"game": game, "options": options, "players": players})
    assert matches.page()["matches"][0]["against"] == words


def test_a_copy_counts_once_and_another_game_of_the_same_deal_counts_again(store):
    won = drops("1212121", seed=5)
    store.add(won, open_document(exported(won) | {"assisted": True}))
    assert [result["assisted"] for result in store.results("connect4")] == [False]
    store.add(drops("1313131", seed=5), drops("1212121", seed=6))
    assert len(store.results("connect4")) == 3


def test_an_edited_result_is_worked_out_afresh():
    save = exported(drops("1212121"))
    assert open_document(save).notice == ""
    save["result"] |= {"winners": [1], "scores": [0, 1]}
    opened = open_document(save)
    assert opened.result.winners == [0]
    assert "result was edited" in opened.notice


def test_a_released_store_is_listed_by_last_play_and_its_own_saves_add_nothing_to_the_record(tmp_path):
    shutil.copy(RELEASED, tmp_path)
    with closing(sqlite3.connect(tmp_path / RELEASED.name)) as db, db:
        db.execute("UPDATE matches SET updated = '2099-01-01T00:00:00+00:00' WHERE number = 1")
        ids = [id for (id,) in db.execute("SELECT id FROM matches ORDER BY number")]
        [(ended,)] = db.execute("SELECT count(outcome) FROM matches")
    with closing(Store(tmp_path)) as store:
        listed = store.page(None, 1000)[0]
        assert (listed[0]["id"], sorted(row["id"] for row in listed)) == (ids[0], sorted(ids))
        store.add(*(open_document(exported(store.get(row["id"]).match)) for row in listed if not row["waiting"]))
        assert sum(len(store.results(game)) for game in emptychair.game_names()) == ended > 0
