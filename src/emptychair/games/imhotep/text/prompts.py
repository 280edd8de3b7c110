"""What a person is asked, how each action is played and why others cannot be, from the words of each phase."""

from emptychair.engine.bits import members
from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.view import Offer, Prompt
from emptychair.games.imhotep.board import ids
from emptychair.games.imhotep.formats.notation import action_name
from emptychair.games.imhotep.rules import actions, constants
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.text import action_tiles, loading, placing, turn, unloading

_PHASES = (loading.PHASE, placing.PHASE, unloading.PHASE, action_tiles.PHASE, turn.PHASE)
_VERBS = {verb: wording for phase in _PHASES for verb, wording in phase.verbs.items()}
_TASKS = {stage: task for phase in _PHASES for stage, task in phase.tasks.items()}
_BY_NAME = {action_name(action).lower(): action for action in range(actions.ACTIONS)}


def task(state: ImhotepState) -> str:
    if state.starter == constants.NONE or state.unfilled:
        return loading.task(state)
    if state.to_move != CHANCE and state.is_bot(state.turn):
        return "follow its sheet"
    return _TASKS[state.stage](state)


def offer(state: ImhotepState, action: int) -> Offer:
    verb, number = actions.split(action)
    return _VERBS[verb].offer(state, number)


def refusal(state: ImhotepState, action: int) -> str:
    """Why a person may not play an action that is not legal."""
    verb, number = actions.split(action)
    refuse = _VERBS[verb].refusal
    return (refuse(state, number) or f"First {task(state)}.") if refuse else ""


def why_not(state: ImhotepState, name: str) -> str:
    if state.to_move == CHANCE:
        return f"The next step is to {task(state)}."
    if state.is_bot(state.turn):
        return "The bot’s sheet dictates its move."
    return refusal(state, _BY_NAME[name]) if name in _BY_NAME else ""


def _spot(state: ImhotepState, action: int) -> str:
    verb, number = actions.split(action)
    spot = _VERBS[verb].spot
    return spot(state, number) if spot else ""


def prompt(state: ImhotepState) -> Prompt:
    if state.to_move == CHANCE or state.is_bot(state.turn):
        return Prompt(task(state), marks=[ids.slot_id(slot) for slot in members(state.unfilled)[:1]])
    legal = legal_actions(state)
    refused = (action for action in range(actions.ACTIONS) if action not in legal)
    return Prompt(task(state), {spot: refusal(state, action) for action in refused if (spot := _spot(state, action))})
