"""The ids of the picture's elements."""

from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules.setup import Board

DIRECTIONS = "directions"
EVENT_DIAL_ID = "event-dial"
SUPPLY = "supply"
CAMP = "barbarians-off-the-map"


def holding(power: int, seat: int) -> str:
    """A seat's leader, wonder or city-state card."""
    return f"holding-{seat}-{power}"


def pact(pact: int) -> str:
    """A player's diplomacy card that another holds."""
    return f"pact-{pact}"


def natural(natural: int) -> str:
    """A natural wonder that a seat holds."""
    return f"natural-{natural}"


def resource(seat: int, kind: int) -> str:
    return f"resource-{seat}-{kind}"


def stock(seat: int, what: str) -> str:
    return f"stock-{seat}-{what}"


def face(face: int) -> str:
    return f"face-{face}"


def turn(turns: int) -> str:
    return f"turned-{turns}"


def conquest(city_state: int) -> str:
    return f"conquest-{city_state}"


def tile(tile: int) -> str:
    """A tile in a seat's hand."""
    return f"tile-{tile}"


def place_id(place: tuple[int, int]) -> str:
    return f"space_{place[0]}_{place[1]}"


def space_id(board: Board, index: int) -> str:
    return place_id(board.places[index])


def slot_id(seat: int, slot: int) -> str:
    return f"slot-{seat}-{slot + 1}"


def dial_id(seat: int) -> str:
    return f"dial-{seat}"


def deck_id(deck: int) -> str:
    return f"deck-{notation.DECKS[deck]}"


def victory_id(card: int) -> str:
    return f"victory-{card}"
