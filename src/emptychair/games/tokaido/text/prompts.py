"""What a person is asked, how each action is played and why others cannot be, from the words of each phase."""

from collections.abc import Sequence

from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.view import Offer, Prompt, Shortcut
from emptychair.games.tokaido.board import ids
from emptychair.games.tokaido.formats.notation import action_name
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.rules.actions import split
from emptychair.games.tokaido.rules.preparing import town_to_deal
from emptychair.games.tokaido.rules.state import TokaidoState
from emptychair.games.tokaido.text import drafting, moving, painting, preparing, trading, visiting
from emptychair.games.tokaido.text.words import Words

_PHASES = (preparing.PHASE, drafting.PHASE, moving.PHASE, visiting.PHASE, trading.PHASE, painting.PHASE)
_VERBS = {verb: wording for phase in _PHASES for verb, wording in phase.verbs.items()}
_TASKS = {stage: task for phase in _PHASES for stage, task in phase.tasks.items()}


def task(state: TokaidoState, names: Words) -> str:
    return _TASKS[state.stage](state, names)


def spot_of(state: TokaidoState, names: Words, action: int) -> str:
    """Where the action is tapped, if it has a place in the picture."""
    verb, number = split(action)
    spot = _VERBS[verb].spot
    return spot(state, names, number) if spot else ""


def _label(state: TokaidoState, names: Words, action: int) -> str:
    verb, number = split(action)
    return _VERBS[verb].label(state, names, number)


def offer(state: TokaidoState, names: Words, action: int) -> Offer:
    spot = spot_of(state, names, action)
    return Offer(_label(state, names, action), [[spot]] if spot else ())


def _refusal(state: TokaidoState, names: Words, action: int) -> str:
    """Why a person may not play an action that is not legal."""
    verb, number = split(action)
    refuse = _VERBS[verb].refusal
    assert refuse, "a verb that lists its numbers has a refusal"
    return refuse(state, names, number) or f"First {task(state, names)}."


def _might_be_meant(state: TokaidoState) -> list[int]:
    return [verb + number for verb, wording in _VERBS.items() for number in wording.numbers(state)]


def refused_taps(state: TokaidoState, names: Words, legal: Sequence[int]) -> dict[str, str]:
    """What a tap on each spot is told, where it means an action that is not legal."""
    refused = (action for action in _might_be_meant(state) if action not in legal)
    return {spot: _refusal(state, names, action) for action in refused if (spot := spot_of(state, names, action))}


def why_not(state: TokaidoState, names: Words, name: str) -> str:
    if state.to_move == CHANCE:
        return f"The next step is to {task(state, names)}."
    if state.is_automa(state.to_move):
        return "Automa’s rules dictate her move."
    meant = (action for action in _might_be_meant(state) if action_name(state, action).lower() == name)
    refusals = (_refusal(state, names, action) for action in meant)
    return next(refusals, f"The next step is to {task(state, names)}.")


def prompt(state: TokaidoState, names: Words) -> Prompt:
    if state.to_move == CHANCE or state.is_automa(state.to_move):
        dealt_to = [ids.place_id(names.setup, town_to_deal(state))] if state.stage == constants.DEALING else []
        return Prompt(task(state, names), marks=dealt_to)
    legal = legal_actions(state)
    # On a phone stations, towns and tiles are small, and the wares may be out of sight, so they get buttons as well.
    small = (
        state.stage in (constants.MOVING, constants.WAVING, constants.RETURNING) and state.character != constants.ARTIST
    )
    buttons = legal if small else []
    shortcuts = [Shortcut(_label(state, names, action), [action_name(state, action)]) for action in buttons]
    return Prompt(task(state, names), refused_taps(state, names, legal), shortcuts)
