"""How the rules say what happened, and an automa why, without building any words.

A game declares each kind of event, and each kind of reason, once: as a method that does nothing. The rules call it.
While somebody listens, they are given a recorder of the same type instead, which keeps each call as a `Note`.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, TypeVarTuple, cast

Kind = Callable[..., None]
Declared = TypeVar("Declared")
Values = TypeVarTuple("Values")


@dataclass(slots=True)
class Note:
    """One call. A narrator puts it into words afterwards."""

    kind: Kind
    values: tuple[Any, ...]

    def of(self, kind: Callable[[Any, *Values], None]) -> tuple[*Values] | None:
        """The values, with their types, if the note is of this kind."""
        return self.values if self.kind is kind else None


def kinds_in(declared: type) -> list[Kind]:
    return [getattr(declared, name) for name in vars(declared) if not name.startswith("_")]


def _recording(kind: Kind) -> Kind:
    def record(self: Any, /, *values: object) -> None:
        self._notes.append(Note(kind, values))

    return record


@functools.cache
def _recorder_class(declared: type) -> Any:
    return type(f"Recorded{declared.__name__}", (declared,), {k.__name__: _recording(k) for k in kinds_in(declared)})


def recorder(declared: type[Declared], notes: list[Note]) -> Declared:
    """Adds each call to `notes`. Values are passed by position."""
    recording: Declared = _recorder_class(cast(type, declared))()
    vars(recording)["_notes"] = notes
    return recording
