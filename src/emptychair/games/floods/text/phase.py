"""What the words of every phase are made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from emptychair.engine.core import Moves
from emptychair.engine.events import Event
from emptychair.engine.view import Offer, Shortcut
from emptychair.games.floods.automa import deciding
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.formats.notation import action_name
from emptychair.games.floods.rules import actions
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own
from emptychair.games.floods.text import words
from emptychair.kit.narration import Narrator


@dataclass(frozen=True)
class Verb:
    """How a person meets the actions of one verb."""

    offer: Callable[[FloodsState, Map, int], Offer]
    refusal: Callable[[FloodsState, Map, list[str]], str] | None = None
    """Why the words typed after the verb cannot be played in its phase, or "" if they name no action."""


@dataclass(frozen=True)
class Stage:
    """A deed that is half done."""

    task: Callable[[FloodsState, Map], str]
    refusal: str
    """What is said of any action that does not carry it on."""
    explained_by: int | None = None
    """A verb that gives its own refusals at this stage."""


@dataclass(frozen=True)
class Phase:
    """A phase with turns."""

    verbs: Mapping[int, Verb]
    task: Callable[[FloodsState, Map], str]
    """What a person is asked while no deed is half done."""
    refusals: Callable[[FloodsState, Map], dict[str, str]]
    """What a tap on each element is told, or "" where it plays something."""
    shortcuts: Callable[[FloodsState, Map], list[Shortcut]] | None = None
    stages: Mapping[int, Stage] = field(default_factory=dict)
    unfinished: str = ""
    """Why the turn cannot be ended yet, in a phase whose deeds are compulsory."""


def on_each_cell(state: FloodsState, refusal: Callable[[FloodsState, int], str]) -> dict[str, str]:
    return {ids.cell_id(cell): refusal(state, cell) for cell in range(state.setup.cells)}


def shortcut(world: Map, label: str, steps: list[int]) -> Shortcut:
    return Shortcut(label, [action_name(world, action) for action in steps])


def advised_turn(state: FloodsState) -> tuple[list[int], FloodsState]:
    """The rest of a Harvest or Growth turn as the automa would play it, and the state before its `done`."""
    after, steps = state.clone(), []
    while (action := deciding.advise(after, Moves())) != actions.DO_DONE:
        after.apply(action)
        steps.append(action)
    return steps, after


class PhaseNarrator(Narrator):
    def __init__(self, state: FloodsState, world: Map) -> None:
        super().__init__(words.COLOURS)
        self.state = state
        self.world = world
        self.cells = world.names

    def owners(self, counts: int) -> list[int]:
        """The seats that have a share in a tally."""
        return [seat for seat in range(self.state.seats) if own(counts, seat)]

    def there(self, cell: int, text: str, rule: str) -> Event:
        return Event(f"In {self.cells[cell]}, {text}.", rule, (ids.cell_id(cell),))
