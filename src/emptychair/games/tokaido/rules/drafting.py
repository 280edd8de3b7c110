"""Taking a die, and using it again with the Hot Spring token."""

from mypy_extensions import i64

from emptychair.games.tokaido.rules import moving, rounds
from emptychair.games.tokaido.rules.constants import BOARD, DIE_TAKEN, NONE, NOT_NOW, TAKING
from emptychair.games.tokaido.rules.state import TokaidoState


def obstacle(state: TokaidoState, die: i64) -> i64:
    if state.stage != TAKING:
        return NOT_NOW
    return NONE if state.is_available(die) else DIE_TAKEN


def take_die(state: TokaidoState, character: i64) -> None:
    state.use_up(character)
    state.character = character
    # A token taken during this turn cannot be spent in it (TOK-24).
    state.may_repeat = state.spring == state.mover
    state.log.took_die(state.mover, character, state.steps())
    moving.set_out(state)


def repeat(state: TokaidoState) -> None:
    """The token goes back to the board (TOK-23)."""
    state.spring = BOARD
    state.may_repeat = False
    state.log.repeated(state.mover, state.character, state.steps())
    moving.set_out(state)


def keep_token(state: TokaidoState) -> None:
    state.log.kept_spring(state.mover)
    rounds.end_turn(state)
