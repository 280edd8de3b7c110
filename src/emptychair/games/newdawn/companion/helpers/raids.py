"""What a barbarian does to all that it can meet, found by sending one at each thing in turn."""

from collections.abc import Iterator
from typing import NamedTuple

from emptychair.games.newdawn.companion.helpers.clearing import clearing, lay, out
from emptychair.games.newdawn.rules import barbarians, cards, cell, frames, pieces
from emptychair.games.newdawn.rules.constants import ON_CARD
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.rules.state import DawnState

_PIECES = (
    ("A token.", cell.TOKEN, "DAWN-188"),
    ("A reinforced token.", cell.TOKEN | cell.REINFORCED, "DAWN-189"),
    ("A city.", cell.CITY, "DAWN-190"),
    ("A capital.", cell.CITY | cell.CAPITAL, "DAWN-191"),
)


class Raid(NamedTuple):
    meets: str
    outcome: str
    rule: str


def _march(state: DawnState, start: int, direction: int) -> str:
    """Sends a barbarian from a space, and says where it ends."""
    pieces.move_barbarian(state, 0, start)
    barbarians.march(state, 0, direction)
    end = state.barbarians[0]
    if end == start:
        return "falls back to where it came from"
    if end == state.board.beside(start, direction):
        return "stays there"
    is_back = end == state.board.beside(start, (direction + 3) % 6)
    return "goes the opposite way instead" if is_back else "keeps going until it is on land"


def _harm(state: DawnState, space: int) -> str:
    if state.frame.kind == frames.LOSE_TRADE:
        return f"Its owner discards {state.frame.left} trade"
    return "It is turned over" if state.cells[space] & cell.PIECE else "It is destroyed"


def raids(setup: Setup, direction: int = 0) -> Iterator[Raid]:
    state = clearing(setup)
    middle, ahead = out(state), out(state, direction, 1)
    lay(state, ahead, cell.WATER)
    yield Raid("Water.", f"The barbarian {_march(state, middle, direction)}.", "DAWN-185")
    state = clearing(setup)
    yield Raid("The map’s edge.", f"The barbarian {_march(state, out(state, direction, 2), direction)}.", "DAWN-186")
    state = clearing(setup)
    pieces.move_caravan(state, 0, 0, ahead)
    ending = _march(state, middle, direction)
    fate = "goes back to its economy card" if state.players[0].caravans[0] == ON_CARD else "is unharmed"
    yield Raid("A caravan.", f"It {fate}, and the barbarian {ending}.", "DAWN-187")
    for meets, piece, rule in _PIECES:
        state = clearing(setup)
        pieces.set_piece(state, ahead, 0, piece)
        ending = _march(state, middle, direction)
        yield Raid(meets, f"{_harm(state, ahead)}, and the barbarian {ending}.", rule)
    state = clearing(setup)
    state.players[0].powers |= 1 << cards.PETRA
    pieces.set_piece(state, ahead, 0, cell.CITY)
    ending = _march(state, middle, direction)
    yield Raid("A city or reinforced token of Petra’s owner.", f"The barbarian {ending}.", "DAWN-152")
