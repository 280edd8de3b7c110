"""What a design can ask about the table and the bot's actions. text/workbench.py has the names."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import count_bits, has
from emptychair.games.imhotep.automa.choosing import after_option
from emptychair.games.imhotep.automa.contests import WHICH_LINE, WHICH_SWAP
from emptychair.games.imhotep.automa.meeples import lines_that_qualify, nearest_meeple
from emptychair.games.imhotep.rules import scoring, unloading
from emptychair.games.imhotep.rules.actions import DO_PLACE, DO_SWAP, verb_of
from emptychair.games.imhotep.rules.constants import BOT, PERSON
from emptychair.games.imhotep.rules.events import UNASKED
from emptychair.games.imhotep.rules.geometry import squares_of
from emptychair.games.imhotep.rules.state import ImhotepState

# Of the table.
IN_HAND: Final = 0
IN_YOUR_HAND: Final = 1
BOATS_LEFT: Final = 2
SUPPLY: Final = 3
ACTION_TILES_HELD: Final = 4
LINES_READY: Final = 5
YOUR_LINES: Final = 6
# Of the line that is unloaded, or of the row and the column of a square, while they have their boats.
ITS_MEEPLES: Final = 7
YOUR_MEEPLES: Final = 8
DISTANCE: Final = 9
# Of a line.
ACTION_TILES_WON: Final = 10
BREAKS: Final = 11
# Of a square.
BOATS_SERVED: Final = 12
FREE_LINES: Final = 13
EMPTY_LINES: Final = 14
PAIRS: Final = 15
OWN_PAIRS: Final = 16
MIXED_PAIRS: Final = 17
YOUR_PAIRS: Final = 18
CUTS_IN: Final = 19
POINTS_DUE: Final = 20


def your_lines(state: ImhotepState, without: i64) -> i64:
    """How many lines the person's meeples would make ready by themselves, leaving out those on some squares."""
    return count_bits(unloading.ready_lines(state.boats, state.squares(PERSON) & ~without))


def of_table(state: ImhotepState, measure: i64) -> i64:
    if measure == IN_HAND:
        return state.in_hand(BOT)
    if measure == IN_YOUR_HAND:
        return state.in_hand(PERSON)
    if measure == BOATS_LEFT:
        return count_bits(state.boats)
    if measure == SUPPLY:
        return state.supply
    if measure == ACTION_TILES_HELD:
        return scoring.action_tiles_held(state, BOT)
    if measure == YOUR_LINES:
        return your_lines(state, 0)
    return count_bits(lines_that_qualify(state, UNASKED))


def meeples_in(state: ImhotepState, seat: i64, line: i64) -> i64:
    return count_bits(state.squares(seat) & squares_of(line))


def of_line(state: ImhotepState, measure: i64, line: i64) -> i64:
    if measure == ITS_MEEPLES:
        return meeples_in(state, BOT, line)
    if measure == YOUR_MEEPLES:
        return meeples_in(state, PERSON, line)
    if measure == BREAKS:
        return your_lines(state, 0) - your_lines(state, squares_of(line)) - i64(meeples_in(state, PERSON, line) > 1)
    return nearest_meeple(state.squares(BOT), line)


def points_due(state: ImhotepState, square: i64, line: i64) -> i64:
    """What the tile would score that a meeple here would get from the line's boat, as the meeples stand."""
    nearer = state.occupied() & squares_of(line) & (-2 << square)
    after = state.clone()
    unloading.receive(after, BOT, state.slots[3 * line + count_bits(nearer)])
    return scoring.total(after, BOT) - scoring.total(state, BOT)


def in_one_line(state: ImhotepState, measure: i64, square: i64, line: i64) -> i64:
    """What the row or the column of a square adds to its measure."""
    if not has(state.boats, line):
        return 0
    its, yours = meeples_in(state, BOT, line), meeples_in(state, PERSON, line)
    if measure == ITS_MEEPLES:
        return its
    if measure == YOUR_MEEPLES:
        return yours
    if measure == DISTANCE:
        return nearest_meeple(1 << square, line)
    if measure == FREE_LINES:
        return i64(yours == 0)
    if measure == EMPTY_LINES:
        return i64(its + yours == 0)
    if measure == PAIRS:
        return i64(its + yours == 1)
    if measure == OWN_PAIRS:
        return i64(its == 1 and yours == 0)
    if measure == MIXED_PAIRS:
        return i64(its == 0 and yours == 1)
    if measure == YOUR_PAIRS:
        return i64(yours == 2)
    if measure == CUTS_IN:
        return count_bits(state.squares(PERSON) & squares_of(line) & ((1 << square) - 1))
    return points_due(state, square, line) if measure == POINTS_DUE else i64(1)


def of_square(state: ImhotepState, measure: i64, square: i64) -> i64:
    return in_one_line(state, measure, square, square // 3) + in_one_line(state, measure, square, 3 + square % 3)


def measure_of(state: ImhotepState, measure: i64, action: i64) -> i64:
    if measure < ITS_MEEPLES:
        return of_table(state, measure)
    verb = verb_of(action)
    number = action - verb
    if verb == DO_PLACE:
        return of_square(state, measure, number)
    if measure == ACTION_TILES_WON:
        after = after_option(state, i64(WHICH_SWAP) if verb == DO_SWAP else i64(WHICH_LINE), number)
        return scoring.action_tiles_held(after, BOT) - scoring.action_tiles_held(state, BOT)
    return of_line(state, measure, number // 3 if verb == DO_SWAP else number)
