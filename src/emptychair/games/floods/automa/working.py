"""The automa's Harvest and births."""

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.automa.choosing import choose
from emptychair.games.floods.automa.contests import BREED
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules import growth, harvest, land, nature, scoring
from emptychair.games.floods.rules.actions import DO_DONE, DO_HARVEST, act
from emptychair.games.floods.rules.constants import NONE
from emptychair.games.floods.rules.setup import Plan
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import total


def is_ahead(state: FloodsState, seat: i64) -> bool:
    points = scoring.legacy(state, seat)
    return all(other == seat or scoring.legacy(state, other) < points for other in range(state.seats))


def spares_last_tree(terms: Terms, cell: i64, idle: i64) -> bool:
    """Whether it would rather have so many pawns idle than strip the cell (FLO-S13)."""
    state = terms.state
    if terms.last_round or terms.is_sinking(cell):
        state.why.too_late_to_spare(cell)
        return False
    if state.fanatics[cell] + idle > total(state.workers[cell]) + total(state.warriors[cell]) - idle:
        state.why.dares_not_idle(cell)
        return False
    if total(state.warriors[cell]) * state.setup.fanatics_per_warrior >= state.fanatics[cell] + idle:
        state.why.spares_under_guard(cell)
        return True
    tips_the_sea = nature.gauge(state, terms.tide) + 1 >= state.setup.thresholds[terms.tide]
    if tips_the_sea and not is_ahead(state, terms.seat):
        state.why.spares_for_the_sea(cell)
        return True
    state.why.strips(cell, tips_the_sea)
    return False


def choose_harvest(state: FloodsState, plan: Plan) -> i64:
    """FLO-S12."""
    cell = harvest.next_cell(state)
    if cell == NONE:
        return DO_DONE
    labour, trees = land.labour(state, cell, state.turn), state.trees[cell]
    quarrying = min(labour, harvest.free_places(state, cell))
    cutting = min(labour - quarrying, trees)
    state.why.works(cell, labour, quarrying)
    is_last = cutting != 0 and cutting == trees
    if is_last and plan.spares and spares_last_tree(Terms(state, plan), cell, labour - quarrying - cutting + 1):
        cutting -= 1
    return act(DO_HARVEST, cell, quarrying, cutting)


def choose_birth(terms: Terms, moves: Moves) -> i64:
    """FLO-S28."""
    moves.count = 0
    growth.list_actions(terms.state, moves)
    return DO_DONE if moves.actions[0] == DO_DONE else choose(terms, BREED, moves)
