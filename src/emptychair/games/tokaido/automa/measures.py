"""What a design can ask about the table, a die or a Wave tile. text/workbench.py has the names."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.games.tokaido.rules import rank_tracks, travel
from emptychair.games.tokaido.rules.actions import split
from emptychair.games.tokaido.rules.constants import ADVANCE, AUTOMA, NO_MOVE, PERSON, WAVE_TILE
from emptychair.games.tokaido.rules.rows import part, tiles_of
from emptychair.games.tokaido.rules.state import TokaidoState

# Of the table.
DICE_LEFT: Final = 0
HER_TILES: Final = 1
YOUR_TILES: Final = 2
# Of the character of a die or a tile.
RANK: Final = 3
SPACES_LEFT: Final = 4
NEXT_RISE: Final = 5
# Of a die.
PIPS_SHOWN: Final = 6
DICE_ABOVE: Final = 7
ADVANCES: Final = 8
BRINGS_A_TILE: Final = 9
BLOCKED: Final = 10


def of_table(state: TokaidoState, measure: i64) -> i64:
    if measure == DICE_LEFT:
        return count_bits(state.available)
    return count_bits(tiles_of(state.holders, i64(AUTOMA) if measure == HER_TILES else i64(PERSON)))


def of_character(state: TokaidoState, measure: i64, character: i64) -> i64:
    setup, tokens, holders = state.setup, state.purple.tokens, state.holders
    if measure == SPACES_LEFT:
        return part(setup.last_spaces, character) - part(tokens, character)
    rank = part(rank_tracks.ranks_of(setup, tokens, holders), character)
    if measure == RANK:
        return rank
    advanced = rank_tracks.advanced(setup, character, tokens, holders)
    return part(rank_tracks.ranks_of(setup, advanced, holders), character) - rank


def of_die(state: TokaidoState, measure: i64, die: i64) -> i64:
    if measure == PIPS_SHOWN:
        return part(state.dice, die)
    if measure == DICE_ABOVE:
        return part(state.column, die)
    place = travel.destination(state.setup, die, part(state.dice, die), state.purple.places, state.green.places)
    brings = rank_tracks.prospect(state.setup, place, state.holders)
    if measure == ADVANCES:
        return i64(brings == ADVANCE)
    return i64(brings == WAVE_TILE) if measure == BRINGS_A_TILE else i64(brings == NO_MOVE)


def measure_of(state: TokaidoState, measure: i64, action: i64) -> i64:
    if measure < RANK:
        return of_table(state, measure)
    character = split(action)[1]
    return of_character(state, measure, character) if measure < PIPS_SHOWN else of_die(state, measure, character)
