"""Phase 4: Trade."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.pieces import DO_OFFER, DO_UNITS, KINDS, act, first_of, own, second_of

if TYPE_CHECKING:
    from emptychair.games.floods.state import FloodsState


def presence(state: FloodsState, cell: i64) -> i64:
    """A tally that is not 0 for each seat with a free Worker, a Warrior or a Boat in the cell."""
    warriors = state.warriors[cell]
    return warriors if warriors else state.workers[cell] | state.boats[cell]


def contacts(state: FloodsState, seat: i64) -> i64:
    """The set of seats that are in contact with this one (FLO-38)."""
    met: i64 = 0
    workers, warriors, boats = state.workers, state.warriors, state.boats
    for cell in range(state.setup.cells):
        if own(workers[cell] | warriors[cell] | boats[cell], seat) and own(presence(state, cell), seat):
            met |= presence(state, cell)
            for near in state.setup.neighbours[cell]:
                met |= presence(state, near)
    found: i64 = 0
    for other in range(state.seats):
        if other != seat and (own(met, other) or not state.setup.needs_contact):
            found |= 1 << other
    return found


def kinds_held(state: FloodsState, seat: i64, units: i64) -> i64:
    """The set of kinds of which the seat holds at least so many units."""
    kinds: i64 = 0
    for kind in range(i64(KINDS)):
        if state.held(seat, kind) >= units:
            kinds |= 1 << kind
    return kinds


def may_approach(state: FloodsState, partner: i64) -> bool:
    """Whether the mover can make this seat an offer (FLO-39)."""
    if state.offers >= state.setup.offers or not (state.contacts >> partner) & 1:
        return False
    ours, theirs = kinds_held(state, state.turn, 1), kinds_held(state, partner, 1)
    return ours != 0 and theirs != 0 and count_bits(ours | theirs) > 1


def add_offers(state: FloodsState, moves: Moves) -> None:
    for given in range(i64(KINDS)):
        for asked in range(i64(KINDS)):
            if given != asked and state.held(state.turn, given) and state.held(state.partner, asked):
                moves.add(act(DO_OFFER, given, asked))


def add_units(state: FloodsState, moves: Moves) -> None:
    limit = state.setup.most_units
    for given in range(min(limit, state.held(state.turn, first_of(state.offer)))):
        for asked in range(min(limit, state.held(state.partner, second_of(state.offer)))):
            moves.add(act(DO_UNITS, given + 1, asked + 1))


def hand_over(state: FloodsState, giver: i64, taker: i64, kind: i64, units: i64) -> None:
    state.add_goods(giver, kind, -units)
    state.add_goods(taker, kind, units)


def answer(state: FloodsState, accepted: bool) -> None:
    if accepted:
        hand_over(state, state.turn, state.partner, first_of(state.offer), first_of(state.units))
        hand_over(state, state.partner, state.turn, second_of(state.offer), second_of(state.units))
        state.tell("accepted", state.turn, state.partner, state.offer, state.units)
    else:
        state.refusers |= 1 << state.partner
        state.tell("refused", state.partner)
    state.offers += 1
    state.to_move = state.turn
