"""The words for the start of a turn, for passing, and for the end."""

from emptychair.engine.core import Core, legal_actions
from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.events import Events
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text.phase import Phase, PhaseNarrator, Verb
from emptychair.inputs.errors import join_words
from emptychair.kit.narration import tells
from emptychair.kit.wording import sentence

_FIRST_STEPS = {
    actions.DO_PLACE: "place a meeple on an empty square",
    actions.DO_UNLOAD: "unload a boat",
    actions.DO_PLAY: "play an action tile",
    actions.DO_PASS: "pass",
}


def _task(state: ImhotepState) -> str:
    return join_words(dict.fromkeys(_FIRST_STEPS[actions.verb_of(action)] for action in legal_actions(state)), "or")


def _refusal_to_pass(state: ImhotepState, _: int) -> str:
    return "A player passes only with no other move." if state.stage == constants.TURN_START else ""


PHASE = Phase({actions.DO_PASS: Verb(lambda state, _: Offer("Pass"), _refusal_to_pass)}, {constants.TURN_START: _task})


class TurnNarrator(PhaseNarrator):
    @tells(Events.passed)
    def passed(self, seat: int) -> Event:
        deed = self.deed(seat, "passes", "IMH-S6" if self.state.is_bot(seat) else "IMH-19")
        return self.ordering(seat, deed, deed.text)

    @tells(Events.ended)
    def ended(self) -> Event:
        return self.outcome(self.state, "Five boats are gone.")

    def outcome(self, game: Core, opening: str) -> Event:
        winner = 0 if game.has_won(0) else 1
        high, low = game.score(winner), game.score(1 - winner)
        result = f"{opening} {sentence(self.seat_names[winner])} wins, {high} to {low}"
        if high == low:
            return Event(f"{result}: a tie goes to the player who did not start.", "IMH-40")
        return Event(f"{result}.", "IMH-39")
