"""The options."""

from emptychair.engine.options import MOST_LEVELS, Option, Terms, automas_option, deal_option, seats_option, solo_option

LEVELS = ("Settler", "Seafarer", "Conqueror")
COLOURS = ("Red", "Blue", "Green", "Yellow")


def level_name(level: int) -> str:
    return LEVELS[level - 1] if level <= len(LEVELS) else "Newcomer"


OPTIONS = (
    seats_option(2, 4),
    Option(
        "advanced",
        True,
        "Rules",
        "The advanced game adds Copper, five buildings and four majorities.",
        [(True, "Advanced game"), (False, "Basic game")],
    ),
    solo_option("Every seat but the first is our automa."),
    Option(
        "level",
        2,
        "Automa's level",
        "A Settler keeps to a few islands, a Seafarer trades and spreads, and a Conqueror also raids you.",
        [(level, f"{level}: {name}") for level, name in enumerate(LEVELS, 1)],
        solo_only=True,
        levels_in="automa",
    ),
    automas_option(MOST_LEVELS),
    Option(
        "map",
        "standard",
        "Map",
        "The standard map is that of the data file. A dealt one is ours, and is made from the option deal.",
        [("standard", "The standard map, or your own"), ("dealt", "A new map for each deal")],
        plainly="Dealt maps are our own. Every player gets land of the same shape and heights (FLO-66).",
        added=True,
    ),
    Option(
        "first",
        0,
        "Who starts",
        'The first player of round 1: a seat, or "random" to let the option deal settle it.',
        [(0, f"{COLOURS[0]} (you, in a solo game)"), *list(enumerate(COLOURS))[1:], ("random", "Draw lots")],
        plainly="The next player goes first in the next round (FLO-67).",
        terms={seat: Terms(seats=seat + 1) for seat in range(len(COLOURS))},
        added=True,
    ),
    deal_option("The number that settles a dealt map and a lot. A match puts its own deal number here."),
)
