"""The automa's one action at any decision."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.automa import buying, moving, trading, working
from emptychair.games.floods.automa.survey import Survey
from emptychair.games.floods.pieces import DO_DONE, GROWTH, HARVEST, MOVEMENT, PLACING, TRADE, Plan

if TYPE_CHECKING:
    from emptychair.games.floods.state import FloodsState


def decide(state: FloodsState, plan: Plan, moves: Moves) -> i64:
    """`moves` is scratch paper, and is left empty."""
    if state.phase == TRADE:
        action = trading.decide(state, plan, moves)
    else:
        survey = Survey(state, plan)
        if state.phase == MOVEMENT:
            action = moving.decide(survey, moves)
        elif state.phase == HARVEST:
            action = working.choose_harvest(survey)
        elif state.phase == GROWTH:
            action = working.choose_birth(survey, moves)
        elif state.stage == PLACING:
            action = buying.choose_placement(survey, moves)
        else:
            action = buying.choose_purchase(survey)
    if action == DO_DONE:
        state.because("stops", state.phase)
    moves.count = 0
    return action


def advise(state: FloodsState, moves: Moves) -> i64:
    """What the seat to move would do as an automa: of its own level, or else of the highest."""
    plans, level = state.setup.plans, state.setup.levels[state.to_move]
    return decide(state, plans[level - 1 if level else len(plans) - 1], moves)
