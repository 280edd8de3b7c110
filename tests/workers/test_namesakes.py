"""A user's files in the current folder stand in for no module, and a player among them is still found."""

import importlib.util
import json
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.installing import run
from tests.serving import serving

COMMAND = Path(sysconfig.get_path("scripts"), "emptychair")
PLAYER = "class Leftmost:\n    def choose(self, state):\n        return state.actions()[0]\n"


def fill(folder, names):
    for name in names:
        (folder / f"{name}.py").write_text(f"raise SystemExit('{name}.py was run')")
    (folder / "mine.py").write_text(PLAYER)


@pytest.fixture
def crowded(tmp_path, monkeypatch):
    fill(tmp_path, filter(importlib.util.find_spec, [*sys.stdlib_module_names, "emptychair", "librt", "numpy"]))
    # Python looks for these, and does without them.
    fill(tmp_path, ["org", "nt", "msvcrt"])
    monkeypatch.chdir(tmp_path)


def plays_a_batch(*command):
    batch = ("simulate", "connect4", "--players", "mine:Leftmost,search:5", "--games", 4, "--workers", 2, "--json")
    summary = json.loads(run(*command, *batch).stdout)
    return (summary["games"], summary["failed"]) == (4, 0)


def test_a_batch_and_a_fit(crowded):
    assert plays_a_batch(COMMAND)
    run(COMMAND, "fit", "imhotep", "weights.json", "--games", 22, "--hidden", 0, "--workers", 2)
    assert json.loads(Path("weights.json").read_text())["linear"]


def test_the_table(crowded, home):
    with serving(home, command=[COMMAND]) as server:
        table = server.post("matches", game="connect4", players=["search:0.1s", "you"])
        assert server.post(f"matches/{table['id']}/advance", step=0)["length"] == 1


def test_a_batch_by_python_m(tmp_path, monkeypatch):
    fill(tmp_path, ["signal", "random", "json", "queue", "csv", "numpy"])
    monkeypatch.chdir(tmp_path)
    assert plays_a_batch(sys.executable, "-m", "emptychair")
