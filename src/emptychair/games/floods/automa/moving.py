"""The automa's Movement. It follows the first rule of its list that finds a move, and then starts again."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.automa.contests import CLAIM, FLEE, RAID, RESCUE, SAIL, SETTLE, SPREAD, STAFF, Contest
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import movement
from emptychair.games.floods.rules.actions import DO_COUNT, DO_DONE, act, first_of, second_of, third_of
from emptychair.games.floods.rules.constants import BOATS, COUNTING, MINE, NONE, WARRIORS, WORKERS
from emptychair.games.floods.rules.sets import includes, only
from emptychair.games.floods.rules.setup import Plan
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own, rivals, total


def piece_of(rule: i64) -> i64:
    return i64(BOATS) if rule == SAIL else i64(WARRIORS) if rule <= RAID else i64(WORKERS)


def weigh_voyage(terms: Terms, contest: Contest, move: i64) -> None:
    """FLO-S3."""
    source, target = first_of(move), second_of(move)
    vacancies = terms.vacancies(target)
    if terms.state.boats[target] == 0 and vacancies != NONE:
        ores = count_bits(terms.new_ores(target))
        if terms.vacancies(source) == NONE or ores > count_bits(terms.new_ores(source)):
            contest.enter(move, ores, vacancies)


def weigh_march(terms: Terms, contest: Contest, move: i64) -> None:
    """FLO-S4, FLO-S5."""
    state, seat = terms.state, terms.seat
    source, target = first_of(move), second_of(move)
    force = movement.movable(state, WARRIORS, source)
    posted, enemies = own(state.warriors[target], seat), terms.rival_warriors(target)
    if contest.rule == RESCUE:
        captives = own(state.workers[target], seat)
        if captives and posted < enemies <= posted + force:
            contest.enter(move, captives, force, force)
    elif terms.rival_warriors(source) == 0 and not terms.is_sinking(target):
        prey = total(rivals(state.workers[target], seat))
        going = force - 1 if rivals(state.workers[source], seat) else force
        if prey and posted <= enemies < posted + going:
            contest.enter(move, prey, going, going)


def can_be_replaced(terms: Terms, cell: i64, moves: Moves) -> bool:
    """Whether a spare Worker could move into the cell."""
    for index in range(moves.count):
        move = moves.actions[index]
        if third_of(move) == WORKERS and second_of(move) == cell and terms.spare(first_of(move)) > 0:
            return True
    return False


def can_leave(terms: Terms, cell: i64) -> bool:
    """Whether one Worker can go without giving up an ore, or the cell to its Fanatics."""
    labour = terms.labour(cell)
    return labour > terms.state.fanatics[cell] and (labour > 1 or terms.output(cell) > 1)


def would_send(terms: Terms, rule: i64, cell: i64, moves: Moves) -> bool:
    """Whether a rule takes Workers from a cell (FLO-S6 to FLO-S11)."""
    state, labour = terms.state, terms.labour(cell)
    if rule == FLEE:
        return labour == 0 or terms.is_sinking(cell)
    if rule == CLAIM:
        return labour > 1 and can_leave(terms, cell)
    if rule == STAFF:
        return can_leave(terms, cell) and (labour > state.setup.mine_places or not state.has(cell, MINE))
    if rule == SETTLE:
        return can_leave(terms, cell)
    if rule == SPREAD:
        return terms.spare(cell) > 0
    return terms.spare(cell) == 0 and can_be_replaced(terms, cell, moves)


def weigh_walk(terms: Terms, contest: Contest, move: i64) -> None:
    """Where those rules send them, which is always to free jobs."""
    state, rule = terms.state, contest.rule
    source, target = first_of(move), second_of(move)
    room = terms.room(target)
    if room == 0:
        return
    scarcity = -terms.output(target)
    if rule == FLEE:
        contest.enter(move, room, state.setup.altitude[target], free_to_go(terms, source, room))
    elif rule == CLAIM:
        if terms.labour(target) == 0 and own(state.dolmens[target], terms.seat) == 0:
            contest.enter(move, scarcity, terms.labour(source))
    elif rule == STAFF:
        if state.has(target, MINE) and terms.labour(target) < state.setup.mine_places:
            contest.enter(move, terms.labour(target), terms.spare(source))
    elif rule == SETTLE:
        if scarcity == 0:
            spare = terms.spare(source)
            contest.enter(
                move, state.setup.altitude[target], spare, max(1, min(spare, free_to_go(terms, source, room)))
            )
    elif rule == SPREAD:
        contest.enter(move, scarcity, room, min(terms.spare(source), free_to_go(terms, source, room)))
    else:
        contest.enter(move, scarcity, room)


def free_to_go(terms: Terms, cell: i64, room: i64) -> i64:
    return min(room, movement.movable(terms.state, WORKERS, cell))


def weigh_moves(terms: Terms, rule: i64, moves: Moves) -> Contest:
    """The moves from one cell are listed together."""
    contest, piece = Contest(terms.state, rule), piece_of(rule)
    source: i64 = NONE
    sends = False
    actions = moves.actions
    for index in range(moves.count):
        move = actions[index]
        if third_of(move) != piece:
            continue
        if piece == BOATS:
            weigh_voyage(terms, contest, move)
        elif piece == WARRIORS:
            weigh_march(terms, contest, move)
        else:
            if first_of(move) != source:
                source = first_of(move)
                sends = would_send(terms, rule, source, moves)
            if sends:
                weigh_walk(terms, contest, move)
    return contest


def choose_move(terms: Terms, moves: Moves) -> Contest | None:
    """The contest that found a move, if one did."""
    moves.count = 0
    movement.add_moves(terms.state, moves)
    pieces: i64 = 0
    for index in range(moves.count):
        pieces |= only(third_of(moves.actions[index]))
    for rule in terms.plan.movement:
        if not includes(pieces, piece_of(rule)):
            continue
        if rule == CLAIM and terms.state.round < terms.plan.claims_from:
            terms.state.why.too_early(terms.plan.claims_from)
            continue
        contest = weigh_moves(terms, rule, moves)
        if contest.close():
            return contest
    return None


def decide(state: FloodsState, plan: Plan, moves: Moves) -> i64:
    if state.stage == COUNTING and state.reasons is None and movement.most_movers(state) == 1:
        return act(DO_COUNT, 1)
    terms = Terms(state, plan)
    contest = choose_move(terms, moves)
    if state.stage != COUNTING:
        return DO_DONE if contest is None else contest.action
    if contest is not None and contest.action == state.move:
        return act(DO_COUNT, contest.count)
    # Somebody else began this move: a position, or a search that asks how to go on.
    state.why.carried_on()
    spare = terms.spare(first_of(state.move)) if third_of(state.move) == WORKERS else i64(1)
    return act(DO_COUNT, max(1, min(spare, movement.most_movers(state))))
