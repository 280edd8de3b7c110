"""Phase 3: Harvest."""

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.rules import land
from emptychair.games.floods.rules.actions import DO_DONE, DO_HARVEST, act
from emptychair.games.floods.rules.constants import ALREADY_HARVESTED, NO_LABOUR, NONE, WOOD, WORKERS
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own, tally


def obstacle(state: FloodsState, cell: i64) -> i64:
    if state.marks[cell]:
        return ALREADY_HARVESTED
    return NONE if land.labour(state, cell, state.turn) else NO_LABOUR


def awaits(state: FloodsState, cell: i64) -> bool:
    """Whether the mover has labour in the cell that has not been put to work."""
    return state.workers[cell] != 0 and obstacle(state, cell) == NONE


def next_cell(state: FloodsState) -> i64:
    for cell in state.setup.lands:
        if awaits(state, cell):
            return cell
    return NONE


def free_places(state: FloodsState, cell: i64) -> i64:
    return land.quarry_places(state, cell) - state.quarried[cell]


def list_actions(state: FloodsState, moves: Moves) -> None:
    """FLO-35. The choices that leave the fewest idle come first."""
    listed = moves.count
    for cell in state.setup.lands:
        if awaits(state, cell):
            labour = land.labour(state, cell, state.turn)
            places, trees = free_places(state, cell), state.trees[cell]
            for working in range(min(labour, places + trees), -1, -1):
                for cutting in range(max(0, working - places), min(working, trees) + 1):
                    moves.add(act(DO_HARVEST, cell, working - cutting, cutting))
    if moves.count == listed:
        moves.add(DO_DONE)


def harvest(state: FloodsState, cell: i64, quarrying: i64, cutting: i64) -> None:
    seat = state.turn
    idle = land.labour(state, cell, seat) - quarrying - cutting
    ore = land.ore(state, cell)
    state.add_goods(seat, ore, quarrying)
    state.add_goods(seat, WOOD, cutting)
    state.quarried[cell] += quarrying
    state.trees[cell] -= cutting
    state.cut[cell] += cutting
    state.marks[cell] = 1
    state.log.harvested(seat, cell, ore, quarrying, cutting)
    if cutting and state.trees[cell] == 0:
        state.log.deforested(cell)
    if idle:
        turn_fanatic(state, cell, idle)


def turn_fanatic(state: FloodsState, cell: i64, idle: i64) -> None:
    """Slaves are the first to be idle, in seat order after their master (FLO-36)."""
    state.fanatics[cell] += idle
    idlers: i64 = 0
    for step in range(1 if state.warriors[cell] else state.seats, state.seats + 1):
        seat = (state.turn + step) % state.seats
        count = min(idle, own(state.workers[cell], seat))
        idlers += tally(seat, count)
        idle -= count
    state.bring_in(WORKERS, cell, -idlers)
    state.log.idled(cell, idlers)
