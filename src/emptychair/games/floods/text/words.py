"""What things are called in sentences."""

from emptychair.engine.bits import members
from emptychair.games.floods.formats import options
from emptychair.games.floods.formats.maps import KINDS, Map
from emptychair.games.floods.formats.notation import THINGS
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.actions import split
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.tallies import own
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import count_of

COLOURS = options.COLOURS
PIECES = ("Boat", "Warrior", "Worker")
PHASES = ("Movement", "Combat", "Harvest", "Trade", "Building", "Growth", "Nature", "Over")
MAJORITIES = ("trees", "Boats", "Warriors", "Mines")


def kind(number: int) -> str:
    return KINDS[number].title()


def goods(units: int, number: int) -> str:
    return f"{units} {kind(number)}"


def thing(number: int) -> str:
    return "Barracks" if number == constants.BARRACKS else f"a {THINGS[number].title()}"


def forces(counts: int, noun: str) -> str:
    """A tally, as in `2 Red Workers and 1 Blue Worker`."""
    return join_words(
        count_of(own(counts, seat), f"{colour} {noun}") for seat, colour in enumerate(COLOURS) if own(counts, seat)
    )


def pawns(workers: int, warriors: int) -> list[str]:
    return [forces(counts, noun) for counts, noun in ((workers, "Worker"), (warriors, "Warrior")) if counts]


def payment(setup: Setup, kinds: int) -> str:
    paid = members(kinds)
    units = setup.prices[len(paid) - 1]
    if len(paid) >= constants.DOUBLE_ROW:
        left_out = "".join(f" but {name.title()}" for number, name in enumerate(KINDS) if number not in paid)
        return f"{units} of every kind{left_out}"
    return goods(units, paid[0]) if len(paid) == 1 else f"{units} each of {join_words(map(kind, paid))}"


def purchase(row: int) -> str:
    return {constants.DOUBLE_ROW: "two constructions", constants.WONDER_ROW: "a Wonder"}.get(row, "one construction")


def swap(offer: int, units: int) -> str:
    """`2 Gold for 1 Wood`, from the two actions that made an offer."""
    _, given, asked, _ = split(offer)
    _, units_given, units_asked, _ = split(units)
    return f"{goods(units_given, given)} for {goods(units_asked, asked)}"


def yields(ore: int, quarrying: int, cutting: int) -> str:
    parts = [goods(units, number) for units, number in ((quarrying, ore), (cutting, constants.WOOD)) if units]
    return join_words(parts) or "nothing"


def route(world: Map, move: int) -> str:
    _, source, target, _ = split(move)
    by_boat = "" if target in world.cells[source].neighbours else " by Boat"
    return f"from {world.names[source]} to {world.names[target]}{by_boat}"


def relics(setup: Setup) -> tuple[int, ...]:
    """The buildings that score in this game."""
    return (constants.MONUMENT, constants.DOLMEN, constants.WONDER) if setup.advanced else (constants.DOLMEN,)
