"""The picture of the table: the map, each seat's focus row and holdings, and what all seats share."""

from collections.abc import Sequence
from dataclasses import replace

from emptychair.engine.ruleset import Seat
from emptychair.engine.view import Panel
from emptychair.games.newdawn.board.art.stamps import definitions
from emptychair.games.newdawn.board.events import events_panel
from emptychair.games.newdawn.board.seats import seat_panel
from emptychair.games.newdawn.board.victory import victory_panel
from emptychair.games.newdawn.board.wonders import wonders_panel
from emptychair.games.newdawn.board.world import world_panel
from emptychair.games.newdawn.rules.state import DawnState


def panels(state: DawnState, seats: Sequence[Seat]) -> list[Panel]:
    """The map comes first, and defines the shapes that all the panels stamp."""
    world = world_panel(state)
    others = [wonders_panel(state), victory_panel(state), events_panel(state)]
    others += [seat_panel(state, index, seat.name) for index, seat in enumerate(seats)]
    shapes = definitions(world.body, *(panel.body for panel in others))
    return [replace(world, body=shapes + world.body), *others]
