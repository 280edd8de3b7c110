"""What each of the bot's reasons costs a person who runs it by hand."""

from emptychair.games.imhotep.automa import contests
from emptychair.games.imhotep.rules import constants
from emptychair.games.imhotep.rules.events import Reasons
from emptychair.kit.contest import ContestReasons, Measured
from emptychair.kit.work import FREE, LOOK_UP, SUM, Costs, Work

_ADVANTAGE = SUM * 2
_MEASURES = {
    contests.CLASS: LOOK_UP,
    contests.DISTANCE: LOOK_UP,
    contests.ACTION_TILES: LOOK_UP,
    contests.GAIN: SUM,
    contests.ADVANTAGE: _ADVANTAGE,
}


def _rating(tile: int) -> Work:
    """The advantage of the turn that a tile would make, which for Place & unload depends on the roll."""
    return _ADVANTAGE * (constants.SQUARES if tile == constants.PLACE_UNLOAD else 1)


def _narrowing(subject: int, measure: int, best: int, measured: Measured) -> Work:
    options = [option for option, _ in measured]
    if measure == contests.FIXED_ORDER:
        return LOOK_UP
    return sum(map(_rating, options), FREE) if measure == contests.RATING else _MEASURES[measure] * len(options)


COSTS: Costs = {
    ContestReasons.narrowed: _narrowing,
    Reasons.tile_unusable: LOOK_UP,
    Reasons.no_tile: LOOK_UP,
    Reasons.line_classed: LOOK_UP,
    Reasons.no_line: LOOK_UP,
    Reasons.no_meeple: LOOK_UP,
    Reasons.square_taken: LOOK_UP,
    Reasons.square_empty: LOOK_UP,
    Reasons.swapping_on: FREE,
    Reasons.plays: LOOK_UP,
    Reasons.unloads: FREE,
    Reasons.unloads_swapped: FREE,
    Reasons.takes: FREE,
    Reasons.swaps: FREE,
    Reasons.rolls: LOOK_UP,
    Reasons.passes: FREE,
    Reasons.stops: FREE,
}
