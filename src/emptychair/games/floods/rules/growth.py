"""Phase 6: Population Growth."""

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.rules import land
from emptychair.games.floods.rules.actions import DO_BIRTH, DO_DONE, act
from emptychair.games.floods.rules.constants import GRANARY, LOST, NO_BIRTH_DUE, NONE, NONE_IN_SUPPLY, WARRIORS, WORKERS
from emptychair.games.floods.rules.state import FloodsState, with_more
from emptychair.games.floods.rules.tallies import own, tally, total


def births(state: FloodsState, cell: i64, pawns: i64) -> i64:
    """How many are born to so many pawns of one kind and colour (FLO-47, FLO-A21)."""
    rate = state.setup.granary_pawns_per_birth if state.has(cell, GRANARY) else state.setup.pawns_per_birth
    return pawns // rate if pawns >= rate else 0


def bear(state: FloodsState, cell: i64, count: i64) -> None:
    state.marks[cell] -= count
    state.bring_in(WORKERS, cell, tally(state.turn, count))
    state.log.born(state.turn, cell, count)


def open_turn(state: FloodsState) -> bool:
    """Fixes the births due. They happen at once unless the supply is short, when the seat must choose."""
    supply = state.in_supply(state.turn, WORKERS)
    if supply == 0:
        return False
    due: i64 = 0
    for cell in state.setup.lands:
        if state.workers[cell]:
            state.marks[cell] = births(state, cell, own(state.workers[cell], state.turn))
            due += state.marks[cell]
    if due and due <= supply:
        for cell in state.setup.lands:
            if state.marks[cell]:
                bear(state, cell, state.marks[cell])
    return due > supply


def obstacle(state: FloodsState, cell: i64) -> i64:
    if state.marks[cell] == 0:
        return NO_BIRTH_DUE
    return NONE if state.in_supply(state.turn, WORKERS) else NONE_IN_SUPPLY


def list_actions(state: FloodsState, moves: Moves) -> None:
    if state.in_supply(state.turn, WORKERS) == 0:
        moves.add(DO_DONE)
        return
    for cell in state.setup.lands:
        if obstacle(state, cell) == NONE:
            moves.add(act(DO_BIRTH, cell))


def stir_fanatics(state: FloodsState) -> None:
    """Fanatics breed, and take each cell in which they outnumber everybody else (FLO-48 to FLO-51)."""
    fanatics = state.fanatics
    for cell in state.setup.lands:
        if fanatics[cell] == 0:
            continue
        born = births(state, cell, state.fanatics[cell])
        if born:
            state.fanatics[cell] += born
            state.log.fanatics_born(cell, born)
        workers, warriors = state.workers[cell], state.warriors[cell]
        if state.fanatics[cell] > total(workers) + total(warriors):
            state.log.fell(cell, state.fanatics[cell], workers, warriors)
            state.dead = with_more(with_more(state.dead, WORKERS, workers), WARRIORS, warriors)
            state.workers[cell] = 0
            state.warriors[cell] = 0
            land.clear(state, cell, LOST)
