"""Phase 1: Movement."""

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.rules import land
from emptychair.games.floods.rules.actions import DO_COUNT, DO_DONE, DO_MOVE, act, first_of, second_of, third_of
from emptychair.games.floods.rules.constants import (
    ALREADY_MOVED,
    BOATS,
    CELL_LOST,
    COUNTING,
    ENSLAVED,
    LAND,
    NO_PIECE,
    NONE,
    NOT_AT_SEA,
    NOT_ON_LAND,
    OUT_OF_REACH,
    PIECES,
    SEA,
    TOO_LATE,
    UNESCORTED,
    WARRIORS,
    WORKERS,
)
from emptychair.games.floods.rules.sets import includes, only
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own, rivals, tally


def fix_slaves(state: FloodsState) -> None:
    """Every pawn keeps the status that it has as the phase begins (FLO-16)."""
    slaves, warriors = state.slaves[:], state.warriors
    for cell in state.setup.lands:
        slaves[cell] = land.enslaved(state, cell) if warriors[cell] else i64(0)
    state.slaves = slaves


def movable(state: FloodsState, piece: i64, cell: i64) -> i64:
    """How many of the mover's pieces in a cell have not moved and are not Slaves (FLO-24)."""
    count = own(state.pieces(piece)[cell], state.turn)
    if piece == WORKERS:
        count -= own(state.slaves[cell], state.turn)
    return count - state.marks[cell] if piece == state.moving else count


def carries(boats: i64, seat: i64) -> bool:
    """Whether a cell with this tally holds a Boat of the seat and of nobody else (FLO-25)."""
    return boats != 0 and rivals(boats, seat) == 0


def within_reach(state: FloodsState, cell: i64, seat: i64) -> vec[i64]:
    """The other cells, of land or sea, that touch this one or a chain of the seat's Boats from it (FLO-25)."""
    neighbours, boats = state.setup.neighbours[cell], state.boats
    if not any(carries(boats[near], seat) for near in neighbours):
        return neighbours
    found = vec[i64](capacity=32)
    # On a map of over 64 cells, some share a member of this set.
    seen, is_exact = only(cell & 63), state.setup.cells <= 64
    index: i64 = 0
    while True:
        for near in neighbours:
            if not includes(seen, near & 63) or not (is_exact or near == cell or near in found):
                found = append(found, near)
                seen |= only(near & 63)
        while index < len(found) and not carries(boats[found[index]], seat):
            index += 1
        if index == len(found):
            return found
        neighbours = state.setup.neighbours[found[index]]
        index += 1


def obstacle_to_leaving(state: FloodsState, piece: i64, cell: i64) -> i64:
    """FLO-24."""
    if own(state.pieces(piece)[cell], state.turn) == 0:
        return NO_PIECE
    if piece < state.moving:
        return TOO_LATE
    if movable(state, piece, cell):
        return NONE
    return ENSLAVED if piece == WORKERS and own(state.slaves[cell], state.turn) else ALREADY_MOVED


def obstacle_to_entering(state: FloodsState, piece: i64, cell: i64, seat: i64) -> i64:
    """FLO-24, FLO-26."""
    ground = state.ground[cell]
    if piece == BOATS:
        return NONE if ground == SEA else NOT_AT_SEA
    if ground != LAND:
        return NOT_ON_LAND if ground == SEA else CELL_LOST
    warriors = state.warriors[cell]
    if piece == WARRIORS or rivals(state.workers[cell] | warriors, seat) == 0 or own(warriors, seat) != 0:
        return NONE
    return UNESCORTED


def may_enter(state: FloodsState, piece: i64, cell: i64, seat: i64) -> bool:
    return obstacle_to_entering(state, piece, cell, seat) == NONE


def targets(state: FloodsState, piece: i64, cell: i64) -> vec[i64]:
    """Where one move takes the mover's piece, if it may enter."""
    return state.setup.neighbours[cell] if piece == BOATS else within_reach(state, cell, state.turn)


def obstacle(state: FloodsState, piece: i64, source: i64, target: i64) -> i64:
    cause = obstacle_to_leaving(state, piece, source)
    if cause == NONE:
        cause = obstacle_to_entering(state, piece, target, state.turn)
    return i64(OUT_OF_REACH) if cause == NONE and target not in targets(state, piece, source) else cause


def list_actions(state: FloodsState, moves: Moves) -> None:
    if state.stage == COUNTING:
        for count in range(most_movers(state)):
            moves.add(act(DO_COUNT, count + 1))
    else:
        add_moves(state, moves)
        moves.add(DO_DONE)


def add_moves(state: FloodsState, moves: Moves | None) -> bool:
    """Adds the legal moves. With no list to add to, it says whether there is one."""
    seat = state.turn
    for piece in range(state.moving, i64(PIECES)):
        if state.fields(seat, piece) == 0:
            continue
        counts = state.pieces(piece)
        for cell in state.setup.waters if piece == BOATS else state.setup.lands:
            if own(counts[cell], seat) == 0 or obstacle_to_leaving(state, piece, cell) != NONE:
                continue
            for target in targets(state, piece, cell):
                if may_enter(state, piece, target, seat):
                    if moves is None:
                        return True
                    moves.add(act(DO_MOVE, cell, target, piece))
    return False


def begin_move(state: FloodsState, action: i64) -> None:
    state.move = action
    state.stage = COUNTING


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
    state.log.moved(state.turn, state.move, count)
