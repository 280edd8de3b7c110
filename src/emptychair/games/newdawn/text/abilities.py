"""The words for what wonders and city-states allow at the start of a turn."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats.notation import LETTERS
from emptychair.games.newdawn.rules import actions, cards, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words
from emptychair.games.newdawn.text.holdings import CARD_IS_FULL
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, Verb, space_verb
from emptychair.kit.narration import tells


def _offer_exchange(state: DawnState, number: int) -> Offer:
    seat, slots = state.frame.seat, divmod(number, actions.PAIR)
    both = [ids.slot_id(seat, slot) for slot in slots]
    return Offer(f"Exchange {' and '.join(words.card_in(state, seat, slot) for slot in slots)}", [both, both[::-1]])


def _exchange(state: DawnState) -> str:
    return f"you may exchange two {'neighbouring ' * (state.frame.power == cards.ORACLE)}cards of your row"


def _cards_apart(state: DawnState) -> dict[str, str]:
    if state.frame.power != cards.ORACLE:
        return {}
    row = [ids.slot_id(state.frame.seat, slot) for slot in range(cards.SLOTS)]
    apart = (f"{one} {other}" for a, one in enumerate(row) for b, other in enumerate(row) if abs(a - b) > 1)
    return dict.fromkeys(apart, "The Oracle exchanges only neighbouring cards.")


def _name_tokens(state: DawnState) -> str:
    begun = state.frame.space != NONE
    return "name a second token of that rival" if begun else "name the first of two tokens of one rival"


def _shift_barbarian(state: DawnState) -> str:
    begun = state.frame.space != NONE
    return "move the barbarian one step onto empty land" if begun else "Seoul lets you shift a barbarian"


PHASE = Phase(
    {
        actions.EXCHANGE: Verb(
            _offer_exchange, "Name two cards of your row, the lower slot first. The Oracle’s must be neighbours."
        ),
        actions.DESTROY: space_verb("Destroy {holder}"),
        actions.YIELD: space_verb("Give up {holder}"),
    },
    {
        frames.EXCHANGE: Step(_exchange, "Keep these cards", refusals=_cards_apart),
        frames.DESTROY: Step(
            "the Forbidden City lets you destroy a rival token beside one of your spaces", verbs=[actions.DESTROY]
        ),
        frames.NAME_TOKENS: Step(_name_tokens),
        frames.YIELD_TOKEN: Step("the Eiffel Tower takes one of these two tokens: choose which"),
        frames.WITHDRAW: Step(
            "choose a card for trade from Great Zimbabwe",
            "Move no more trade",
            closed_slot=lambda state, slot: CARD_IS_FULL,
        ),
        frames.SHIFT_BARBARIAN: Step(_shift_barbarian),
    },
)


class AbilitiesNarrator(PhaseNarrator):
    @tells(Events.exchanged)
    def exchanged(self, seat: int, low: int, high: int, power: int) -> Event:
        marks = ids.slot_id(seat, low), ids.slot_id(seat, high)
        text = f"exchanges the cards in slots {low + 1} and {high + 1}"
        return self.does(seat, text, "DAWN-126" if power == cards.AZTEC else "DAWN-146", *marks)

    @tells(Events.named_tokens)
    def named_tokens(self, seat: int, one: int, other: int) -> Event:
        return self.does(seat, f"names the tokens on {self.at(one)} and {self.at(other)}", "DAWN-139", one, other)

    @tells(Events.shifted_barbarian)
    def shifted_barbarian(self, seat: int, letter: int, start: int, end: int) -> Event:
        return self.does(seat, f"shifts barbarian {LETTERS[letter]} to {self.at(end)}", "DAWN-167", start, end)
