"""Phase 5: Building."""

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.rules import land, trade
from emptychair.games.floods.rules.actions import DO_BUILD, DO_DONE, DO_PAY, act
from emptychair.games.floods.rules.constants import (
    ADVANCED_ONLY,
    ALREADY_BUILT,
    BARRACKS,
    BOAT,
    BOATS,
    DOLMEN,
    DOLMEN_LIMIT,
    DOUBLE_ROW,
    GRANARY,
    INLAND,
    KINDS,
    MINE,
    MONUMENT,
    NO_ROOM,
    NO_SHORE,
    NO_SUCH_ROW,
    NONE,
    NONE_IN_SUPPLY,
    NOT_AT_SEA,
    NOT_CONTROLLED,
    NOT_PAID,
    PLACEMENT_WAITS,
    PLACING,
    PORT,
    RIVAL_BOAT,
    SEA,
    TOO_FEW_KINDS,
    TOO_LITTLE_WOOD,
    WARRIOR,
    WARRIORS,
    WONDER,
    WONDER_ROW,
    WOOD,
    WRONG_PURCHASE,
)
from emptychair.games.floods.rules.sets import includes, next_subset, only
from emptychair.games.floods.rules.state import FloodsState, with_more
from emptychair.games.floods.rules.tallies import own, rivals, tally


def obstacle_to_fitting(state: FloodsState, thing: i64, cell: i64) -> i64:
    """Why the mover may not put a thing in a cell that it controls (FLO-45, FLO-A8, FLO-A13, FLO-A24)."""
    if thing == WARRIOR:
        return NONE if state.in_supply(state.turn, WARRIORS) else NONE_IN_SUPPLY
    if thing == DOLMEN:
        return NONE if own(state.dolmens[cell], state.turn) < state.setup.dolmen_limit else DOLMEN_LIMIT
    if state.has(cell, thing):
        return ALREADY_BUILT
    return INLAND if thing == PORT and not land.touches_sea(state, cell) else NONE


def fits(state: FloodsState, thing: i64, cell: i64) -> bool:
    return obstacle_to_fitting(state, thing, cell) == NONE


def first_thing(wonder: bool) -> i64:
    """The first of the things that a payment buys, which is for a Wonder or else for any construction."""
    return WONDER if wonder else MINE


def last_thing(state: FloodsState, wonder: bool) -> i64:
    return WONDER if wonder else GRANARY if state.setup.advanced else DOLMEN


def obstacle_to_placing(state: FloodsState, thing: i64, cell: i64) -> i64:
    if thing > last_thing(state, False) and not state.setup.advanced:
        return ADVANCED_ONLY
    if state.placements == 0:
        return NOT_PAID
    if not first_thing(state.placing_wonder) <= thing <= last_thing(state, state.placing_wonder):
        return WRONG_PURCHASE
    if land.controller(state, cell) != state.turn:
        return NOT_CONTROLLED
    return obstacle_to_fitting(state, thing, cell)


def add_placements(state: FloodsState, wonder: bool, moves: Moves | None) -> bool:
    """Adds the placements of a Wonder, or of any construction. With no list, it says whether there is one."""
    first, last = first_thing(wonder), last_thing(state, wonder)
    for cell in state.setup.lands:
        if land.controls(state, cell, state.turn):
            for thing in range(first, last + 1):
                if fits(state, thing, cell):
                    if moves is None:
                        return True
                    moves.add(act(DO_BUILD, cell, thing))
    return False


def berths(state: FloodsState, homes: vec[i64]) -> vec[i64]:
    """In cell order, the sea beside the mover's `homes`, and on a map of over 64 cells perhaps some more."""
    beside: i64 = 0
    for cell in homes:
        for near in state.setup.neighbours[cell]:
            beside |= only(near & 63)
    found = vec[i64](capacity=16)
    for cell in state.setup.waters:
        if includes(beside, cell & 63) and state.ground[cell] == SEA:
            found = append(found, cell)
    return found


def boat_price(state: FloodsState, cell: i64) -> i64:
    """The mover's lowest price for a Boat in the cell, or NONE if none may go there (FLO-44, FLO-A9)."""
    price: i64 = NONE
    if state.ground[cell] == SEA and rivals(state.boats[cell], state.turn) == 0:
        for near in state.setup.neighbours[cell]:
            if land.controls(state, near, state.turn):
                if state.has(near, PORT):
                    return state.setup.port_price
                price = state.setup.boat_price
    return price


def obstacle_to_launching(state: FloodsState, cell: i64) -> i64:
    if state.placements:
        return PLACEMENT_WAITS
    if state.ground[cell] != SEA:
        return NOT_AT_SEA
    price = boat_price(state, cell)
    if price == NONE:
        return RIVAL_BOAT if rivals(state.boats[cell], state.turn) else NO_SHORE
    if state.in_supply(state.turn, BOATS) == 0:
        return NONE_IN_SUPPLY
    return NONE if price <= state.held(state.turn, WOOD) else TOO_LITTLE_WOOD


def payable_kinds(state: FloodsState, row: i64) -> i64:
    """The set of kinds of which the mover holds enough for a row of the chart."""
    return trade.kinds_held(state, state.turn, state.setup.prices[row - 1])


def obstacle_to_paying(state: FloodsState, row: i64) -> i64:
    """A row is known by how many kinds it takes."""
    if row > len(state.setup.prices):
        return NO_SUCH_ROW
    if count_bits(payable_kinds(state, row)) < row:
        return TOO_FEW_KINDS
    return NONE if add_placements(state, row == WONDER_ROW, None) else NO_ROOM


def add_purchases(state: FloodsState, moves: Moves | None) -> bool:
    """Adds the payments and the Boats. With no list to add to, it says whether there is one."""
    for row in range(i64(len(state.setup.prices)), 0, -1):
        if obstacle_to_paying(state, row) != NONE:
            continue
        if moves is None:
            return True
        enough = payable_kinds(state, row)
        kinds = enough
        while kinds:
            if count_bits(kinds) == row:
                moves.add(act(DO_PAY, kinds))
            kinds = next_subset(kinds, enough)
    if state.held(state.turn, WOOD) >= state.setup.port_price and state.in_supply(state.turn, BOATS):
        for cell in berths(state, land.homes(state, state.turn)):
            if obstacle_to_launching(state, cell) == NONE:
                if moves is None:
                    return True
                moves.add(act(DO_BUILD, cell, BOAT))
    return False


def list_actions(state: FloodsState, moves: Moves) -> None:
    if state.stage == PLACING:
        add_placements(state, state.placing_wonder, moves)
    else:
        add_purchases(state, moves)
        moves.add(DO_DONE)


def pay(state: FloodsState, kinds: i64) -> None:
    """FLO-42, FLO-A5."""
    row = count_bits(kinds)
    for kind in range(i64(KINDS)):
        if includes(kinds, kind):
            state.add_goods(state.turn, kind, -state.setup.prices[row - 1])
    state.placements = 2 if row == DOUBLE_ROW else 1
    state.placing_wonder = row == WONDER_ROW
    state.stage = PLACING
    state.log.paid(state.turn, kinds)


def build(state: FloodsState, cell: i64, thing: i64) -> None:
    if thing == BOAT:
        launch(state, cell)
    else:
        place(state, cell, thing)


def launch(state: FloodsState, cell: i64) -> None:
    price = boat_price(state, cell)
    state.add_goods(state.turn, WOOD, -price)
    state.bring_in(BOATS, cell, tally(state.turn, 1))
    state.log.launched(state.turn, cell, price)


def recruits(state: FloodsState, cell: i64) -> i64:
    """How many Warriors one construction gives the mover in a cell (FLO-A16)."""
    return min(2 if state.has(cell, BARRACKS) else 1, state.in_supply(state.turn, WARRIORS))


def place(state: FloodsState, cell: i64, thing: i64) -> None:
    seat = state.turn
    one = tally(seat, 1)
    if thing == WARRIOR:
        captives = 0 if state.warriors[cell] else rivals(state.workers[cell], seat)
        count = recruits(state, cell)
        state.bring_in(WARRIORS, cell, tally(seat, count))
        state.log.recruited(seat, cell, count)
        if captives:
            state.log.changed_hands(cell, seat, 0, captives)
    else:
        state.add_building(cell, thing)
        if thing in (DOLMEN, MONUMENT, WONDER):
            state.add_relic(cell, thing, one)
            state.built = with_more(state.built, thing, one)
        state.log.built(seat, cell, thing)
    state.placements -= 1
    if state.placements and not add_placements(state, False, None):
        state.placements = 0
        state.log.forfeited(seat)
    if state.placements:
        state.stage = PLACING
