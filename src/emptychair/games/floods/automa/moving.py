"""The automa's Movement. It follows the first rule of its list that finds a move, and then starts again."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.automa.choosing import choose, movers
from emptychair.games.floods.automa.contests import CLAIM, FLEE, RAID, RESCUE, SAIL, SETTLE, SPREAD, STAFF
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import movement
from emptychair.games.floods.rules.actions import DO_COUNT, DO_DONE, act, first_of, second_of, third_of
from emptychair.games.floods.rules.constants import BOATS, COUNTING, MINE, NONE, WARRIORS, WORKERS
from emptychair.games.floods.rules.sets import includes, only
from emptychair.games.floods.rules.setup import Plan
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own


def piece_of(rule: i64) -> i64:
    return i64(BOATS) if rule == SAIL else i64(WARRIORS) if rule <= RAID else i64(WORKERS)


def would_sail(terms: Terms, source: i64, target: i64) -> bool:
    """FLO-S3."""
    if terms.state.boats[target] or terms.vacancies(target) == NONE:
        return False
    return terms.vacancies(source) == NONE or count_bits(terms.new_ores(target)) > count_bits(terms.new_ores(source))


def would_march(terms: Terms, rule: i64, move: i64) -> bool:
    """FLO-S4, FLO-S5."""
    state, source, target = terms.state, first_of(move), second_of(move)
    if (own(state.workers[target], terms.seat) if rule == RESCUE else terms.rival_workers(target)) == 0:
        return False
    posted, enemies = terms.guards(target), terms.rival_warriors(target)
    force = posted + movers(terms, rule, move)
    if rule == RESCUE:
        return posted < enemies <= force
    return posted <= enemies < force and terms.rival_warriors(source) == 0 and not terms.is_sinking(target)


def can_be_replaced(terms: Terms, cell: i64, moves: Moves) -> bool:
    """Whether a spare Worker could move into the cell."""
    actions = moves.actions
    for index in range(moves.count):
        move = actions[index]
        if third_of(move) == WORKERS and second_of(move) == cell and terms.spare(first_of(move)) > 0:
            return True
    return False


def would_send(terms: Terms, rule: i64, cell: i64, moves: Moves) -> bool:
    """Whether a rule takes Workers from a cell (FLO-S6 to FLO-S11)."""
    state, labour = terms.state, terms.labour(cell)
    if rule == FLEE:
        return labour == 0 or terms.is_sinking(cell)
    if rule == CLAIM:
        return labour > 1 and terms.can_leave(cell)
    if rule == STAFF:
        return terms.can_leave(cell) and (labour > state.setup.mine_places or not state.has(cell, MINE))
    if rule == SETTLE:
        return terms.can_leave(cell)
    if rule == SPREAD:
        return terms.spare(cell) > 0
    return terms.spare(cell) == 0 and can_be_replaced(terms, cell, moves)


def would_fill(terms: Terms, rule: i64, cell: i64) -> bool:
    """Whether that rule sends them to this cell, which must have free jobs."""
    state = terms.state
    if rule == CLAIM and (own(state.dolmens[cell], terms.seat) or terms.labour(cell)):
        return False
    if rule == STAFF and not (state.has(cell, MINE) and terms.labour(cell) < state.setup.mine_places):
        return False
    return (rule != SETTLE or terms.output(cell) == 0) and terms.room(cell) != 0


def find_moves(terms: Terms, rule: i64, moves: Moves, options: Moves) -> None:
    """Adds the rule's options among the legal moves, of which those from one cell are listed together."""
    piece, actions = piece_of(rule), moves.actions
    source: i64 = NONE
    sends = False
    for index in range(moves.count):
        move = actions[index]
        if third_of(move) != piece:
            continue
        if piece == BOATS:
            is_option = would_sail(terms, first_of(move), second_of(move))
        elif piece == WARRIORS:
            is_option = would_march(terms, rule, move)
        else:
            if first_of(move) != source:
                source = first_of(move)
                sends = would_send(terms, rule, source, moves)
            is_option = sends and would_fill(terms, rule, second_of(move))
        if is_option:
            options.add(move)


def choose_move(terms: Terms, moves: Moves) -> tuple[i64, i64]:
    """A move and its count, or the end of the turn."""
    moves.count = 0
    movement.add_moves(terms.state, moves)
    actions, options = moves.actions, Moves()
    pieces: i64 = 0
    for index in range(moves.count):
        pieces |= only(third_of(actions[index]))
    for rule in terms.plan.movement:
        if not includes(pieces, piece_of(rule)):
            continue
        if rule == CLAIM and terms.state.round < terms.plan.claims_from:
            terms.state.why.too_early(terms.plan.claims_from)
            continue
        find_moves(terms, rule, moves, options)
        move = choose(terms, rule, options)
        if move != NONE:
            return move, movers(terms, rule, move)
    return DO_DONE, 0


def choose_count(state: FloodsState, plan: Plan, moves: Moves) -> i64:
    if state.reasons is None and movement.most_movers(state) == 1:
        return 1
    move, count = (state.foreseen, state.sequel) if state.has_foreseen() else choose_move(Terms(state, plan), moves)
    if move == state.move:
        return count
    # Somebody else began this move: a position, a design, or a search that asks how to go on.
    state.why.carried_on()
    spare = Terms(state, plan).spare(first_of(state.move)) if third_of(state.move) == WORKERS else i64(1)
    return max(1, min(spare, movement.most_movers(state)))


def decide(state: FloodsState, plan: Plan, moves: Moves) -> i64:
    if state.stage == COUNTING:
        return act(DO_COUNT, choose_count(state, plan, moves))
    move, count = choose_move(Terms(state, plan), moves)
    state.foresee(move, count)
    return move
