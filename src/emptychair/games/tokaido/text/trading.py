"""The words for drawing, returning and selling wares."""

from emptychair.engine.events import NOTABLE, Event
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import actions, constants, trading
from emptychair.games.tokaido.rules.events import Events
from emptychair.games.tokaido.rules.rows import row_total
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.phase import Phase, PhaseNarrator, Verb
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.narration import tells
from emptychair.kit.wording import count_of


def _return_task(state: TokaidoState, names: Words) -> str:
    excess = row_total(state.player(state.to_move).wares) - trading.ware_limit(state, state.to_move)
    return f"return {count_of(excess, 'ware')} to the bag"


def _return_refusal(state: TokaidoState, names: Words, ware: int) -> str:
    return {
        constants.NOT_NOW: "",
        constants.WARE_NOT_HELD: f"You hold no {words.wares(ware)}.",
    }[trading.obstacle_to_returning(state, ware)]


def _sell_task(state: TokaidoState, names: Words) -> str:
    price = count_of(trading.sale_price(state, state.mover, state.here()), "coin")
    return f"sell {words.wares(state.ware_wanted(state.here()))} at {price} each"


def _sell_label(state: TokaidoState, names: Words, count: int) -> str:
    if count == 0:
        return "Sell nothing"
    coins = count_of(count * trading.sale_price(state, state.mover, state.here()), "coin")
    return f"Sell {words.wares(state.ware_wanted(state.here()), count)} for {coins}"


def _sell_refusal(state: TokaidoState, names: Words, count: int) -> str:
    match cause := trading.obstacle_to_selling(state, count):
        case constants.NOT_NOW:
            return ""
        case constants.TOO_FEW_WARES:
            town = state.here()
            return f"You hold only {words.wares(state.ware_wanted(town), trading.saleable(state, town))}."
    raise KeyError(cause)


PHASE = Phase(
    {
        actions.DO_DRAW: Verb(lambda state, names, ware: notation.WARES[ware].title()),
        actions.DO_RETURN: Verb(
            lambda state, names, ware: f"Return {words.a_ware(ware)}",
            lambda state, names, ware: ids.ware_id(state.to_move, ware),
            _return_refusal,
            lambda state: range(constants.WARES if state.stage == constants.RETURNING else 0),
        ),
        actions.DO_SELL: Verb(_sell_label, refusal=_sell_refusal, numbers=lambda state: range(actions.VERB_STEP)),
    },
    {
        constants.DRAWING: lambda state, names: f"draw a ware from the bag ({state.left} to go)",
        constants.RETURNING: _return_task,
        constants.SELLING: _sell_task,
    },
)


class TradingNarrator(PhaseNarrator):
    @tells(Events.drew)
    def drew(self, seat: int, ware: int) -> Event:
        deed = self.deed(seat, f"draws {words.a_ware(ware)}", "TOK-29", ids.ware_id(seat, ware))
        return deed.befalling(seat).counted("draws {names}", name=words.a_ware(ware))

    @tells(Events.returned)
    def returned(self, seat: int, ware: int, limit: int) -> Event:
        text = (
            f"{self.seat_names[seat]} may carry only {count_of(limit, 'ware')}, "
            f"and returns {words.a_ware(ware)} to the bag."
        )
        return Event(
            text, "TOK-29" if self.state.character == constants.MERCHANT else "TOK-32", (ids.ware_id(seat, ware),)
        )

    @tells(Events.had_nothing_to_sell)
    def had_nothing_to_sell(self, seat: int, town: int) -> Event:
        return Event(
            f"{self.seat_names[seat]} has no {words.wares(self.state.ware_wanted(town))} to sell there.",
            "TOK-30",
        )

    @tells(Events.sold)
    def sold(self, seat: int, count: int, town: int, coins: int) -> Event:
        if count == 0:
            return self.deed(seat, "sells nothing", "TOK-30")
        goods = words.wares(self.state.ware_wanted(town), count)
        gist = f"sells {goods} for {count_of(coins, 'coin')}"
        said = self.deed(seat, gist, "TOK-30", ids.place_id(self.setup, town), ids.board_id(seat, "coins"))
        return said.weighing(NOTABLE)

    @tells(Events.made_slab)
    def made_slab(self, seat: int, slabs: int, coins: int) -> list[Event]:
        more = (
            f": {count_of(slabs, 'slab')} for {self.setup.slab_points[slabs]} points, "
            f"and {count_of(coins, 'coin')} over"
        )
        made = self.deed(
            seat,
            f"turns {self.setup.slab_price} coins into a gold slab",
            "TOK-31",
            ids.board_id(seat, "slabs"),
            more=more,
        )
        return [
            made.weighing(NOTABLE).counted("makes {count} gold slabs"),
            *self.trigger(slabs == self.setup.last_slab()),
        ]
