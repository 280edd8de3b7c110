"""What happened and why, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from emptychair.engine.core import Note


@dataclass(frozen=True)
class Event:
    """A sentence of the log, or one of an automa's reasons."""

    text: str
    rule: str
    """The id of the rule behind it, as in the game's rulebook."""
    marks: tuple[str, ...] = ()
    """The ids of the picture's elements that it speaks of."""
    gist: str = ""
    """For the main deeds of a turn: a short phrase with no subject, such as "unloads the top boat"."""
    verdict: str = ""
    """For a reason: "chosen" for what won, "lost" for a rule or an option that did not, else empty."""
    order: str = ""
    """Beside the box: what the person must do on the real table because of it, as an instruction."""

    def __str__(self) -> str:
        return self.text


class Narrator:
    """Puts notes into words. It has a method for each kind of note, which takes the note's numbers.

    A method returns an `Event`, or several, or None to say nothing.
    """

    orders: object = None
    """May have methods of the same names, each of which returns the `order` of its note's first event."""

    def __init__(self, seat_names: Sequence[str] = ()) -> None:
        self.seat_names = seat_names

    def deed(self, seat: int, gist: str, rule: str, *marks: str, more: str = "") -> Event:
        """One of a turn's main deeds: the seat's name, the gist, and `more` that a summary leaves out."""
        return Event(sentence(f"{self.seat_names[seat]} {gist}{more}."), rule, marks, gist)

    def narrate(self, notes: Iterable[Note]) -> list[Event]:
        events: list[Event] = []
        for note in notes:
            told = _call(getattr(self, note.kind), note)
            told = [told] if isinstance(told, Event) else told or []
            order = _call(getattr(self.orders, note.kind), note) if hasattr(self.orders, note.kind) else ""
            if told and order:
                told[0] = replace(told[0], order=order)
            events += told
        return events


def _call(method: Any, note: Note) -> Any:
    return method(*note.values[: method.__code__.co_argcount - 1])


def count_of(count: int, thing: str, things: str = "") -> str:
    """`1 meeple`, `2 meeples`."""
    return f"{count} {thing if abs(count) == 1 else things or thing + 's'}"


def signed(number: float) -> str:
    """A number with its sign, and with a real minus."""
    return f"{round(number, 2):+g}".replace("-", "−") if round(number, 2) else "0"


def sentence(text: str) -> str:
    """The text with a capital first letter."""
    return text[:1].upper() + text[1:]
