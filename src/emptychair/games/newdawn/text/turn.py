"""The words for choosing a focus card, and for the rest of a turn's course."""

from emptychair.engine.core import Moves
from emptychair.engine.events import MINOR, Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import POWERS
from emptychair.games.newdawn.rules import actions, cards, frames, turn
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import citations, words
from emptychair.games.newdawn.text.phase import (
    Phase,
    PhaseNarrator,
    Step,
    Verb,
    buttons,
    is_free_choice,
    numbers_of,
    on_card,
)
from emptychair.kit.narration import tells
from emptychair.kit.wording import sentence

# Why a card of each type may find nothing to do.
_IDLE = {
    cards.CULTURE: "No free space beside your cities is easy enough for this slot.",
    cards.INDUSTRY: "From this slot no site for a city is in reach, and you cannot build any wonder.",
    cards.MILITARY: "No target is in range, and you have no token to reinforce.",
}


def _does_nothing(state: DawnState, slot: int) -> bool:
    """Whether a card would leave its player nothing but to decline."""
    trial, moves = state.clone(), Moves()
    trial.apply(actions.FOCUS + slot)
    while trial.card != NONE and trial.slot == slot and trial.to_move == state.to_move:
        trial.list_moves(moves)
        if moves.as_list() != [actions.DONE]:
            return False
        trial.apply(actions.DONE)
    return True


def _offer_focus(state: DawnState, slot: int) -> Offer:
    player = state.players[state.frame.seat]
    idle = player.type(slot) in _IDLE and is_free_choice(state) and _does_nothing(state, slot)
    detail = f"{_IDLE[player.type(slot)]} The card would do nothing." if idle else ""
    return on_card(state, slot, f"Play {notation.card_name(player.card(slot), player.automa)}, {{card}}", detail)


def _offer_ability(state: DawnState, power: int) -> Offer:
    return Offer(f"Use {POWERS[power]}", [[ids.holding(power, state.frame.seat)]])


def _choose(state: DawnState) -> str:
    return "choose a focus card" + (", or first use an ability" if numbers_of(state, actions.USE) else "")


def _lowest(state: DawnState) -> int:
    return turn.lifted(state, state.frame.seat, 1)


PHASE = Phase(
    {
        actions.FOCUS: Verb(_offer_focus, "Your row has no such card."),
        actions.USE: Verb(
            _offer_ability,
            "It must be a start-of-turn ability that you hold, have not used in this turn, and can use now.",
        ),
        actions.LOT: Verb(lambda state, lot: Offer(f"Lot {lot + 1}")),
    },
    {
        frames.CHOOSE: Step(
            _choose,
            closed_slot=lambda state, slot: "After the Maracana, the card must be of another type than economy.",
            shortcuts=lambda state: buttons(state, actions.USE, _offer_ability),
        ),
        frames.REPEAT: Step(
            lambda state: f"the Venetian Arsenal lets you resolve this card again, as if in slot {_lowest(state)}"
        ),
        frames.EXTRA_CARD: Step(
            lambda state: f"Capitalism lets you resolve another card, as if in slot {_lowest(state)}",
            closed_slot=lambda state, slot: "Capitalism resolves another card, not itself.",
        ),
        frames.ECONOMY_FIRST: Step("resolve your economy card, before another"),
    },
)


class TurnNarrator(PhaseNarrator):
    @tells(Events.focused)
    def focused(self, seat: int, slot: int, card: int, strength: int) -> Event:
        automa = self.state.players[seat].automa
        gist = f"resolves {self.card_name(seat, card)}" + ("" if automa else f" ({words.card_type(card)})")
        lifted = "" if strength == slot + 1 else f", as if in slot {strength}"
        text = sentence(f"{self.seat_names[seat]} {gist} from slot {slot + 1}{lifted}.")
        return Event(text, citations.card_rule(card, automa), (ids.slot_id(seat, slot),), gist, weight=MINOR)

    @tells(Events.was_reset)
    def was_reset(self, seat: int, slot: int, card: int) -> Event | None:
        if not slot:
            return None
        return self.does(seat, f"resets the {words.card_type(card)} card to slot 1", "DAWN-22", ids.slot_id(seat, 0))

    @tells(Events.used)
    def used(self, seat: int, power: int) -> Event:
        gist = f"uses {POWERS[power]}"
        return Event(sentence(f"{self.seat_names[seat]} {gist}."), citations.power_rule(power), gist=gist)

    @tells(Events.drew_lot)
    def drew_lot(self, seat: int, ties: int) -> Event:
        return self.does(seat, f"draws lots among {ties} equal choices", "DAWN-255")
