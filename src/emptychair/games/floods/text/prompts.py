"""What a person is asked, how each action is played and why others cannot be, from the words of each phase."""

from emptychair.engine.view import Offer, Prompt
from emptychair.games.floods.formats import notation
from emptychair.games.floods.formats.maps import Map
from emptychair.games.floods.rules import actions, constants
from emptychair.games.floods.rules.actions import verb_of
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.turn import allowed_actions
from emptychair.games.floods.text import building, growth, harvest, movement, trade, turn, words
from emptychair.inputs.repairs import respelt

_PHASES = {
    constants.MOVEMENT: movement.PHASE,
    constants.HARVEST: harvest.PHASE,
    constants.TRADE: trade.PHASE,
    constants.BUILDING: building.PHASE,
    constants.GROWTH: growth.PHASE,
}
_VERBS = {actions.DO_DONE: turn.DONE} | {
    verb: wording for phase in _PHASES.values() for verb, wording in phase.verbs.items()
}
_BY_NAME = {name: verb for verb, name in notation.VERBS.items()}


def task(state: FloodsState, world: Map) -> str:
    phase = _PHASES[state.phase]
    if stage := phase.stages.get(state.stage):
        return stage.task(state, world)
    return turn.task(state) if allowed_actions(state) == [actions.DO_DONE] else phase.task(state, world)


def offer(state: FloodsState, world: Map, action: int) -> Offer:
    return _VERBS[verb_of(action)].offer(state, world, action)


def why_not(state: FloodsState, world: Map, name: str) -> str:
    if state.setup.levels[state.to_move]:
        return "The automa plays only what its page dictates."
    word, _, rest = name.partition(" ")
    phase, verb = _PHASES[state.phase], _BY_NAME.get(word, constants.NONE)
    if verb not in (constants.NONE, actions.DO_DONE, *phase.verbs):
        return f"It is the {words.PHASES[state.phase]} phase."
    if (stage := phase.stages.get(state.stage)) and verb != stage.explained_by:
        return stage.refusal
    if verb == actions.DO_DONE and not rest:
        return phase.unfinished
    refuse = phase.verbs[verb].refusal if verb in phase.verbs else None
    return refuse(state, world, respelt(rest.split(), world.names)) if refuse else ""


def prompt(state: FloodsState, world: Map) -> Prompt:
    phase = _PHASES[state.phase]
    refusals = phase.refusals(state, world) | building.chart_refusals(state)
    shortcuts = phase.shortcuts(state, world) if phase.shortcuts and not state.setup.levels[state.to_move] else []
    return Prompt(task(state, world), {spot: fault for spot, fault in refusals.items() if fault}, shortcuts)
