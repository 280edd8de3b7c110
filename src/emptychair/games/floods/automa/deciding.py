"""The automa's one action at any decision."""

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.floods.automa import buying, moving, trading, working
from emptychair.games.floods.automa.terms import Terms
from emptychair.games.floods.rules.actions import DO_DONE
from emptychair.games.floods.rules.constants import GROWTH, HARVEST, MOVEMENT, PLACING, TRADE
from emptychair.games.floods.rules.setup import Plan
from emptychair.games.floods.rules.state import FloodsState


def decide(state: FloodsState, plan: Plan, moves: Moves) -> i64:
    """`moves` is scratch paper, and is left empty."""
    if state.phase == TRADE:
        action = trading.decide(state, plan, moves)
    elif state.phase == MOVEMENT:
        action = moving.decide(state, plan, moves)
    elif state.phase == HARVEST:
        action = working.choose_harvest(state, plan)
    elif state.phase == GROWTH:
        action = working.choose_birth(Terms(state, plan), moves)
    elif state.stage == PLACING:
        action = buying.choose_placement(state, plan, moves)
    else:
        action = buying.choose_purchase(state, plan, moves)
    if action == DO_DONE:
        state.why.stops(state.phase)
    moves.count = 0
    return action


def advise(state: FloodsState, moves: Moves) -> i64:
    """What the seat to move would do as an automa: of its own level, or else by the playout policy."""
    return decide(state, state.setup.plan_of(state.to_move), moves)
