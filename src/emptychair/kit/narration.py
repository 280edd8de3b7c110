"""Puts the notes of events and reasons into words."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar

from emptychair.engine.events import Event
from emptychair.engine.notes import Kind, Note, kinds_in
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import sentence

_KIND = "tells"

Told = Event | Sequence[Event] | None
Values = ParamSpec("Values")
Teller = TypeVar("Teller", bound="Narrator")
Words = TypeVar("Words", bound=Told)


def tells(
    kind: Callable[Concatenate[Any, Values], None],
) -> Callable[[Callable[Concatenate[Teller, Values], Words]], Callable[Concatenate[Teller, Values], Words]]:
    """Marks a narrator's method as the words for one kind of note. mypy holds it to that kind's arguments."""

    def mark(method: Callable[Concatenate[Teller, Values], Words]) -> Callable[Concatenate[Teller, Values], Words]:
        vars(method)[_KIND] = kind
        return method

    return mark


class Narrator:
    """Puts notes into words. Each phase of a game has a subclass, and the game's narrator inherits from them all."""

    _tellers: ClassVar[dict[Kind, Callable[..., Told]]]

    def __init_subclass__(cls, covers: Iterable[type] = ()) -> None:
        """`covers` names the classes that declare events and reasons, each of which must then have its words."""
        methods = (method for base in reversed(cls.__mro__) for method in vars(base).values())
        cls._tellers = {getattr(method, _KIND): method for method in methods if hasattr(method, _KIND)}
        if silent := [kind.__name__ for declared in covers for kind in kinds_in(declared) if kind not in cls._tellers]:
            raise TypeError(f"{cls.__name__} has no words for {join_words(silent)}; mark a method with @tells.")

    def __init__(self, seat_names: Sequence[str] = ()) -> None:
        self.seat_names = seat_names
        self.notes: list[Note] = []
        """All of the step that is being told, for words that look ahead or back."""

    def deed(self, seat: int, gist: str, rule: str, *marks: str, more: str = "") -> Event:
        """One of a turn's main deeds: the seat's name, the gist, and `more` that a summary leaves out."""
        return Event(sentence(f"{self.seat_names[seat]} {gist}{more}."), rule, marks, gist, doer=seat)

    def narrate(self, notes: Iterable[Note]) -> list[Event]:
        events: list[Event] = []
        self.notes = list(notes)
        for note in self.notes:
            told = self._tellers[note.kind](self, *note.values)
            events += [told] if isinstance(told, Event) else told or []
        return events
