"""The solo bot. Every choice is a contest that one measure after another narrows, and that is its reason."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.engine.bits import count_bits, lowest_bit
from emptychair.engine.core import Core
from emptychair.games.imhotep import rules, scoring
from emptychair.games.imhotep.pieces import (
    BOT,
    DO_DONE,
    DO_PASS,
    DO_PLACE,
    DO_PLAY,
    DO_ROLL,
    DO_SWAP,
    DO_TAKE,
    DO_UNLOAD,
    FIRST_ACTION_TILE,
    LINES,
    NONE,
    PERSON,
    PLACE,
    PLACE_UNLOAD,
    PLACING,
    SLOTS,
    SQUARES,
    SWAP,
    SWAPPING,
    TAKE,
    TAKING,
    TILE_KINDS,
    TURN_START,
    Setup,
    play_action,
    square_at,
    squares_of,
)

if TYPE_CHECKING:
    from emptychair.games.imhotep.state import ImhotepState

# What a contest chooses.
WHICH_TILE: Final = 0
WHICH_LINE: Final = 1
WHICH_SLOT: Final = 2
WHICH_SWAP: Final = 3

# What it measures. More is better, so a class, a distance and a place in the fixed order are negated.
CLASS: Final = 0
DISTANCE: Final = 1
ACTION_TILES: Final = 2
GAIN: Final = 3
ADVANTAGE: Final = 4
RATING: Final = 5  # the advantage of a whole turn, in ninths of a point
FIXED_ORDER: Final = 6

# The listener for a question whose reasons are not part of the answer.
NOBODY: Final = Core(0)


@final
class Contest:
    """The options still in the running, as bits."""

    def __init__(self, listener: Core, subject: i64, options: i64) -> None:
        self.listener = listener
        self.subject: i64 = subject
        self.options: i64 = options
        self.size: i64 = LINES if subject == WHICH_LINE else TILE_KINDS
        self.values = vec[i64]([0] * self.size)

    def is_open(self) -> bool:
        return self.options & (self.options - 1) != 0

    def has(self, option: i64) -> bool:
        return (self.options >> option) & 1 != 0

    def keep_best(self, measure: i64) -> None:
        """Keeps the options with the greatest of `values`."""
        first = lowest_bit(self.options)
        best = self.values[first]
        for option in range(first, self.size):
            if self.has(option):
                best = max(best, self.values[option])
        for option in range(first, self.size):
            if self.has(option) and self.values[option] < best:
                self.options &= ~(1 << option)
                self.listener.because("behind", option, self.values[option])
        self.listener.because("ahead", self.subject, measure, self.options, best)

    def winner(self, setup: Setup) -> i64:
        """Any tie still left goes by the fixed order (IMH-S9)."""
        if self.is_open():
            for option in range(self.size):
                if self.has(option):
                    self.values[option] = -fixed_place(setup, self.subject, option)
            self.keep_best(FIXED_ORDER)
        return lowest_bit(self.options)


def fixed_place(setup: Setup, subject: i64, option: i64) -> i64:
    if subject == WHICH_TILE:
        return setup.tile_ranks[option - FIRST_ACTION_TILE]
    if subject == WHICH_LINE:
        return setup.line_ranks[option]
    return 3 * setup.line_ranks[option // 3] + option % 3


# Choices that need only the meeples and the boats.


def landing_square(listener: Core, setup: Setup, occupied: i64, die: i64) -> i64:
    """The square rolled or, counting down and from 1 round to 9, the first empty one (IMH-S10)."""
    number = die
    while (occupied >> setup.die_squares[number]) & 1:
        listener.because("square_taken", die, number, setup.die_squares[number])
        number = (number + SQUARES - 1) % SQUARES
    listener.because("square_empty", die, number, setup.die_squares[number])
    return setup.die_squares[number]


def line_class(setup: Setup, bot: i64, person: i64, line: i64) -> i64:
    """The line's class by its counts of meeples, or 0 if it has none (IMH-S13)."""
    return setup.line_classes[4 * count_bits(bot & squares_of(line)) + count_bits(person & squares_of(line))]


def qualifying_lines(listener: Core, setup: Setup, bot: i64, person: i64, boats: i64) -> i64:
    """Never a line of only the person's meeples (IMH-S12)."""
    lines = rules.ready_lines(boats, bot | person)
    for line in range(i64(LINES)):
        if (lines >> line) & 1:
            found = line_class(setup, bot, person, line)
            listener.because("line_classed", line, found)
            if found == 0:
                lines &= ~(1 << line)
    return lines


def nearest_meeple(bot: i64, line: i64) -> i64:
    """How many squares from the mooring the bot's nearest meeple stands (IMH-S16)."""
    distance: i64 = 1
    while not (bot >> square_at(line, distance)) & 1:
        distance += 1
    return distance


def foremost_lines(listener: Core, setup: Setup, bot: i64, person: i64, lines: i64) -> Contest:
    """Of lines that qualify, as printed: the lowest class (IMH-S13), then the closest meeple (IMH-S15)."""
    contest = Contest(listener, WHICH_LINE, lines)
    for measure in setup.line_measures:
        if contest.is_open():
            for line in range(i64(LINES)):
                if contest.has(line):
                    place = line_class(setup, bot, person, line) if measure == CLASS else nearest_meeple(bot, line)
                    contest.values[line] = -place
            contest.keep_best(measure)
    return contest


def meeples_needed(setup: Setup, tile: i64) -> i64:
    """How many the bot must have in hand to use an action tile (IMH-S20)."""
    if tile == PLACE:
        return 2 if setup.place_two else 3
    return 1 if tile == PLACE_UNLOAD else 0


# Choices that turn on what tiles are worth.


def margin(state: ImhotepState) -> i64:
    return scoring.total(state, BOT) - scoring.total(state, PERSON)


def after_option(state: ImhotepState, subject: i64, option: i64) -> ImhotepState:
    """The table once a line is unloaded, a tile taken, or a swap made and its boat unloaded."""
    after = state.clone()
    if subject == WHICH_SLOT:
        rules.take(after, option)
    elif subject == WHICH_SWAP:
        rules.swap(after, option)
        rules.unload(after, option // 3)
    else:
        rules.unload(after, option)
    return after


def standing(state: ImhotepState, measure: i64) -> i64:
    """Gain is a change in the bot's score, and advantage a change in its lead (IMH-S8)."""
    if measure == ACTION_TILES:
        return scoring.action_tiles_held(state, BOT)
    return scoring.total(state, BOT) if measure == GAIN else margin(state)


def compare_results(state: ImhotepState, contest: Contest, measure: i64) -> None:
    if contest.is_open():
        before = standing(state, measure)
        for option in range(i64(SLOTS)):
            if contest.has(option):
                contest.values[option] = standing(after_option(state, contest.subject, option), measure) - before
        contest.keep_best(measure)


def measures_of(setup: Setup, subject: i64) -> list[int]:
    """What narrows a choice that turns on the tiles, in order, before the fixed order ends it."""
    if subject == WHICH_SLOT:
        return list(setup.take_measures)
    if subject == WHICH_SWAP:
        return list(setup.swap_measures)
    return [ADVANTAGE if subject == WHICH_LINE else RATING]


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    """All that the bot needs to know of the tiles on the boats and sites. In light mode a person answers instead."""

    def sees_site_tile(self, state: ImhotepState) -> bool:
        return rules.site_tile_slots(state) != 0

    def narrow(self, state: ImhotepState, contest: Contest) -> None:
        """Keeps the best of several options, by each of `measures_of` in turn."""
        for measure in measures_of(state.setup, contest.subject):
            if measure == RATING:
                compare_ratings(state, contest)
            else:
                compare_results(state, contest, measure)


SCORER: Final = Judge()


def best_option(state: ImhotepState, contest: Contest, judge: Judge) -> i64:
    if contest.is_open():
        judge.narrow(state, contest)
    return contest.winner(state.setup)


def lines_that_qualify(state: ImhotepState, listener: Core) -> i64:
    return qualifying_lines(listener, state.setup, state.squares(BOT), state.squares(PERSON), state.boats)


def line_to_unload(state: ImhotepState, judge: Judge = SCORER) -> i64:
    """The unload choice: class, closeness, advantage (IMH-S15), fixed order. NONE if no line qualifies."""
    lines = lines_that_qualify(state, state)
    if lines == 0:
        state.because("no_line")
        return NONE
    if lines & (lines - 1) == 0:
        return lowest_bit(lines)
    contest = foremost_lines(state, state.setup, state.squares(BOT), state.squares(PERSON), lines)
    return best_option(state, contest, judge)


def slot_to_take(state: ImhotepState, judge: Judge = SCORER) -> i64:
    """The site tile of most gain, then advantage, even if it is worth nothing (IMH-S23)."""
    return best_option(state, Contest(state, WHICH_SLOT, rules.site_tile_slots(state)), judge)


def swap_to_make(state: ImhotepState, judge: Judge = SCORER) -> i64:
    """On the boat of the unload choice: the most action tiles, then gain, then advantage (IMH-S27a)."""
    lines = lines_that_qualify(state, state) if state.setup.swap_any_boat else 1 << line_to_unload(state, judge)
    state.because("swapping_on", lines)
    return best_option(state, Contest(state, WHICH_SWAP, rules.slots_of(lines)), judge)


def is_usable(state: ImhotepState, tile: i64, judge: Judge) -> bool:
    """Whether the bot can use an action tile (IMH-S20)."""
    if tile == TAKE:
        return judge.sees_site_tile(state)
    if tile == SWAP:
        return lines_that_qualify(state, NOBODY) != 0
    return state.in_hand(BOT) >= meeples_needed(state.setup, tile)


def after_place_unload(state: ImhotepState, die: i64) -> ImhotepState:
    """The table after one roll: it places, then makes the unload choice up to twice (IMH-S26)."""
    after = state.clone()
    rules.place(after, landing_square(after, after.setup, after.occupied(), die))
    for unloads in range(2):
        line = i64(NONE) if rules.has_ended(after) else line_to_unload(after)
        if line == NONE:
            break
        if unloads == 0:
            rules.settle_place_unload(after)
        rules.unload(after, line)
    return after


def rating(state: ImhotepState, tile: i64) -> i64:
    """The advantage of the whole turn that a tile would make, summed over the nine rolls (IMH-S21)."""
    before = margin(state)
    if tile == PLACE_UNLOAD:
        total: i64 = 0
        for die in range(i64(SQUARES)):
            total += margin(after_place_unload(state, die)) - before
        return total
    after = state.clone()
    rules.discard(after, tile)
    if tile == TAKE:
        after = after_option(after, WHICH_SLOT, slot_to_take(after))
    elif tile == SWAP:
        after = after_option(after, WHICH_SWAP, swap_to_make(after))
    else:
        before -= min(state.in_hand(BOT), 3) * state.setup.meeple_points
    return SQUARES * (margin(after) - before)


def compare_ratings(state: ImhotepState, contest: Contest) -> None:
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        if contest.has(tile):
            contest.values[tile] = rating(state, tile)
    contest.keep_best(RATING)


def tile_to_play(state: ImhotepState, judge: Judge = SCORER) -> i64:
    """The usable action tile of most advantage (IMH-S19), even at a loss; NONE if there is none."""
    usable: i64 = 0
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        if state.held(BOT, tile) > 0:
            if is_usable(state, tile, judge):
                usable |= 1 << tile
            else:
                state.because("tile_unusable", tile, meeples_needed(state.setup, tile))
    if usable == 0:
        state.because("no_tile", scoring.action_tiles_held(state, BOT))
        return NONE
    return best_option(state, Contest(state, WHICH_TILE, usable), judge)


# The turn.


def first_step(state: ImhotepState, judge: Judge = SCORER) -> i64:
    """The first of its priorities that it can do (IMH-S4); failing all, it passes (IMH-S6)."""
    for verb in state.setup.priorities:
        if verb == DO_PLAY:
            tile = tile_to_play(state, judge)
            if tile != NONE:
                state.because("plays", tile)
                return play_action(tile)
        elif verb == DO_UNLOAD:
            line = line_to_unload(state, judge)
            if line != NONE:
                state.because("unloads", line)
                return DO_UNLOAD + line
        elif state.in_hand(BOT) > 0:
            state.because("rolls")
            return DO_ROLL
        else:
            state.because("no_meeple")
    state.because("passes")
    return DO_PASS


def decide(state: ImhotepState, judge: Judge = SCORER) -> i64:
    if state.stage == TURN_START:
        return first_step(state, judge)
    if state.stage == PLACING:
        return DO_PLACE + landing_square(state, state.setup, state.occupied(), state.die)
    if state.stage == TAKING:
        slot = slot_to_take(state, judge)
        state.because("takes", slot)
        return DO_TAKE + slot
    if state.stage == SWAPPING:
        swap = swap_to_make(state, judge)
        state.because("swaps", swap)
        return DO_SWAP + swap
    if state.playing == SWAP:
        state.because("unloads_swapped", state.swapped_line)
        return DO_UNLOAD + state.swapped_line
    line = line_to_unload(state, judge)
    if line == NONE:
        state.because("stops", state.stage)
        return DO_DONE
    state.because("unloads", line)
    return DO_UNLOAD + line
