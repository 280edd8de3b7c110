"""The choices that turn on what tiles are worth."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from emptychair.engine.bits import has_several, lowest_bit
from emptychair.games.imhotep.automa.contests import (
    ACTION_TILES,
    ADVANTAGE,
    GAIN,
    RATING,
    WHICH_LINE,
    WHICH_SLOT,
    WHICH_SWAP,
    WHICH_TILE,
    contest_of,
    winner,
)
from emptychair.games.imhotep.automa.meeples import foremost_lines, landing_square, lines_that_qualify, meeples_needed
from emptychair.games.imhotep.rules import action_tiles, geometry, placing, scoring, unloading
from emptychair.games.imhotep.rules.constants import (
    BOT,
    FIRST_ACTION_TILE,
    NONE,
    PERSON,
    PLACE_UNLOAD,
    SQUARES,
    SWAP,
    TAKE,
    TILE_KINDS,
)
from emptychair.games.imhotep.rules.events import UNASKED
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.kit.contest import Contest


def margin(state: ImhotepState) -> i64:
    return scoring.total(state, BOT) - scoring.total(state, PERSON)


def after_option(state: ImhotepState, subject: i64, option: i64) -> ImhotepState:
    """The table once a line is unloaded, a tile taken, or a swap made and its boat unloaded."""
    after = state.clone()
    if subject == WHICH_SLOT:
        action_tiles.take(after, option)
    elif subject == WHICH_SWAP:
        action_tiles.swap(after, option)
        unloading.unload(after, option // 3)
    else:
        unloading.unload(after, option)
    return after


def standing(state: ImhotepState, measure: i64) -> i64:
    """Gain is a change in the bot's score, and advantage a change in its lead (IMH-S8)."""
    if measure == ACTION_TILES:
        return scoring.action_tiles_held(state, BOT)
    return scoring.total(state, BOT) if measure == GAIN else margin(state)


def compare_results(state: ImhotepState, contest: Contest, measure: i64) -> None:
    if contest.is_open():
        before = standing(state, measure)
        for index in range(contest.begin()):
            option = contest.option(index)
            contest.enter(option, standing(after_option(state, contest.subject, option), measure) - before)
        contest.close(measure)


def measures_of(setup: Setup, subject: i64) -> list[int]:
    """What narrows a choice that turns on the tiles, in order, before the fixed order ends it."""
    if subject == WHICH_SLOT:
        return list(setup.take_measures)
    if subject == WHICH_SWAP:
        return list(setup.swap_measures)
    return [ADVANTAGE if subject == WHICH_LINE else RATING]


@mypyc_attr(allow_interpreted_subclasses=True)
class TileReader:
    """All that the bot needs to know of the tiles on the boats and sites. In light mode a person answers instead."""

    def sees_site_tile(self, state: ImhotepState) -> bool:
        return action_tiles.site_tile_slots(state) != 0

    def narrow(self, state: ImhotepState, contest: Contest) -> None:
        """Keeps the best of several options, by each of `measures_of` in turn."""
        for measure in measures_of(state.setup, contest.subject):
            if measure == RATING:
                compare_ratings(state, contest)
            else:
                compare_results(state, contest, measure)


SCORER: Final = TileReader()


def best_option(state: ImhotepState, contest: Contest, reader: TileReader) -> i64:
    if contest.is_open():
        reader.narrow(state, contest)
    return winner(contest, state.setup)


def line_to_unload(state: ImhotepState, reader: TileReader = SCORER) -> i64:
    """The unload choice: class, closeness, advantage (IMH-S15), fixed order. NONE if no line qualifies."""
    lines = lines_that_qualify(state, state.why)
    if lines == 0:
        state.why.no_line()
        return NONE
    if not has_several(lines):
        return lowest_bit(lines)
    return best_option(state, foremost_lines(state, lines), reader)


def slot_to_take(state: ImhotepState, reader: TileReader = SCORER) -> i64:
    """The site tile of most gain, then advantage, even if it is worth nothing (IMH-S23)."""
    return best_option(state, contest_of(state.reasons, WHICH_SLOT, action_tiles.site_tile_slots(state)), reader)


def swap_to_make(state: ImhotepState, reader: TileReader = SCORER) -> i64:
    """On the boat of the unload choice: the most action tiles, then gain, then advantage (IMH-S27a)."""
    lines = lines_that_qualify(state, state.why) if state.setup.swap_any_boat else 1 << line_to_unload(state, reader)
    state.why.swapping_on(lines)
    return best_option(state, contest_of(state.reasons, WHICH_SWAP, geometry.slots_of(lines)), reader)


def is_usable(state: ImhotepState, tile: i64, reader: TileReader) -> bool:
    """Whether the bot can use an action tile (IMH-S20)."""
    if tile == TAKE:
        return reader.sees_site_tile(state)
    if tile == SWAP:
        return lines_that_qualify(state, UNASKED) != 0
    return state.in_hand(BOT) >= meeples_needed(state.setup, tile)


def after_place_unload(state: ImhotepState, die: i64) -> ImhotepState:
    """The table after one roll: it places, then makes the unload choice up to twice (IMH-S26)."""
    after = state.clone()
    placing.place(after, landing_square(after.why, after.setup, after.occupied(), die))
    for unloads in range(2):
        line = i64(NONE) if after.has_ended() else line_to_unload(after)
        if line == NONE:
            break
        if unloads == 0:
            action_tiles.settle_place_unload(after)
        unloading.unload(after, line)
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
    action_tiles.discard(after, tile)
    if tile == TAKE:
        after = after_option(after, WHICH_SLOT, slot_to_take(after))
    elif tile == SWAP:
        after = after_option(after, WHICH_SWAP, swap_to_make(after))
    else:
        before -= min(state.in_hand(BOT), 3) * state.setup.meeple_points
    return SQUARES * (margin(after) - before)


def compare_ratings(state: ImhotepState, contest: Contest) -> None:
    for index in range(contest.begin()):
        tile = contest.option(index)
        contest.enter(tile, rating(state, tile))
    contest.close(RATING)


def tile_to_play(state: ImhotepState, reader: TileReader = SCORER) -> i64:
    """The usable action tile of most advantage (IMH-S19), even at a loss; NONE if there is none."""
    usable: i64 = 0
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        if state.held(BOT, tile) > 0:
            if is_usable(state, tile, reader):
                usable |= 1 << tile
            else:
                state.why.tile_unusable(tile, meeples_needed(state.setup, tile))
    if usable == 0:
        state.why.no_tile(scoring.action_tiles_held(state, BOT))
        return NONE
    return best_option(state, contest_of(state.reasons, WHICH_TILE, usable), reader)
