"""The words for Trade."""

from emptychair.engine.core import Moves
from emptychair.engine.events import Event
from emptychair.engine.view import Offer, Shortcut
from emptychair.games.floods.automa import choosing, contests, trading
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.board import ids
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules import actions, constants, trade
from emptychair.games.floods.rules.actions import act, first_of, second_of, split
from emptychair.games.floods.rules.events import Events
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.text import words
from emptychair.games.floods.text.phase import Phase, PhaseNarrator, Stage, Verb, on_each_cell, shortcut
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _task(state: FloodsState, world: Map) -> str:
    return f"make an offer ({state.setup.offers - state.offers} left), or end the turn"


def _task_to_offer(state: FloodsState, world: Map) -> str:
    return f"tap what to give in your stock, then what to ask for in {words.COLOURS[state.partner]}’s"


def _task_to_price(state: FloodsState, world: Map) -> str:
    _, given, asked, _ = split(state.offer)
    return f"choose how much {words.kind(given)} to offer for how much {words.kind(asked)}"


def _task_to_answer(state: FloodsState, world: Map) -> str:
    return f"answer {words.COLOURS[state.turn]}, who offers {words.swap(state.offer, state.units)}"


_STAGES = {
    constants.OFFERING: Stage(
        _task_to_offer, "The offer waits for a kind that you hold, and a different kind that your partner holds."
    ),
    constants.PRICING: Stage(_task_to_price, "The offer waits for its units, which both sides must hold."),
    constants.ANSWERING: Stage(_task_to_answer, "The offer waits for its answer."),
}


def _offer_to_approach(state: FloodsState, world: Map, action: int) -> Offer:
    return Offer(f"Trade with {words.COLOURS[first_of(action)]}")


def _offer_of_kinds(state: FloodsState, world: Map, action: int) -> Offer:
    _, given, asked, _ = split(action)
    taps = [ids.stock_id(state.turn, given), ids.stock_id(state.partner, asked)]
    return Offer(f"Offer {words.kind(given)} for {words.kind(asked)}", [taps])


def _offer_to_accept(state: FloodsState, world: Map, action: int) -> Offer:
    _, taken, given, _ = split(state.offer)
    _, units_taken, units_given, _ = split(state.units)
    return Offer(f"Accept: give {words.goods(units_given, given)}, get {words.goods(units_taken, taken)}")


def _no_partner(state: FloodsState, partner: int) -> str:
    return {
        constants.NONE: "",
        constants.OWN_SEAT: "An offer is made to another seat.",
        constants.NO_OFFER_LEFT: f"A turn has {count_of(state.setup.offers, 'offer')} at most.",
        constants.NO_CONTACT: (
            f"Trade needs contact: a piece of yours in or next to a cell with one of {words.COLOURS[partner]}’s."
        ),
        constants.NOTHING_TO_SWAP: "An offer needs one kind that you hold and another that they hold.",
    }[trade.obstacle(state, partner)]


def _refusal_to_approach(state: FloodsState, world: Map, typed: list[str]) -> str:
    match typed:
        case [seat] if seat in map(str, range(state.seats)):
            return _no_partner(state, int(seat))
    return ""


def _refusal_on_stock(state: FloodsState, seat: int) -> str:
    if state.stage in _STAGES:
        return _STAGES[state.stage].refusal
    return (seat != state.turn and _no_partner(state, seat)) or "Choose your partner first."


def _refusals(state: FloodsState, world: Map) -> dict[str, str]:
    kinds = range(constants.KINDS if state.setup.advanced else constants.COPPER)
    stocks = {ids.stock_id(seat, kind): _refusal_on_stock(state, seat) for seat in range(state.seats) for kind in kinds}
    return on_each_cell(state, lambda state, cell: "Nothing on the map changes during Trade.") | stocks


def _suggested_offers(state: FloodsState, world: Map) -> list[Shortcut]:
    """The swaps that even out both stocks, scarcest kind first."""
    if state.stage in _STAGES:
        return []
    found = []
    for partner in range(state.seats):
        if trade.may_approach(state, partner) and not state.has_refused(partner):
            options = Moves()
            trading.find_offers(state, partner, options)
            if options.count:
                _, given, asked, _ = split(choosing.best(Terms(state, state.setup.policy), contests.BARTER, options))
                units = trading.fair_units(state, partner, given, asked)
                steps = [act(actions.DO_OFFER, given, asked), act(actions.DO_UNITS, units, units)]
                label = f"Offer {words.COLOURS[partner]} {words.swap(*steps)}"
                found.append(shortcut(world, label, [act(actions.DO_TRADE, partner), *steps]))
    return found


PHASE = Phase(
    {
        actions.DO_TRADE: Verb(_offer_to_approach, _refusal_to_approach),
        actions.DO_OFFER: Verb(_offer_of_kinds),
        actions.DO_UNITS: Verb(lambda state, world, action: Offer(words.swap(state.offer, action))),
        actions.DO_ACCEPT: Verb(_offer_to_accept),
        actions.DO_REFUSE: Verb(lambda state, world, action: Offer("Refuse")),
    },
    _task,
    _refusals,
    _suggested_offers,
    _STAGES,
)


class TradeNarrator(PhaseNarrator):
    @tells(Events.offered)
    def offered(self, seat: int, partner: int, offer: int, units: int) -> Event:
        marks = ids.stock_id(seat, first_of(offer)), ids.stock_id(partner, second_of(offer))
        deed = self.deed(seat, f"offers {words.COLOURS[partner]} {words.swap(offer, units)}", "FLO-39", *marks)
        return deed.counted("makes {count} offers")

    @tells(Events.accepted)
    def accepted(self, seat: int, partner: int, offer: int, units: int) -> Event:
        marks = ids.stock_id(partner, first_of(offer)), ids.stock_id(seat, second_of(offer))
        event = Event(f"{words.COLOURS[partner]} accepts, and gets {words.swap(offer, units)}.", "FLO-39", marks)
        return event.befalling(*range(self.state.seats))

    @tells(Events.refused)
    def refused(self, partner: int) -> Event:
        text = f"{words.COLOURS[partner]} refuses {words.COLOURS[self.state.turn]}’s offer."
        return Event(text, "FLO-39", befalls=(self.state.turn,))
