"""The choices that need only the meeples and the boats."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits, has
from emptychair.games.imhotep.automa.contests import CLASS, WHICH_LINE, contest_of
from emptychair.games.imhotep.rules import unloading
from emptychair.games.imhotep.rules.constants import BOT, LINES, PERSON, PLACE, PLACE_UNLOAD, SQUARES
from emptychair.games.imhotep.rules.events import Reasons
from emptychair.games.imhotep.rules.geometry import square_at, squares_of
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.contest import Contest


def landing_square(why: Reasons, setup: Setup, occupied: i64, die: i64) -> i64:
    """The square rolled or, counting down and from 1 round to 9, the first empty one (IMH-S10)."""
    number = die
    while has(occupied, setup.die_squares[number]):
        why.square_taken(die, number, setup.die_squares[number])
        number = (number + SQUARES - 1) % SQUARES
    why.square_empty(die, number, setup.die_squares[number])
    return setup.die_squares[number]


def line_class(setup: Setup, bot: i64, person: i64, line: i64) -> i64:
    """The line's class by its counts of meeples, or 0 if it has none (IMH-S13)."""
    return setup.line_classes[4 * count_bits(bot & squares_of(line)) + count_bits(person & squares_of(line))]


def qualifying_lines(why: Reasons, setup: Setup, bot: i64, person: i64, boats: i64) -> i64:
    """Never a line of only the person's meeples (IMH-S12)."""
    lines = unloading.ready_lines(boats, bot | person)
    for line in range(i64(LINES)):
        if has(lines, line):
            found = line_class(setup, bot, person, line)
            why.line_classed(line, found)
            if found == 0:
                lines &= ~(1 << line)
    return lines


def lines_that_qualify(state: ImhotepState, why: Reasons) -> i64:
    return qualifying_lines(why, state.setup, state.squares(BOT), state.squares(PERSON), state.boats)


def nearest_meeple(bot: i64, line: i64) -> i64:
    """How many squares from the mooring the bot's nearest meeple stands (IMH-S16)."""
    distance: i64 = 1
    while not has(bot, square_at(line, distance)):
        distance += 1
    return distance


def foremost_lines(state: ImhotepState, lines: i64) -> Contest:
    """Of lines that qualify, as printed: the lowest class (IMH-S13), then the closest meeple (IMH-S15)."""
    setup, bot, person = state.setup, state.squares(BOT), state.squares(PERSON)
    contest = contest_of(state.reasons, WHICH_LINE, lines)
    for measure in setup.line_measures:
        if contest.is_open():
            for index in range(contest.begin()):
                line = contest.option(index)
                place = line_class(setup, bot, person, line) if measure == CLASS else nearest_meeple(bot, line)
                contest.enter(line, -place)
            contest.close(measure)
    return contest


def meeples_needed(setup: Setup, tile: i64) -> i64:
    """How many the bot must have in hand to use an action tile (IMH-S20)."""
    if tile == PLACE:
        return 2 if setup.place_two else 3
    return 1 if tile == PLACE_UNLOAD else 0
