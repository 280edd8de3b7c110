"""How well a seat stands: its points, and what its land, pawns and stock should still bring."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.automa import deciding, terms
from emptychair.games.floods.rules import growth, harvest, land, nature, scoring
from emptychair.games.floods.rules.constants import (
    BOATS,
    COUNTING,
    DOLMEN,
    DOUBLE_ROW,
    ENDED,
    GRANARY,
    GROWTH,
    HARVEST,
    KINDS,
    LAND,
    LAST_LEVEL,
    MINE,
    NONE,
    WARRIORS,
    WONDER,
    WONDER_ROW,
    WOOD,
    WORKERS,
)
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import most, own, rivals

# No more rounds than this are looked forward to.
HORIZON: Final = 11.0
# The lead in points that wins 73% of duels: at the end, and more for each round that is left.
CLOSING_SCALE: Final = 4.0
SCALE_PER_ROUND: Final = 1.5


@final
class Weights:
    """In points unless they are shares. Those for pieces and buildings count for each round that is left."""

    def __init__(self) -> None:
        self.goods = 0.7  # the share of what they could buy
        self.early_goods = 0.03  # on top, for each unit and round left, since goods also buy growth
        self.overflow = 0.3  # the share that still counts of goods that there is no room to spend
        self.new_room = 3.0  # the room for points that each round should open
        self.future = 0.8  # the share of later harvests that is counted on
        self.threatened = 0.7  # the share of that which is left where rival Warriors can strike
        self.unstaffed = 0.5  # the share of an empty quarry place's ore
        self.cutter = 0.9  # the Wood of a forest with a pawn to cut it
        self.no_cutter = 0.3
        self.thin_forest = 0.7  # the share of that where one tree is left
        self.sighted = 0.5  # the units of an ore that lies free beside a Boat
        self.worker = 0.2
        self.fanatic = 0.15
        self.mine = 0.3
        self.granary = 0.3
        self.boat = 0.15
        self.warrior = 0.1
        self.new_cell = 0.3  # once, for a cell with no Dolmen
        self.doubt = 0.6  # how far each round may shift the margin of a majority


WEIGHTS: Final = Weights()


def rounds_above(state: FloodsState, altitude: i64, bare_cells: i64) -> float:
    """How many rounds after this one land of an altitude should last, if no more is stripped."""
    setup = state.setup
    needed: i64 = 0
    for level in range(state.level, min(altitude, LAST_LEVEL)):
        needed = max(needed, setup.thresholds[level] - own(bare_cells, level))
    if needed <= nature.melt(state):
        return 0.0
    if setup.melt == 0:
        return min(HORIZON, float(needed))
    return min(HORIZON, float(setup.first_melt - 1 - state.round) + float(needed) / float(setup.melt))


def worth_of_goods(setup: Setup, goods: vec[float], rounds: float) -> float:
    """The points that goods buy in sets of as many kinds as can be. The goods are used up."""
    for end in range(i64(KINDS) - 1, 0, -1):
        for index in range(end):
            if goods[index] < goods[index + 1]:
                goods[index], goods[index + 1] = goods[index + 1], goods[index]
    worth = 0.0
    shorter = 0.0
    for row in range(i64(len(setup.prices))):
        points = setup.points[WONDER] if row + 1 == WONDER_ROW else setup.points[DOLMEN]
        per_set = float(2 * points if row + 1 == DOUBLE_ROW else points) / float(setup.prices[row])
        worth += goods[row] * (WEIGHTS.goods * (per_set - shorter) + WEIGHTS.early_goods * rounds)
        shorter = per_set
    if not setup.advanced:
        worth += goods[4] * (WEIGHTS.goods * 0.5 * shorter + WEIGHTS.early_goods * rounds)
    return worth


def weigh_cell(state: FloodsState, cell: i64, seat: i64, goods: vec[float], rounds: float) -> float:
    """Adds what the seat's labour in a cell should harvest to `goods`, and returns what else it is worth."""
    labour, trees, fanatics = land.labour(state, cell, seat), state.trees[cell], state.fanatics[cell]
    ore, guards = land.ore(state, cell), own(state.warriors[cell], seat)
    cut = state.cut[cell]
    if state.phase < HARVEST:
        fanatics = max(0, fanatics - guards * state.setup.fanatics_per_warrior)
    if is_still_due(state, cell, seat, HARVEST):
        quarrying = min(labour, harvest.free_places(state, cell))
        cutting = min(labour - quarrying, trees)
        idle = labour - quarrying - cutting
        goods[ore] += float(quarrying)
        goods[WOOD] += float(cutting)
        trees -= cutting
        cut += cutting
        labour -= idle
        fanatics += idle
    if is_still_due(state, cell, seat, GROWTH):
        labour += min(growth.births(state, cell, labour), state.in_supply(seat, WORKERS))
    fanatics += growth.births(state, cell, fanatics)
    if fanatics > labour + guards:
        return 0.0
    if trees and cut <= 1:
        trees = min(trees + 1, state.setup.trees)
    later = rounds * WEIGHTS.future
    if rounds > 0.0 and terms.threat(state, cell, seat) > guards:
        later *= WEIGHTS.threatened
    places = land.quarry_places(state, cell)
    staffed = min(labour, places)
    goods[ore] += later * (float(staffed) + WEIGHTS.unstaffed * float(places - staffed))
    if trees:
        goods[WOOD] += (
            later
            * (WEIGHTS.cutter if labour > places else WEIGHTS.no_cutter)
            * (1.0 if trees > 1 else WEIGHTS.thin_forest)
        )
    worth = later * (
        WEIGHTS.worker * float(min(labour, places + 3)) - WEIGHTS.fanatic * float(max(0, fanatics - guards))
    )
    if state.has(cell, MINE):
        worth += later * WEIGHTS.mine
    if state.has(cell, GRANARY) and state.in_supply(seat, WORKERS) > 4:
        worth += later * WEIGHTS.granary
    if not state.has(cell, DOLMEN) and rounds > 0.0:
        worth += WEIGHTS.new_cell
    return worth


def is_still_due(state: FloodsState, cell: i64, seat: i64, phase: i64) -> bool:
    """Whether the seat has yet to harvest, or to breed, in the cell this round."""
    if state.phase != phase:
        return state.phase < phase
    if seat == state.turn:
        return phase == HARVEST and state.marks[cell] == 0
    first = state.first_player()
    return (seat + state.seats - first) % state.seats > (state.turn + state.seats - first) % state.seats


def sight_ores(state: FloodsState, seat: i64, goods: vec[float], rounds: float) -> None:
    """Counts on some of each ore that lies free beside the seat's Boats."""
    boats, ground = state.boats, state.ground
    for cell in state.setup.waters:
        if own(boats[cell], seat):
            for near in state.setup.neighbours[cell]:
                if ground[near] == LAND and state.workers[near] | state.warriors[near] == 0:
                    ore = land.ore(state, near)
                    goods[ore] = max(goods[ore], WEIGHTS.sighted * rounds)


def building_room(state: FloodsState, seat: i64, homes: vec[i64], wonders: float) -> float:
    """The points for which the seat's cells have room, if it can pay for so many Wonders."""
    setup = state.setup
    dolmens: i64 = 0
    sites: i64 = 0
    for cell in homes:
        if land.controller(state, cell) == seat:
            dolmens += setup.dolmen_limit - own(state.dolmens[cell], seat)
            sites += i64(not state.has(cell, WONDER))
    return float(dolmens * setup.points[DOLMEN]) + min(wonders, float(sites)) * float(setup.points[WONDER])


def survey(state: FloodsState) -> None:
    """Counts what is the same whichever seat is judged, once for each position."""
    if state.bare_cells == NONE:
        state.forests = scoring.standing(state, scoring.MOST_TREES)
        state.mines = scoring.standing(state, scoring.MOST_MINES)
        state.bare_cells = nature.bare_cells_by_level(state)


def standing(state: FloodsState, majority: i64) -> i64:
    """As `scoring.standing`, after a `survey`."""
    if majority == scoring.MOST_TREES:
        return state.forests
    return state.mines if majority == scoring.MOST_MINES else scoring.standing(state, majority)


def prospects(state: FloodsState, seat: i64, rounds: float, bare_cells: i64) -> float:
    setup, homes = state.setup, land.homes(state, seat)
    goods = vec[float]([0.0] * KINDS)
    for kind in range(i64(KINDS)):
        goods[kind] = float(state.held(seat, kind))
    worth = 0.0
    for altitude in range(state.level + 1, i64(LAST_LEVEL) + 2):
        lasts = -1.0
        for cell in homes:
            if setup.altitude[cell] == altitude and state.workers[cell] and land.labour(state, cell, seat):
                if lasts < 0.0:
                    lasts = rounds if altitude >= LAST_LEVEL else rounds_above(state, altitude, bare_cells)
                worth += weigh_cell(state, cell, seat, goods, lasts)
    boats = own(state.on_board(BOATS), seat)
    if boats:
        sight_ores(state, seat, goods, rounds)
    worth += rounds * (
        WEIGHTS.boat * float(min(boats, 2)) + WEIGHTS.warrior * float(min(own(state.on_board(WARRIORS), seat), 2))
    )
    for majority in range(scoring.majorities(setup)):
        counts = standing(state, majority)
        margin = float(own(counts, seat) - most(rivals(counts, seat))) - 0.5
        doubt = (0.1 + WEIGHTS.doubt * rounds) * (3.0 if majority == scoring.MOST_TREES else 1.0)
        worth += 0.5 * float(setup.majority_points) * (1.0 + margin / (abs(margin) + doubt))
    spending, room = (
        worth_of_goods(setup, goods, rounds),
        building_room(state, seat, homes, goods[KINDS - 1]) + WEIGHTS.new_room * rounds,
    )
    return worth + min(spending, room) + WEIGHTS.overflow * max(0.0, spending - room)


def evaluate(state: FloodsState, seat: i64) -> float:
    if state.phase == ENDED:
        return float(scoring.legacy(state, seat)) / CLOSING_SCALE
    if state.stage >= COUNTING:
        state = state.clone()
        moves = Moves()
        while state.stage >= COUNTING:
            state.apply(deciding.advise(state, moves))
    survey(state)
    bare_cells = state.bare_cells
    rounds = rounds_above(state, LAST_LEVEL, bare_cells)
    worth = float(scoring.built_points(state, seat)) + prospects(state, seat, rounds, bare_cells)
    return worth / (CLOSING_SCALE + SCALE_PER_ROUND * rounds)
