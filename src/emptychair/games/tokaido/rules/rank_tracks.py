"""Automa's cards: her Ranks, and what a stop does for them."""

from mypy_extensions import i64

from emptychair.games.tokaido.rules.constants import (
    ADVANCE,
    ALL_DICE,
    AUTOMA,
    CHARACTERS,
    NO_MOVE,
    NONE,
    NOTHING,
    SEASHORE,
    SPACES,
    WAVE_TILE,
)
from emptychair.games.tokaido.rules.rows import one, part, tiles_of, with_part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import TokaidoState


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


def prospect(setup: Setup, place: i64, holders: i64) -> i64:
    """What a destination brings her (TOK-A12, TOK-A18)."""
    if place == NONE:
        return NO_MOVE
    if setup.kinds[place] == SEASHORE and tiles_of(holders, AUTOMA) != ALL_DICE:
        return WAVE_TILE
    return ADVANCE if setup.advances_automa(place) else NOTHING


def arrive(state: TokaidoState, place: i64) -> None:
    """She advances, or gets nothing (TOK-A2, TOK-A12)."""
    if prospect(state.setup, place, state.holders) == ADVANCE:
        before = state.purple.tokens
        state.purple.tokens = advanced(state.setup, state.character, before, state.holders)
        state.log.advanced(state.character, before, state.purple.tokens, state.holders)
    else:
        state.log.did_not_advance(place)
