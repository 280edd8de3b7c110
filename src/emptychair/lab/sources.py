"""Tells one version of a user's own player or game from another, by its source."""

import ast
import hashlib
import importlib.util
import inspect
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from emptychair.engine.components import built_in
from emptychair.engine.game import Game, ruleset_of

_INSTALLED = ("site-packages", "dist-packages")


def is_own(player: str) -> bool:
    return ":" in player and player.partition(":")[0] not in ("search", "uct")


def is_only_here(player: str) -> bool:
    """Whether a player's code is in a script or a notebook, which no other process can import."""
    name = player.partition(":")[0]
    module = sys.modules.get(name)
    return is_own(player) and module is not None and (name == "__main__" or not getattr(module, "__spec__", None))


def _imported(source: bytes, package: str) -> Iterator[str]:
    """The names of all that a module imports, among which are some that are not modules."""
    with suppress(SyntaxError, ValueError, ImportError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{module}.{alias.name}" for alias in node.names)


def _modules(first: str) -> list[bytes]:
    """A module's source, and that of the user's other modules that it imports, directly or not."""
    top = first.partition(".")[0]
    spec = importlib.util.find_spec(top)
    places = spec and (spec.submodule_search_locations or (spec.origin and [spec.origin]))
    if not places:
        return []
    root = Path(next(iter(places))).parent
    sources: dict[str, bytes] = {}
    waiting, seen = [first], {""}
    while waiting:
        name = waiting.pop()
        parts, parent = name.split("."), name.rpartition(".")[0]
        is_library = parts[0] == "emptychair" or (root.name in _INSTALLED and parts[0] != top)
        if name in seen or is_library:
            continue
        seen.add(name)
        waiting.append(parent)
        place = root.joinpath(*parts)
        for path, package in ((place / "__init__.py", name), (place.with_suffix(".py"), parent)):
            if path.is_file():
                sources[name] = path.read_bytes().replace(b"\r\n", b"\n")
                waiting += _imported(sources[name], package)
                break
    return [sources[name] for name in sorted(sources)]


def _definition(factory: object) -> list[bytes]:
    """The rest of a script is left out, since it holds the batch's own figures. A notebook has only its functions."""
    parts = vars(factory).values() if isinstance(factory, type) else [factory]
    return [inspect.getsource(part).encode() for part in parts if inspect.isfunction(part)]


def version_of(player: str) -> str:
    """A hash of a user's player's source; empty for a built-in player, or if no source can be found."""
    module, _, name = player.partition(":")
    sources: list[bytes] = []
    if is_own(player):
        with suppress(OSError, ImportError, ValueError):
            sources = (
                _definition(getattr(sys.modules[module], name, None)) if is_only_here(player) else _modules(module)
            )
    return hashlib.sha256(b"\0".join(sources)).hexdigest() if sources else ""


def version_of_game(game: Game) -> str:
    """Likewise for an automa in Python, or an added game with its components. Ours have their revisions."""
    if automa := ruleset_of(game).code:
        return version_of(f"{automa.__module__}:{automa.__name__}")
    kind = type(ruleset_of(game))
    rules = getattr(kind, "RULES", kind)
    if rules.__module__.startswith("emptychair."):
        return ""
    components = json.dumps(built_in(kind.folder), default=str)
    factory = f"{rules.__module__}:{rules.__name__}"
    # A game that was loaded from its class may have no source, or a newer class under the same name.
    own = game.name.version() if hasattr(game.name, "version") else ""
    source = "" if own and is_only_here(factory) else version_of(factory)
    return hashlib.sha256((source + own + components).encode()).hexdigest()
