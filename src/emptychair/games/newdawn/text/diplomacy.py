"""The words for diplomacy cards."""

from emptychair.engine.bits import members
from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats.notation import POWERS
from emptychair.games.newdawn.rules import actions, cards, diplomacy, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import effects, readings
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, Verb, whose
from emptychair.kit.narration import tells


def _offer_pact(state: DawnState, pact: int) -> Offer:
    player, detail = state.players[state.frame.seat], readings.pact_text(state.setup, pact)
    held = player.pacts & diplomacy.pacts_of(pact // cards.PACT_KINDS)
    if held and not player.has(cards.POTALA_PALACE):
        detail += f"\nYou give back {readings.pact(members(held)[0])}."
    return Offer(f"Take {readings.pact(pact)}", detail=detail)


def _envoy(state: DawnState) -> str:
    power = state.frame.city_state
    return f"you may take {POWERS[power]}’s diplomacy card. {effects.power_text(state.setup, power)}"


def _pact(state: DawnState) -> str:
    if state.frame.host == NONE:
        return f"take a rival’s diplomacy card ({state.frame.left} left)"
    return f"choose one of {whose(state, state.frame.host)} diplomacy cards"


PHASE = Phase(
    {
        actions.ENVOY: Verb(
            lambda state, power: Offer(f"Take {POWERS[power]}’s card"),
            "Only the card of the city-state just visited can be taken.",
        ),
        actions.PACT: Verb(
            _offer_pact, "It must be a card that no player holds, of a rival from whom you may take one now."
        ),
        actions.RETURN: Verb(
            lambda state, pact: Offer(f"Give back {readings.pact(pact)}", [[ids.pact(pact)]]),
            "It must be one of the cards that you hold of the rival in question, and not one just taken.",
        ),
    },
    {
        frames.ENVOY: Step(_envoy, "Take no card"),
        frames.PACT: Step(_pact, "Take no card"),
        frames.SWAP_PACT: Step("Geneva lets you exchange a rival’s diplomacy card for another of theirs"),
        frames.RETURN_PACTS: Step("give back a diplomacy card"),
    },
)


class DiplomacyNarrator(PhaseNarrator):
    @tells(Events.took_envoy)
    def took_envoy(self, seat: int, power: int) -> Event:
        return self.does(seat, f"takes {POWERS[power]}'s diplomacy card", "DAWN-51")

    @tells(Events.returned_envoy)
    def returned_envoy(self, seat: int, power: int) -> Event:
        return self.does(seat, f"hands back {POWERS[power]}'s diplomacy card", "DAWN-100")

    @tells(Events.took_pact)
    def took_pact(self, seat: int, pact: int) -> Event:
        return self.does(seat, f"takes {self.pact_name(pact)}", "DAWN-52")

    @tells(Events.returned_pact)
    def returned_pact(self, seat: int, pact: int) -> Event:
        return self.does(seat, f"hands back {self.pact_name(pact)}", "DAWN-163")

    @tells(Events.embassy)
    def embassy(self, seat: int, host: int) -> Event:
        return self.say(
            f"the Embassy gives {self.seat_names[host]} 1 trade, and {self.seat_names[seat]} a resource", "DAWN-175"
        )
