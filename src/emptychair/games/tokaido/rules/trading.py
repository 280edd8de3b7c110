"""What a Merchant does in a town: drawing, returning and selling wares."""

from mypy_extensions import i64

from emptychair.engine.core import CHANCE
from emptychair.games.tokaido.rules import rounds
from emptychair.games.tokaido.rules.constants import (
    CRAFTY,
    DRAWING,
    MERCHANT,
    NONE,
    NOT_NOW,
    RETURNING,
    ROBUST,
    SELLING,
    TOO_FEW_WARES,
    WARE_NOT_HELD,
)
from emptychair.games.tokaido.rules.rows import one, part, row_total
from emptychair.games.tokaido.rules.state import TokaidoState


def ware_limit(state: TokaidoState, seat: i64) -> i64:
    return state.setup.carry + (1 if state.side_held(seat, MERCHANT) == ROBUST else 0)


def overloaded(state: TokaidoState) -> i64:
    """The seat that has more wares than it may carry, if any (TOK-29, TOK-32)."""
    for seat in range(i64(2)):
        if row_total(state.player(seat).wares) > ware_limit(state, seat):
            return seat
    return NONE


def wares_drawn(state: TokaidoState, town: i64) -> i64:
    extra: i64 = 1 if state.side_held(state.mover, MERCHANT) == ROBUST else 0
    return min(state.setup.draws[town] + extra, row_total(state.bag()))


def draw(state: TokaidoState, ware: i64) -> None:
    state.player(state.mover).wares += one(ware)
    state.left -= 1
    state.log.drew(state.mover, ware)
    keep_drawing(state)


def keep_drawing(state: TokaidoState) -> None:
    if state.left > 0:
        state.ask(DRAWING, CHANCE)
    else:
        shed_wares(state)


def shed_wares(state: TokaidoState) -> None:
    seat = overloaded(state)
    if seat == NONE:
        rounds.finish_action(state)
    else:
        state.ask(RETURNING, seat)


def obstacle_to_returning(state: TokaidoState, ware: i64) -> i64:
    if state.stage != RETURNING:
        return NOT_NOW
    return NONE if part(state.player(state.to_move).wares, ware) > 0 else WARE_NOT_HELD


def return_ware(state: TokaidoState, ware: i64) -> None:
    state.player(state.to_move).wares -= one(ware)
    state.log.returned(state.to_move, ware, ware_limit(state, state.to_move))
    shed_wares(state)


def saleable(state: TokaidoState, town: i64) -> i64:
    """How many of the mover's wares a Coastal town buys (TOK-30)."""
    return part(state.player(state.mover).wares, state.ware_wanted(town))


def sale_price(state: TokaidoState, seat: i64, town: i64) -> i64:
    return state.price_in(town) + (1 if state.side_held(seat, MERCHANT) == CRAFTY else 0)


def obstacle_to_selling(state: TokaidoState, count: i64) -> i64:
    if state.stage != SELLING:
        return NOT_NOW
    return NONE if count <= saleable(state, state.here()) else TOO_FEW_WARES


def sell(state: TokaidoState, count: i64) -> None:
    town = state.here()
    coins = count * sale_price(state, state.mover, town)
    state.player(state.mover).wares -= count * one(state.ware_wanted(town))
    state.log.sold(state.mover, count, town, coins)
    gain_coins(state, coins)
    rounds.finish_action(state)


def gain_coins(state: TokaidoState, coins: i64) -> None:
    """Ten coins turn into a gold slab at once, until there are six (TOK-31)."""
    player = state.player(state.mover)
    player.coins += coins
    while player.coins >= state.setup.slab_price and player.slabs < state.setup.last_slab():
        player.coins -= state.setup.slab_price
        player.slabs += 1
        state.log.made_slab(state.mover, player.slabs, player.coins)
