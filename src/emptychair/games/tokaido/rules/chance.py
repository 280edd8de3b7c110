"""What chance may do at each stage, and how likely each outcome is."""

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.engine.generator import Generator
from emptychair.games.tokaido.rules import preparing
from emptychair.games.tokaido.rules.actions import DO_DEAL, DO_DRAW, DO_FLIP, DO_LEAD, DO_ORDER, DO_REVEAL, DO_ROLL
from emptychair.games.tokaido.rules.constants import (
    CHARACTERS,
    COASTAL_TOWNS,
    DEALING,
    DIE_SOURCES,
    DRAWING,
    FACES,
    FLIPPING,
    LEADING,
    ORDERING,
    PAINTING_SOURCES,
    PIPS,
    PRICES,
    REVEALING,
    ROLLING,
    WARES,
)
from emptychair.games.tokaido.rules.rows import part, row_total
from emptychair.games.tokaido.rules.state import TokaidoState


def chance_source(state: TokaidoState) -> i64:
    if state.stage == ROLLING:
        return DIE_SOURCES + preparing.die_to_roll(state)
    return PAINTING_SOURCES + state.mover if state.stage == REVEALING else state.stage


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
            count += 1 if state.setup.faces[FACES * preparing.die_to_roll(state) + face] == outcome % PIPS else 0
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
        add_possible(state, moves, DO_FLIP + 2 * preparing.tile_to_toss(state), 2)
    elif state.stage == LEADING:
        add_possible(state, moves, DO_LEAD, 2)
    elif state.stage == ROLLING:
        add_possible(state, moves, DO_ROLL + PIPS * preparing.die_to_roll(state), PIPS)
    elif state.stage == ORDERING:
        for order in range(i64(CHARACTERS * CHARACTERS)):
            if order // CHARACTERS != order % CHARACTERS:
                moves.add(DO_ORDER + order)
    else:
        add_possible(state, moves, DO_DRAW if state.stage == DRAWING else DO_REVEAL, WARES)


def sample(state: TokaidoState, generator: Generator, moves: Moves) -> i64:
    if state.stage == ROLLING:
        die = preparing.die_to_roll(state)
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
