"""What all the states of one game share."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.games.imhotep.rules.constants import NONE


@final
class Setup:
    """The options and components of one game, which its states share. formats/components.py fills it in."""

    def __init__(self) -> None:
        self.solo = False
        self.first: i64 = NONE
        self.b_sides: i64 = 0
        self.die_squares = vec[i64]()
        self.swap_any_boat = False
        self.keep_place_unload = False
        self.place_two = False
        self.level: i64 = 1  # of the bot, for the evaluator to judge it by
        self.picks_squares = False  # whether a design plays, which may choose a square instead of rolling

        self.tile_counts = vec[i64]()
        self.full_supply: i64 = 0
        self.obelisk_per_tile: i64 = 0
        self.obelisk_majority: i64 = 0
        self.obelisk_race_to: i64 = 0
        self.obelisk_first: i64 = 0
        self.obelisk_second: i64 = 0
        self.obelisk_complete_at: i64 = 0
        self.obelisk_complete: i64 = 0
        self.temple_per_symbol: i64 = 0
        self.temple_sets = vec[i64]()
        self.pyramid_a = vec[i64]()
        self.pyramid_b = vec[i64]()
        self.tomb_groups = vec[i64]()
        self.tomb_per_group: i64 = 0
        self.action_tile_points = vec[i64]()  # by seat
        self.meeple_points: i64 = 0

        self.priorities = vec[i64]()  # the verbs of the bot's first steps
        self.line_classes = vec[i64]()  # at 4 * its meeples + the person's: the class from 1, or 0 for none
        self.line_measures = vec[i64]()  # what narrows its choice of a line, in order, before advantage does
        self.take_measures = vec[i64]()  # likewise for the tile to take
        self.swap_measures = vec[i64]()  # and for the swap
        self.line_ranks = vec[i64]()  # each line's place in the fixed order
        self.tile_ranks = vec[i64]()  # each action tile's, from FIRST_ACTION_TILE

    def on_side_b(self, site: i64) -> bool:
        return has(self.b_sides, site)
