"""A game's options: their defaults, their plain words and how they are read."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from emptychair.engine.generator import MAX_SEED
from emptychair.inputs.fields import Field, Json, show
from emptychair.inputs.repairs import as_integer, tidy

# With those that a data file adds.
MOST_LEVELS = 12


@dataclass(frozen=True)
class Terms:
    """When the first screen offers a choice, and what it says once that is chosen."""

    seats: int = 0
    """The fewest seats that it needs."""
    beside: bool = False
    """Whether it is only for a game on a real table."""
    note: str = ""


@dataclass(frozen=True)
class Option:
    name: str
    default: Any
    label: str
    help: str
    choices: Sequence[tuple[Any, str]] = ()
    """The values that the first screen offers, each in plain words. Without them, the value is typed."""
    reader: Callable[[Field], Any] | None = None
    """Checks a value and returns its usual form. Without it, the value must be among `choices`."""
    advanced: bool = False
    """Whether the first screen tucks it away."""
    solo_only: bool = False
    """Whether it does nothing unless an automa plays."""
    plainly: str = ""
    """The help for a player, where `help` speaks of values that only programs and commands can give."""
    terms: Mapping[Any, Terms] = dataclasses.field(default_factory=dict)
    """For some of the choices, by value."""
    part_of_level: bool = False
    """Whether it sets the level of one part of the automa. Null leaves that part at the option `level`."""
    added: bool = False
    """Whether it came after its game's first release. At its default it is then no part of a batch's code."""
    levels_in: str = ""
    """The table of the data in which it names a level, if a data file may add more. `kit.levels` reads that."""

    def read(self, field: Field) -> Any:
        if not field.given:
            return self.default
        if self.reader:
            return self.reader(field)
        if self.levels_in and type(level := as_integer(field.value)) is int and 0 < level <= MOST_LEVELS:
            return level
        values = [value for value, _ in self.choices if value is not None]
        if isinstance(values[0], bool):
            return field.flag()
        if isinstance(field.value, float) and field.value.is_integer():
            field = Field(int(field.value), field.place)
        return values[field.choice([str(value) for value in values])]


def switch(name: str, default: bool, label: str, help: str, *, solo_only: bool = False) -> Option:
    """A yes-or-no option, such as another reading of a rule."""
    return Option(name, default, label, help, [(False, "No"), (True, "Yes")], advanced=True, solo_only=solo_only)


def solo_option(help: str) -> Option:
    return Option("solo", False, "Solo", help, [(False, "No"), (True, "Yes")])


def light_option(help: str) -> Option:
    """The option `light`, for a game whose folder has a part of that name. It implies `solo`."""
    return Option("light", False, "Light mode", help, [(False, "No"), (True, "Yes")], advanced=True, solo_only=True)


def seats_option(fewest: int, most: int) -> Option:
    counts = [(count, f"{count} players") for count in range(fewest, most + 1)]
    return Option("seats", fewest, "Players", "How many seats the table has.", counts)


def automas_option(levels: int) -> Option:
    """The option `automas`: null or a level for each seat. `settle_automas` completes it."""

    def read(field: Field) -> list[int | None]:
        seats = field.items(most=8, why="one for each seat")
        return [None if tidy(str(seat.value)) in ("none", "null") else seat.integer(1, levels) for seat in seats]

    help = "For each seat, null or the level of the automa that plays it. `solo` and `level` are shorthand."
    return Option("automas", None, "Automas", help, reader=read, advanced=True)


def deal_option(help: str) -> Option:
    """The option `deal`, for a game with no chance whose set-up can vary. `game.dealt` fills it in from a seed."""
    return Option(
        "deal", None, "Deal", help, reader=lambda field: field.integer(0, MAX_SEED), advanced=True, added=True
    )


def settle_automas(options: Json) -> list[int]:
    """Each seat's automa level, or 0, from the options `seats`, `automas`, `solo` and `level`."""
    seats, listed = options["seats"], options["automas"]
    if listed is None:
        return [options.get("level", 1) if options["solo"] and seat else 0 for seat in range(seats)]
    field = Field(listed, ("options", "automas"))
    field.items(seats, why="one for each seat; the option seats sets how many there are")
    if options["solo"] and [level is None for level in listed] != [seat == 0 for seat in range(seats)]:
        field.fail(f"must be null for seat 0 alone when solo is {show(True)}; leave out one of the two options.")
    return [level or 0 for level in listed]


def read_options(options: Sequence[Option], given: Mapping[str, Any] | Field) -> Json:
    """Every option with its value."""
    field = given if isinstance(given, Field) else Field(given, ("options",))
    fields = field.record(option.name for option in options)
    values = {option.name: option.read(fields[option.name]) for option in options}
    if values.get("light") is True and "solo" in values:
        if not fields["solo"].flag(default=True):
            fields["light"].fail("is true, which is for solo play, but solo is false; leave out one of the two.")
        values["solo"] = True
    return values
