"""Which of its options a rule prefers (FLO-S3 to FLO-S30), and how many pieces a move takes."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.engine.notes import Note
from emptychair.games.floods.automa.contests import (
    BARTER,
    BREED,
    CLAIM,
    DEFEND,
    DIG,
    EXPLORE,
    FIRST_MEASURE,
    FLEE,
    FOUND,
    GARRISON,
    HARBOUR,
    LEFTOVER,
    LISTED_ORDER,
    MUSTER,
    NURSE,
    OUTDO,
    POLICE,
    RAID,
    RELAY,
    RESCUE,
    SAIL,
    SETTLE,
    SMELT,
    SPREAD,
    STAFF,
)
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import land, movement, scoring
from emptychair.games.floods.rules.actions import first_of, second_of, third_of
from emptychair.games.floods.rules.constants import DOLMEN, MINE, NONE, PORT, WARRIOR, WARRIORS, WORKERS
from emptychair.games.floods.rules.tallies import own, rivals
from emptychair.kit.contest import Contest


def movers(terms: Terms, rule: i64, move: i64) -> i64:
    """How many pieces the rule sends."""
    state, source, target = terms.state, first_of(move), second_of(move)
    if rule in (RESCUE, RAID):
        holds_slaves = rule == RAID and rivals(state.workers[source], terms.seat) != 0
        return movement.movable(state, WARRIORS, source) - i64(holds_slaves)
    if rule not in (FLEE, SETTLE, SPREAD):
        return 1
    free_to_go = min(terms.room(target), movement.movable(state, WORKERS, source))
    return free_to_go if rule == FLEE else max(1, min(terms.spare(source), free_to_go))


def of_move(terms: Terms, rule: i64, is_first: bool, move: i64) -> i64:
    state, source, target = terms.state, first_of(move), second_of(move)
    if rule == SAIL:
        return count_bits(terms.new_ores(target)) if is_first else terms.vacancies(target)
    if rule == RESCUE:
        return own(state.workers[target], terms.seat) if is_first else movers(terms, rule, move)
    if rule == RAID:
        return terms.rival_workers(target) if is_first else movers(terms, rule, move)
    if rule == FLEE:
        return terms.room(target) if is_first else state.setup.altitude[target]
    if rule == CLAIM:
        return -terms.output(target) if is_first else terms.labour(source)
    if rule == STAFF:
        return terms.labour(target) if is_first else terms.spare(source)
    if rule == SETTLE:
        return state.setup.altitude[target] if is_first else terms.spare(source)
    return -terms.output(target) if is_first else terms.room(target)


def of_site(terms: Terms, rule: i64, is_first: bool, cell: i64, thing: i64) -> i64:
    state = terms.state
    altitude = state.setup.altitude[cell]
    if rule in (DEFEND, NURSE):
        return terms.labour(cell) if is_first else altitude
    if rule in (FOUND, DIG):
        return -terms.controlled(MINE, land.ore(state, cell)) if is_first else terms.labour(cell)
    if rule == EXPLORE:
        return count_bits(terms.unserved_ores(cell)) if is_first else terms.vacancies(cell)
    if rule in (MUSTER, GARRISON):
        return terms.prey(cell) if is_first else terms.labour(cell)
    if rule == SMELT:
        return terms.output(cell) if is_first else terms.quarrying(cell)
    if rule == POLICE:
        return state.fanatics[cell] if is_first else terms.labour(cell)
    if rule == HARBOUR:
        return i64(0) if thing != PORT else altitude if is_first else terms.open_water(cell)
    if rule == OUTDO:
        if thing not in (WARRIOR, MINE):
            return 0
        majority = i64(scoring.MOST_WARRIORS) if thing == WARRIOR else i64(scoring.MOST_MINES)
        return i64(1) if is_first else -terms.shortfall(majority)
    if rule == LEFTOVER:
        return i64(thing == DOLMEN) if is_first else i64(thing == WARRIOR)
    return -altitude if is_first else -terms.labour(cell)


def preference(terms: Terms, rule: i64, measure: i64, option: i64) -> i64:
    """More is better. The last tie goes by cell order, and for a move by its start and then its end (FLO-S1)."""
    first, second, is_first = first_of(option), second_of(option), measure == FIRST_MEASURE
    if measure == LISTED_ORDER:
        return -(first << 16 | second << 8 | third_of(option))
    if rule <= RELAY:
        return of_move(terms, rule, is_first, option)
    if rule == BARTER:
        return -terms.state.held(terms.seat, second) if is_first else terms.state.held(terms.seat, first)
    if rule == BREED:
        return i64(terms.labour(first) != 0 and not terms.is_sinking(first)) if is_first else -terms.spare(first)
    return of_site(terms, rule, is_first, first, second)


def best(terms: Terms, rule: i64, options: Moves, reasons: list[Note] | None = None) -> i64:
    """The option that the rule prefers, which alone is left in `options`; NONE if there is none."""
    if options.count > 1:
        contest = Contest(reasons, rule, options)
        for measure in range(i64(LISTED_ORDER) + 1):
            if options.count > 1:
                for index in range(contest.begin()):
                    option = options.actions[index]
                    contest.enter(option, preference(terms, rule, measure, option))
                contest.close(measure)
    return options.actions[0] if options.count else i64(NONE)


def choose(terms: Terms, rule: i64, options: Moves) -> i64:
    """As `best`, with its reasons."""
    state = terms.state
    if state.reasons is None:
        return best(terms, rule, options)
    action = best(terms, rule, options, state.reasons)
    if action == NONE:
        state.why.found_nothing(rule)
    else:
        state.why.chose(rule, action, movers(terms, rule, action))
    return action
