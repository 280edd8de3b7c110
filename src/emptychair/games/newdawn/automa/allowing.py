"""What its solo rules let the Automated Player do, whichever of it a design then picks (DAWN-319)."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.newdawn.automa import deciding
from emptychair.games.newdawn.rules import actions, cards, frames
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.stages import Stage
from emptychair.games.newdawn.rules.state import DawnState

# The kinds of action, as text/workbench.py lists them: one for each type of focus card, one for each of these
# verbs, and one for all the rest.
_TYPES: Final = 5
_VERBS: Final = [
    actions.PLACE,
    actions.UPGRADE,
    actions.AIM,
    actions.MOVE,
    actions.WONDER,
    actions.PAY,
    actions.HOUSE,
    actions.CITY,
    actions.ATTACK,
    actions.REINFORCE,
    actions.LIFT,
    actions.TRADE,
    actions.SPEND,
    actions.PACT,
    actions.CONQUER,
    actions.LIBERATE,
    actions.USE,
    actions.DONE,
]


def kind_of(state: DawnState, action: i64) -> i64:
    verb, number = actions.split(action)
    frame = state.frame
    if verb == actions.FOCUS:
        return cards.type_of(state.players[frame.seat].card(number))
    if verb == actions.ENVOY:
        verb = actions.PACT
    elif verb == actions.SPEND and actions.second_of(number) == 0:
        verb = actions.DONE
    elif (
        frames.is_set_up(frame.kind)
        or (verb == actions.MOVE and frame.kind != frames.TRAVEL)
        or (verb == actions.TRADE and frame.kind != frames.GAIN_TRADE)
    ):
        verb = NONE
    return _TYPES + (_VERBS.index(verb) if verb in _VERBS else len(_VERBS))


def list_allowed(state: DawnState, stage: Stage, moves: Moves) -> None:
    """What a person could do with its cards. But it uses no ability, and spends and conquers as printed."""
    frame = state.frame
    fixed = i64(NONE) if frame.kind == frames.CHOOSE else deciding.dictated(state, frame)
    if fixed != NONE:
        moves.add(fixed)
        return
    offered = Moves()
    stage.offer(state, frame, offered)
    for index in range(offered.count):
        action = offered.actions[index]
        verb = actions.split(action)[0]
        if verb != actions.USE and (verb != actions.MOVE or deciding.is_allowed(state, frame, action)):
            moves.add(action)
    if moves.count == 0:
        moves.add(actions.DONE)
