"""What the words of every phase are made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.narration import Narrator


@dataclass(frozen=True)
class Verb:
    """How a person meets the actions of one verb. Each function takes the state and the action's number."""

    offer: Callable[[ImhotepState, int], Offer]
    refusal: Callable[[ImhotepState, int], str] | None = None
    """Why such an action cannot be played, or "" if the turn is at another stage."""
    spot: Callable[[ImhotepState, int], str] | None = None
    """The element on which a tap shows the refusal, or "" if none does now."""


@dataclass(frozen=True)
class Phase:
    verbs: Mapping[int, Verb]
    tasks: Mapping[int, Callable[[ImhotepState], str]] = field(default_factory=dict)
    """What a person is asked at each of its stages."""


def button(label: str) -> Verb:
    return Verb(lambda state, number: Offer(label))


class PhaseNarrator(Narrator):
    def __init__(self, state: ImhotepState, names: Sequence[str]) -> None:
        super().__init__(names)
        self.state = state

    def ordering(self, seat: int, event: Event, order: str) -> Event:
        """What a person beside the box must do for a seat. In a solo game they need no orders for their own."""
        return event if self.state.setup.solo and seat == constants.PERSON else event.with_order(order)
