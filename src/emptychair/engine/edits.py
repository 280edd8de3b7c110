"""Fixing the table: what a game's optional `fixes` part offers, and what such parts share.

The part defines `edits(ruleset, core, spot)`, which yields the `Edit`s for a tap on the spot with that id, or for
the table as a whole if the id is empty. An edit need not check itself, since the game's position reader does.
`REFUSALS` may put that reader's faults in a player's words: it maps their patterns to `re.Match.expand` templates.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from emptychair.engine.errors import InputError
from emptychair.engine.events import sentence
from emptychair.engine.fields import Json, Place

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
