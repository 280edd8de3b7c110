"""How to lay the real table out (DAWN-17 to DAWN-20)."""

from collections.abc import Iterator

from emptychair.games.newdawn.formats.notation import SEAT_NAMES, TYPES
from emptychair.games.newdawn.rules.cards import SLOTS
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words

_UNSEEN = {
    2: " Remove 1 ancient and 1 medieval card from each, unseen.",
    3: " Remove 1 ancient card from each, unseen.",
}


def _settled(opening: DawnState) -> Iterator[str]:
    """The leaders, rows and first player that the options leave nothing to draw for."""
    setup = opening.setup
    for seat, player in enumerate(opening.players):
        if player.leader != NONE:
            yield f"Give {SEAT_NAMES[seat]} {words.leader(player.leader)}."
        if setup.leaders[seat] is not None:
            yield f"Order {SEAT_NAMES[seat]}’s row: {', '.join(TYPES[player.type(slot)] for slot in range(SLOTS))}."
    if setup.first != NONE:
        yield f"Give {SEAT_NAMES[setup.first]} the event dial."


def checklist(opening: DawnState) -> list[str]:
    setup = opening.setup
    if setup.enters:
        world = "Build the map by the rulebook. You enter it here, tile by tile, and then say whose each capital is."
    elif setup.builds:
        world = "Sort the map tiles. You lay them one at a time, here and on the table."
    elif isinstance(setup.board.source, str):
        tiles = ", ".join(placement.partition("@")[0] for placement in setup.board.source.split())
        world = f"Lay tiles {tiles} as in the picture, with each capital on its icon."
    else:
        world = "Lay the map as in the picture, with each capital on its icon."
    return [
        f"Seat the colours clockwise: {', '.join(SEAT_NAMES[: setup.seats])}.",
        "Give each its five level-I cards, a tech dial at 0, and 1 caravan on its economy card.",
        *_settled(opening),
        world,
        "Put a resource, natural wonder, city-state or barbarian on each icon, and lay out the city-states’ cards.",
        "Set the event dial to spawn. Turn the direction marker so that 1 points east, with 2 to 6 clockwise from it.",
        f"Stack each wonder deck ancient, medieval, modern from the top.{_UNSEEN.get(setup.seats, '')}",
    ]
