"""The end of a turn, of a round and of the game."""

from emptychair.engine.core import OVER
from emptychair.games.tokaido.rules import preparing, scoring
from emptychair.games.tokaido.rules.constants import ALL_DICE, ENDED, NONE, REPEATING, TAKING
from emptychair.games.tokaido.rules.state import TokaidoState


def finish_action(state: TokaidoState) -> None:
    if state.may_repeat:
        state.ask(REPEATING, state.mover)
    else:
        end_turn(state)


def end_turn(state: TokaidoState) -> None:
    """The leader takes the first die and the last, and the lead alternates (TOK-17, TOK-37)."""
    if state.available != 0:
        state.mover = 1 - state.mover
        state.ask(TAKING, state.mover)
        return
    state.dice = 0
    state.column = NONE
    if scoring.end_is_triggered(state):
        state.ask(ENDED, OVER)
        state.log.ended()
        return
    state.next_round()
    state.available = ALL_DICE
    preparing.lead(state, 1 - state.leader)
