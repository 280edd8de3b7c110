"""Every choice of the bot is a contest that one measure after another narrows, and that is its reason."""

from typing import Final

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.engine.notes import Note
from emptychair.games.imhotep.rules.constants import FIRST_ACTION_TILE
from emptychair.games.imhotep.rules.setup import Setup
from emptychair.kit.contest import Contest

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


def contest_of(reasons: list[Note] | None, subject: i64, options: i64) -> Contest:
    """Among the options of a set of bits."""
    listed = Moves()
    listed.add_each(0, options)
    return Contest(reasons, subject, listed)


def winner(contest: Contest, setup: Setup) -> i64:
    """Any tie still left goes by the fixed order (IMH-S9)."""
    if contest.is_open():
        for index in range(contest.begin()):
            option = contest.option(index)
            contest.enter(option, -fixed_place(setup, contest.subject, option))
        contest.close(FIXED_ORDER)
    return contest.option(0)


def fixed_place(setup: Setup, subject: i64, option: i64) -> i64:
    if subject == WHICH_TILE:
        return setup.tile_ranks[option - FIRST_ACTION_TILE]
    if subject == WHICH_LINE:
        return setup.line_ranks[option]
    return 3 * setup.line_ranks[option // 3] + option % 3
