"""Automa. She decides from the dice, the six characters' places, her Ranks and the Wave tiles alone.

`hers` and `yours` are rows of places. The deciding functions record their reasons on `log`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.games.tokaido.pieces import (
    ALL_DICE,
    AUTOMA,
    BOARD,
    CHARACTERS,
    DO_MOVE,
    DO_TAKE,
    DO_WAVE,
    MOVING,
    NONE,
    PERSON,
    PILGRIM,
    SEASHORE,
    SPACES,
    TAKING,
    Setup,
    one,
    part,
    tiles_of,
    with_part,
)
from emptychair.games.tokaido.rules import travel

if TYPE_CHECKING:
    from emptychair.games.tokaido.state import TokaidoState

# What a die would bring her.
ADVANCE: Final = 0
WAVE_TILE: Final = 1
NOTHING: Final = 2
NO_MOVE: Final = 3


# Her cards.


def tile_space(setup: Setup, character: i64, token: i64) -> i64:
    """A tile of hers lies on the first icon beyond the token, or off the track (TOK-A19)."""
    return setup.next_icons[SPACES * character + token]


def next_space(setup: Setup, character: i64, token: i64, holders: i64) -> i64:
    """The first space beyond the token that no Wave tile covers (TOK-A14, TOK-A16)."""
    covered = part(holders, character) == AUTOMA and tile_space(setup, character, token) == token + 1
    return token + (2 if covered else 1)


def ranks_of(setup: Setup, tokens: i64, holders: i64) -> i64:
    """The row of her Ranks: each is the first uncovered number beyond its token (TOK-A14, TOK-A15)."""
    ranks: i64 = 0
    for character in range(i64(CHARACTERS)):
        space = next_space(setup, character, part(tokens, character), holders)
        ranks += one(character) * setup.numbers[SPACES * character + space]
    return ranks


def advanced(setup: Setup, character: i64, tokens: i64, holders: i64) -> i64:
    """The row of her tokens after one advance, which stops at the final space (TOK-A16, TOK-A17)."""
    space = next_space(setup, character, part(tokens, character), holders)
    return with_part(tokens, character, min(space, part(setup.last_spaces, character)))


# Her routes.


def landing(setup: Setup, character: i64, steps: i64, hers: i64, yours: i64) -> i64:
    """Where a die leads: by the Pilgrims' rule, or round her loop, blocked or not (TOK-A9, TOK-A10)."""
    if character == PILGRIM:
        return travel.pilgrim_stop(setup, steps, hers, yours)
    place = part(hers, character)
    for _ in range(steps):
        place = setup.loops[place]
    return place


def destination(setup: Setup, character: i64, steps: i64, hers: i64, yours: i64) -> i64:
    """Where the character would really stop, or NONE if it is blocked (TOK-A11)."""
    place = landing(setup, character, steps, hers, yours)
    return NONE if (travel.blocked(setup, character, hers, yours) >> place) & 1 else place


def prospect(setup: Setup, place: i64, holders: i64) -> i64:
    """What a destination brings her (TOK-A12, TOK-A18)."""
    if place == NONE:
        return NO_MOVE
    if setup.kinds[place] == SEASHORE and tiles_of(holders, AUTOMA) != ALL_DICE:
        return WAVE_TILE
    return ADVANCE if (setup.advancing >> place) & 1 else NOTHING


# Her choices.


def first_listed(available: i64, ranks: i64, column: i64) -> i64:
    """The die of highest Rank; of equals, the one higher in the column (TOK-A26)."""
    first: i64 = NONE
    best: i64 = -CHARACTERS
    for die in range(i64(CHARACTERS)):
        standing = CHARACTERS * part(ranks, die) - part(column, die)
        if (available >> die) & 1 and standing > best:
            first, best = die, standing
    return first


def choose_die(
    log: Core, setup: Setup, available: i64, dice: i64, column: i64, ranks: i64, hers: i64, yours: i64, holders: i64
) -> i64:
    """As printed: a Seashore, else the first listed die that advances her, else the first listed (TOK-A26)."""
    for_wave: i64 = NONE
    advancing: i64 = NONE
    previous: i64 = NONE
    unlisted = available
    while unlisted:
        die = first_listed(unlisted, ranks, column)
        unlisted &= ~(1 << die)
        steps = part(dice, die)
        brings = prospect(setup, destination(setup, die, steps, hers, yours), holders)
        log.because("listed", die, steps, part(ranks, die), landing(setup, die, steps, hers, yours), brings)
        if previous != NONE and part(ranks, previous) == part(ranks, die):
            log.because("tied", previous, die, part(ranks, die))
        previous = die
        if brings == WAVE_TILE:
            for_wave = die
        elif brings == ADVANCE and advancing == NONE:
            advancing = die

    for wanted in setup.priorities:
        die = for_wave if wanted == WAVE_TILE else advancing
        if die != NONE:
            log.because("for_seashore" if wanted == WAVE_TILE else "for_advance", die)
            return die
        log.because("no_seashore" if wanted == WAVE_TILE else "no_advance")
    first = first_listed(available, ranks, column)
    log.because("heads_list", first)
    return first


def choose_wave(log: Core, setup: Setup, ranks: i64, holders: i64) -> i64:
    """From the board while it has any, else from you: the tile of her highest Rank (TOK-A18)."""
    holder: i64 = BOARD if tiles_of(holders, BOARD) != 0 else PERSON
    candidates = tiles_of(holders, holder)
    log.because("candidates", holder, candidates, ranks)
    best: i64 = NONE
    for tile in setup.wave_order:
        if (candidates >> tile) & 1 and (best == NONE or part(ranks, tile) > part(ranks, best)):
            best = tile
    log.because("best_tile", best, candidates, ranks)
    return best


# Her turn in a game that tracks everything.


def decide(state: TokaidoState) -> i64:
    setup, hers, yours = state.setup, state.purple.places, state.green.places
    if state.stage == MOVING:
        place = destination(setup, state.character, state.steps(), hers, yours)
        state.because("route", state.character, state.steps(), state.here(), place)
        return DO_MOVE + place
    ranks = ranks_of(setup, state.purple.tokens, state.holders)
    if state.stage == TAKING:
        return DO_TAKE + choose_die(
            state, setup, state.available, state.dice, state.column, ranks, hers, yours, state.holders
        )
    return DO_WAVE + choose_wave(state, setup, ranks, state.holders)


def arrive(state: TokaidoState, place: i64) -> None:
    """She advances, or gets nothing (TOK-A2, TOK-A12)."""
    if prospect(state.setup, place, state.holders) == ADVANCE:
        before = state.purple.tokens
        state.purple.tokens = advanced(state.setup, state.character, before, state.holders)
        state.tell("advanced", state.character, before, state.purple.tokens, state.holders)
    else:
        state.tell("did_not_advance", place)
