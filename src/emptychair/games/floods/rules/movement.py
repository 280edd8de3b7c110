"""Phase 1: Movement."""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.pieces import (
    BOATS,
    DO_MOVE,
    LAND,
    PIECES,
    SEA,
    WARRIORS,
    WORKERS,
    act,
    first_of,
    own,
    rivals,
    second_of,
    tally,
    third_of,
)
from emptychair.games.floods.rules import land

if TYPE_CHECKING:
    from emptychair.games.floods.state import FloodsState


def fix_slaves(state: FloodsState) -> None:
    """Every pawn keeps the status that it has as the phase begins (FLO-16)."""
    slaves, warriors = state.slaves, state.warriors
    for cell in state.setup.lands:
        slaves[cell] = land.enslaved(state, cell) if warriors[cell] else i64(0)


def movable(state: FloodsState, piece: i64, cell: i64) -> i64:
    """How many of the mover's pieces in a cell have not moved and are not Slaves (FLO-24)."""
    count = own(state.pieces(piece)[cell], state.turn)
    if piece == WORKERS:
        count -= own(state.slaves[cell], state.turn)
    return count - state.marks[cell] if piece == state.moving else count


def carries(state: FloodsState, cell: i64, seat: i64) -> bool:
    """Whether a cell holds a Boat of the seat and of nobody else (FLO-25)."""
    boats = state.boats[cell]
    return boats != 0 and rivals(boats, seat) == 0


def within_reach(state: FloodsState, cell: i64, seat: i64) -> vec[i64]:
    """The other cells, of land or sea, that touch this one or a chain of the seat's Boats from it (FLO-25)."""
    neighbours = state.setup.neighbours[cell]
    if state.fields(seat, BOATS) == 0:
        return neighbours
    found = neighbours[:]
    index: i64 = 0
    while index < len(found):
        if carries(state, found[index], seat):
            for near in state.setup.neighbours[found[index]]:
                if near != cell and near not in found:
                    found = append(found, near)
        index += 1
    return found


def may_enter(state: FloodsState, piece: i64, cell: i64, seat: i64) -> bool:
    """FLO-24, FLO-26."""
    if piece == BOATS:
        return state.ground[cell] == SEA
    if state.ground[cell] != LAND:
        return False
    warriors = state.warriors[cell]
    return piece == WARRIORS or rivals(state.workers[cell] | warriors, seat) == 0 or own(warriors, seat) != 0


def add_moves(state: FloodsState, moves: Moves | None) -> bool:
    """Adds the legal moves. With no list to add to, it says whether there is one."""
    seat = state.turn
    for piece in range(state.moving, i64(PIECES)):
        if state.fields(seat, piece) == 0:
            continue
        counts = state.pieces(piece)
        for cell in state.setup.waters if piece == BOATS else state.setup.lands:
            if own(counts[cell], seat) == 0 or movable(state, piece, cell) == 0:
                continue
            targets = state.setup.neighbours[cell] if piece == BOATS else within_reach(state, cell, seat)
            for target in targets:
                if may_enter(state, piece, target, seat):
                    if moves is None:
                        return True
                    moves.add(act(DO_MOVE, cell, target, piece))
    return False


def most_movers(state: FloodsState) -> i64:
    """The largest count for the move that waits."""
    return movable(state, third_of(state.move), first_of(state.move))


def move(state: FloodsState, count: i64) -> None:
    source, target, piece = first_of(state.move), second_of(state.move), third_of(state.move)
    if piece != state.moving:
        land.clear_marks(state)
        state.moving = piece
    counts = state.pieces(piece)
    counts[source] -= tally(state.turn, count)
    counts[target] += tally(state.turn, count)
    state.marks[target] += count
    state.tell("moved", state.turn, state.move, count)
