"""What the solo rules let the bot do, whichever of it a design then picks (IMH-S30)."""

from typing import Final

from mypy_extensions import i64

from emptychair.games.imhotep.automa.choosing import SCORER, TileReader, is_usable
from emptychair.games.imhotep.automa.meeples import landing_square, lines_that_qualify
from emptychair.games.imhotep.rules import action_tiles, geometry, placing
from emptychair.games.imhotep.rules.actions import (
    DO_DONE,
    DO_PASS,
    DO_PLACE,
    DO_PLAY,
    DO_ROLL,
    DO_SWAP,
    DO_TAKE,
    DO_UNLOAD,
    play_action,
    verb_of,
)
from emptychair.games.imhotep.rules.constants import (
    BOT,
    FIRST_ACTION_TILE,
    NONE,
    PLACING,
    SWAP,
    SWAPPING,
    TAKING,
    TILE_KINDS,
    TURN_START,
    UNLOADING_AGAIN,
)
from emptychair.games.imhotep.rules.events import UNASKED
from emptychair.games.imhotep.rules.state import ImhotepState

# The kinds of action, as text/workbench.py lists them. Each action tile's play is a kind of its own.
_KIND_OF_PLAY: Final = 3
_LATER_VERBS: Final = [DO_TAKE, DO_SWAP, DO_DONE, DO_PASS]


def kind_of(action: i64) -> i64:
    verb = verb_of(action)
    if verb == DO_PLACE:
        return 0
    if verb == DO_ROLL:
        return 1
    if verb == DO_UNLOAD:
        return 2
    if verb == DO_PLAY:
        return _KIND_OF_PLAY + action - DO_PLAY
    return _KIND_OF_PLAY + TILE_KINDS - FIRST_ACTION_TILE + _LATER_VERBS.index(verb)


def placings(state: ImhotepState) -> i64:
    """On any empty square, or where the die says."""
    squares = placing.open_squares(state)
    return squares << DO_PLACE | 1 << i64(DO_ROLL) if squares else i64(0)


def first_steps(state: ImhotepState, reader: TileReader) -> i64:
    actions = placings(state) | lines_that_qualify(state, UNASKED) << DO_UNLOAD
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        if state.held(BOT, tile) > 0 and is_usable(state, tile, reader):
            actions |= 1 << play_action(tile)
    return actions if actions else 1 << i64(DO_PASS)


def allowed(state: ImhotepState, reader: TileReader = SCORER) -> i64:
    """The set of its actions."""
    if state.stage == TURN_START:
        return first_steps(state, reader)
    if state.stage == PLACING:
        if state.die == NONE:
            return placings(state)
        return 1 << (DO_PLACE + landing_square(state.why, state.setup, state.occupied(), state.die))
    if state.stage == TAKING:
        return action_tiles.site_tile_slots(state) << DO_TAKE
    if state.playing == SWAP and state.stage != SWAPPING:
        state.why.unloads_swapped(state.swapped_line)
        return 1 << (DO_UNLOAD + state.swapped_line)
    lines = lines_that_qualify(state, UNASKED)
    if state.stage == SWAPPING:
        return geometry.slots_of(lines) << DO_SWAP
    if lines == 0:
        state.why.no_line()
        state.why.stops(state.stage)
    return (
        lines << DO_UNLOAD | 1 << i64(DO_DONE) if lines == 0 or state.stage == UNLOADING_AGAIN else lines << DO_UNLOAD
    )
