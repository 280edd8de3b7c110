"""What chance settles before a round's turns: the set-up, the roll and the column."""

from mypy_extensions import i64

from emptychair.engine.core import CHANCE
from emptychair.games.tokaido.rules.constants import (
    ALL_DICE,
    ARTIST,
    DEALING,
    FLIPPING,
    LEADING,
    NO_SIDE,
    NONE,
    ORDERING,
    ROLLING,
    TAKING,
)
from emptychair.games.tokaido.rules.rows import column_of, first_with, one, part, with_part
from emptychair.games.tokaido.rules.state import TokaidoState


def town_to_deal(state: TokaidoState) -> i64:
    for town in state.setup.towns:
        if state.boutiques[town] == NONE:
            return town
    return NONE


def tile_to_toss(state: TokaidoState) -> i64:
    return first_with(state.sides, NO_SIDE)


def die_to_roll(state: TokaidoState) -> i64:
    return first_with(state.dice, 0)


def prepare(state: TokaidoState) -> None:
    """Waits for the first thing that chance has yet to decide, or else for a die to be taken (TOK-14, TOK-17)."""
    state.to_move = CHANCE
    if state.leader == NONE:
        undealt = town_to_deal(state) != NONE
        state.stage = DEALING if undealt else FLIPPING if tile_to_toss(state) != NONE else LEADING
    elif state.available == ALL_DICE and part(state.dice, ARTIST) == 0:
        state.stage = ROLLING
    elif state.setup.solo and state.column == NONE:
        state.stage = ORDERING
    else:
        state.stage = TAKING
        state.to_move = state.mover


def deal(state: TokaidoState, boutique: i64) -> None:
    town = town_to_deal(state)
    state.boutiques = state.boutiques[:]  # clones share them
    state.boutiques[town] = boutique
    state.log.dealt(town, boutique)
    prepare(state)


def toss(state: TokaidoState, side: i64) -> None:
    state.sides = with_part(state.sides, side // 2, side)
    state.log.flipped(side)
    prepare(state)


def lead(state: TokaidoState, seat: i64) -> None:
    state.leader = seat
    state.mover = seat
    state.log.led(seat, state.round)
    prepare(state)


def roll(state: TokaidoState, die: i64, number: i64) -> None:
    state.dice += one(die) * number
    state.log.rolled(die, number)
    prepare(state)


def order(state: TokaidoState, top: i64, middle: i64) -> None:
    state.column = column_of(top, middle)
    state.log.ordered(state.column)
    prepare(state)
