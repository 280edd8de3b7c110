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


def weigh_walk(terms: Terms, contest: Contest, move: i64, moves: Moves) -> None:
    """FLO-S6 to FLO-S11. Each sends Workers to free jobs."""
    state, rule = terms.state, contest.rule
    source, target = first_of(move), second_of(move)
    room = terms.room(target)
    if room == 0:
        return
    labour, spare, scarcity = terms.labour(source), terms.spare(source), -terms.output(target)
    free = min(room, movement.movable(state, WORKERS, source))
    if rule == FLEE:
        if labour == 0 or terms.is_sinking(source):
            contest.enter(move, room, state.setup.altitude[target], free)
    elif rule == CLAIM:
        is_unclaimed = terms.labour(target) == 0 and own(state.dolmens[target], terms.seat) == 0
        if is_unclaimed and labour > 1 and can_leave(terms, source):
            contest.enter(move, scarcity, labour)
    elif rule == STAFF:
        is_short = state.has(target, MINE) and terms.labour(target) < state.setup.mine_places
        if is_short and can_leave(terms, source) and (labour > state.setup.mine_places or not state.has(source, MINE)):
            contest.enter(move, terms.labour(target), spare)
    elif rule == SETTLE:
        if scarcity == 0 and can_leave(terms, source):
            contest.enter(move, state.setup.altitude[target], spare, max(1, min(spare, free)))
    elif rule == SPREAD:
        contest.enter(move, scarcity, room, min(spare, free))
    elif spare == 0 and can_be_replaced(terms, source, moves):
        contest.enter(move, scarcity, room)


def choose_move(terms: Terms, moves: Moves) -> Contest | None:
    """The contest that found a move, if one did."""
    moves.count = 0
    movement.add_moves(terms.state, moves)
    pieces: i64 = 0
    for index in range(moves.count):
        pieces |= only(third_of(moves.actions[index]))
    for rule in terms.plan.movement:
        piece = piece_of(rule)
        if not includes(pieces, piece):
            continue
        if rule == CLAIM and terms.state.round < terms.plan.claims_from:
            terms.state.why.too_early(terms.plan.claims_from)
            continue
        contest = Contest(terms.state, rule)
        for index in range(moves.count):
            move = moves.actions[index]
            if third_of(move) != piece:
                continue
            if piece == BOATS:
                weigh_voyage(terms, contest, move)
            elif piece == WARRIORS:
                weigh_march(terms, contest, move)
            else:
                weigh_walk(terms, contest, move, moves)
        if contest.close():
            return contest
    return None


def decide(terms: Terms, moves: Moves) -> i64:
    state = terms.state
    contest = choose_move(terms, moves)
    if state.stage != COUNTING:
        return DO_DONE if contest is None else contest.action
    if contest is not None and contest.action == state.move:
        return act(DO_COUNT, contest.count)
    # Somebody else began this move: a position, or a search that asks how to go on.
    state.why.carried_on()
    spare = terms.spare(first_of(state.move)) if third_of(state.move) == WORKERS else i64(1)
    return act(DO_COUNT, max(1, min(spare, movement.most_movers(state))))
