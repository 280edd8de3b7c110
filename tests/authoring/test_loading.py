"""`load(MyRules)`, for a class that is only in a script or a notebook."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import emptychair
from emptychair import InputError, load, simulate
from emptychair.authoring import Rules
from emptychair.matches.files import open_file

CELL = Path(__file__).with_name("cells").joinpath("market.py").read_text(encoding="utf-8")
SCRIPT = """
import emptychair, json
def rows(game, workers):
    return emptychair.compare(game, "search:3", 4, against={"refusals": 0}, workers=workers).rows
first = emptychair.load(Market)
alone = rows(first, 1)
class Market(Market):
    def scores(self):
        return [-self.points]
second = emptychair.load(Market)
print(json.dumps([alone, rows(first, 2), rows(second, 1), rows(second, 2)]))
"""


def cell(more=""):
    """Its names live in no module, as some notebooks have them."""
    names = {"__name__": "a_cell"}
    exec(CELL.replace("from __future__ import annotations", "") + more, names)
    return names


def test_workers_play_a_scripts_class_and_each_game_keeps_the_class_that_it_was_loaded_from():
    done = subprocess.run([sys.executable, "-c", CELL + SCRIPT], capture_output=True, text=True, check=False)
    assert done.stderr == ""
    first, first_on_workers, second, second_on_workers = json.loads(done.stdout)
    assert (first_on_workers, second_on_workers) == (first, second)
    assert all(row["score_0"] > 0 for row in first)
    assert all(row["score_0"] < 0 for row in second)


def test_a_save_names_only_the_game_and_opens_once_its_class_is_loaded(tmp_path):
    simulate(load(cell("class Unheard(Market): pass")["Unheard"]), "random", 1, saves=tmp_path / "saves", workers=1)
    (path,) = (tmp_path / "saves").iterdir()
    assert json.loads(path.read_text("utf-8"))["game"] == "unheard"
    assert "a_cell" not in path.read_text("utf-8")
    assert open_file(path).state.to_move == emptychair.OVER
    elsewhere = subprocess.run([sys.executable, "-m", "emptychair", "replay", path], capture_output=True, text=True)
    assert 'There is no game "unheard"' in elsewhere.stderr


def test_a_position_is_plain_and_a_pickle_leaves_the_class_as_it_is():
    names = cell()
    state = load(names["Market"]).new_state()
    assert type(state.position()["game"]) is str
    assert pickle.loads(pickle.dumps(state)).position() == state.position()
    assert names["Market"].play.__globals__ is names


def test_a_batch_is_resumed_only_by_the_same_rules(tmp_path):
    def batch(more, games):
        return simulate(load(cell(more)["Market"]), "random", games, csv=tmp_path / "a.csv", resume=True, workers=1)

    batch("", 2)
    assert len(batch("\n\nUNUSED = 1", 4).rows) == 4
    for change in ("ROUNDS = 4", "def worth(card): return 2 * int(card)"):
        with pytest.raises(InputError, match="left as it is"):
            batch(change, 6)


def test_a_namesake_of_an_installed_game_does_not_replace_it():
    assert load(cell("class Imhotep(Market): pass")["Imhotep"]).name == "my-imhotep"
    assert (load("imhotep").seats, "my-imhotep" in emptychair.game_names()) == (2, False)


def test_faults_are_named():
    with pytest.raises(InputError, match=r"Bare cannot be loaded. Bare.actions must be defined"):
        load(type("Bare", (Rules,), {"title": "Bare"}))
    game = load(cell("import threading\nMarket._lock = threading.Lock()")["Market"])
    with pytest.raises(InputError, match=r"cannot be sent to another process .*lock.*workers=1"):
        simulate(game, "search:3", 4, workers=2)
