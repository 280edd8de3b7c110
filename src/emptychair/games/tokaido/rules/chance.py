"""Set-up, the roll of the dice, and what is drawn from the bag or turned up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, Moves
from emptychair.engine.generator import Generator
from emptychair.games.tokaido.pieces import (
    ALL_DICE,
    ARTIST,
    CHARACTERS,
    COASTAL_TOWNS,
    DEALING,
    DO_DEAL,
    DO_DRAW,
    DO_FLIP,
    DO_LEAD,
    DO_ORDER,
    DO_REVEAL,
    DO_ROLL,
    DRAWING,
    FACES,
    FLIPPING,
    LEADING,
    NO_SIDE,
    NONE,
    ORDERING,
    PIPS,
    PRICES,
    REVEALING,
    ROLLING,
    TAKING,
    WARES,
    column_of,
    one,
    part,
    row_total,
    with_part,
)

if TYPE_CHECKING:
    from emptychair.games.tokaido.state import TokaidoState


def town_to_deal(state: TokaidoState) -> i64:
    for town in state.setup.towns:
        if state.boutiques[town] == NONE:
            return town
    return NONE


def first_with(row: i64, value: i64) -> i64:
    """The first character that has this value in the row."""
    for character in range(i64(CHARACTERS)):
        if part(row, character) == value:
            return character
    return NONE


def prepare(state: TokaidoState) -> None:
    """Waits for the first thing that chance has yet to decide, or else for a die to be taken (TOK-14, TOK-17)."""
    state.to_move = CHANCE
    if state.leader == NONE:
        undealt = town_to_deal(state) != NONE
        state.stage = DEALING if undealt else FLIPPING if first_with(state.sides, NO_SIDE) != NONE else LEADING
    elif state.available == ALL_DICE and part(state.dice, ARTIST) == 0:
        state.stage = ROLLING
    elif state.setup.solo and state.column == NONE:
        state.stage = ORDERING
    else:
        state.stage = TAKING
        state.to_move = state.mover


def pile(state: TokaidoState) -> i64:
    """The row that a ware or a painting is drawn from (TOK-20)."""
    return state.bag() if state.stage == DRAWING else state.player(state.mover).face_down


def weight(state: TokaidoState, outcome: i64) -> i64:
    count: i64 = 0
    if state.stage == DEALING:
        for index in range(i64(COASTAL_TOWNS)):
            count += 1 if state.setup.boutiques[index] == outcome - DO_DEAL else 0
            count -= 1 if state.boutiques[state.setup.towns[index]] == outcome - DO_DEAL else 0
    elif state.stage == ROLLING:
        for face in range(i64(FACES)):
            count += 1 if state.setup.faces[FACES * first_with(state.dice, 0) + face] == outcome % PIPS else 0
    elif state.stage == DRAWING or state.stage == REVEALING:
        count = part(pile(state), outcome % WARES)
    else:
        count = 1
    return count


def add_possible(state: TokaidoState, moves: Moves, first: i64, count: i64) -> None:
    for outcome in range(first, first + count):
        if weight(state, outcome) > 0:
            moves.add(outcome)


def list_outcomes(state: TokaidoState, moves: Moves) -> None:
    if state.stage == DEALING:
        add_possible(state, moves, DO_DEAL, WARES * PRICES)
    elif state.stage == FLIPPING:
        add_possible(state, moves, DO_FLIP + 2 * first_with(state.sides, NO_SIDE), 2)
    elif state.stage == LEADING:
        add_possible(state, moves, DO_LEAD, 2)
    elif state.stage == ROLLING:
        add_possible(state, moves, DO_ROLL + PIPS * first_with(state.dice, 0), PIPS)
    elif state.stage == ORDERING:
        for order in range(i64(CHARACTERS * CHARACTERS)):
            if order // CHARACTERS != order % CHARACTERS:
                moves.add(DO_ORDER + order)
    else:
        add_possible(state, moves, DO_DRAW if state.stage == DRAWING else DO_REVEAL, WARES)


def sample(state: TokaidoState, generator: Generator, moves: Moves) -> i64:
    if state.stage == ROLLING:
        die = first_with(state.dice, 0)
        return DO_ROLL + PIPS * die + state.setup.faces[FACES * die + generator.below(FACES)]
    if state.stage == DRAWING or state.stage == REVEALING:
        row = pile(state)
        ticket = generator.below(row_total(row))
        kind: i64 = 0
        while ticket >= part(row, kind):
            ticket -= part(row, kind)
            kind += 1
        return (DO_DRAW if state.stage == DRAWING else DO_REVEAL) + kind
    if state.stage != DEALING:
        return state.random_action(generator, moves)
    # Each token is as likely as any other, and stands for its kind as often as that kind is undealt.
    while True:
        outcome = DO_DEAL + state.setup.boutiques[generator.below(COASTAL_TOWNS)]
        copies: i64 = 0
        for boutique in state.setup.boutiques:
            copies += 1 if DO_DEAL + boutique == outcome else 0
        if generator.below(copies) < weight(state, outcome):
            return outcome


def settle(state: TokaidoState, outcome: i64) -> None:
    """Applies an outcome that comes before a round's turns."""
    if state.stage == ROLLING:
        die = (outcome - DO_ROLL) // PIPS
        state.dice += one(die) * (outcome % PIPS)
        state.tell("rolled", die, outcome % PIPS)
    elif state.stage == ORDERING:
        state.column = column_of((outcome - DO_ORDER) // CHARACTERS, (outcome - DO_ORDER) % CHARACTERS)
        state.tell("ordered", state.column)
    elif state.stage == DEALING:
        town = town_to_deal(state)
        state.boutiques = state.boutiques[:]  # clones share them
        state.boutiques[town] = outcome - DO_DEAL
        state.tell("dealt", town, outcome - DO_DEAL)
    elif state.stage == FLIPPING:
        state.sides = with_part(state.sides, (outcome - DO_FLIP) // 2, outcome - DO_FLIP)
        state.tell("flipped", outcome - DO_FLIP)
    else:
        state.leader = outcome - DO_LEAD
        state.mover = state.leader
        state.tell("led", state.leader, state.round)
    prepare(state)
