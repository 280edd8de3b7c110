"""What the fitted evaluator sees: each seat's tiles, what the tiles to come are worth to it, and the harbour."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import count_bits, has, lowest_bit
from emptychair.engine.features import Features, between
from emptychair.games.imhotep.ai import evaluator
from emptychair.games.imhotep.rules import scoring, unloading
from emptychair.games.imhotep.rules.constants import (
    ALL_SQUARES,
    BOT,
    DARK,
    DISCARDS,
    FIRST_ACTION_TILE,
    FIRST_TEMPLE,
    FIRST_TOMB,
    LEVELS,
    LIGHT,
    LINES,
    MEEPLES,
    NONE,
    OBELISK,
    OBELISK_SITE,
    PLACE,
    PLACING,
    PYRAMID_SITE,
    REFILLING,
    SQUARES,
    TAKE,
    TEMPLE_SITE,
    TILE_KINDS,
    TOMB_SITE,
    TURN_START,
)
from emptychair.games.imhotep.rules.geometry import square_at, squares_of
from emptychair.games.imhotep.rules.state import ImhotepState

# A seat's table of worths has an entry for an empty slot, at NONE + 1, and then one for each tile.
WORTHS: Final = TILE_KINDS + 1
UNSEEN_TILE: Final = 3.3
# The share of the tiles still to come that a seat expects to get.
FAIR_SHARE: Final = 0.42
# How many features `describe_meeples` and `describe_openings` add.
HARBOUR_FEATURES: Final = 26


def to_come(state: ImhotepState, tile: i64) -> i64:
    """How many of a tile are on boats or in the bag."""
    return state.setup.tile_counts[tile] - state.held(0, tile) - state.held(1, tile) - state.held(DISCARDS, tile)


def obelisk_worth(state: ImhotepState, seat: i64) -> float:
    setup, left = state.setup, float(to_come(state, OBELISK))
    own, other = state.held(seat, OBELISK), state.held(1 - seat, OBELISK)
    if not setup.on_side_b(OBELISK_SITE):
        margin = float(own - other) + 0.5
        swing = 1.0 / (math.sqrt(left + 0.5) * (1.0 + margin * margin / (0.5 * left + 0.5)))
        return float(setup.obelisk_per_tile) + float(setup.obelisk_majority) * swing
    needed = float(setup.obelisk_race_to - own)
    if needed <= 0.0 or needed > left:
        return 0.3
    prize = setup.obelisk_first if state.first_five == NONE else setup.obelisk_second
    return float(prize) / (needed + 0.3 * left)


def temple_worth(state: ImhotepState, seat: i64, tile: i64) -> float:
    if not state.setup.on_side_b(TEMPLE_SITE):
        return float((tile - FIRST_TEMPLE + 1) * state.setup.temple_per_symbol)
    size: i64 = 0
    for other in range(FIRST_TEMPLE, i64(LIGHT)):
        size += i64(state.held(seat, other) > state.held(seat, tile))
    now = state.setup.temple_sets[size] - (state.setup.temple_sets[size - 1] if size else i64(0))
    return float(now) + 0.04 * float(state.supply * (3 - size)) / float(1 + state.held(seat, tile))


def pyramid_points(state: ImhotepState, stones: float, others: float) -> float:
    if state.setup.on_side_b(PYRAMID_SITE):
        fewer = 0.5 * (stones + others - math.sqrt((stones - others) * (stones - others) + 0.3))
        return between(state.setup.pyramid_b, 0, len(state.setup.pyramid_b) - 1, max(fewer, 0.0))
    return between(state.setup.pyramid_a, 0, len(state.setup.pyramid_a) - 1, stones)


def pyramid_worth(state: ImhotepState, seat: i64, tile: i64) -> float:
    other = LIGHT + DARK - tile
    stones = float(state.held(seat, tile)) + FAIR_SHARE * float(max(to_come(state, tile) - 1, 0))
    others = float(state.held(seat, other)) + FAIR_SHARE * float(to_come(state, other))
    return pyramid_points(state, stones + 1.0, others) - pyramid_points(state, stones, others)


def group_points(state: ImhotepState, length: i64) -> i64:
    return scoring.tomb_group(state, length) if length else i64(0)


def tomb_worth(state: ImhotepState, seat: i64, tile: i64) -> float:
    """What it adds now, and on side A some more for each end at which its group could grow."""
    below, above = tile - 1, tile + 1
    while below >= FIRST_TOMB and state.held(seat, below):
        below -= 1
    while above < FIRST_ACTION_TILE and state.held(seat, above):
        above += 1
    length = above - below - 1
    now = group_points(state, length) - group_points(state, tile - below - 1) - group_points(state, above - tile - 1)
    if state.setup.on_side_b(TOMB_SITE) or length >= 5:
        return float(now)
    ends = to_come(state, below) if below >= FIRST_TOMB else i64(0)
    ends += to_come(state, above) if above < FIRST_ACTION_TILE else i64(0)
    return float(now) + float(ends) * (0.7 + 0.4 * float(length))


def weigh_tiles(state: ImhotepState, seat: i64, worths: vec[float], row: Features) -> None:
    """Fills in what one more of each tile is worth to the seat, and adds the sums for the sites' tiles to come."""
    at = WORTHS * seat + 1
    worths[at + NONE] = UNSEEN_TILE
    sites = 0.0
    for tile in range(i64(FIRST_ACTION_TILE)):
        count = to_come(state, tile)
        if count > 0:
            if tile >= FIRST_TOMB:
                worth = tomb_worth(state, seat, tile)
            elif tile >= LIGHT:
                worth = pyramid_worth(state, seat, tile)
            else:
                worth = temple_worth(state, seat, tile) if tile >= FIRST_TEMPLE else obelisk_worth(state, seat)
            worths[at + tile] = worth
            sites += worth * float(count)
        if tile in (OBELISK, LIGHT - 1, DARK, FIRST_ACTION_TILE - 1):
            row.add(sites)
            sites = 0.0
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        worths[at + tile] = 1.0 + 0.5 * float(min(evaluator.unloads_left(state), 5))


def due(state: ImhotepState, worths: vec[float], seat: i64, square: i64, line: i64) -> float:
    """What a meeple on a square gets from a line's boat, as the other meeples stand."""
    if not has(state.boats, line):
        return 0.0
    nearer = state.occupied() & squares_of(line) & (-2 << square)
    return worths[WORTHS * seat + 1 + state.slots[3 * line + count_bits(nearer)]]


def swing(state: ImhotepState, worths: vec[float], seat: i64, line: i64) -> float:
    """What the seat would gain on its rival if a line were unloaded now."""
    gain, slot = 0.0, 3 * line
    for distance in range(1, i64(4)):
        square = square_at(line, distance)
        if has(state.occupied(), square):
            owner = (state.squares(1) >> square) & 1
            gain += (1.0 if owner == seat else -1.0) * worths[WORTHS * owner + 1 + state.slots[slot]]
            slot += 1
    if state.setup.solo and slot == 3 * line + 2:
        gain += (1.0 if seat == BOT else -1.0) * worths[WORTHS * BOT + 1 + state.slots[slot]]
    return gain


def describe_holdings(state: ImhotepState, seat: i64, worths: vec[float], row: Features) -> None:
    setup, left = state.setup, evaluator.unloads_left(state)
    time = float(left) / 18.0
    obelisks, to_win = state.held(seat, OBELISK), float(to_come(state, OBELISK))
    row.add_count(scoring.total(state, seat) - scoring.obelisk(state, seat) - scoring.meeples(state, seat))
    row.add_choice(i64(setup.on_side_b(OBELISK_SITE)), 2, float(scoring.obelisk(state, seat)))
    row.add_choice(i64(setup.on_side_b(OBELISK_SITE)), 2, float(scoring.obelisk(state, seat)) * math.sqrt(to_win))
    if setup.on_side_b(OBELISK_SITE):
        row.skip(1)
        needed = float(setup.obelisk_race_to - obelisks)
        reachable = to_win / (to_win + needed * needed) if 0.0 < needed <= to_win else 0.0
        row.add_choice(i64(state.first_five == NONE), 2, reachable)
    else:
        margin = float(obelisks - state.held(1 - seat, OBELISK))
        row.add(max(margin, 0.0) / math.sqrt(margin * margin + to_win + 0.1))
        row.skip(2)
    light = float(state.held(seat, LIGHT)) + FAIR_SHARE * float(to_come(state, LIGHT))
    dark = float(state.held(seat, DARK)) + FAIR_SHARE * float(to_come(state, DARK))
    outlook = pyramid_points(state, light, dark) + pyramid_points(state, dark, light)
    row.add((0.5 if setup.on_side_b(PYRAMID_SITE) else 1.0) * outlook - float(scoring.pyramid(state, seat)))
    weigh_tiles(state, seat, worths, row)
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        held = float(state.held(seat, tile))
        row.add_choice(i64(state.is_bot(seat)), 2, held * min(float(left) / 4.0, 1.0))
        row.add(min(held, 1.0))
    row.add(time if state.is_bot(seat) else 0.0)
    row.add_flag(state.is_bot(seat))


def describe_meeples(state: ImhotepState, seat: i64, worths: vec[float], row: Features) -> None:
    ready = unloading.ready_lines(state.boats, state.occupied())
    better = other = soon = 0.0
    stranded: i64 = 0
    squares = state.squares(seat)
    row.add_members(squares, SQUARES)
    row.add_choice(state.in_hand(seat), MEEPLES + 1)
    row.add_count(count_bits(squares))
    while squares:
        square = lowest_bit(squares)
        squares &= squares - 1
        across_line, down_line = square // 3, 3 + square % 3
        across, down = due(state, worths, seat, square, across_line), due(state, worths, seat, square, down_line)
        better += max(across, down)
        other += min(across, down)
        soon += max(across if has(ready, across_line) else 0.0, down if has(ready, down_line) else 0.0)
        stranded += 2 - ((state.boats >> across_line) & 1) - ((state.boats >> down_line) & 1)
    row.add(better)
    row.add(other)
    row.add(soon)
    row.add_count(stranded)


def describe_openings(state: ImhotepState, seat: i64, worths: vec[float], row: Features) -> None:
    """The best that the seat could do by placing, by unloading and by TAKE."""
    best_sum = best_one = 0.0
    empty = ALL_SQUARES & ~state.occupied() if state.in_hand(seat) else i64(0)
    while empty:
        square = lowest_bit(empty)
        empty &= empty - 1
        across, down = due(state, worths, seat, square, square // 3), due(state, worths, seat, square, 3 + square % 3)
        best_sum = max(best_sum, across + down)
        best_one = max(best_one, max(across, down))
    row.add(best_sum)
    row.add(best_one)

    ready = unloading.ready_lines(state.boats, state.occupied())
    best = second = waiting = 0.0
    for line in range(i64(LINES)):
        if has(state.boats, line) and state.squares(seat) & squares_of(line):
            gain = swing(state, worths, seat, line)
            if has(ready, line):
                best, second = max(best, gain), max(second, min(best, gain))
            else:
                waiting = max(waiting, gain)
    row.add(best)
    row.add(second)
    row.add(waiting)

    prize = 0.0
    taking = state.playing == TAKE and state.stage != REFILLING and seat == state.turn
    if taking or state.held(seat, TAKE):
        for tile in state.slots:
            if NONE < tile < FIRST_ACTION_TILE:
                prize = max(prize, worths[WORTHS * seat + 1 + tile])
    row.add_choice(i64(taking), 2, prize)


def describe(state: ImhotepState, seat: i64, rival: i64, row: Features) -> None:
    left = evaluator.unloads_left(state)
    row.certainty = 2.0 / math.sqrt(float(left) + 1.0)
    row.add(float(left) / 18.0)
    row.add_choice(left - 1, 6)
    row.add_flag(seat == state.starter)
    row.add_choice(state.stage - 1, REFILLING)
    row.add_choice(state.playing - FIRST_ACTION_TILE if state.stage != REFILLING else i64(NONE), 4)
    row.add_count(state.placed if state.playing == PLACE and state.stage == PLACING else i64(0))
    ready = count_bits(unloading.ready_lines(state.boats, state.occupied()))
    row.add_choice(i64(state.stage == TURN_START), 2, float(ready))
    worths = vec[float]([0.0] * (2 * WORTHS))
    describe_holdings(state, seat, worths, row)
    describe_holdings(state, rival, worths, row)
    # While the boats are being refilled, it is the rival who acts next.
    describe_harbour(state, seat, rival, worths, state.stage != REFILLING, row)
    describe_harbour(state, rival, seat, worths, state.stage == REFILLING, row)
    describe_level(state, seat, row)


def describe_level(state: ImhotepState, seat: i64, row: Features) -> None:
    """A bot above the printed one gains more with each unload still to come, and keeps its action tiles."""
    is_harder, left = state.setup.solo and state.setup.level > 1, float(evaluator.unloads_left(state))
    side = seat if is_harder else i64(NONE)
    level = 2 * (min(state.setup.level, LEVELS) - 2) + seat if is_harder else i64(NONE)
    row.add_choice(level, 2 * (LEVELS - 1), left / 18.0)
    row.add_choice(side, 2)
    row.add_choice(side, 2, float(scoring.action_tiles_held(state, BOT)) * min(left / 4.0, 1.0))


def describe_harbour(
    state: ImhotepState, next: i64, last: i64, worths: vec[float], applies: bool, row: Features
) -> None:
    if not applies:
        row.skip(2 * HARBOUR_FEATURES)
        return
    describe_meeples(state, next, worths, row)
    describe_openings(state, next, worths, row)
    describe_meeples(state, last, worths, row)
    describe_openings(state, last, worths, row)
