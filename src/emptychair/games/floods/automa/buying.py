"""The automa's Building. It buys for the first rule of its list that it can pay for, and then starts again."""

from __future__ import annotations

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods import scoring
from emptychair.games.floods.automa import trading
from emptychair.games.floods.automa.contest import (
    DEFEND,
    DIG,
    EXPLORE,
    FOUND,
    LEFTOVER,
    MUSTER,
    NURSE,
    OUTDO,
    POLICE,
    RAISE_DOLMEN,
    RAISE_WONDER,
    SMELT,
    Contest,
)
from emptychair.games.floods.automa.survey import Survey
from emptychair.games.floods.pieces import (
    BOAT,
    BOATS,
    DO_BUILD,
    DO_DONE,
    DO_PAY,
    DOLMEN,
    DOUBLE_ROW,
    GRANARY,
    LAST_LEVEL,
    MINE,
    MONUMENT,
    NONE,
    WARRIOR,
    WARRIORS,
    WONDER,
    WONDER_ROW,
    WOOD,
    WORKERS,
    act,
    first_of,
    most,
    own,
    rivals,
    second_of,
    total,
)
from emptychair.games.floods.rules import building, land, movement


def shortfall(survey: Survey, majority: i64) -> i64:
    """How many more the seat needs for a majority."""
    counts = scoring.standing(survey.state, majority)
    return most(rivals(counts, survey.seat)) + 1 - own(counts, survey.seat)


def prey(survey: Survey, cell: i64) -> i64:
    """The most rival Workers in one unguarded cell within reach of this one."""
    state = survey.state
    found: i64 = 0
    for near in movement.within_reach(state, cell, survey.seat):
        if state.warriors[near] == 0:
            found = max(found, total(rivals(state.workers[near], survey.seat)))
    return found


def weigh_site(survey: Survey, contest: Contest, cell: i64) -> None:
    """Enters what the contest's rule would build in a cell that the seat controls (FLO-S17 to FLO-S27)."""
    state, rule = survey.state, contest.rule
    altitude, labour = state.setup.altitude[cell], survey.labour(cell)
    guards = own(state.warriors[cell], survey.seat)
    if rule in (RAISE_WONDER, RAISE_DOLMEN):
        consider(survey, contest, cell, i64(WONDER) if rule == RAISE_WONDER else i64(DOLMEN), -altitude, -labour)
    elif rule == OUTDO:
        warriors, mines = shortfall(survey, scoring.MOST_WARRIORS), shortfall(survey, scoring.MOST_MINES)
        if altitude > survey.tide and 0 < warriors <= survey.plan.outdoes_within:
            consider(survey, contest, cell, WARRIOR, 1, -warriors)
        if altitude > survey.tide and 0 < mines <= survey.plan.outdoes_within:
            consider(survey, contest, cell, MINE, 1, -mines)
        consider(survey, contest, cell, MONUMENT, 0, 0)
    elif altitude <= survey.tide:
        return
    elif rule == DEFEND:
        if labour > 1 and 0 < survey.threat(cell) - guards <= survey.plan.defends_against:
            consider(survey, contest, cell, WARRIOR, labour, altitude)
    elif rule == POLICE:
        if guards == 0 and state.fanatics[cell]:
            consider(survey, contest, cell, WARRIOR, state.fanatics[cell], labour)
    elif rule == MUSTER:
        if guards == 0 and prey(survey, cell) > 1:
            consider(survey, contest, cell, WARRIOR, prey(survey, cell), labour)
    elif altitude < min(state.level + survey.plan.high_ground, LAST_LEVEL + 1) or labour == 0:
        return
    elif rule == NURSE:
        if not state.has(cell, MINE):
            consider(survey, contest, cell, GRANARY, labour, altitude)
    elif rule == SMELT:
        if survey.output(cell) > survey.quarrying(cell):
            consider(survey, contest, cell, MONUMENT, survey.output(cell), survey.quarrying(cell))
    else:
        consider(survey, contest, cell, MINE, -controlled(survey, MINE, land.ore(state, cell)), labour)


def controlled(survey: Survey, thing: i64, ore: i64 = NONE) -> i64:
    """How many of a building the seat controls: in all, or on one ore."""
    state = survey.state
    count: i64 = 0
    for cell in state.setup.lands:
        if state.has(cell, thing) and ore in (NONE, land.ore(state, cell)):
            count += i64(land.controller(state, cell) == survey.seat)
    return count


def consider(survey: Survey, contest: Contest, cell: i64, thing: i64, first: i64, second: i64) -> None:
    if building.fits(survey.state, thing, cell):
        contest.enter(act(DO_BUILD, cell, thing), first, second)


def has_enough(survey: Survey, rule: i64) -> bool:
    """Whether the seat has as much as a rule, or its level, asks for."""
    state, plan, seat = survey.state, survey.plan, survey.seat
    if rule == MUSTER:
        return state.fields(seat, WARRIORS) >= plan.warriors
    if rule == EXPLORE:
        return state.fields(seat, BOATS) >= plan.boats
    if rule == NURSE:
        return controlled(survey, GRANARY) != 0 or state.in_supply(seat, WORKERS) < plan.unborn
    if rule == FOUND:
        return controlled(survey, MINE) != 0
    if rule == DIG:
        return controlled(survey, MINE) >= plan.mines
    return rule == SMELT and survey.output_of_copper() != 0


def weigh_sites(survey: Survey, rule: i64) -> Contest:
    contest = Contest(survey.state, rule)
    for cell in survey.state.setup.lands:
        if land.controller(survey.state, cell) == survey.seat:
            weigh_site(survey, contest, cell)
    return contest


def weigh_berths(survey: Survey, rule: i64) -> Contest:
    """Where the rule would launch a Boat (FLO-S19, FLO-S27)."""
    state = survey.state
    contest = Contest(state, rule)
    supply, needed = state.in_supply(survey.seat, BOATS), shortfall(survey, scoring.MOST_BOATS)
    served: i64 = 0
    for cell in state.setup.waters:
        if own(state.boats[cell], survey.seat):
            served |= survey.new_ores(cell)
    for cell in state.setup.waters:
        price = building.boat_price(state, cell)
        if price == NONE or supply == 0:
            continue
        if rule == EXPLORE:
            ores = count_bits(survey.new_ores(cell) & ~served)
            if ores and survey.vacancies(cell) != NONE:
                contest.enter(act(DO_BUILD, cell, BOAT), ores, survey.vacancies(cell))
        elif 0 < needed <= supply and needed * price <= state.held(survey.seat, WOOD):
            contest.enter(act(DO_BUILD, cell, BOAT), 0)
    return contest


def is_advanced(rule: i64) -> bool:
    """Whether the basic game skips the rule."""
    return rule in (NURSE, SMELT, RAISE_WONDER, OUTDO)


def is_in_play(survey: Survey, rule: i64) -> bool:
    """In the last round it builds only for points (FLO-S16)."""
    if not survey.state.setup.advanced and is_advanced(rule):
        return False
    if rule not in (RAISE_WONDER, RAISE_DOLMEN) and (rule == OUTDO) != survey.last_round:
        survey.state.because("out_of_season", rule)
        return False
    if has_enough(survey, rule):
        survey.state.because("has_enough", rule)
        return False
    return True


def choose_purchase(survey: Survey) -> i64:
    state = survey.state
    stock = trading.stock_of(state, survey.seat)
    for rule in survey.plan.building:
        if not is_in_play(survey, rule):
            continue
        if rule in (EXPLORE, OUTDO):
            berths = weigh_berths(survey, rule)
            if berths.action != NONE and building.boat_price(state, first_of(berths.action)) > stock[WOOD]:
                state.because("saves_wood", berths.action)
                stock[WOOD] = 0
            elif (berths.action != NONE or rule == EXPLORE) and berths.close():
                return berths.action
            if rule == EXPLORE:
                continue
        kinds = trading.cheapest_payment(
            state.setup, stock, i64(WONDER_ROW) if rule == RAISE_WONDER else i64(DOUBLE_ROW)
        )
        if kinds == 0 or (rule == RAISE_WONDER and count_bits(kinds) != WONDER_ROW):
            state.because("cannot_pay", rule)
        elif weigh_sites(survey, rule).close():
            state.because("pays", kinds)
            return act(DO_PAY, kinds)
    return DO_DONE


def choose_placement(survey: Survey, moves: Moves) -> i64:
    state = survey.state
    for rule in survey.plan.building:
        if rule != EXPLORE and (rule == RAISE_WONDER) == state.placing_wonder and is_in_play(survey, rule):
            contest = weigh_sites(survey, rule)
            if contest.close():
                return contest.action
    moves.count = 0
    building.add_placements(state, state.placing_wonder, moves)
    contest = Contest(state, LEFTOVER)
    for index in range(moves.count):
        action = moves.actions[index]
        thing = second_of(action)
        contest.enter(action, i64(thing == DOLMEN), i64(thing == WARRIOR))
    contest.close()
    return contest.action
