"""The picture of the table: the island, the dice, and each seat's boards or cards."""

from emptychair.engine.view import Panel
from emptychair.games.tokaido.board.art import COLOURS
from emptychair.games.tokaido.board.cover import cover
from emptychair.games.tokaido.board.diagram import diagram
from emptychair.games.tokaido.board.dice import dice_panel
from emptychair.games.tokaido.board.places import ROUTES, island_panel
from emptychair.games.tokaido.board.scenery import Scenery, SharedScenery
from emptychair.games.tokaido.board.seats import seat_panel
from emptychair.games.tokaido.state import TokaidoState

__all__ = ["COLOURS", "ROUTES", "Scenery", "SharedScenery", "cover", "diagram", "panels"]


def panels(state: TokaidoState, scenery: Scenery) -> list[Panel]:
    names = scenery.names
    return [
        island_panel(state, scenery),
        dice_panel(state, names),
        *(seat_panel(state, names, seat) for seat in (0, 1)),
    ]
