"""The options."""

from emptychair.engine.options import Option, automas_option, seats_option, solo_option

LEVELS = ("Settler", "Seafarer", "Conqueror")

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
    ),
    automas_option(len(LEVELS)),
)
