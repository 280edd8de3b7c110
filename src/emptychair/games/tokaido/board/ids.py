"""The ids of the picture's elements, by which actions are tapped and events are marked."""

from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules.setup import Setup

SPRING_ID = "spring"
BAG_ID = "bag"
END_ID = "end"  # only in light mode


def place_id(setup: Setup, place: int) -> str:
    return f"place-{notation.place_code(setup, place)}"


def die_id(character: int) -> str:
    return f"die-{notation.CHARACTERS[character]}"


def wave_id(tile: int) -> str:
    return f"wave-{notation.CHARACTERS[tile]}"


def card_id(character: int) -> str:
    return f"card-{notation.CHARACTERS[character]}"


def board_id(seat: int, part: str) -> str:
    """A part of a person's boards: `temple`, `garden`, `coins`, `slabs`, a ware, or `painting-3`."""
    return f"{notation.COLOURS[seat]}-{part}"


def ware_id(seat: int, ware: int) -> str:
    return board_id(seat, notation.WARES[ware])
