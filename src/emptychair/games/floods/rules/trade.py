"""Phase 4: Trade."""

from mypy_extensions import i64

from emptychair.engine.bits import has_several
from emptychair.engine.core import Moves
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
)
from emptychair.games.floods.rules.constants import (
    ANSWERING,
    BOATS,
    KINDS,
    NO_CONTACT,
    NO_OFFER_LEFT,
    NONE,
    NOTHING_TO_SWAP,
    OFFERING,
    OWN_SEAT,
    PRICING,
)
from emptychair.games.floods.rules.sets import includes, only
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own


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
            found |= only(other)
    return found


def kinds_held(state: FloodsState, seat: i64, units: i64) -> i64:
    """The set of kinds of which the seat holds at least so many units."""
    kinds: i64 = 0
    for kind in range(i64(KINDS)):
        if state.held(seat, kind) >= units:
            kinds |= only(kind)
    return kinds


def obstacle(state: FloodsState, partner: i64) -> i64:
    """Why the mover cannot make this seat an offer (FLO-39)."""
    if partner == state.turn:
        return OWN_SEAT
    if state.offers >= state.setup.offers:
        return NO_OFFER_LEFT
    if not includes(state.contacts, partner):
        return NO_CONTACT
    ours, theirs = kinds_held(state, state.turn, 1), kinds_held(state, partner, 1)
    return NONE if ours != 0 and theirs != 0 and has_several(ours | theirs) else NOTHING_TO_SWAP


def may_approach(state: FloodsState, partner: i64) -> bool:
    return obstacle(state, partner) == NONE


def open_turn(state: FloodsState, has_pawns: bool) -> bool:
    """Fixes the mover's contacts, and says whether it can make an offer."""
    seat = state.turn
    is_known = has_pawns or state.fields(seat, BOATS) != 0 or not state.setup.needs_contact
    state.contacts = contacts(state, seat) if is_known and kinds_held(state, seat, 1) else 0
    return state.contacts != 0 and any(may_approach(state, partner) for partner in range(state.seats))


def list_actions(state: FloodsState, moves: Moves) -> None:
    if state.stage == OFFERING:
        add_offers(state, moves)
    elif state.stage == PRICING:
        add_units(state, moves)
    elif state.stage == ANSWERING:
        moves.add(DO_ACCEPT)
        moves.add(DO_REFUSE)
    else:
        for partner in range(state.seats):
            if may_approach(state, partner):
                moves.add(act(DO_TRADE, partner))
        moves.add(DO_DONE)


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


def approach(state: FloodsState, partner: i64) -> None:
    state.partner = partner
    state.stage = OFFERING


def name_kinds(state: FloodsState, offer: i64) -> None:
    state.offer = offer
    state.stage = PRICING


def name_units(state: FloodsState, units: i64) -> None:
    """Completes the offer, which the partner must now answer."""
    state.units = units
    state.stage = ANSWERING
    state.to_move = state.partner
    state.log.offered(state.turn, state.partner, state.offer, units)


def hand_over(state: FloodsState, giver: i64, taker: i64, kind: i64, units: i64) -> None:
    state.add_goods(giver, kind, -units)
    state.add_goods(taker, kind, units)


def answer(state: FloodsState, accepted: bool) -> None:
    if accepted:
        hand_over(state, state.turn, state.partner, first_of(state.offer), first_of(state.units))
        hand_over(state, state.partner, state.turn, second_of(state.offer), second_of(state.units))
        state.log.accepted(state.turn, state.partner, state.offer, state.units)
    else:
        state.refusers |= only(state.partner)
        state.log.refused(state.partner)
    state.offers += 1
    state.to_move = state.turn
