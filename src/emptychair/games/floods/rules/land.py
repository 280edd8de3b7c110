"""Who holds a cell, and what it offers."""

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.games.floods.rules.constants import COPPER, DOLMEN, MINE, MONUMENT, NONE, SEA, WARRIORS, WONDER, WORKERS
from emptychair.games.floods.rules.state import FloodsState, with_more
from emptychair.games.floods.rules.tallies import leader, own, rivals, total


def controller(state: FloodsState, cell: i64) -> i64:
    """The seat that controls a cell, or NONE (FLO-15, FLO-65)."""
    warriors = state.warriors[cell]
    if warriors == 0:
        return leader(state.workers[cell])
    seat = leader(warriors)
    return seat if seat != NONE and rivals(warriors, seat) == 0 else i64(NONE)


def controls(state: FloodsState, cell: i64, seat: i64) -> bool:
    return own(state.workers[cell] | state.warriors[cell], seat) != 0 and controller(state, cell) == seat


def homes(state: FloodsState, seat: i64) -> vec[i64]:
    """The cells in which the seat has pawns, in cell order. Only there can it have labour or control."""
    found = vec[i64](capacity=16)
    workers, warriors = state.workers, state.warriors
    for cell in state.setup.lands:
        if own(workers[cell] | warriors[cell], seat):
            found = append(found, cell)
    return found


def enslaved(state: FloodsState, cell: i64) -> i64:
    """A tally of the Workers who share the cell with another colour's Warriors (FLO-16)."""
    if state.warriors[cell] == 0:
        return 0
    master = controller(state, cell)
    return state.workers[cell] if master == NONE else rivals(state.workers[cell], master)


def labour(state: FloodsState, cell: i64, seat: i64) -> i64:
    """The seat's free Workers and the Slaves that it holds (FLO-35), once any battle here is fought."""
    warriors = state.warriors[cell]
    master = leader(warriors) if warriors else i64(NONE)
    if master == NONE:
        return own(state.workers[cell], seat)
    return total(state.workers[cell]) if master == seat else i64(0)


def quarry_places(state: FloodsState, cell: i64) -> i64:
    """FLO-32."""
    return state.setup.mine_places if state.has(cell, MINE) else state.setup.quarry_places


def ore(state: FloodsState, cell: i64) -> i64:
    """What the quarry gives (FLO-A18)."""
    return i64(COPPER) if state.has(cell, MONUMENT) else state.setup.ore[cell]


def touches_sea(state: FloodsState, cell: i64) -> bool:
    return any(state.ground[near] == SEA for near in state.setup.neighbours[cell])


def clear(state: FloodsState, cell: i64, ground: i64) -> None:
    """Leaves nothing in a cell that is Lost or drowned. Its pawns go back to their supplies."""
    state.bring_in(WORKERS, cell, -state.workers[cell])
    state.bring_in(WARRIORS, cell, -state.warriors[cell])
    state.ground = with_more(state.ground, cell, ground - state.ground[cell])
    state.trees[cell] = 0
    state.cut[cell] = 0
    state.fanatics[cell] = 0
    state.buildings[cell] = 0
    state.add_relic(cell, DOLMEN, -state.dolmens[cell])
    state.add_relic(cell, MONUMENT, -state.monuments[cell])
    state.add_relic(cell, WONDER, -state.wonders[cell])


def clear_marks(state: FloodsState) -> None:
    marks = state.marks
    for cell in range(state.setup.cells):
        marks[cell] = 0
