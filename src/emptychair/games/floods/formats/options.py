"""The options."""

from emptychair.engine.options import MOST_LEVELS, Option, automas_option, seats_option, solo_option

LEVELS = ("Settler", "Seafarer", "Conqueror")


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
)
