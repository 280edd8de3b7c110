"""Backing everything up, and restoring it without losing or doubling anything."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

import emptychair
from emptychair.inputs.errors import InputError
from emptychair.matches.files import open_document, save_text
from emptychair.matches.match import Match
from emptychair.matches.store import Store
from emptychair.table.backups import Backups
from emptychair.table.corrections import Corrections
from emptychair.table.designs import Designs


class Device:
    def __init__(self, folder):
        self.store, self.corrections = Store(folder), Corrections(folder)
        self.backups = Backups(self.store, self.corrections, Designs(folder))

    def start(self, columns=""):
        steps = [f"drop {column}" for column in columns]
        return self.store.add(open_document({"game": "connect4", "steps": steps}, 1))[0].id

    def change(self, id, change):
        match = (old := self.store.get(id)).match.copy()
        change(match)
        self.store.replace(old, match)

    def play(self, id, columns):
        for column in columns:
            self.change(id, lambda match, column=column: match.play([f"drop {column}"]))

    def games(self):
        return sorted("".join(entry.step[-1] for entry in self.store.get(id).match.entries) for id in self.store.ids())

    def lines(self):
        return gzip.decompress(self.backups.write().content).decode().splitlines()

    def take(self, other):
        """What a restore has to say."""
        content = other.backups.write().content if isinstance(other, Device) else "\n".join(other).encode()
        return {key: value for key, value in self.backups.restore(content).items() if value}


@pytest.fixture
def phone(tmp_path):
    with closing((device := Device(tmp_path / "phone")).store):
        yield device


@pytest.fixture
def computer(tmp_path):
    with closing((device := Device(tmp_path / "computer")).store):
        yield device


def test_every_match_comes_back_as_it_was_and_only_once(phone, computer):
    for name in emptychair.game_names():
        game = emptychair.load(name)
        match = Match(game.new_state(), ["random"] * game.seats, 5)
        for _ in range(12):
            match.advance() if match.waiting else None
        phone.store.add(match)
    phone.start("1212121")
    phone.change(undone := phone.start("123"), Match.undo)
    count = len(emptychair.game_names()) + 2

    assert computer.take(phone) == {"added": count}
    assert computer.take(phone) == phone.take(computer) == {"unchanged": count}
    assert computer.lines() == phone.lines()
    assert computer.store.results("connect4") == phone.store.results("connect4") != []
    computer.change(undone, Match.redo)
    assert computer.store.get(undone).match.entries[-1].step == "drop 3"
    line = json.loads(phone.lines()[1])
    assert save_text(open_document(line["save"])) == save_text(phone.store.get(line["id"]).match)


def test_matches_that_are_alike_stay_two(phone, computer):
    phone.start("1"), phone.start("1")
    assert computer.take(phone) == {"added": 2}


def test_the_copy_that_has_gone_further_wins_and_a_hint_is_not_forgotten(phone, computer):
    id = phone.start("12")
    early = phone.lines()
    computer.take(phone)
    computer.play(id, "34")
    phone.change(id, Match.assist)
    assert phone.take(computer) == {"updated": 1}
    assert phone.take(early) == {"unchanged": 1}
    assert (phone.games(), phone.store.get(id).match.assisted) == (["1234"], True)


def test_copies_that_have_parted_are_both_kept_however_often_they_go_to_and_fro(phone, computer):
    id = phone.start("1")
    computer.take(phone)
    phone.play(id, "2"), computer.play(id, "3")
    assert computer.take(phone) == {"both": 1}
    assert phone.take(computer) == {"both": 1, "unchanged": 1}
    phone.play(id, "4")
    assert computer.take(phone) == {"updated": 1, "unchanged": 1}
    assert phone.take(computer) == {"unchanged": 2}
    assert phone.games() == computer.games() == ["124", "13"]


def test_corrections_are_merged_and_a_clash_is_told(phone, computer):
    phone.corrections.change("imhotep", {"data": {"tomb": {"per_group": 5}}})
    phone.corrections.change("tokaido", {})
    assert computer.take(phone) == {"corrections": ["Imhotep: The Duel", "Tokaido Duo"]}
    assert computer.take(phone) == {}
    assert computer.corrections.show("imhotep")["data"] == {"tomb": {"per_group": 5}}
    assert computer.corrections.show("tokaido")["checked"]
    computer.corrections.change("imhotep", {"data": {"tomb": {"per_group": 6}}})
    assert "tomb.per_group = 5" in computer.take(phone)["notes"][0]
    assert computer.corrections.show("imhotep")["data"] == {"tomb": {"per_group": 6}}


@pytest.mark.parametrize(
    ("key", "value", "said"),
    [
        ("id", "../x", "twelve hexadecimal digits"),
        ("created", "yesterday", "a time such as"),
        ("save", {"game": "chess", "log": []}, "There is no game"),
        ("save", {"game": "connect4", "log": [], "players": ["you", "os:abort"]}, "os:abort"),
        ("save", {"game": "connect4", "steps": ["drop 1"]}, "log"),
        ("undone", 3, "undone"),
    ],
)
def test_a_line_that_is_refused_stops_no_other(phone, computer, key, value, said):
    phone.start("1"), phone.start("2")
    heading, first, second = phone.lines()
    told = computer.take([heading, json.dumps(json.loads(first) | {key: value}), first[:40], second])
    assert (told["added"], len(told["notes"]), computer.games()) == (1, 2, ["2"])
    assert said in told["notes"][0]


def test_a_damaged_match_does_not_stop_a_backup(phone, computer):
    broken, _ = phone.start("1"), phone.start("2")
    with closing(sqlite3.connect(phone.store.path)) as db, db:
        db.execute("UPDATE matches SET head = '{' WHERE id = ?", (broken,))
    assert "damaged before it was backed up" in computer.take(phone)["notes"][0]
    assert computer.games() == ["2"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a backup"),
        (b'{"game": "connect4", "steps": []}', "Import a save"),
        (b'{"emptychair_backup": 2}', "upgrade to open it"),
        (gzip.compress(b'{"emptychair_backup": 1}')[:-9], "cut short"),
        (gzip.compress(b" " * 17_000_000), "limit of 16 MB"),
        (b'{"emptychair_backup": 1}' + b"\n1" * 10_000, "limit of 10,000 lines"),
    ],
    ids=["empty", "a save", "newer", "cut", "large", "long"],
)
def test_what_is_no_backup_is_refused_with_the_cause(phone, content, said):
    with pytest.raises(InputError, match=said):
        phone.backups.restore(content)
