"""What happened and why, in words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from emptychair.engine.notes import Note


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

    def with_order(self, order: str) -> "Event":
        return replace(self, order=order)

    def __str__(self) -> str:
        return self.text


class Narrates(Protocol):
    def narrate(self, notes: Iterable[Note]) -> list[Event]: ...
