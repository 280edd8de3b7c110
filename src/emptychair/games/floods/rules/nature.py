"""Phase 7: Nature, which has no decisions."""

from mypy_extensions import i64

from emptychair.games.floods.rules import land
from emptychair.games.floods.rules.constants import LAST_LEVEL, LAST_ROUND, SEA
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import one_each_from


def melt(state: FloodsState) -> i64:
    """FLO-56."""
    return state.setup.melt * max(0, state.round + 1 - state.setup.first_melt)


def bare_cells(state: FloodsState, level: i64) -> i64:
    """The cells that began as land and would have no tree with the sea at this level (FLO-55)."""
    count: i64 = 0
    trees, altitude = state.trees, state.setup.altitude
    for cell in state.setup.lands:
        if trees[cell] == 0 or altitude[cell] <= level:
            count += 1
    return count


def bare_cells_by_level(state: FloodsState) -> i64:
    """The same at one look, as a tally with a count for each level below the last."""
    counts: i64 = 0
    trees, altitude = state.trees, state.setup.altitude
    for cell in state.setup.lands:
        counts += one_each_from(min(altitude[cell], LAST_LEVEL) * i64(trees[cell] != 0))
    return counts


def gauge(state: FloodsState, level: i64) -> i64:
    return bare_cells(state, level) + melt(state)


def forecast(state: FloodsState) -> i64:
    """The level that the sea reaches this round if no more cells are stripped (FLO-57, FLO-64)."""
    level = state.level
    while level < LAST_LEVEL and gauge(state, level) >= state.setup.thresholds[level]:
        level += 1
    return i64(LAST_LEVEL) if state.round >= LAST_ROUND else level


def regrow(state: FloodsState) -> None:
    """FLO-53."""
    trees, cut, full = state.trees, state.cut, state.setup.trees
    for cell in state.setup.lands:
        if 0 < trees[cell] < full and cut[cell] <= 1:
            trees[cell] += 1
            state.log.regrew(cell)
        cut[cell] = 0
    state.log.regrowth_ended()


def flood(state: FloodsState) -> None:
    """FLO-57, FLO-58."""
    for level in range(state.level, forecast(state)):
        if state.events is not None:
            state.log.rose(level + 1, gauge(state, level))
        state.level = level + 1
        for cell in state.setup.lands:
            if state.setup.altitude[cell] == state.level:
                state.log.drowned(cell, state.workers[cell], state.warriors[cell], state.buildings[cell] != 0)
                land.clear(state, cell, SEA)
