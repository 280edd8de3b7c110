"""The automa's Building. It buys for the first rule of its list that it can pay for, and then starts again."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.automa import trading
from emptychair.games.floods.automa.contests import (
    DEFEND,
    DIG,
    EXPLORE,
    FOUND,
    GARRISON,
    HARBOUR,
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
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import building, land, movement, scoring
from emptychair.games.floods.rules.actions import DO_BUILD, DO_DONE, DO_PAY, act, first_of, second_of
from emptychair.games.floods.rules.constants import (
    BARRACKS,
    BOAT,
    BOATS,
    COPPER,
    DOLMEN,
    DOUBLE_ROW,
    EVERY_KIND,
    GRANARY,
    LAST_LEVEL,
    MINE,
    MONUMENT,
    NONE,
    PORT,
    SEA,
    WARRIOR,
    WARRIORS,
    WONDER,
    WONDER_ROW,
    WOOD,
    WORKERS,
)
from emptychair.games.floods.rules.setup import Plan
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import most, own, rivals, total


def shortfall(terms: Terms, majority: i64) -> i64:
    """How many more the seat needs for a majority."""
    counts = scoring.standing(terms.state, majority)
    return most(rivals(counts, terms.seat)) + 1 - own(counts, terms.seat)


def boats_wanted(terms: Terms) -> i64:
    """How many Boats from its supply would give the seat that majority; 0 if it has it, or cannot have it."""
    needed = shortfall(terms, scoring.MOST_BOATS)
    return needed if 0 < needed <= terms.state.in_supply(terms.seat, BOATS) else 0


def wants_port(terms: Terms) -> bool:
    """Whether its Wood buys the majority of Boats only at a Port's price (FLO-S29)."""
    setup, boats, wood = terms.state.setup, boats_wanted(terms), terms.state.held(terms.seat, WOOD)
    return boats * setup.port_price <= wood < boats * setup.boat_price and controlled(terms, PORT) == 0


def open_water(terms: Terms, cell: i64) -> i64:
    """The sea cells beside this one that hold no rival's Boat."""
    state = terms.state
    count: i64 = 0
    for near in state.setup.neighbours[cell]:
        count += i64(state.ground[near] == SEA and rivals(state.boats[near], terms.seat) == 0)
    return count


def prey(terms: Terms, cell: i64) -> i64:
    """The most rival Workers in one unguarded cell within reach of this one."""
    state = terms.state
    found: i64 = 0
    for near in movement.within_reach(state, cell, terms.seat):
        if state.warriors[near] == 0:
            found = max(found, total(rivals(state.workers[near], terms.seat)))
    return found


def weigh_site(terms: Terms, contest: Contest, cell: i64) -> None:
    """Enters what the contest's rule would build in a cell that the seat controls (FLO-S17 to FLO-S30)."""
    state, rule = terms.state, contest.rule
    altitude, labour = state.setup.altitude[cell], terms.labour(cell)
    guards = own(state.warriors[cell], terms.seat)
    if rule in (RAISE_WONDER, RAISE_DOLMEN):
        consider(terms, contest, cell, i64(WONDER) if rule == RAISE_WONDER else i64(DOLMEN), -altitude, -labour)
    elif rule == OUTDO:
        if altitude > terms.tide:
            warriors, mines = shortfall(terms, scoring.MOST_WARRIORS), shortfall(terms, scoring.MOST_MINES)
            if 0 < warriors <= terms.plan.outdoes_within:
                consider(terms, contest, cell, WARRIOR, 1, -warriors)
            if 0 < mines <= terms.plan.outdoes_within:
                consider(terms, contest, cell, MINE, 1, -mines)
        consider(terms, contest, cell, MONUMENT, 0, 0)
    elif rule == HARBOUR:
        if open_water(terms, cell) and wants_port(terms):
            consider(terms, contest, cell, PORT, altitude, open_water(terms, cell))
    elif altitude <= terms.tide:
        return
    elif rule == DEFEND:
        if labour > 1 and 0 < terms.threat(cell) - guards <= terms.plan.defends_against:
            consider(terms, contest, cell, WARRIOR, labour, altitude)
    elif rule == POLICE:
        if guards == 0 and state.fanatics[cell]:
            consider(terms, contest, cell, WARRIOR, state.fanatics[cell], labour)
    elif rule == MUSTER:
        workers = i64(0) if guards else prey(terms, cell)
        if workers > 1:
            consider(terms, contest, cell, WARRIOR, workers, labour)
    elif altitude < min(state.level + terms.plan.high_ground, LAST_LEVEL + 1) or labour == 0:
        return
    elif rule == GARRISON:
        workers = i64(0) if guards else prey(terms, cell)
        if workers > 1:
            consider(terms, contest, cell, BARRACKS, workers, labour)
    elif rule == NURSE:
        if not state.has(cell, MINE):
            consider(terms, contest, cell, GRANARY, labour, altitude)
    elif rule == SMELT:
        if terms.output(cell) > terms.quarrying(cell):
            consider(terms, contest, cell, MONUMENT, terms.output(cell), terms.quarrying(cell))
    elif not state.has(cell, MINE):
        consider(terms, contest, cell, MINE, -controlled(terms, MINE, land.ore(state, cell)), labour)


def controlled(terms: Terms, thing: i64, ore: i64 = NONE) -> i64:
    """How many of a building the seat controls: in all, or on one ore."""
    state = terms.state
    count: i64 = 0
    for cell in terms.homes:
        if state.has(cell, thing) and ore in (NONE, land.ore(state, cell)):
            count += i64(land.controller(state, cell) == terms.seat)
    return count


def consider(terms: Terms, contest: Contest, cell: i64, thing: i64, first: i64, second: i64) -> None:
    if building.fits(terms.state, thing, cell):
        contest.enter(act(DO_BUILD, cell, thing), first, second)


def has_enough(terms: Terms, rule: i64) -> bool:
    """Whether the seat has as much as a rule, or its level, asks for."""
    state, plan, seat = terms.state, terms.plan, terms.seat
    if rule == MUSTER:
        return state.fields(seat, WARRIORS) >= plan.warriors
    if rule == GARRISON:
        return has_enough(terms, MUSTER) or state.in_supply(seat, WARRIORS) < 2 or controlled(terms, BARRACKS) != 0
    if rule == EXPLORE:
        return state.fields(seat, BOATS) >= plan.boats
    if rule == NURSE:
        return controlled(terms, GRANARY) != 0 or state.in_supply(seat, WORKERS) < plan.unborn
    if rule == FOUND:
        return controlled(terms, MINE) != 0
    if rule == DIG:
        return controlled(terms, MINE) >= plan.mines
    return rule == SMELT and terms.output_of(COPPER) != 0


def weigh_sites(terms: Terms, rule: i64) -> Contest:
    contest = Contest(terms.state, rule)
    for cell in terms.homes:
        if land.controller(terms.state, cell) == terms.seat:
            weigh_site(terms, contest, cell)
    return contest


def weigh_berths(terms: Terms, rule: i64) -> Contest:
    """Where the rule would launch a Boat (FLO-S19, FLO-S27, FLO-S29)."""
    state = terms.state
    contest = Contest(state, rule)
    needed = boats_wanted(terms)
    if state.in_supply(terms.seat, BOATS) == 0 or (rule != EXPLORE and needed == 0):
        return contest
    served: i64 = 0
    for cell in state.setup.waters:
        if own(state.boats[cell], terms.seat):
            served |= terms.new_ores(cell)
    for cell in building.berths(state):
        price = building.boat_price(state, cell)
        if price == NONE:
            continue
        if rule == EXPLORE:
            ores = count_bits(terms.new_ores(cell) & ~served)
            if ores and terms.vacancies(cell) != NONE:
                contest.enter(act(DO_BUILD, cell, BOAT), ores, terms.vacancies(cell))
        elif needed * price <= state.held(terms.seat, WOOD) and (rule == OUTDO or price == state.setup.port_price):
            contest.enter(act(DO_BUILD, cell, BOAT), 0)
    return contest


def is_advanced(rule: i64) -> bool:
    """Whether the basic game skips the rule."""
    return rule in (NURSE, SMELT, RAISE_WONDER, OUTDO, HARBOUR, GARRISON)


def is_for_the_end(rule: i64) -> bool:
    """Whether the rule waits for the last round."""
    return rule in (OUTDO, HARBOUR)


def is_in_play(terms: Terms, rule: i64) -> bool:
    """In the last round it builds only for points (FLO-S16)."""
    if not terms.state.setup.advanced and is_advanced(rule):
        return False
    if rule not in (RAISE_WONDER, RAISE_DOLMEN) and is_for_the_end(rule) != terms.last_round:
        terms.state.why.out_of_season(rule)
        return False
    if has_enough(terms, rule):
        terms.state.why.has_enough(rule)
        return False
    return True


def choose_for_harbour(terms: Terms) -> i64:
    """A Boat from its Port, or else the payment for a Port, which spares the Boats' Wood; or NONE (FLO-S29)."""
    state = terms.state
    if controlled(terms, PORT):
        berths = weigh_berths(terms, HARBOUR)
        berths.close()
        return berths.action
    stock = trading.stock_of(state, terms.seat)
    stock[WOOD] = max(0, stock[WOOD] - boats_wanted(terms) * state.setup.port_price)
    kinds = trading.cheapest_payment(state.setup, stock, DOUBLE_ROW)
    if kinds == 0:
        state.why.found_nothing(HARBOUR)
    elif weigh_sites(terms, HARBOUR).close():
        state.why.pays(kinds)
        return act(DO_PAY, kinds)
    return NONE


def choose_purchase(state: FloodsState, plan: Plan) -> i64:
    setup, stock = state.setup, trading.stock_of(state, state.turn)
    longest = trading.cheapest_payment(setup, stock, WONDER_ROW)
    if state.reasons is None and longest == 0 and stock[WOOD] < min(setup.port_price, setup.boat_price):
        return DO_DONE
    terms = Terms(state, plan)
    for rule in plan.building:
        if not is_in_play(terms, rule):
            continue
        if rule == HARBOUR:
            action = choose_for_harbour(terms)
            if action != NONE:
                return action
            continue
        if rule in (EXPLORE, OUTDO):
            berths = weigh_berths(terms, rule)
            if berths.action != NONE and building.boat_price(state, first_of(berths.action)) > stock[WOOD]:
                state.why.saves_wood(berths.action)
                stock[WOOD] = 0
                longest = trading.cheapest_payment(setup, stock, WONDER_ROW)
            elif (berths.action != NONE or rule == EXPLORE) and berths.close():
                return berths.action
            if rule == EXPLORE:
                continue
        kinds = longest
        if (rule == RAISE_WONDER) != (longest == EVERY_KIND):
            kinds = 0 if rule == RAISE_WONDER else trading.cheapest_payment(setup, stock, DOUBLE_ROW)
        if kinds == 0:
            state.why.cannot_pay(rule)
        elif weigh_sites(terms, rule).close():
            state.why.pays(kinds)
            return act(DO_PAY, kinds)
    return DO_DONE


def choose_placement(terms: Terms, moves: Moves) -> i64:
    state = terms.state
    for rule in terms.plan.building:
        if rule != EXPLORE and (rule == RAISE_WONDER) == state.placing_wonder and is_in_play(terms, rule):
            contest = weigh_sites(terms, rule)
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
