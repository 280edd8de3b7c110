"""Which modules are compiled, and whether their compiled copies may be used. setup.py reads this too."""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

STAMP_FILE = "_build_stamp.txt"

_ENGINE = ("bits", "core", "features", "generator", "luck", "playouts")
_PLAYERS = ("chooser", "game_loop", "greedy", "judge", "network", "tree", "uct")
_GAME = ("pieces", "state", "rules", "scoring", "automa", "evaluator", "features")


def _sources(folder: Path, parts: Sequence[str]) -> list[Path]:
    """The files of these parts. A part is one module, or a package of them."""
    found = [folder / f"{part}.py" for part in parts if (folder / f"{part}.py").exists()]
    return found + sorted(path for part in parts for path in (folder / part).glob("[!_]*.py"))


def groups(package: Path) -> dict[str, list[Path]]:
    """The sources of each shared library: one for the engine and the players, and one for each game."""
    shared = _sources(package / "engine", _ENGINE) + _sources(package / "players", _PLAYERS)
    found = {"emptychair._engine": shared}
    for folder in sorted((package / "games").iterdir()):
        if sources := _sources(folder, _GAME):
            found[f"emptychair._{folder.name}"] = sources
    return found


def stamp(package: Path) -> str:
    """A hash of every compiled source and of the kind of Python."""
    digest = hashlib.sha256(EXTENSION_SUFFIXES[0].encode())
    for sources in groups(package).values():
        for path in sources:
            digest.update(path.read_bytes())
    return digest.hexdigest()


class _SourceFinder:
    """Imports our modules from their .py files, passing over compiled copies."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not path or not name.startswith("emptychair."):
            return None
        return FileFinder(next(iter(path)), (SourceFileLoader, [".py"])).find_spec(name)


def _choose_mode() -> str | None:
    """Settles on compiled or plain modules, and returns why they are plain, if they are."""
    package = Path(__file__).parent
    if os.environ.get("EMPTYCHAIR_PURE") == "1":
        reason = "EMPTYCHAIR_PURE=1 is set"
    elif not (package / STAMP_FILE).exists():
        reason = "it was installed without a C compiler; once there is one, ./run or a new install compiles it"
    elif (package / STAMP_FILE).read_text() != stamp(package):
        reason = "its source has changed since it was compiled; ./run compiles it again"
    else:
        return None
    sys.meta_path.insert(0, _SourceFinder)
    return reason


WHY_UNCOMPILED = _choose_mode() if __name__ == "emptychair._build" else None
