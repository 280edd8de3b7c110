"""The ids of spots that only the table needs. words.py has those that events mark."""

DIRECTIONS = "directions"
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
