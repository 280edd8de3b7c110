"""The words for trade, resources and natural wonders."""

from emptychair.engine.events import Event
from emptychair.engine.view import Offer
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.notation import NATURALS, POWERS, RESOURCES
from emptychair.games.newdawn.rules import actions, cards, constants, frames, holdings
from emptychair.games.newdawn.rules.events import Events
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import words
from emptychair.games.newdawn.text.phase import Phase, PhaseNarrator, Step, Verb, on_card, spend_label, whose
from emptychair.kit.narration import tells

CARD_IS_FULL = f"A card holds at most {cards.MOST_TRADE} trade."


def _offer_trade(state: DawnState, slot: int) -> Offer:
    if slot == actions.STORE:
        return Offer("Store it on Great Zimbabwe", [[ids.holding(cards.GREAT_ZIMBABWE, state.frame.row_seat())]])
    return on_card(state, slot, "Put 1 trade on {card}")


def _offer_discard(state: DawnState, slot: int) -> Offer:
    deed = "Discard" if state.frame.holder == state.frame.seat else "Take"
    return on_card(state, slot, f"{deed} 1 trade from {{card}}")


def _offer_put(state: DawnState, slot: int) -> Offer:
    return on_card(state, slot, f"Put {NATURALS[state.frame.natural]} on {{card}}")


def _gain_trade(state: DawnState) -> str:
    left = state.frame.left
    return f"put 1 trade on one of {whose(state, state.frame.holder)} cards" + f" ({left} to place)" * (left > 1)


def _closed_to_trade(state: DawnState, slot: int) -> str:
    frame = state.frame
    return {
        constants.OTHER_TYPE: f"This trade goes on the {notation.TYPES[frame.card_type]} card.",
        constants.CARD_FULL: CARD_IS_FULL,
    }[holdings.obstacle_to_trade(state.players[frame.holder], slot, frame.card_type)]


def _lose_trade(state: DawnState) -> str:
    frame = state.frame
    deed = "your capital is raided: discard" if frame.holder == frame.seat else "take"
    return f"{deed} 1 trade from one of {whose(state, frame.holder)} cards ({frame.left} to go)"


def _seat_natural(state: DawnState) -> str:
    return f"put {NATURALS[state.frame.natural]} on a card, where it can also be spent as trade"


PHASE = Phase(
    {
        actions.TRADE: Verb(
            _offer_trade,
            "Trade goes on a card of the row. New trade may go on its owner’s Great Zimbabwe, if that has room.",
        ),
        actions.DISCARD: Verb(_offer_discard, "That row has no such card."),
        actions.PUT: Verb(_offer_put, "Your row has no such card."),
        actions.GAIN: Verb(
            lambda state, kind: Offer(f"Take {RESOURCES[kind]}"),
            "It must be in the supply and, for Replaceable Parts, of a kind that you lack.",
        ),
        actions.SPEND: Verb(
            lambda state, number: Offer(spend_label(number)),
            "You can spend only the trade that the card has, and for a token only 1 at a time.",
        ),
    },
    {
        frames.GAIN_TRADE: Step(_gain_trade, closed_slot=_closed_to_trade),
        frames.LOSE_TRADE: Step(_lose_trade, closed_slot=lambda state, slot: "It has no trade."),
        frames.GAIN_RESOURCE: Step("take a resource from the supply"),
        frames.LACKING_RESOURCE: Step("take a resource of a kind you lack"),
        frames.SEAT_NATURAL: Step(_seat_natural, closed_slot=lambda state, slot: "It already has a natural wonder."),
    },
)


class HoldingsNarrator(PhaseNarrator):
    @tells(Events.gained_trade)
    def gained_trade(self, seat: int, slot: int, card: int, kept: int, lost: int) -> Event:
        excess = f"; {lost} more is lost, since a card holds {cards.MOST_TRADE}" if lost else ""
        return self.does(
            seat, f"puts {kept} trade on the {words.card_type(card)} card{excess}", "DAWN-25", ids.slot_id(seat, slot)
        )

    @tells(Events.stored_trade)
    def stored_trade(self, seat: int) -> Event:
        return self.does(seat, "stores 1 trade on Great Zimbabwe", "DAWN-142")

    @tells(Events.trade_wasted)
    def trade_wasted(self, seat: int, count: int) -> Event:
        return self.does(seat, f"has no room for {count} trade", "DAWN-25")

    @tells(Events.lost_trade)
    def lost_trade(self, seat: int, slot: int, card: int, chooser: int) -> Event:
        text = f"loses 1 trade from the {words.card_type(card)} card"
        told = self.does(seat, text, "DAWN-191" if chooser == seat else "DAWN-94", ids.slot_id(seat, slot))
        return told.befalling(seat).counted(f"{self.seat_names[seat]} loses {{count}} trade.")

    @tells(Events.spent_trade)
    def spent_trade(self, seat: int, slot: int, card: int, count: int) -> Event:
        return self.does(
            seat, f"spends {count} trade from the {words.card_type(card)} card", "DAWN-26", ids.slot_id(seat, slot)
        )

    @tells(Events.spent_vassal)
    def spent_vassal(self, seat: int, power: int) -> Event:
        return self.does(seat, f"uses conquered {POWERS[power]} as 1 trade", "DAWN-90")

    @tells(Events.spent_natural)
    def spent_natural(self, seat: int, natural: int) -> Event:
        return self.does(seat, f"draws on {NATURALS[natural]}, and keeps it", "DAWN-13")

    @tells(Events.spent_resource)
    def spent_resource(self, seat: int, kind: int) -> Event:
        return self.does(seat, f"spends 1 {RESOURCES[kind]}", "DAWN-13")

    @tells(Events.gained_resource)
    def gained_resource(self, seat: int, kind: int) -> Event:
        return self.does(seat, f"takes 1 {RESOURCES[kind]} from the supply", "DAWN-3")

    @tells(Events.seated_natural)
    def seated_natural(self, seat: int, slot: int, card: int, natural: int) -> Event:
        return self.does(
            seat, f"puts {NATURALS[natural]} on the {words.card_type(card)} card", "DAWN-125", ids.slot_id(seat, slot)
        )

    @tells(Events.upgraded)
    def upgraded(self, seat: int, slot: int, old: int, new: int) -> Event:
        text = f"replaces {self.card_name(seat, old)} with {self.card_name(seat, new)}"
        told = self.does(seat, text, "DAWN-39", ids.slot_id(seat, slot), gist=f"gains {self.card_name(seat, new)}")
        return told.counted("gains {names}", name=self.card_name(seat, new))
