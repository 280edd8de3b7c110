"""What each thing that can be built does."""

from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.setup import Setup
from emptychair.kit.wording import count_of


def effects(setup: Setup) -> dict[int, tuple[str, str]]:
    """For each thing, what it does in brief and in full."""
    dolmen, monument, wonder = (
        count_of(setup.points[thing], "point") for thing in (constants.DOLMEN, constants.MONUMENT, constants.WONDER)
    )
    every = {
        constants.MINE: (
            f"{setup.mine_places} can quarry",
            f"The cell’s quarry employs {setup.mine_places}, not {setup.quarry_places}.",
        ),
        constants.WARRIOR: (
            "takes a cell",
            "Controls its cell, enslaves rival Workers there and removes Fanatics. Warriors fight one for one.",
        ),
        constants.DOLMEN: (dolmen, f"{dolmen}, even if it drowns. A cell holds {setup.dolmen_limit} of each colour."),
        constants.BOAT: (
            f"costs {setup.boat_price} Wood",
            f"Bought for {setup.boat_price} Wood, apart from the chart: tap the sea beside your land. "
            "Pawns cross a chain of your Boats in one move.",
        ),
        constants.PORT: (
            f"Boats for {setup.port_price}",
            f"A Boat built next to this cell costs {setup.port_price} Wood.",
        ),
        constants.BARRACKS: ("2 Warriors for 1", "Each Warrior bought for this cell is two."),
        constants.MONUMENT: (
            f"Copper, {setup.points[constants.MONUMENT]} pt",
            f"{monument}. The cell’s quarry gives Copper from now on, and never its own ore.",
        ),
        constants.GRANARY: (
            "more births",
            f"One birth for every {count_of(setup.granary_pawns_per_birth, 'pawn')} of a kind here, "
            f"not every {setup.pawns_per_birth}. Fanatics too.",
        ),
        constants.WONDER: (wonder, f"{wonder}, even if it drowns. Bought only with six kinds; a cell holds one."),
    }
    return {
        thing: effect
        for thing, effect in every.items()
        if setup.advanced or thing in (*range(constants.PORT), constants.BOAT)
    }
