"""What a design can ask about the table and an automa's actions. text/workbench.py has the names."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.core import Moves
from emptychair.games.floods.automa import trading
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import building, scoring
from emptychair.games.floods.rules.actions import DO_MOVE, first_of, second_of, third_of, verb_of
from emptychair.games.floods.rules.constants import (
    ANSWERING,
    BARRACKS,
    BOATS,
    COPPER,
    EVERY_KIND,
    GRANARY,
    KINDS,
    MINE,
    PORT,
    WOOD,
    WORKERS,
)
from emptychair.games.floods.rules.sets import includes
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own

# Of the table.
SEA_LEVEL: Final = 0
LAST_ROUND: Final = 1
ITS_BOATS: Final = 2
ITS_WARRIORS: Final = 3
ITS_WORKERS: Final = 4
UNBORN: Final = 5
ITS_MINES: Final = 6
ITS_GRANARIES: Final = 7
ITS_PORTS: Final = 8
ITS_BARRACKS: Final = 9
DOLMEN_ROOM: Final = 10
WOOD_HELD: Final = 11
GOODS_HELD: Final = 12
COPPER_OUTPUT: Final = 13
BOATS_SHORT: Final = 14
WARRIORS_SHORT: Final = 15
MINES_SHORT: Final = 16
# Of the land that is entered, worked, built on or born in.
ALTITUDE: Final = 17
SINKING: Final = 18
LABOUR: Final = 19
FREE_JOBS: Final = 20
OUTPUT: Final = 21
TREES: Final = 22
HAS_MINE: Final = 23
ITS_DOLMENS: Final = 24
FANATICS: Final = 25
GUARDS: Final = 26
RIVAL_WORKERS: Final = 27
RIVAL_WARRIORS: Final = 28
THREAT: Final = 29
PREY: Final = 30
# Of the land that is left.
SPARE: Final = 31
CAN_LEAVE: Final = 32
IN_DANGER: Final = 33
# Of the sea that a Boat goes to.
NEW_ORES: Final = 34
VACANCIES: Final = 35
PRICE: Final = 36
# Of a count.
MOVERS: Final = 37
JOBLESS: Final = 38
JOBS_LEFT: Final = 39
# Of a harvest.
QUARRIED: Final = 40
CUT: Final = 41
IDLE: Final = 42
TREES_LEFT: Final = 43
# Of a step of a trade.
PARTNER_SCORE: Final = 44
FAIR_SWAPS: Final = 45
PILE_GIVEN: Final = 46
PILE_ASKED: Final = 47
UNITS_GIVEN: Final = 48
UNITS_TAKEN: Final = 49
CONSTRUCTIONS_GAINED: Final = 50
# Of a payment.
KINDS_PAID: Final = 51
UNITS_PAID: Final = 52
WOOD_PAID: Final = 53
PILES_PAID: Final = 54


def goods_held(state: FloodsState, seat: i64, kinds: i64) -> i64:
    units: i64 = 0
    for kind in range(i64(KINDS)):
        units += state.held(seat, kind) if includes(kinds, kind) else i64(0)
    return units


def dolmen_room(terms: Terms) -> i64:
    room: i64 = 0
    for cell in terms.sites():
        room += terms.state.setup.dolmen_limit - own(terms.state.dolmens[cell], terms.seat)
    return room


def of_table(terms: Terms, measure: i64) -> i64:
    state, seat = terms.state, terms.seat
    if measure == SEA_LEVEL:
        return state.level
    if measure == LAST_ROUND:
        return i64(terms.last_round)
    if measure <= ITS_WORKERS:
        return state.fields(seat, BOATS + measure - ITS_BOATS)
    if measure == UNBORN:
        return state.in_supply(seat, WORKERS)
    if measure <= ITS_GRANARIES:
        return terms.controlled(i64(MINE) if measure == ITS_MINES else i64(GRANARY))
    if measure <= ITS_BARRACKS:
        return terms.controlled(i64(PORT) if measure == ITS_PORTS else i64(BARRACKS))
    if measure == DOLMEN_ROOM:
        return dolmen_room(terms)
    if measure == WOOD_HELD:
        return state.held(seat, WOOD)
    if measure == GOODS_HELD:
        return goods_held(state, seat, EVERY_KIND)
    if measure == COPPER_OUTPUT:
        return terms.output_of(COPPER)
    return terms.shortfall(scoring.MOST_BOATS + measure - BOATS_SHORT)


def of_land(terms: Terms, measure: i64, cell: i64) -> i64:
    state = terms.state
    if measure == ALTITUDE:
        return state.setup.altitude[cell]
    if measure == SINKING:
        return i64(terms.is_sinking(cell))
    if measure == LABOUR:
        return terms.labour(cell)
    if measure == FREE_JOBS:
        return terms.room(cell)
    if measure == OUTPUT:
        return terms.output(cell)
    if measure == TREES:
        return state.trees[cell]
    if measure == HAS_MINE:
        return i64(state.has(cell, MINE))
    if measure == ITS_DOLMENS:
        return own(state.dolmens[cell], terms.seat)
    if measure == FANATICS:
        return state.fanatics[cell]
    if measure == GUARDS:
        return terms.guards(cell)
    if measure == RIVAL_WORKERS:
        return terms.rival_workers(cell)
    if measure == RIVAL_WARRIORS:
        return terms.rival_warriors(cell)
    return max(0, terms.threat(cell) - terms.guards(cell)) if measure == THREAT else terms.prey(cell)


def of_start(terms: Terms, measure: i64, cell: i64) -> i64:
    if measure == SPARE:
        return max(0, terms.spare(cell))
    return i64(terms.can_leave(cell) if measure == CAN_LEAVE else terms.labour(cell) == 0 or terms.is_sinking(cell))


def of_sea(terms: Terms, measure: i64, cell: i64) -> i64:
    if measure == NEW_ORES:
        return count_bits(terms.unserved_ores(cell))
    return max(0, terms.vacancies(cell)) if measure == VACANCIES else building.boat_price(terms.state, cell)


def of_count(terms: Terms, measure: i64, count: i64) -> i64:
    move = terms.state.move
    if measure == MOVERS:
        return count
    if third_of(move) != WORKERS:
        return 0
    return max(0, count - (terms.room(second_of(move)) if measure == JOBLESS else max(0, terms.spare(first_of(move)))))


def of_harvest(terms: Terms, measure: i64, cell: i64, quarrying: i64, cutting: i64) -> i64:
    if measure == IDLE:
        return terms.labour(cell) - quarrying - cutting
    return quarrying if measure == QUARRIED else cutting if measure == CUT else terms.state.trees[cell] - cutting


def of_trade(state: FloodsState, measure: i64, action: i64) -> i64:
    seat = state.to_move
    if measure == PARTNER_SCORE:
        return scoring.legacy(state, first_of(action))
    if measure == FAIR_SWAPS:
        offers = Moves()
        trading.find_offers(state, first_of(action), offers)
        return offers.count
    if measure <= PILE_ASKED:
        return state.held(seat, first_of(action) if measure == PILE_GIVEN else second_of(action))
    given, taken, units_given, units_taken = (
        first_of(state.offer),
        second_of(state.offer),
        first_of(action),
        second_of(action),
    )
    if state.stage == ANSWERING:
        given, taken, units_given, units_taken = taken, given, second_of(state.units), first_of(state.units)
    if measure == CONSTRUCTIONS_GAINED:
        return trading.gain(state, seat, given, units_given, taken, units_taken)
    return units_given if measure == UNITS_GIVEN else units_taken


def of_payment(state: FloodsState, measure: i64, kinds: i64) -> i64:
    row = count_bits(kinds)
    if measure == KINDS_PAID:
        return row
    if measure == PILES_PAID:
        return goods_held(state, state.turn, kinds)
    return state.setup.prices[row - 1] * (row if measure == UNITS_PAID else i64(includes(kinds, WOOD)))


def measure_of(state: FloodsState, measure: i64, action: i64) -> i64:
    if measure >= PARTNER_SCORE:
        return (
            of_trade(state, measure, action) if measure < KINDS_PAID else of_payment(state, measure, first_of(action))
        )
    terms = Terms(state, state.setup.plan_of(state.to_move))
    if measure < ALTITUDE:
        return of_table(terms, measure)
    cell = second_of(action) if verb_of(action) == DO_MOVE else first_of(action)
    if measure < SPARE:
        return of_land(terms, measure, cell)
    if measure < NEW_ORES:
        return of_start(terms, measure, first_of(action))
    if measure < MOVERS:
        return of_sea(terms, measure, cell)
    if measure < QUARRIED:
        return of_count(terms, measure, first_of(action))
    return of_harvest(terms, measure, cell, second_of(action), third_of(action))
