"""The picture of the table: the map with its gauge, each seat's stock and Legacy, and the building chart."""

from emptychair.engine.view import Panel
from emptychair.games.floods.board.art import COLOURS
from emptychair.games.floods.board.atlas import Atlas
from emptychair.games.floods.board.cover import cover
from emptychair.games.floods.board.diagram import diagram
from emptychair.games.floods.board.islands import map_panel
from emptychair.games.floods.board.mats import chart_panel, seat_panel
from emptychair.games.floods.state import FloodsState

__all__ = ["COLOURS", "Atlas", "cover", "diagram", "panels"]


def panels(state: FloodsState, atlas: Atlas) -> list[Panel]:
    return [map_panel(state, atlas), *(seat_panel(state, seat) for seat in range(state.seats)), chart_panel(state)]
