"""The picture of the table: the harbour, and each player's site boards."""

from collections.abc import Sequence

from emptychair.engine.ruleset import Seat
from emptychair.engine.view import Panel
from emptychair.games.imhotep.board.art import COLOURS
from emptychair.games.imhotep.board.cover import cover
from emptychair.games.imhotep.board.diagram import diagram
from emptychair.games.imhotep.board.harbour import harbour_panel
from emptychair.games.imhotep.board.sites import sites_panel
from emptychair.games.imhotep.state import ImhotepState

__all__ = ["COLOURS", "cover", "diagram", "panels"]


def panels(state: ImhotepState, seats: Sequence[Seat]) -> list[Panel]:
    names = [seat.name for seat in seats]
    return [harbour_panel(state, names), *(sites_panel(state, seat, name) for seat, name in enumerate(names))]
