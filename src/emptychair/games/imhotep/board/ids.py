"""The ids of the picture's elements, by which actions are tapped and events are marked."""

from emptychair.games.imhotep.formats.notation import LINE_CODES, TILE_CODES
from emptychair.games.imhotep.rules.constants import FIRST_ACTION_TILE, site_of


def square_id(square: int) -> str:
    return f"square-{square + 1}"


def boat_id(line: int) -> str:
    return f"boat-{LINE_CODES[line]}"


def slot_id(number: int) -> str:
    return f"slot-{LINE_CODES[number // 3]}-{number % 3 + 1}"


def holding_id(seat: int, kind: int) -> str:
    """Where a seat keeps a tile."""
    return f"held-{seat}-{TILE_CODES[kind]}" if kind >= FIRST_ACTION_TILE else f"site-{seat}-{site_of(kind)}"
