"""What her solo rules let Automa do, whichever of it a design then picks (TOK-A32)."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.tokaido.automa import choosing, deciding
from emptychair.games.tokaido.rules.actions import (
    DO_DONE,
    DO_FLIP,
    DO_GIVE,
    DO_MOVE,
    DO_PAINT,
    DO_REPEAT,
    DO_RETURN,
    DO_SELL,
    DO_TAKE,
    DO_WAVE,
    split,
)
from emptychair.games.tokaido.rules.constants import CHARACTERS, TAKING, WAVING
from emptychair.games.tokaido.rules.rows import tiles_of
from emptychair.games.tokaido.rules.state import TokaidoState

# The kinds of action, as text/workbench.py lists them: one for each die, and then one for each of these.
_VERBS: Final = [DO_WAVE, DO_MOVE, DO_SELL, DO_PAINT, DO_GIVE, DO_REPEAT, DO_RETURN, DO_FLIP, DO_DONE]


def kind_of(action: i64) -> i64:
    verb, number = split(action)
    if verb == DO_TAKE:
        return number
    sells_nothing = verb == DO_SELL and number == 0
    return CHARACTERS + _VERBS.index(DO_DONE if sells_nothing else verb)


def list_allowed(state: TokaidoState, moves: Moves) -> None:
    """Any die, and any Wave tile of those that she may take. Her characters keep to their loops."""
    if state.stage == TAKING:
        moves.add_each(DO_TAKE, state.available)
    elif state.stage == WAVING:
        moves.add_each(DO_WAVE, tiles_of(state.holders, choosing.giver_of_tiles(state.holders)))
    else:
        moves.add(deciding.decide(state))
