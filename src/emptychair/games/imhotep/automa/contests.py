"""Every choice of the bot is a contest that one measure after another narrows, and that is its reason."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import has, has_several, lowest_bit
from emptychair.games.imhotep.rules.constants import FIRST_ACTION_TILE, LINES, TILE_KINDS
from emptychair.games.imhotep.rules.events import Reasons
from emptychair.games.imhotep.rules.setup import Setup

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


@final
class Contest:
    """The options still in the running, as bits."""

    def __init__(self, why: Reasons, subject: i64, options: i64) -> None:
        self.why = why
        self.subject: i64 = subject
        self.options: i64 = options
        self.size: i64 = LINES if subject == WHICH_LINE else TILE_KINDS
        self.values = vec[i64]([0] * self.size)

    def is_open(self) -> bool:
        return has_several(self.options)

    def has(self, option: i64) -> bool:
        return has(self.options, option)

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
                self.why.behind(option, self.values[option])
        self.why.ahead(self.subject, measure, self.options, best)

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
