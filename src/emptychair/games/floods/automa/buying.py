"""The automa's Building. It buys for the first rule of its list that it can pay for, and then starts again."""

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.automa import trading
from emptychair.games.floods.automa.choosing import best, choose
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
)
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import building, scoring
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
    WARRIOR,
    WARRIORS,
    WONDER,
    WONDER_ROW,
    WOOD,
    WORKERS,
)
from emptychair.games.floods.rules.setup import Plan
from emptychair.games.floods.rules.state import FloodsState


def boats_wanted(terms: Terms) -> i64:
    """How many Boats from its supply would give the seat that majority; 0 if it has it, or cannot have it."""
    needed = terms.shortfall(scoring.MOST_BOATS)
    return needed if needed <= terms.state.in_supply(terms.seat, BOATS) else i64(0)


def wants_port(terms: Terms) -> bool:
    """Whether its Wood buys the majority of Boats only at a Port's price (FLO-S29)."""
    setup, boats, wood = terms.state.setup, boats_wanted(terms), terms.state.held(terms.seat, WOOD)
    return boats * setup.port_price <= wood < boats * setup.boat_price and terms.controlled(PORT) == 0


def is_high(terms: Terms, cell: i64) -> bool:
    """Whether the cell has its labour, and will stay dry for long enough to repay a building (FLO-S16)."""
    lowest = min(terms.state.level + terms.plan.high_ground, LAST_LEVEL + 1)
    return terms.state.setup.altitude[cell] >= lowest and terms.labour(cell) != 0


def could_raid_from(terms: Terms, cell: i64) -> bool:
    return terms.guards(cell) == 0 and terms.prey(cell) > 1


def would_build(terms: Terms, rule: i64, cell: i64) -> bool:
    """Whether the rule wants its building in a cell that the seat controls (FLO-S17 to FLO-S30)."""
    state = terms.state
    if rule in (RAISE_WONDER, RAISE_DOLMEN):
        return True
    if rule == HARBOUR:
        return terms.open_water(cell) != 0 and wants_port(terms)
    if state.setup.altitude[cell] <= terms.tide:
        return False
    if rule == DEFEND:
        return terms.labour(cell) > 1 and 0 < terms.threat(cell) - terms.guards(cell) <= terms.plan.defends_against
    if rule == POLICE:
        return state.fanatics[cell] != 0 and terms.guards(cell) == 0
    if rule == MUSTER:
        return could_raid_from(terms, cell)
    if not is_high(terms, cell):
        return False
    if rule == GARRISON:
        return could_raid_from(terms, cell)
    return terms.output(cell) > terms.quarrying(cell) if rule == SMELT else not state.has(cell, MINE)


def thing_of(rule: i64) -> i64:
    if rule in (DEFEND, MUSTER, POLICE):
        return WARRIOR
    if rule in (FOUND, DIG):
        return MINE
    if rule in (RAISE_WONDER, RAISE_DOLMEN):
        return WONDER if rule == RAISE_WONDER else DOLMEN
    return GRANARY if rule == NURSE else MONUMENT if rule == SMELT else PORT if rule == HARBOUR else BARRACKS


def add_if_it_fits(terms: Terms, cell: i64, thing: i64, options: Moves) -> None:
    if building.fits(terms.state, thing, cell):
        options.add(act(DO_BUILD, cell, thing))


def find_last_points(terms: Terms, options: Moves) -> None:
    """FLO-S27."""
    wants_warriors = 0 < terms.shortfall(scoring.MOST_WARRIORS) <= terms.plan.outdoes_within
    wants_mines = 0 < terms.shortfall(scoring.MOST_MINES) <= terms.plan.outdoes_within
    for cell in terms.sites():
        stays_dry = terms.state.setup.altitude[cell] > terms.tide
        if wants_warriors and stays_dry:
            add_if_it_fits(terms, cell, WARRIOR, options)
        if wants_mines and stays_dry:
            add_if_it_fits(terms, cell, MINE, options)
        add_if_it_fits(terms, cell, MONUMENT, options)


def choose_site(terms: Terms, rule: i64, options: Moves) -> i64:
    """What the rule would build and where, or NONE."""
    options.count = 0
    if rule == OUTDO:
        find_last_points(terms, options)
    else:
        thing = thing_of(rule)
        for cell in terms.sites():
            if would_build(terms, rule, cell):
                add_if_it_fits(terms, cell, thing, options)
    return choose(terms, rule, options)


def find_berths(terms: Terms, rule: i64, options: Moves) -> None:
    """Where the rule would launch a Boat (FLO-S19, FLO-S27, FLO-S29)."""
    state = terms.state
    options.count = 0
    wanted = i64(terms.lacks_an_ore()) if rule == EXPLORE else boats_wanted(terms)
    if wanted == 0 or state.in_supply(terms.seat, BOATS) == 0:
        return
    for cell in building.berths(state, terms.homes):
        if rule == EXPLORE and (terms.unserved_ores(cell) == 0 or terms.vacancies(cell) == NONE):
            continue
        price = building.boat_price(state, cell)
        if price == NONE or (rule == HARBOUR and price != state.setup.port_price):
            continue
        if rule == EXPLORE or wanted * price <= state.held(terms.seat, WOOD):
            options.add(act(DO_BUILD, cell, BOAT))


def has_enough(terms: Terms, rule: i64) -> bool:
    """Whether the seat has as much as a rule, or its level, asks for."""
    state, plan, seat = terms.state, terms.plan, terms.seat
    if rule == MUSTER:
        return state.fields(seat, WARRIORS) >= plan.warriors
    if rule == GARRISON:
        return has_enough(terms, MUSTER) or state.in_supply(seat, WARRIORS) < 2 or terms.controlled(BARRACKS) != 0
    if rule == EXPLORE:
        return state.fields(seat, BOATS) >= plan.boats
    if rule == NURSE:
        return state.in_supply(seat, WORKERS) < plan.unborn or terms.controlled(GRANARY) != 0
    if rule == FOUND:
        return terms.controlled(MINE) != 0
    if rule == DIG:
        return terms.controlled(MINE) >= plan.mines
    return rule == SMELT and terms.output_of(COPPER) != 0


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


def choose_for_harbour(terms: Terms, options: Moves) -> i64:
    """A Boat from its Port, or else the payment for a Port, which spares the Boats' Wood; or NONE (FLO-S29)."""
    state = terms.state
    if terms.controlled(PORT):
        find_berths(terms, HARBOUR, options)
        return choose(terms, HARBOUR, options)
    stock = trading.stock_of(state, terms.seat)
    stock[WOOD] = max(0, stock[WOOD] - boats_wanted(terms) * state.setup.port_price)
    kinds = trading.cheapest_payment(state.setup, stock, DOUBLE_ROW)
    if kinds == 0:
        state.why.found_nothing(HARBOUR)
    elif choose_site(terms, HARBOUR, options) != NONE:
        state.why.pays(kinds)
        return act(DO_PAY, kinds)
    return NONE


def choose_boat(terms: Terms, rule: i64, options: Moves) -> tuple[i64, bool]:
    """The Boat that the rule wants, or NONE; and whether it must first save Wood for it."""
    state = terms.state
    find_berths(terms, rule, options)
    boat = best(terms, rule, options)
    if boat != NONE and building.boat_price(state, first_of(boat)) > state.held(terms.seat, WOOD):
        state.why.saves_wood(boat)
        return boat, True
    if state.reasons is not None and (boat != NONE or rule == EXPLORE):
        find_berths(terms, rule, options)
        choose(terms, rule, options)
    return boat, False


def choose_purchase(state: FloodsState, plan: Plan, options: Moves) -> i64:
    setup, stock = state.setup, trading.stock_of(state, state.turn)
    longest = trading.cheapest_payment(setup, stock, WONDER_ROW)
    if state.reasons is None and longest == 0 and stock[WOOD] < min(setup.port_price, setup.boat_price):
        return DO_DONE
    terms = Terms(state, plan)
    for rule in plan.building:
        if not is_in_play(terms, rule):
            continue
        if rule == HARBOUR:
            action = choose_for_harbour(terms, options)
            if action != NONE:
                return action
            continue
        if rule in (EXPLORE, OUTDO):
            boat, must_save = choose_boat(terms, rule, options)
            if must_save:
                stock[WOOD] = 0
                longest = trading.cheapest_payment(setup, stock, WONDER_ROW)
            elif boat != NONE:
                return boat
            if rule == EXPLORE:
                continue
        kinds = longest
        if (rule == RAISE_WONDER) != (longest == EVERY_KIND):
            kinds = 0 if rule == RAISE_WONDER else trading.cheapest_payment(setup, stock, DOUBLE_ROW)
        if kinds == 0:
            state.why.cannot_pay(rule)
        elif (site := choose_site(terms, rule, options)) != NONE:
            state.why.pays(kinds)
            # Only the rule for a Port looks at the stock, so otherwise no payment changes the site.
            if not (terms.last_round and HARBOUR in plan.building):
                state.foresee(act(DO_PAY, kinds), site)
            return act(DO_PAY, kinds)
    return DO_DONE


def choose_placement(state: FloodsState, plan: Plan, options: Moves) -> i64:
    if state.has_foreseen() and (second_of(state.sequel) == WONDER) == state.placing_wonder:
        return state.sequel
    terms = Terms(state, plan)
    for rule in plan.building:
        if rule != EXPLORE and (rule == RAISE_WONDER) == state.placing_wonder and is_in_play(terms, rule):
            site = choose_site(terms, rule, options)
            if site != NONE:
                return site
    options.count = 0
    building.add_placements(state, state.placing_wonder, options)
    return choose(terms, LEFTOVER, options)
