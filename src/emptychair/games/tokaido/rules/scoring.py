"""The end of the game, points and the winner."""

from mypy_extensions import i64

from emptychair.games.tokaido.rules import rank_tracks
from emptychair.games.tokaido.rules.constants import ARTIST, CHARACTERS, MERCHANT, PILGRIM
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.state import TokaidoState


def has_finished(state: TokaidoState, seat: i64, character: i64) -> bool:
    """Whether a character has reached the end of its board or its card (TOK-37, TOK-A28)."""
    setup, player = state.setup, state.player(seat)
    if state.is_automa(seat):
        return part(player.tokens, character) == part(setup.last_spaces, character)
    if character == PILGRIM:
        return player.temple == setup.last_temple or player.garden == setup.last_garden
    return player.slabs == setup.last_slab() if character == MERCHANT else player.given == setup.last_gift()


def end_is_triggered(state: TokaidoState) -> bool:
    for character in range(i64(CHARACTERS)):
        if has_finished(state, 0, character) or has_finished(state, 1, character):
            return True
    return False


def points(state: TokaidoState, seat: i64, character: i64) -> i64:
    """What one character scores (TOK-38, TOK-39). For Automa it is its Rank (TOK-A30)."""
    setup, player = state.setup, state.player(seat)
    if state.is_automa(seat):
        return part(rank_tracks.ranks_of(setup, player.tokens, state.holders), character)
    if character == PILGRIM:
        return player.temple * player.garden
    return setup.slab_points[player.slabs] if character == MERCHANT else setup.gift_points[player.given]


def total(state: TokaidoState, seat: i64) -> i64:
    return points(state, seat, PILGRIM) + points(state, seat, MERCHANT) + points(state, seat, ARTIST)


def has_won(state: TokaidoState, seat: i64) -> bool:
    """The higher score; on a tie more coins, of which Automa has none; else both (TOK-40, TOK-A31)."""
    margin = total(state, seat) - total(state, 1 - seat)
    return margin > 0 or (margin == 0 and state.player(seat).coins >= state.player(1 - seat).coins)
