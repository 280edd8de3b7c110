"""What the game's things are called in prose."""

from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, cell
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.setup import Board
from emptychair.games.newdawn.rules.state import DawnState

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


def space(board: Board, index: int) -> str:
    """`the hills at 2,-1`, `Kabul at 0,3`."""
    bits, feature, name = board.cells[index], board.features[index], notation.space_name(board, index)
    if feature != NONE:
        return f"{(notation.NATURALS if bits & cell.NATURAL else notation.POWERS)[feature]} at {name}"
    return f"the {TERRAINS[terrain(bits)]} at {name}"


def card_type(card: int) -> str:
    return notation.TYPES[cards.type_of(card)]


def whose_card(seat: int, card: int) -> str:
    """`Red's culture card`."""
    return f"{notation.SEAT_NAMES[seat]}’s {card_type(card)} card"


def card_in(state: DawnState, seat: int, slot: int) -> str:
    """`culture (slot 3)`."""
    return f"{notation.TYPES[state.players[seat].type(slot)]} (slot {slot + 1})"
