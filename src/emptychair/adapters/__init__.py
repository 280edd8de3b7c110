"""Our games in other programs' terms. `gymnasium`, `openspiel` and `pettingzoo` are public (docs/adapters.md)."""

import importlib
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    """Each needs a package that may be missing, so it is imported when it is first used."""
    if name not in ("gymnasium", "openspiel", "pettingzoo"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")
