"""The automa's Trade."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.automa.choosing import choose
from emptychair.games.floods.automa.contests import BARTER
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import trade
from emptychair.games.floods.rules.actions import (
    DO_ACCEPT,
    DO_DONE,
    DO_OFFER,
    DO_REFUSE,
    DO_TRADE,
    DO_UNITS,
    act,
    first_of,
    second_of,
    third_of,
)
from emptychair.games.floods.rules.constants import ANSWERING, DOUBLE_ROW, KINDS, NONE, OFFERING, PRICING, WONDER_ROW
from emptychair.games.floods.rules.sets import includes, only
from emptychair.games.floods.rules.setup import Plan, Setup
from emptychair.games.floods.rules.state import FloodsState

WONDER_COUNTS_AS: Final = 3


def stock_of(state: FloodsState, seat: i64) -> vec[i64]:
    return state.stock[KINDS * seat : KINDS * (seat + 1)]


def cheapest_payment(setup: Setup, stock: vec[i64], longest_row: i64) -> i64:
    """The set of kinds for the longest row that a stock can pay, from its largest piles; 0 if none (FLO-S16)."""
    kinds: i64 = 0
    payment: i64 = 0
    for row in range(min(longest_row, i64(len(setup.prices)))):
        largest: i64 = NONE
        for kind in range(i64(KINDS)):
            if not includes(kinds, kind) and (largest == NONE or stock[kind] > stock[largest]):
                largest = kind
        kinds |= only(largest)
        if stock[largest] >= setup.prices[row]:
            payment = kinds
    return payment


def buying_power(setup: Setup, stock: vec[i64]) -> i64:
    """How many constructions a stock pays for. The stock is used up."""
    count: i64 = 0
    kinds = cheapest_payment(setup, stock, WONDER_ROW)
    while kinds:
        row = count_bits(kinds)
        count += WONDER_COUNTS_AS if row == WONDER_ROW else 2 if row == DOUBLE_ROW else 1
        for kind in range(i64(KINDS)):
            if includes(kinds, kind):
                stock[kind] -= setup.prices[row - 1]
        kinds = cheapest_payment(setup, stock, WONDER_ROW)
    return count


def gain(state: FloodsState, seat: i64, given: i64, units_given: i64, taken: i64, units_taken: i64) -> i64:
    """How many more constructions the seat could pay for after a swap."""
    after = stock_of(state, seat)
    after[given] -= units_given
    after[taken] += units_taken
    return buying_power(state.setup, after) - buying_power(state.setup, stock_of(state, seat))


def answer(state: FloodsState) -> i64:
    """FLO-S15."""
    seat = state.partner
    taken, given = first_of(state.offer), second_of(state.offer)
    units_taken, units_given = first_of(state.units), second_of(state.units)
    if units_given > units_taken:
        state.why.short_changed(units_given, units_taken)
        return DO_REFUSE
    more = gain(state, seat, given, units_given, taken, units_taken)
    state.why.counted_gain(more)
    if more:
        return DO_ACCEPT if more > 0 else DO_REFUSE
    kept, had = state.held(seat, given) - units_given, state.held(seat, taken)
    state.why.compared_piles(given, kept, taken, had, kept > had)
    return DO_ACCEPT if kept > had else DO_REFUSE


def fair_units(state: FloodsState, partner: i64, given: i64, asked: i64) -> i64:
    """The most units, one for one, whose swap evens out both stocks; 0 if it would cost the mover a construction."""
    ours = state.held(state.turn, given) - state.held(state.turn, asked)
    theirs = state.held(partner, asked) - state.held(partner, given)
    units = min(state.setup.most_units, max(0, min(ours, theirs)) >> 1)
    return units if units and gain(state, state.turn, given, units, asked, units) >= 0 else 0


def find_offers(state: FloodsState, partner: i64, options: Moves) -> None:
    """An option is an `offer` action with the partner as its third number (FLO-S14)."""
    for given in range(i64(KINDS)):
        for asked in range(i64(KINDS)):
            if fair_units(state, partner, given, asked):
                options.add(act(DO_OFFER, given, asked, partner))


def decide(state: FloodsState, plan: Plan, moves: Moves) -> i64:
    if state.stage == ANSWERING:
        return answer(state)
    if state.stage == PRICING:
        units = max(1, fair_units(state, state.partner, first_of(state.offer), second_of(state.offer)))
        state.why.priced(units)
        return act(DO_UNITS, units, units)
    moves.count = 0
    if state.stage == OFFERING:
        find_offers(state, state.partner, moves)
        offer = choose(Terms(state, plan), BARTER, moves)
        if offer != NONE:
            return act(DO_OFFER, first_of(offer), second_of(offer))
        state.why.carried_on()
        trade.add_offers(state, moves)
        return moves.actions[0]
    if not plan.offers or state.offers >= state.setup.offers:
        state.why.no_offers(state.offers != 0)
        return DO_DONE
    for partner in range(state.seats):
        if state.has_refused(partner):
            state.why.rebuffed(partner)
        elif trade.may_approach(state, partner):
            find_offers(state, partner, moves)
    offer = choose(Terms(state, plan), BARTER, moves)
    return DO_DONE if offer == NONE else act(DO_TRADE, third_of(offer))
