"""What the words of every phase are made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from emptychair.engine.events import MAJOR, Event
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.narration import Narrator

Wording = Callable[[TokaidoState, Words, int], str]


@dataclass(frozen=True)
class Verb:
    """How a person meets the actions of one verb. Each wording takes the state, the names and the action's number."""

    label: Wording
    spot: Wording | None = None
    """The element on which the action is tapped."""
    refusal: Wording | None = None
    """Why such an action cannot be played, or "" if the turn is at another stage."""
    numbers: Callable[[TokaidoState], Iterable[int]] = lambda state: ()
    """Those that a tap or a typed name might mean now. Each is legal, or has its refusal."""


@dataclass(frozen=True)
class Phase:
    verbs: Mapping[int, Verb]
    tasks: Mapping[int, Callable[[TokaidoState, Words], str]]
    """What a person is asked at each of its stages."""


def button(label: str) -> Verb:
    return Verb(lambda state, names, number: label)


class PhaseNarrator(Narrator):
    def __init__(self, state: TokaidoState, names: Words) -> None:
        super().__init__(names.seats)
        self.state = state
        self.setup = state.setup
        self.names = names

    def trigger(self, reached: bool, rule: str = "TOK-37") -> list[Event]:
        said = Event("That triggers the end: this round is the last.", rule, order="This round is the last.")
        return [said.weighing(MAJOR)] if reached else []
