"""What the fitted evaluator sees: each seat's points, prospects, pieces, stock and land."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.features import Features
from emptychair.games.floods.ai import evaluator
from emptychair.games.floods.automa import terms
from emptychair.games.floods.rules import land, scoring
from emptychair.games.floods.rules.constants import (
    BARRACKS,
    BOATS,
    BUILDING,
    DOLMEN,
    ENDED,
    GRANARY,
    HARVEST,
    KINDS,
    LAST_LEVEL,
    MINE,
    MOVEMENT,
    PORT,
    WARRIORS,
    WOOD,
    WORKERS,
)
from emptychair.games.floods.rules.sets import includes, only
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import most, own, rivals


def describe(state: FloodsState, seat: i64, rival: i64, row: Features) -> None:
    evaluator.survey(state)
    bare_cells = state.bare_cells
    rounds = evaluator.rounds_above(state, LAST_LEVEL, bare_cells)
    row.certainty = 2.0 * evaluator.CLOSING_SCALE / (evaluator.CLOSING_SCALE + evaluator.SCALE_PER_ROUND * rounds)
    row.add(rounds)
    row.add_choice(2 * state.phase + i64(seat == state.first_player()), 2 * ENDED)
    describe_seat(state, seat, rounds, bare_cells, row)
    describe_seat(state, rival, rounds, bare_cells, row)


def describe_seat(state: FloodsState, seat: i64, rounds: float, bare_cells: i64, row: Features) -> None:
    time = rounds / evaluator.HORIZON
    prospects = evaluator.prospects(state, seat, rounds, bare_cells)
    row.add_count(scoring.built_points(state, seat))
    row.add(prospects)
    row.add(time * prospects)
    row.add(time * float(state.fields(seat, WORKERS)))
    row.add(time * float(min(state.fields(seat, BOATS), 1)))
    row.add(time * float(state.fields(seat, BOATS)))
    row.add(time * float(min(state.fields(seat, WARRIORS), 1)))
    row.add(time * float(state.fields(seat, WARRIORS)))
    for majority in range(i64(scoring.MOST_MINES + 1)):
        counts = evaluator.standing(state, majority) if majority < scoring.majorities(state.setup) else i64(0)
        margin = float(own(counts, seat) - most(rivals(counts, seat)))
        row.add(max(margin, 0.0) / (abs(margin) + 0.1 + 0.5 * rounds))
    describe_stock(state, seat, time, row)
    describe_land(state, seat, rounds, bare_cells, row)


def describe_stock(state: FloodsState, seat: i64, time: float, row: Features) -> None:
    kinds: i64 = 0
    units: i64 = 0
    for kind in range(i64(KINDS)):
        kinds += min(state.held(seat, kind), 1)
        units += state.held(seat, kind)
    unspent = i64(state.phase <= BUILDING)
    row.add_choice(unspent, 2, float(kinds * kinds))
    row.add_choice(unspent, 2, float(units))
    row.add(time * float(units))
    row.add(time * float(min(state.held(seat, WOOD), 6)))


def describe_land(state: FloodsState, seat: i64, rounds: float, bare_cells: i64, row: Features) -> None:
    """Land counts for as long as it should stay above the sea."""
    setup, homes = state.setup, land.homes(state, seat)
    cells = quarrying = forests = fanatics = exposed = mines = granaries = room = doomed = 0.0
    ores: i64 = 0
    buildings: i64 = 0
    for altitude in range(state.level + 1, i64(LAST_LEVEL) + 2):
        lasts = -1.0
        for cell in homes:
            if setup.altitude[cell] != altitude or not state.workers[cell] or not land.labour(state, cell, seat):
                continue
            if lasts < 0.0:
                lasts = (
                    rounds if altitude >= LAST_LEVEL else evaluator.rounds_above(state, altitude, bare_cells)
                ) / evaluator.HORIZON
            labour, guards = land.labour(state, cell, seat), own(state.warriors[cell], seat)
            cells += lasts
            quarrying += lasts * float(min(labour, land.quarry_places(state, cell)))
            forests += lasts * float(state.trees[cell])
            fanatics += lasts * float(state.fanatics[cell])
            exposed += lasts * float(labour) if terms.threat(state, cell, seat) > guards else 0.0
            mines += lasts if state.has(cell, MINE) else 0.0
            granaries += lasts if state.has(cell, GRANARY) else 0.0
            room += float(setup.dolmen_limit - own(state.dolmens[cell], seat)) * float(setup.points[DOLMEN])
            doomed += float(labour) if lasts * evaluator.HORIZON < min(rounds, 1.5) else 0.0
            if lasts > 0.0 or state.phase <= HARVEST:
                ores |= only(land.ore(state, cell))
                buildings |= state.buildings[cell]
    time = rounds / evaluator.HORIZON
    row.add(cells)
    row.add(quarrying)
    row.add(forests)
    row.add(fanatics)
    row.add_choice(i64(state.phase == MOVEMENT), 2, exposed)
    row.add(mines)
    row.add(granaries)
    row.add(room)
    row.add(time * doomed)
    row.add_choice(count_bits(ores) - 1, KINDS, time)
    row.add(time * float(count_bits(ores)))
    row.add(time * float(i64(includes(buildings, PORT))))
    row.add(time * float(i64(includes(buildings, BARRACKS))))
