"""What the game's things are called in prose."""

import functools
import itertools
from string import ascii_uppercase

from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, cell
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.inputs.errors import join_words
from emptychair.kit.hexes import Hex
from emptychair.kit.wording import count_of

ERAS = ("ancient", "medieval", "modern")
TERRAINS = ("grassland", "hills", "forest", "desert", "mountains", "natural wonder", "water")
RULERS = (
    *("Teddy Roosevelt", "Montezuma", "Cleopatra", "Catherine de Medici"),
    *("Hojo Tokimune", "Trajan", "Tomyris", "Gilgamesh"),
)
EVENT_TEXTS = (
    "Nothing happens.",
    "A die sends every barbarian one space.",
    "Each player gains 1 trade for each mature city.",
    "Beaten barbarians return to their homes.",
)
TRADE_TEXTS = (
    "Each trade places 1 more token.",
    "Each trade turns the dial 1 more step.",
    "Each trade gives every caravan 1 more step.",
    "Each trade adds 1 production for a wonder.",
    "Each trade adds 1 in one attack or defence.",
)
COMBAT_ITEMS = (*notation.POWERS, "slot", "focus card", "terrain", "city", "city-state", "reinforced tokens")
"""What each item of a combat value comes from."""


def victory_card(card: int) -> str:
    return " / ".join(notation.AGENDAS[2 * card : 2 * card + 2])


def leader(power: int) -> str:
    return f"{RULERS[power - cards.AMERICA]} of {notation.POWERS[power]}".replace("of Aztec", "of the Aztecs")


def terrain(bits: int) -> int:
    """A cell's place in TERRAINS."""
    ground = ((bits & (cell.LAND | cell.WATER)) >> cell.GROUND_SHIFT).bit_length() - 1
    return ground if ground < len(TERRAINS) else ground - 4


@functools.lru_cache(maxsize=32)
def _grid(board: Board) -> dict[Hex, str]:
    references: dict[Hex, str] = {}
    top = min(r for _, r in board.places)
    for r, row in itertools.groupby(sorted(board.places, key=lambda place: place[::-1]), key=lambda place: place[1]):
        laps, letter = divmod(r - top, len(ascii_uppercase))
        references |= {place: f"{ascii_uppercase[letter] * (laps + 1)}{count}" for count, place in enumerate(row, 1)}
    return references


def grid_reference(board: Board, space: int) -> str:
    """`C4`, as the map prints it: the third row from the top, and that row's fourth space from the left."""
    return _grid(board)[board.places[space]]


def landmark(board: Board, index: int) -> str:
    """The natural wonder or city-state on a space, or ""."""
    feature = board.features[index]
    names = notation.NATURALS if board.cells[index] & cell.NATURAL else notation.POWERS
    return "" if feature == NONE else names[feature]


def ground(board: Board, index: int) -> str:
    return f"the {TERRAINS[terrain(board.cells[index])]}"


def space(board: Board, index: int) -> str:
    """`Kabul at C4`, `the hills at C5 by Kabul`, `the forest at F1`."""
    reference = grid_reference(board, index)
    if name := landmark(board, index):
        return f"{name} at {reference}"
    near = [landmark(board, other) for other in board.landmarks if board.distance(index, other) == 1]
    return f"{ground(board, index)} at {reference}" + (f" by {near[0]}" if near else "")


def card_type(card: int) -> str:
    return notation.TYPES[cards.type_of(card)]


def whose_card(seat: int, card: int) -> str:
    """`Red's culture card`."""
    return f"{notation.SEAT_NAMES[seat]}’s {card_type(card)} card"


def card_in(state: DawnState, seat: int, slot: int) -> str:
    """`culture (slot 3)`."""
    return f"{notation.TYPES[state.players[seat].type(slot)]} (slot {slot + 1})"


def bearing(q: int, r: int) -> str:
    """A place off the map has no grid reference, so it is told by how far it is from where the map began."""
    east = q + r / 2
    down = f"{count_of(abs(r), 'row')} {'south' if r > 0 else 'north'}" if r else ""
    across = f"{abs(east):g} {'east' if east > 0 else 'west'}" if east else ""
    return f"{join_words(filter(None, [down, across]))} of where the map began" if q or r else "where the map began"
