"""The words for caravans and the economy cards."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats.notation import POWERS, RESOURCES
from emptychair.games.newdawn.rules import actions, cell, economy, frames
from emptychair.games.newdawn.rules.constants import NONE, ON_CARD
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import readings, words
from emptychair.games.newdawn.text.phase import (
    Phase,
    PhaseNarrator,
    Step,
    Verb,
    buttons,
    numbers_of,
    on_space,
    spend_label,
)
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _offer_caravan(state: DawnState, caravan: int) -> Offer:
    seat = state.frame.seat
    place, deed = state.players[seat].caravans[caravan], "Give up" if state.frame.kind == frames.DISBAND else "Move"
    if place != ON_CARD:
        return Offer(f"{deed} the caravan on {words.space(state.board, place)}", [[ids.space_id(state.board, place)]])
    slot = readings.economy_slot(state, seat)
    return Offer(f"{deed} a caravan from the card", [[ids.slot_id(seat, slot)]] if slot != NONE else [])


def _offer_steps(state: DawnState, number: int) -> Offer:
    return Offer(f"{spend_label(number)}: {count_of(state.text().reach + actions.second_of(number), 'step')}")


def _offer_move(state: DawnState, space: int) -> Offer:
    bits = state.cells[space]
    if bits & cell.BARBARIAN:
        return on_space(state, space, "Remove {holder}" + ", and visit the city-state" * bool(bits & cell.CITY_STATE))
    return on_space(
        state, space, "Visit {holder}" if economy.is_destination(bits, state.frame.seat) else "Move to {space}"
    )


def _offer_give(state: DawnState, kind: int) -> Offer:
    return Offer(f"Give up 1 {RESOURCES[kind]}", [[ids.resource(state.frame.seat, kind)]])


def _travel(state: DawnState) -> str:
    return f"move the caravan up to {count_of(state.frame.steps, 'step')}, over terrain up to {state.strength}"


def _open_caravans(state: DawnState) -> dict[str, str]:
    """No space is asked for, but a tap on a caravan's chooses the caravan."""
    spaces = (state.players[state.frame.seat].caravans[caravan] for caravan in numbers_of(state, actions.CARAVAN))
    return {ids.space_id(state.board, space): "" for space in spaces if space != ON_CARD}


PHASE = Phase(
    {
        actions.CARAVAN: Verb(_offer_caravan, "You have no caravan there, or it has moved already."),
        actions.GIVE: Verb(_offer_give, "You have none of that resource."),
    },
    {
        frames.PROVISION: Step(
            "you may spend trade to give every caravan more steps", offers={actions.SPEND: _offer_steps}
        ),
        frames.CARAVANS: Step(
            "choose a caravan to move",
            "Move no more caravans",
            refusals=_open_caravans,
            shortcuts=lambda state: buttons(state, actions.CARAVAN, _offer_caravan),
        ),
        frames.TRAVEL: Step(_travel, "Leave it where it is", verbs=[actions.MOVE], offers={actions.MOVE: _offer_move}),
        frames.SWAP_RESOURCE: Step("you may swap one of your resources for another"),
        frames.DISBAND: Step("your economy card allows fewer caravans: give one up", refusals=_open_caravans),
    },
)


class EconomyNarrator(PhaseNarrator):
    @tells(Events.travelled)
    def travelled(self, seat: int, start: int, end: int) -> Event:
        text = "sends a caravan out" if start == ON_CARD else f"moves a caravan from {self.at(start)}"
        told = self.does(seat, f"{text} to {self.at(end)}", "DAWN-42", end, gist="moves a caravan")
        return told.counted("moves {count} caravans")

    @tells(Events.visited)
    def visited(self, seat: int, space: int, host: int) -> Event:
        board = self.state.board
        if host == NONE:
            name = POWERS[board.features[space]]
        elif board.cells[space] & cell.CITY_STATE_SITE:
            name = f"conquered {POWERS[board.features[space]]} as a city of {self.seat_names[host]}"
        else:
            name = f"a city of {self.seat_names[host]}"
        told = self.does(seat, f"visits {name}, and the caravan goes home", "DAWN-48", space, gist=f"visits {name}")
        return told.counted("visits {names}", name=name)

    @tells(Events.disbanded)
    def disbanded(self, seat: int) -> Event:
        return self.does(seat, "gives up a caravan", "DAWN-162")
