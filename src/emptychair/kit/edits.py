"""Fixing the table: the edits that a game offers, and the changes that they are built from.

An edit need not check itself. The game's position reader does, and says `plainly` what is wrong.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json, Place
from emptychair.kit.wording import sentence

Change = Callable[[Json], object]


@dataclass(frozen=True)
class Edit:
    label: str
    change: Change
    """Changes a position in place. It may refuse with an `InputError`, in a player's words."""
    group: str = ""
    """The heading under which it stands with its like: "Coins", over the labels "0" to "9"."""
    to: str = ""
    """For a move, the spot that is tapped next. The moves of one piece share their label and group."""
    icon: str = ""
    """As for a `Token`."""


def at(position: Json, place: Place) -> Any:
    """The value at a place of a position. An object that is missing on the way is added."""
    found: Any = position
    for part in place:
        found = found.setdefault(part, {}) if isinstance(found, dict) else found[part]
    return found


def put(place: Place, value: object) -> Change:
    def change(position: Json) -> None:
        at(position, place[:-1])[place[-1]] = value

    return change


def drop(place: Place) -> Change:
    """Leaves a key out."""
    return lambda position: at(position, place[:-1]).pop(place[-1], None)


def add(place: Place, value: object) -> Change:
    """Appends to a list."""
    return lambda position: at(position, place).append(value)


def take(place: Place, value: object) -> Change:
    """Removes from a list."""
    return lambda position: at(position, place).remove(value)


def refuse(reason: str) -> Change:
    """For an edit that a player would look for, but that cannot be made."""

    def change(_: Json) -> None:
        raise InputError(reason)

    return change


def together(*changes: Change) -> Change:
    return lambda position: [change(position) for change in changes]


def counts(group: str, place: Place, now: int, numbers: Iterable[int], *also: Change) -> Iterator[Edit]:
    """An edit for each other number that a counter could show."""
    return (Edit(str(number), together(put(place, number), *also), group) for number in numbers if number != now)


def turns(key: str, names: Sequence[str], now: int | None, *also: Change) -> Iterator[Edit]:
    """Gives the turn to a seat, from its start. `now` is the seat at the very start of its turn, if there is one."""
    for seat, name in enumerate(names):
        if seat != now:
            yield Edit(sentence(name), together(put((key,), seat), drop(("pending",)), *also), "Start a turn of")
