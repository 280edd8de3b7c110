"""Playing an action tile, and the steps that only such a tile allows."""

from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.games.imhotep.rules.constants import (
    BOAT_GONE,
    DISCARDS,
    FIRST_ACTION_TILE,
    NO_BOAT_READY,
    NO_SITE_TILE,
    NO_USEFUL_SQUARE,
    NONE,
    NOT_A_SITE_TILE,
    NOT_NOW,
    PLACE,
    PLACE_UNLOAD,
    REFILLING,
    SLOTS,
    SWAP,
    SWAPPING,
    TAKE,
    TAKING,
    TILE_NOT_HELD,
    TOO_FEW_IN_HAND,
    TURN_START,
    UNLOADING,
    UNLOADING_AGAIN,
)
from emptychair.games.imhotep.rules.geometry import slots_of, swapped_slots
from emptychair.games.imhotep.rules.placing import squares_before_unloading, stage_to_place
from emptychair.games.imhotep.rules.state import ImhotepState
from emptychair.games.imhotep.rules.unloading import empty_slot, ready_lines, receive, unload


def site_tile_slots(state: ImhotepState) -> i64:
    """TAKE gets a site tile, never an action tile (IMH-20)."""
    tiles = state.slots
    slots: i64 = 0
    for slot in range(i64(SLOTS)):
        tile = tiles[slot]
        if tile != NONE and tile < FIRST_ACTION_TILE:
            slots |= 1 << slot
    return slots


def obstacle(state: ImhotepState, tile: i64) -> i64:
    if state.stage != TURN_START:
        return NOT_NOW
    return obstacle_to_effect(state, tile) if state.held(state.turn, tile) > 0 else i64(TILE_NOT_HELD)


def obstacle_to_effect(state: ImhotepState, tile: i64) -> i64:
    """A person may play an action tile only if all of it can be done (IMH-20 to IMH-24)."""
    if tile == TAKE:
        return NONE if site_tile_slots(state) else NO_SITE_TILE
    if tile == PLACE:
        return NONE if state.in_hand(state.turn) >= 2 else TOO_FEW_IN_HAND
    if tile == PLACE_UNLOAD:
        return NONE if squares_before_unloading(state) else NO_USEFUL_SQUARE
    return NONE if ready_lines(state.boats, state.occupied()) else NO_BOAT_READY


def obstacle_to_taking(state: ImhotepState, slot: i64) -> i64:
    if state.stage != TAKING:
        return NOT_NOW
    if has(site_tile_slots(state), slot):
        return NONE
    return NOT_A_SITE_TILE if has(state.boats, slot // 3) else BOAT_GONE


def swaps_on_offer(state: ImhotepState) -> i64:
    """Any two tiles of one boat (IMH-24). A boat has three such pairs, as it has three slots."""
    return slots_of(state.boats)


def obstacle_to_swapping(state: ImhotepState, number: i64) -> i64:
    if state.stage != SWAPPING:
        return NOT_NOW
    return NONE if has(swaps_on_offer(state), number) else BOAT_GONE


def play(state: ImhotepState, tile: i64) -> None:
    """A played tile leaves the game (IMH-26), but the bot's PLACE-UNLOAD only once it unloads (IMH-S25)."""
    by_bot = state.is_bot(state.turn)
    state.playing = tile
    state.log.played(state.turn, tile)
    if not (by_bot and tile == PLACE_UNLOAD):
        discard(state, tile)
    if tile == TAKE:
        state.stage = TAKING
    elif tile == SWAP:
        state.stage = SWAPPING
    else:
        state.stage = stage_to_place(state)


def discard(state: ImhotepState, tile: i64) -> None:
    state.add_tiles(state.turn, tile, -1)
    state.add_tiles(DISCARDS, tile, 1)


def settle_place_unload(state: ImhotepState) -> None:
    """Unloading spends the bot's tile (IMH-S26), unless the other reading is in force."""
    if not state.setup.keep_place_unload:
        discard(state, PLACE_UNLOAD)
        state.log.spent()


def unload_first_of_two(state: ImhotepState, line: i64) -> None:
    """After PLACE-UNLOAD a second boat may follow (IMH-22)."""
    if state.is_bot(state.turn):
        settle_place_unload(state)
    unload(state, line)
    state.stage = UNLOADING_AGAIN


def take(state: ImhotepState, slot: i64) -> None:
    """The taken tile is replaced from the reserve (IMH-20)."""
    state.log.took(state.turn, slot, state.slots[slot])
    receive(state, state.turn, empty_slot(state, slot))
    state.unfilled |= 1 << slot
    state.reserve -= 1
    state.stage = REFILLING


def swap(state: ImhotepState, number: i64) -> None:
    first, second = swapped_slots(number)
    state.log.swapped(state.turn, number, state.slots[first], state.slots[second])
    state.slots[first], state.slots[second] = state.slots[second], state.slots[first]
    if state.is_bot(state.turn):
        state.swapped_line = number // 3
    state.stage = UNLOADING


def may_stop(state: ImhotepState) -> bool:
    """PLACE's third meeple and PLACE-UNLOAD's second boat are optional (IMH-21, IMH-22)."""
    return state.placed >= 2 or state.stage == UNLOADING_AGAIN


def stop(state: ImhotepState) -> None:
    state.log.stopped(state.turn, state.stage)
    state.stage = REFILLING
