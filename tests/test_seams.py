"""A slip at a seam between the parts of a game is found before any game is played."""

import ast
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import emptychair
from emptychair import _build
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.events import Event
from emptychair.kit.narration import Narrator, tells
from emptychair.players import tuning

PACKAGE = Path(emptychair.__file__).parent
ROOT = PACKAGE.parent.parent
# Each line that ends in a comment has one slip, and the comment is mypy's name for it.
SLIPS = """
from typing import final

from emptychair.engine.events import Event
from emptychair.engine.ruleset import Ruleset
from emptychair.games.imhotep.companion import scoring_pad  # attr-defined
from emptychair.games.imhotep.rules.events import Events
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.manifest import Manifest
from emptychair.kit.narration import Narrator, tells


def rule(state: ImhotepState) -> None:
    state.log.placed(0, 6)
    state.log.plcaed(0, 6)  # attr-defined
    state.log.placed(0)  # call-arg
    state.why.unloads()  # call-arg


class Words(Narrator):
    @tells(Events.placed)
    def right(self, seat: int, square: int) -> Event: return Event("", "")
    @tells(Events.placed)  # arg-type
    def drops_one(self, seat: int) -> Event: return Event("", "")
    @tells(Events.placed)  # arg-type
    def swaps_two(self, square: int, seat: int) -> Event: return Event("", "")


@final
class LacksItsParts(Manifest[ImhotepState]): ...  # misc
"""


def test_mypy_finds_a_misspelt_event_a_missing_argument_and_a_missing_part(tmp_path):
    (tmp_path / "slips.py").write_text(SLIPS)
    command = [sys.executable, "-m", "mypy", "--strict", "--no-error-summary", tmp_path / "slips.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.splitlines()
    errors = (line.rpartition("slips.py:")[2] for line in report if ": error: " in line)
    found = {(int(error.partition(":")[0]), error.rpartition("[")[2].rstrip("]")) for error in errors}
    lines = enumerate(SLIPS.splitlines(), 1)
    assert found == {(number, line.rpartition("# ")[2]) for number, line in lines if "  # " in line}


def test_an_event_without_words_fails_as_its_game_is_imported():
    class Events:
        def born(self) -> None: ...
        def died(self) -> None: ...

    class Births(Narrator):
        @tells(Events.born)
        def born(self):
            return Event("One is born.", "")

    with pytest.raises(TypeError, match="has no words for died"):
        type("Whole", (Births,), {}, covers=[Events])


@pytest.mark.parametrize("name", emptychair.game_names())
def test_search_finds_the_games_own_network_and_ladder(name):
    found = tuning.tuning_for(emptychair.load(name).new_state()._core)
    assert found is tuning.tuning_of(name)
    assert found.network is not None
    assert found.ladder != tuning.Tuning().ladder


@pytest.mark.parametrize("moved", ["players.toml", "weights.json"])
def test_tuning_that_has_moved_is_an_error(moved, tmp_path, monkeypatch):
    folder = shutil.copytree(ruleset_class("connect4").tuning, tmp_path / "ai", ignore=lambda *_: [moved])
    monkeypatch.setattr(ruleset_class("connect4"), "tuning", folder)
    with pytest.raises((OSError, emptychair.InputError), match=moved):
        tuning.tuning_of.__wrapped__("connect4")


@pytest.mark.parametrize("moved", ["engine/luck.py", "players/tree.py", "games/imhotep/ai/features.py"])
def test_a_compiled_module_that_has_moved_stops_the_build(moved, tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "emptychair", ignore=shutil.ignore_patterns("*.so", "__pycache__"))
    (copy / moved).rename(copy / "elsewhere.py")
    with pytest.raises(ImportError, match="is to be compiled, but is missing"):
        runpy.run_path(copy / "_build.py")["groups"](copy)


def modules_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("emptychair."):
            place = PACKAGE.joinpath(*node.module.split(".")[1:])
            yield from ((place / name.name if place.is_dir() else place).with_suffix(".py") for name in node.names)


def test_all_that_compiled_code_calls_is_compiled():
    """But for the recorder of events, which only runs while somebody listens, and the checks and words for users."""
    compiled = {path for paths in _build.groups(PACKAGE).values() for path in paths}
    faces = {PACKAGE / name for name in ("engine/names.py", "players/episodes.py", "players/fast.py")}
    assert {module for path in compiled - faces for module in modules_imported_by(path)} - compiled == {
        PACKAGE / "engine/notes.py"
    }
