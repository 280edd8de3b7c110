"""A small round map of grassland with four seats and no pieces, on which the helpers try things out."""

import random

from emptychair.games.newdawn.core import game
from emptychair.games.newdawn.formats import maps
from emptychair.games.newdawn.rules import cell
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text.odds import FACES
from emptychair.kit import hexes
from emptychair.kit.owner import OwnersCopy

SEATS = 4
_ROWS = ("r=-2 q=0 G G G", "r=-1 q=-1 G G G G", "r=0 q=-2 G G {} G G", "r=1 q=-2 G G G G", "r=2 q=-2 G G G")


def setup_of(copy: OwnersCopy) -> Setup:
    setup: Setup = copy.ruleset(seats=SEATS).setup
    return setup


def clearing(setup: Setup, middle: str = "G") -> DawnState:
    return game.bare_state(setup, maps.board_of(tuple(row.format(middle) for row in _ROWS), setup.faces))


def out(state: DawnState, direction: int = 0, steps: int = 0) -> int:
    """The space so many steps from the middle."""
    q, r = hexes.DIRECTIONS[direction]
    return state.board.spaces[q * steps, r * steps]


def ring(state: DawnState, distance: int) -> list[int]:
    return [space for space in range(state.board.size) if state.board.distance(out(state), space) == distance]


def lay(state: DawnState, space: int, ground: int) -> None:
    state.cells[space] = state.cells[space] & ~cell.LAND | ground


def roll() -> int:
    """A die is rolled as its button is written, and a tap shows it."""
    return random.SystemRandom().choice(FACES)
