"""The words for ending a turn, a round and the game."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.floods.rules import constants
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import PhaseNarrator, Verb
from emptychair.kit.narration import tells
from emptychair.kit.wording import sentence

_DOES_NOTHING = {
    constants.MOVEMENT: "moves nothing",
    constants.TRADE: "makes no offer",
    constants.BUILDING: "builds nothing",
}

DONE = Verb(lambda state, world, action: Offer(f"End {words.PHASES[state.phase]}"))


def task(state: FloodsState) -> str:
    """When nothing else is left to do."""
    return f"end the {words.PHASES[state.phase]} turn"


class TurnNarrator(PhaseNarrator):
    @tells(Events.passed)
    def passed(self, seat: int, phase: int) -> Event:
        return self.deed(seat, _DOES_NOTHING[phase], "FLO-20")

    @tells(Events.round_began)
    def round_began(self, number: int, first: int, gauge: int, level: int) -> Event:
        text = f"the gauge is at {gauge}, and the next flood comes at {self.state.setup.thresholds[level]}"
        event = Event(f"Round {number} begins, with {words.COLOURS[first]} first. {sentence(text)}.", "FLO-20")
        return event.under(f"Round {number}")

    @tells(Events.ended)
    def ended(self) -> Event:
        return Event("That was the last flood, and the game is over.", "FLO-59")
