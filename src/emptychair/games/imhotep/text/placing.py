"""The words for placing a meeple, and for the bot's roll."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.rules import actions, constants, placing
from emptychair.games.imhotep.rules.events import Events
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import words
from emptychair.games.imhotep.text.phase import Phase, PhaseNarrator, Verb, button
from emptychair.kit.narration import tells


def _task(state: ImhotepState) -> str:
    if state.playing == constants.PLACE_UNLOAD:
        return "place a meeple, so that you can then unload"
    return f"place your {words.ORDINALS[state.placed]} meeple{', or stop' if state.placed == 2 else ''}"


def _offer(state: ImhotepState, square: int) -> Offer:
    return Offer(f"Place a meeple on square {square + 1}", [[ids.square_id(square)]])


def _refusal(state: ImhotepState, square: int) -> str:
    return {
        constants.NOT_NOW: "",
        constants.SQUARE_TAKEN: f"Square {square + 1} is taken.",
        constants.NO_MEEPLE: "All four of your meeples are in the harbour; unloading a boat brings some back.",
        constants.LEAVES_NO_BOAT_READY: (
            "Place & unload must end with a boat to unload, and a meeple here would not give one."
        ),
    }[placing.obstacle(state, square)]


PHASE = Phase(
    {
        actions.DO_PLACE: Verb(_offer, _refusal, lambda state, square: ids.square_id(square)),
        actions.DO_ROLL: button("Roll the die"),
        actions.DO_DIE: Verb(lambda state, die: Offer(f"Rolled {die + 1}")),
    },
    {constants.ROLLING: lambda state: "roll the bot’s die, rolling again on a 10", constants.PLACING: _task},
)


class PlacingNarrator(PhaseNarrator):
    @tells(Events.rolled)
    def rolled(self, die: int) -> Event:
        return Event(f"The bot rolls {die + 1}.", "IMH-S10")

    @tells(Events.placed)
    def placed(self, seat: int, square: int) -> Event:
        deed = self.deed(seat, f"places a meeple on square {square + 1}", "IMH-11", ids.square_id(square))
        deed = deed.counted("places meeples on squares {names}", name=str(square + 1))
        return self.ordering(seat, deed, f"Put {self.seat_names[seat]}’s meeple on square {square + 1}.")
