"""Which die and which Wave tile she takes. `hers` and `yours` are rows of places."""

from mypy_extensions import i64

from emptychair.games.tokaido.rules import rank_tracks, travel
from emptychair.games.tokaido.rules.constants import ADVANCE, BOARD, CHARACTERS, NONE, PERSON, WAVE_TILE
from emptychair.games.tokaido.rules.events import Reasons
from emptychair.games.tokaido.rules.rows import part, tiles_of
from emptychair.games.tokaido.rules.setup import Setup


def is_among(character: i64, characters: i64) -> bool:
    return (characters >> character) & 1 != 0


def first_listed(available: i64, ranks: i64, column: i64) -> i64:
    """The die of highest Rank; of equals, the one higher in the column (TOK-A26)."""
    first: i64 = NONE
    best: i64 = -CHARACTERS
    for die in range(i64(CHARACTERS)):
        standing = CHARACTERS * part(ranks, die) - part(column, die)
        if is_among(die, available) and standing > best:
            first, best = die, standing
    return first


def choose_die(
    why: Reasons, setup: Setup, available: i64, dice: i64, column: i64, ranks: i64, hers: i64, yours: i64, holders: i64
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
        brings = rank_tracks.prospect(setup, travel.destination(setup, die, steps, hers, yours), holders)
        why.listed(die, steps, part(ranks, die), travel.landing(setup, die, steps, hers, yours), brings)
        if previous != NONE and part(ranks, previous) == part(ranks, die):
            why.tied(previous, die, part(ranks, die))
        previous = die
        if brings == WAVE_TILE:
            for_wave = die
        elif brings == ADVANCE and advancing == NONE:
            advancing = die

    for wanted in setup.priorities:
        if wanted == WAVE_TILE:
            if for_wave != NONE:
                why.for_seashore(for_wave)
                return for_wave
            why.no_seashore()
        elif advancing != NONE:
            why.for_advance(advancing)
            return advancing
        else:
            why.no_advance()
    first = first_listed(available, ranks, column)
    why.heads_list(first)
    return first


def giver_of_tiles(holders: i64) -> i64:
    return BOARD if tiles_of(holders, BOARD) != 0 else PERSON


def choose_wave(why: Reasons, setup: Setup, ranks: i64, holders: i64) -> i64:
    """From the board while it has any, else from you: the tile of her highest Rank (TOK-A18)."""
    holder = giver_of_tiles(holders)
    candidates = tiles_of(holders, holder)
    why.candidates(holder, candidates, ranks)
    best: i64 = NONE
    for tile in setup.wave_order:
        if is_among(tile, candidates) and (best == NONE or part(ranks, tile) > part(ranks, best)):
            best = tile
    why.best_tile(best, candidates, ranks)
    return best
