"""The automa's Harvest and births."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods import scoring
from emptychair.games.floods.automa.contest import BREED, Contest
from emptychair.games.floods.automa.survey import Survey
from emptychair.games.floods.pieces import DO_DONE, DO_HARVEST, NONE, act, first_of, total
from emptychair.games.floods.rules import growth, harvest, nature

if TYPE_CHECKING:
    from emptychair.games.floods.state import FloodsState


def is_ahead(state: FloodsState, seat: i64) -> bool:
    points = scoring.legacy(state, seat)
    return all(other == seat or scoring.legacy(state, other) < points for other in range(state.seats))


def spares_last_tree(survey: Survey, cell: i64, idle: i64) -> bool:
    """Whether it would rather have so many pawns idle than strip the cell (FLO-S13)."""
    state = survey.state
    if survey.last_round or survey.is_sinking(cell):
        state.because("too_late_to_spare", cell)
        return False
    if state.fanatics[cell] + idle > total(state.workers[cell]) + total(state.warriors[cell]) - idle:
        state.because("dares_not_idle", cell)
        return False
    if total(state.warriors[cell]) * state.setup.fanatics_per_warrior >= state.fanatics[cell] + idle:
        state.because("spares_under_guard", cell)
        return True
    tips_the_sea = nature.gauge(state, survey.tide) + 1 >= state.setup.thresholds[survey.tide]
    if tips_the_sea and not is_ahead(state, survey.seat):
        state.because("spares_for_the_sea", cell)
        return True
    state.because("strips", cell, i64(tips_the_sea))
    return False


def choose_harvest(survey: Survey) -> i64:
    """FLO-S12."""
    state = survey.state
    cell = harvest.next_cell(state)
    if cell == NONE:
        return DO_DONE
    labour, trees = survey.labour(cell), state.trees[cell]
    quarrying = min(labour, harvest.free_places(state, cell))
    cutting = min(labour - quarrying, trees)
    state.because("works", cell, labour, quarrying)
    is_last = cutting != 0 and cutting == trees
    if is_last and survey.plan.spares and spares_last_tree(survey, cell, labour - quarrying - cutting + 1):
        cutting -= 1
    return act(DO_HARVEST, cell, quarrying, cutting)


def choose_birth(survey: Survey, moves: Moves) -> i64:
    """FLO-S28."""
    moves.count = 0
    growth.add_births(survey.state, moves)
    if moves.actions[0] == DO_DONE:
        return DO_DONE
    contest = Contest(survey.state, BREED)
    for index in range(moves.count):
        cell = first_of(moves.actions[index])
        safe = survey.labour(cell) != 0 and not survey.is_sinking(cell)
        contest.enter(moves.actions[index], i64(safe), -survey.spare(cell))
    contest.close()
    return contest.action
