"""Empty Chair: an opponent for the empty chair at a board-game table.

The names exported here are the public interface (docs/python.md). So are those of `adapters.gymnasium`,
`adapters.openspiel`, `adapters.pettingzoo`, `authoring` and `testing`. The other subpackages are internal.
"""

import importlib
from typing import TYPE_CHECKING, Any

# Of ours this comes first, since it decides whether the others load compiled or plain modules.
from emptychair import _build
from emptychair.engine.catalogue import game_names, load, load_position
from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.events import Event
from emptychair.engine.game import Game, Playouts, State
from emptychair.inputs.errors import IllegalAction, InputError, StorageError
from emptychair.players.roster import Player, player

if TYPE_CHECKING:
    from emptychair.advice.hints import hint
    from emptychair.advice.review import review
    from emptychair.kit.workshop.python import Automa
    from emptychair.lab.api import Results, Tuned, compare, simulate, tournament, tune
    from emptychair.lab.batch import BatchError
    from emptychair.lab.fitting.api import fit
    from emptychair.matches.instructions import instructions
    from emptychair.table.printing.api import card

# These are imported when they are first used, so that `import emptychair` stays quick.
_LATER = {"hint": "advice.hints", "review": "advice.review", "BatchError": "lab.batch"}
_LATER |= {"instructions": "matches.instructions", "Automa": "kit.workshop.python"}
_LATER |= {"card": "table.printing.api", "fit": "lab.fitting.api"}
_LATER |= dict.fromkeys(("Results", "Tuned", "compare", "simulate", "tournament", "tune"), "lab.api")

COMPILED: bool = _build.WHY_UNCOMPILED is None

__all__ = [
    "CHANCE",
    "COMPILED",
    "OVER",
    "Automa",
    "BatchError",
    "Event",
    "Game",
    "IllegalAction",
    "InputError",
    "Player",
    "Playouts",
    "Results",
    "State",
    "StorageError",
    "Tuned",
    "card",
    "compare",
    "fit",
    "game_names",
    "hint",
    "instructions",
    "load",
    "load_position",
    "player",
    "review",
    "simulate",
    "tournament",
    "tune",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in ("adapters", "authoring", "testing"):
            return importlib.import_module(f"{__name__}.{name}")
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_LATER[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LATER]
