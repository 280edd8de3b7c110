"""The words for who starts, and for loading the boats."""

from emptychair.engine.bits import members
from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.events import Events
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.games.imhotep.text.phase import Phase, PhaseNarrator, Verb
from emptychair.kit.narration import tells
from emptychair.kit.wording import sentence


def task(state: ImhotepState) -> str:
    if state.starter == constants.NONE:
        return "draw lots for who starts"
    return f"draw a tile for {words.slot(members(state.unfilled)[0])}"


PHASE = Phase(
    {
        actions.DO_START: Verb(lambda state, seat: Offer(f"{('White', 'Black')[seat]} starts")),
        actions.DO_DRAW: Verb(lambda state, tile: Offer(sentence(words.tile(tile)))),
    }
)


class LoadingNarrator(PhaseNarrator):
    @tells(Events.started)
    def started(self, seat: int) -> Event:
        text = sentence(f"{self.seat_names[seat]} starts.")
        return Event(text, "IMH-8", order=text)

    @tells(Events.drawn)
    def drawn(self, slot: int, tile: int, playing: int, stage: int) -> Event:
        stack, rule = ("reserve", "IMH-20") if playing == constants.TAKE else ("supply", "IMH-16")
        if stage == constants.TURN_START:
            rule = "IMH-5"
        told = Event(f"The {stack} fills {words.slot(slot)} with {words.tile(tile)}.", rule, (ids.slot_id(slot),))
        return told.with_order(f"Put {words.tile(tile)} in {words.slot(slot)}.")
