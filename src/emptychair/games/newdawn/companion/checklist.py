"""How to lay the real table out (DAWN-17 to DAWN-20)."""

from emptychair.games.newdawn.formats.notation import SEAT_NAMES
from emptychair.games.newdawn.rules.setup import Setup

_UNSEEN = {
    2: " Remove 1 ancient and 1 medieval card from each, unseen.",
    3: " Remove 1 ancient card from each, unseen.",
}


def checklist(setup: Setup) -> list[str]:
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
        "Give each a leader, its five level-I cards in that leader’s order, a tech dial at 0 and 1 caravan.",
        world,
        "Put a resource, natural wonder, city-state or barbarian on each icon, and lay out the city-states’ cards.",
        "Set the event dial to spawn. Turn the direction marker so that 1 points east, with 2 to 6 clockwise from it.",
        f"Stack each wonder deck ancient, medieval, modern from the top.{_UNSEEN.get(setup.seats, '')}",
    ]
