"""The words of `State`: names of actions, and events. Those that no state can change are worked out once."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from emptychair.engine.core import OVER, Core, Moves
from emptychair.engine.events import Event, Narrates
from emptychair.engine.notes import Note

NOT_FOUND: Final = -1


def _listed(core: Core) -> Moves:
    moves = Moves()
    if core.to_move != OVER:
        core.legal(moves)
    return moves


@final
class Names:
    def __init__(self, name_in: Callable[[Core, int], str], narrator: Callable[[Core], Narrates]) -> None:
        self.name_in = name_in
        self.narrator = narrator
        self.told: dict[object, list[Event]] = {}
        self.known: dict[int, str] = {}

    def name(self, core: Core, action: int) -> str:
        if not core.has_fixed_names():
            return self.name_in(core, action)
        name = self.known.get(action)
        if name is None:
            name = self.known[action] = self.name_in(core, action)
        return name

    def legal(self, core: Core) -> list[str]:
        moves = _listed(core)
        return [self.name(core, moves.actions[index]) for index in range(moves.count)]

    def find(self, core: Core, name: object) -> i64:
        """The legal action with exactly this name, or `NOT_FOUND`."""
        if isinstance(name, str):
            moves = _listed(core)
            for index in range(moves.count):
                if self.name(core, moves.actions[index]) == name:
                    return moves.actions[index]
        return NOT_FOUND

    def play(self, core: Core, action: i64) -> list[Event]:
        """Applies a legal action, and tells what happened."""
        notes: list[Note] = []
        core.events = notes
        try:
            core.apply(action)
        finally:
            core.events = None
        if not core.has_fixed_events():
            return self.narrator(core).narrate(notes)
        key = tuple([(note.kind, note.values) for note in notes])
        events = self.told.get(key)
        if events is None:
            events = self.told[key] = self.narrator(core).narrate(notes)
        return events.copy()
