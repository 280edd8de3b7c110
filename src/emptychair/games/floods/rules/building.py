"""Phase 5: Building."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.pieces import (
    BARRACKS,
    BOAT,
    BOATS,
    DO_BUILD,
    DO_PAY,
    DOLMEN,
    DOUBLE_ROW,
    GRANARY,
    KINDS,
    MINE,
    MONUMENT,
    NONE,
    PORT,
    SEA,
    WARRIOR,
    WARRIORS,
    WONDER,
    WONDER_ROW,
    WOOD,
    act,
    own,
    rivals,
    tally,
)
from emptychair.games.floods.rules import land, trade

if TYPE_CHECKING:
    from emptychair.games.floods.state import FloodsState


def fits(state: FloodsState, thing: i64, cell: i64) -> bool:
    """Whether the mover may put a thing in a cell that it controls (FLO-45, FLO-A8, FLO-A13, FLO-A24)."""
    if thing == WARRIOR:
        return state.in_supply(state.turn, WARRIORS) != 0
    if thing == DOLMEN:
        return own(state.dolmens[cell], state.turn) < state.setup.dolmen_limit
    return not state.has(cell, thing) and (thing != PORT or land.touches_sea(state, cell))


def add_placements(state: FloodsState, wonder: bool, moves: Moves | None) -> bool:
    """Adds the placements of a Wonder, or of any construction. With no list, it says whether there is one."""
    first: i64 = MINE
    last: i64 = DOLMEN
    if wonder:
        first = last = WONDER
    elif state.setup.advanced:
        last = GRANARY
    for cell in state.setup.lands:
        if land.controller(state, cell) == state.turn:
            for thing in range(first, last + 1):
                if fits(state, thing, cell):
                    if moves is None:
                        return True
                    moves.add(act(DO_BUILD, cell, thing))
    return False


def boat_price(state: FloodsState, cell: i64) -> i64:
    """The mover's lowest price for a Boat in the cell, or NONE if none may go there (FLO-44, FLO-A9)."""
    price: i64 = NONE
    if state.ground[cell] == SEA and rivals(state.boats[cell], state.turn) == 0:
        for near in state.setup.neighbours[cell]:
            if land.controller(state, near) == state.turn:
                if state.has(near, PORT):
                    return state.setup.port_price
                price = state.setup.boat_price
    return price


def add_purchases(state: FloodsState, moves: Moves | None) -> bool:
    """Adds the payments and the Boats. With no list to add to, it says whether there is one."""
    seat = state.turn
    for row in range(i64(len(state.setup.prices)), 0, -1):
        enough = trade.kinds_held(state, seat, state.setup.prices[row - 1])
        if count_bits(enough) < row or not add_placements(state, row == WONDER_ROW, None):
            continue
        if moves is None:
            return True
        kinds = enough
        while kinds:
            if count_bits(kinds) == row:
                moves.add(act(DO_PAY, kinds))
            kinds = (kinds - 1) & enough
    wood = state.held(seat, WOOD)
    if wood >= state.setup.port_price and state.in_supply(seat, BOATS):
        for cell in state.setup.waters:
            price = boat_price(state, cell)
            if price != NONE and price <= wood:
                if moves is None:
                    return True
                moves.add(act(DO_BUILD, cell, BOAT))
    return False


def pay(state: FloodsState, kinds: i64) -> None:
    """FLO-42, FLO-A5."""
    row = count_bits(kinds)
    for kind in range(i64(KINDS)):
        if (kinds >> kind) & 1:
            state.add_goods(state.turn, kind, -state.setup.prices[row - 1])
    state.placements = 2 if row == DOUBLE_ROW else 1
    state.placing_wonder = row == WONDER_ROW
    state.tell("paid", state.turn, kinds)


def launch(state: FloodsState, cell: i64) -> None:
    price = boat_price(state, cell)
    state.add_goods(state.turn, WOOD, -price)
    state.bring_in(BOATS, cell, tally(state.turn, 1))
    state.tell("launched", state.turn, cell, price)


def place(state: FloodsState, cell: i64, thing: i64) -> None:
    seat = state.turn
    one = tally(seat, 1)
    if thing == WARRIOR:
        captives = 0 if state.warriors[cell] else rivals(state.workers[cell], seat)
        count = min(2 if state.has(cell, BARRACKS) else 1, state.in_supply(seat, WARRIORS))  # FLO-A16
        state.bring_in(WARRIORS, cell, tally(seat, count))
        state.tell("recruited", seat, cell, count)
        if captives:
            state.tell("changed_hands", cell, seat, 0, captives)
    else:
        state.buildings[cell] |= 1 << thing
        if thing in (DOLMEN, MONUMENT, WONDER):
            state.relics(thing)[cell] += one
            state.built[thing] += one
        state.tell("built", seat, cell, thing)
    state.placements -= 1
    if state.placements and not add_placements(state, False, None):
        state.placements = 0
        state.tell("forfeited", seat)
