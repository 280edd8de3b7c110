"""Which modules are compiled, and whether their compiled copies may be used. setup.py reads this too."""

import sys

# `python -m emptychair` looks in the current folder first, where a user's file may share a name with a module that we
# need. This is the first of our modules to be imported, so it puts that folder last.
if sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)] == "emptychair" and not sys.flags.safe_path:
    sys.path.append(sys.path.pop(0))

import hashlib
import os
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

STAMP_FILE = "_build_stamp.txt"

_ENGINE = ("bits", "core", "encoder", "features", "generator", "luck", "names", "playouts", "tensor")
_KIT = ("contest", "workshop/core", "workshop/picking", "workshop/reasons")
_PLAYERS = ("chooser", "episodes", "evaluator", "fast", "game_loop", "greedy", "network", "solver", "tree", "uct")
_GAME = ("rules", "core", "ai/evaluator", "ai/features", "ai/observation")


def _files(part: Path) -> list[Path]:
    """A part is one module, or a package of them."""
    module = part.with_suffix(".py")
    return [module] if module.exists() else sorted(part.rglob("[!_]*.py"))


def _sources(folder: Path, parts: Sequence[str]) -> list[Path]:
    found = {part: _files(folder / part) for part in parts}
    if missing := [part for part, files in found.items() if not files]:
        raise ImportError(f"{folder / missing[0]} is to be compiled, but is missing; if it has moved, tell _build.py.")
    return [file for files in found.values() for file in files]


def groups(package: Path) -> dict[str, list[Path]]:
    """The sources of each shared library: one for the engine and the players, and one for each game."""
    shared = {"engine": _ENGINE, "kit": _KIT, "players": _PLAYERS}
    found = {"emptychair._engine": [file for name, parts in shared.items() for file in _sources(package / name, parts)]}
    for game in sorted(manifest.parent for manifest in package.glob("games/*/ruleset.py")):
        found[f"emptychair._{game.name}"] = _sources(game, _GAME) + _files(game / "automa")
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
