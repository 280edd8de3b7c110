"""What a person is asked, how each action is played and why others cannot be, from the words of each phase."""

from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.view import Offer, Prompt
from emptychair.games.newdawn.board import ids
from emptychair.games.newdawn.formats import notation, released
from emptychair.games.newdawn.rules import actions, cards, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.state import DawnState
from emptychair.games.newdawn.text import (
    abilities,
    automa,
    barbarians,
    culture,
    diplomacy,
    economy,
    entering,
    ground,
    holdings,
    industry,
    military,
    opening,
    science,
    turn,
)
from emptychair.games.newdawn.text.phase import Step, Verb, is_free_choice, numbers_of

_PHASES = (
    opening.PHASE,
    turn.PHASE,
    abilities.PHASE,
    holdings.PHASE,
    culture.PHASE,
    science.PHASE,
    economy.PHASE,
    diplomacy.PHASE,
    industry.PHASE,
    military.PHASE,
    barbarians.PHASE,
    automa.PHASE,
)
_VERBS = {verb: wording for phase in _PHASES for verb, wording in phase.verbs.items()}
_VERBS[actions.DONE] = Verb(lambda state, _: Offer(_step(state).declining))
_STEPS = {kind: step for phase in _PHASES for kind, step in phase.steps.items()}
_WHILE_ENTERING = {**_STEPS, **entering.PHASE.steps}
_BY_NAME = {name: verb for verb, name in released.VERBS.items()}
_ON_A_SLOT = (actions.FOCUS, actions.TRADE, actions.DISCARD, actions.PUT)


def _step(state: DawnState) -> Step:
    return (_WHILE_ENTERING if state.setup.enters else _STEPS)[state.frame.kind]


def task(state: DawnState) -> str:
    if state.ties:
        return f"draw lots among the Automated Player’s {state.ties} equal choices"
    if state.to_move != CHANCE and not is_free_choice(state):
        return automa.TASK
    asked = _step(state).task
    return asked if isinstance(asked, str) else asked(state)


def offer(state: DawnState, action: int) -> Offer:
    verb, number = actions.split(action)
    return _step(state).offers.get(verb, _VERBS[verb].offer)(state, number)


def _not_asked(state: DawnState) -> str:
    if state.frame.kind == frames.CHOOSE:
        return "Choose a focus card first."
    return f"That is not what is asked now: {task(state).removesuffix('.')}."


def _closed_slots(state: DawnState) -> dict[int, str]:
    open = {slot for verb in _ON_A_SLOT for slot in numbers_of(state, verb)}
    open |= {actions.slot_of(number) for number in numbers_of(state, actions.UPGRADE)}
    closed, why = [slot for slot in range(cards.SLOTS) if open and slot not in open], _step(state).closed_slot
    return {slot: why(state, slot) if why else _not_asked(state) for slot in closed}


def _refusals(state: DawnState) -> dict[str, str]:
    """By the id of each spot that a person may well try, and that plays nothing."""
    board, found = state.board, {}
    if not frames.is_set_up(state.frame.kind):
        first, tops = _not_asked(state), [(deck, top) for deck, top in enumerate(state.face_up) if top != NONE]
        found = {ids.space_id(board, space): ground.space_refusal(state, space, first) for space in range(board.size)}
        found |= {ids.slot_id(state.frame.row_seat(), slot): why for slot, why in _closed_slots(state).items()}
        found |= {ids.deck_id(deck): industry.wonder_refusal(state, top) for deck, top in tops}
    return {id: why for id, why in (found | _step(state).refusals(state)).items() if why}


def prompt(state: DawnState) -> Prompt:
    if state.to_move == OVER:
        return Prompt(task(state))
    step = _step(state)
    if not is_free_choice(state):
        return Prompt(task(state), marks=step.marks(state))
    return Prompt(task(state), _refusals(state), step.shortcuts(state), marks=step.marks(state))


def _of_space_or_card(state: DawnState, verb: int, argument: str) -> str:
    if "," in argument and verb != actions.CARAVAN:
        spaces = {notation.space_name(state.board, space): space for space in range(state.board.size)}
        if argument not in spaces:
            return f"The map has no space {argument}."
        return ground.space_refusal(state, spaces[argument], _not_asked(state))
    player = state.players[state.frame.row_seat()]
    return next((why for slot, why in _closed_slots(state).items() if notation.slot_name(player, slot) == argument), "")


def why_not(state: DawnState, name: str) -> str:
    if not is_free_choice(state):
        asked = f"The next step is to {task(state)}."
        return asked if state.to_move < 0 else "The Automated Player’s cards dictate its move."
    word, _, argument = name.partition(" ")
    verb = _BY_NAME.get(word, NONE)
    if verb not in _step(state).verbs and not numbers_of(state, verb):
        return _not_asked(state)
    if refusal := _VERBS[verb].refusal:
        return refusal(state, argument)
    return _of_space_or_card(state, verb, argument) or _VERBS[verb].limit
