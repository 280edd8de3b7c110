"""Empty Chair: an opponent for the empty chair at a board-game table.

The names exported here are the public interface (docs/python.md). So are those of `adapters.openspiel`,
`adapters.pettingzoo`, `authoring` and `testing`. The other subpackages are internal.
"""

# This import comes first, since it decides whether the others load compiled or plain modules.
from emptychair import _build
from emptychair.engine.catalogue import game_names, load, load_position
from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.errors import IllegalAction, InputError
from emptychair.engine.events import Event
from emptychair.engine.game import Game, Playouts, State
from emptychair.players.roster import Player, player

COMPILED: bool = _build.WHY_UNCOMPILED is None

__all__ = [
    "CHANCE",
    "COMPILED",
    "OVER",
    "Event",
    "Game",
    "IllegalAction",
    "InputError",
    "Player",
    "Playouts",
    "State",
    "game_names",
    "load",
    "load_position",
    "player",
]
