"""The options."""

from typing import Any

from emptychair.engine.options import Option, Terms, automas_option, seats_option, solo_option, switch
from emptychair.games.newdawn.formats import maps, notation
from emptychair.inputs.fields import Field
from emptychair.inputs.repairs import tidy

MAPS = ("ready", "build", "table", "alternative")
LEADER_CHOICES = ("random", "none", *notation.LEADERS)
MOST_ROUNDS = 10**6


def _read_leaders(field: Field) -> str | list[str]:
    if isinstance(field.value, str):
        if tidy(field.value) in LEADER_CHOICES[:2]:
            return tidy(field.value)
        field = Field(field.value.split(","), field.place)
    names: list[str] = []
    for item in field.items(most=4, why="one for each seat"):
        name = LEADER_CHOICES[item.choice(LEADER_CHOICES, default=0)]
        if name in names and name in notation.LEADERS:
            item.fail(f"is {name}, which seat {names.index(name)} has already; each leader can be used once.")
        names.append(name)
    return names[0] if len(names) == 1 else names


def _read_map(field: Field) -> Any:
    if isinstance(field.value, str) and "@" not in field.value:
        return MAPS[field.choice(MAPS)]
    source = maps.read_source(field)
    return source if isinstance(source, str) else list(source)


OPTIONS = (
    solo_option("Every seat but the first is an Automated Player."),
    seats_option(2, 4),
    automas_option(1),
    Option(
        "leaders",
        "random",
        "Leaders",
        'One name is for the first seat. A list has a name, "random" or "none" for each seat.',
        [
            ("random", "Dealt at random"),
            *((name, f"{name} for {notation.SEAT_NAMES[0]}") for name in notation.LEADERS),
            ("none", "No leaders"),
        ],
        _read_leaders,
        plainly="Each leader has an ability, and an order of their own for the focus row.",
    ),
    Option(
        "map",
        "ready",
        "Map",
        'Also "alternative" for four players, tile placements such as "13A@0,0/0 15A@-3,2/2", or a list of rows.',
        [("ready", "Ready-made"), ("build", "Build it, tile by tile"), ("table", "Enter it as it lies on my table")],
        _read_map,
        plainly="A ready-made map starts at once. To build one, the players take turns to lay its tiles.",
        terms={"table": Terms(beside=True)},
    ),
    switch("epic", False, "Epic game", "Four victory cards are needed, not three."),
    Option(
        "first",
        "random",
        "First player",
        "Who takes the first turn of every round.",
        [("random", "Draw lots"), *enumerate(notation.SEAT_NAMES)],
        advanced=True,
        terms={seat: Terms(seats=seat + 1) for seat in range(len(notation.SEAT_NAMES))},
    ),
    Option(
        "max_rounds",
        None,
        "Round limit",
        "The number of a round, such as 30, after which the game stops with no winner. It has no limit of its own.",
        reader=lambda field: field.integer(1, MOST_ROUNDS),
        advanced=True,
    ),
)
