"""The bot's turn, step by step."""

from mypy_extensions import i64

from emptychair.games.imhotep.automa.choosing import (
    SCORER,
    TileReader,
    line_to_unload,
    slot_to_take,
    swap_to_make,
    tile_to_play,
)
from emptychair.games.imhotep.automa.meeples import landing_square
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
)
from emptychair.games.imhotep.rules.constants import BOT, NONE, PLACING, SWAP, SWAPPING, TAKING, TURN_START
from emptychair.games.imhotep.rules.state import ImhotepState


def first_step(state: ImhotepState, reader: TileReader = SCORER) -> i64:
    """The first of its priorities that it can do (IMH-S4); failing all, it passes (IMH-S6)."""
    for verb in state.setup.priorities:
        if verb == DO_PLAY:
            tile = tile_to_play(state, reader)
            if tile != NONE:
                state.why.plays(tile)
                return play_action(tile)
        elif verb == DO_UNLOAD:
            line = line_to_unload(state, reader)
            if line != NONE:
                state.why.unloads(line)
                return DO_UNLOAD + line
        elif state.in_hand(BOT) > 0:
            state.why.rolls()
            return DO_ROLL
        else:
            state.why.no_meeple()
    state.why.passes()
    return DO_PASS


def decide(state: ImhotepState, reader: TileReader = SCORER) -> i64:
    if state.stage == TURN_START:
        return first_step(state, reader)
    if state.stage == PLACING and state.die == NONE:
        state.why.rolls()
        return DO_ROLL
    if state.stage == PLACING:
        return DO_PLACE + landing_square(state.why, state.setup, state.occupied(), state.die)
    if state.stage == TAKING:
        slot = slot_to_take(state, reader)
        state.why.takes(slot)
        return DO_TAKE + slot
    if state.stage == SWAPPING:
        swap = swap_to_make(state, reader)
        state.why.swaps(swap)
        return DO_SWAP + swap
    if state.playing == SWAP:
        state.why.unloads_swapped(state.swapped_line)
        return DO_UNLOAD + state.swapped_line
    line = line_to_unload(state, reader)
    if line == NONE:
        state.why.stops(state.stage)
        return DO_DONE
    state.why.unloads(line)
    return DO_UNLOAD + line
