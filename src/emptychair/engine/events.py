"""What happened and why, in words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from emptychair.engine.notes import Note

# How much an event matters. A turn's summary keeps its weightiest deeds, and everyone is shown a major event.
MINOR, ORDINARY, NOTABLE, MAJOR = -1, 0, 1, 2
TURN_OWNER = -1
"""Among the seats that an event befalls: whoever's turn it was, which the state after the step may not show."""


@dataclass(frozen=True)
class Tally:
    """How repeats are told as one. Within a turn, events whose `words` are the same are repeats."""

    words: str
    """Such as "places {count} tokens" or "draws {names}": a gist if the event has one, or else a sentence."""
    count: int = 1
    name: str = ""


@dataclass(frozen=True)
class Event:
    """A sentence of the log, or one of an automa's reasons. Older pickles lack fields, so each has a plain default."""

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
    doer: int | None = None
    """The seat that the gist is about; None for the turn's owner."""
    weight: int = ORDINARY
    befalls: tuple[int, ...] = ()
    """The seats that it happens to. It stays in their view until their next entry."""
    tally: Tally | None = None
    heading: str = ""
    """For what is nobody's turn, such as "Combat": the log files it there, with the rest of its step."""

    def weighing(self, weight: int) -> "Event":
        return replace(self, weight=weight)

    def befalling(self, *seats: int) -> "Event":
        return replace(self, befalls=seats)

    def counted(self, words: str, count: int = 1, name: str = "") -> "Event":
        return replace(self, tally=Tally(words, count, name))

    def under(self, heading: str) -> "Event":
        return replace(self, heading=heading)

    def with_order(self, order: str) -> "Event":
        return replace(self, order=order)

    def __str__(self) -> str:
        return self.text


class Narrates(Protocol):
    def narrate(self, notes: Iterable[Note]) -> list[Event]: ...
