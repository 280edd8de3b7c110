"""The kinds of action. An automa may play any that the rules allow a player (FLO-S31)."""

from typing import Final

from mypy_extensions import i64

from emptychair.games.floods.rules.actions import (
    DO_BIRTH,
    DO_BUILD,
    DO_COUNT,
    DO_DONE,
    DO_MOVE,
    DO_PAY,
    first_of,
    second_of,
    third_of,
    verb_of,
)
from emptychair.games.floods.rules.constants import EVERY_KIND, PIECES, THINGS

# As text/workbench.py lists them: a move of each piece, the verbs from `count` to `pay`, and then these.
_WONDER: Final = PIECES + DO_PAY - DO_COUNT + 1
_FIRST_THING: Final = _WONDER + 1
_BIRTH: Final = _FIRST_THING + THINGS
_DONE: Final = _BIRTH + 1


def kind_of(action: i64) -> i64:
    """Paying for a Wonder is a kind of its own, since nothing else can follow it."""
    verb = verb_of(action)
    if verb == DO_MOVE:
        return third_of(action)
    if verb == DO_BUILD:
        return _FIRST_THING + second_of(action)
    if verb == DO_PAY and first_of(action) == EVERY_KIND:
        return _WONDER
    return i64(_DONE) if verb == DO_DONE else i64(_BIRTH) if verb == DO_BIRTH else PIECES + verb - DO_COUNT
