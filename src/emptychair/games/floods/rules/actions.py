"""An action is a verb and up to three numbers below 256. A batch's CSV hashes actions, so none is ever renumbered."""

from typing import Final

from mypy_extensions import i64

DO_DONE: Final = 0
DO_MOVE: Final = 1  # from, to, piece
DO_COUNT: Final = 2  # how many
DO_HARVEST: Final = 3  # cell, quarrying, cutting
DO_TRADE: Final = 4  # partner
DO_OFFER: Final = 5  # kind given, kind asked
DO_UNITS: Final = 6  # units given, units asked
DO_ACCEPT: Final = 7
DO_REFUSE: Final = 8
DO_PAY: Final = 9  # a set of kinds
DO_BUILD: Final = 10  # cell, thing
DO_BIRTH: Final = 11  # cell


def act(verb: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> i64:
    return verb | first << 8 | second << 16 | third << 24


def verb_of(action: i64) -> i64:
    return action & 255


def first_of(action: i64) -> i64:
    return (action >> 8) & 255


def second_of(action: i64) -> i64:
    return (action >> 16) & 255


def third_of(action: i64) -> i64:
    return action >> 24


def split(action: i64) -> tuple[i64, i64, i64, i64]:
    """An action's verb and its three numbers."""
    return verb_of(action), first_of(action), second_of(action), third_of(action)
