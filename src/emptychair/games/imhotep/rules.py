"""What may be played, and what it does. The bot's choices are in automa.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.engine.core import CHANCE, OVER, Moves
from emptychair.games.imhotep.pieces import (
    ALL_ROWS,
    ALL_SQUARES,
    BAG,
    BOT,
    DISCARDS,
    DO_DIE,
    DO_DONE,
    DO_DRAW,
    DO_PASS,
    DO_PLACE,
    DO_PLAY,
    DO_ROLL,
    DO_START,
    DO_SWAP,
    DO_TAKE,
    DO_UNLOAD,
    FIRST_ACTION_TILE,
    LEFT_COLUMN,
    LINES,
    NONE,
    OBELISK,
    ONE_BOAT,
    PLACE,
    PLACE_UNLOAD,
    PLACING,
    REFILLING,
    ROLLING,
    SLOTS,
    SQUARES,
    SWAP,
    SWAPPING,
    TAKE,
    TAKING,
    TILE_KINDS,
    TOP_ROW,
    TURN_START,
    UNLOADING,
    UNLOADING_AGAIN,
    play_action,
    square_at,
    squares_of,
    swapped_slots,
)

if TYPE_CHECKING:
    from emptychair.games.imhotep.state import ImhotepState


# What may be played.


def has_ended(state: ImhotepState) -> bool:
    """The game ends as soon as only one boat is left (IMH-27). It needs a start player to break a tie."""
    return state.boats & (state.boats - 1) == 0 and state.starter != NONE


def two_or_more(first: i64, second: i64, third: i64) -> i64:
    """The members of at least two of three sets."""
    return (first & second) | (first & third) | (second & third)


def ready_lines(boats: i64, occupied: i64) -> i64:
    """A boat needs two meeples in its line, of any colours (IMH-12)."""
    # The harbour is folded onto its left column to judge all rows at once, and onto its top row for the columns.
    rows = two_or_more(occupied, occupied >> 1, occupied >> 2) & LEFT_COLUMN
    columns = two_or_more(occupied, occupied >> 3, occupied >> 6) & TOP_ROW
    return boats & ((rows | rows >> 2 | rows >> 4) & ALL_ROWS | columns << 3)


def site_tile_slots(state: ImhotepState) -> i64:
    """TAKE gets a site tile, never an action tile (IMH-20)."""
    tiles = state.slots
    slots: i64 = 0
    for slot in range(i64(SLOTS)):
        tile = tiles[slot]
        if tile != NONE and tile < FIRST_ACTION_TILE:
            slots |= 1 << slot
    return slots


def open_squares(state: ImhotepState) -> i64:
    """Any empty square, whether or not its boats are gone (IMH-11, IMH-18)."""
    return ALL_SQUARES & ~state.occupied() if state.in_hand(state.turn) > 0 else i64(0)


def squares_before_unloading(state: ImhotepState) -> i64:
    """PLACE-UNLOAD must be able to unload once its meeple is placed (IMH-22)."""
    squares, occupied = open_squares(state), state.occupied()
    if not ready_lines(state.boats, occupied):
        for square in range(i64(SQUARES)):
            if not ready_lines(state.boats, occupied | (1 << square)):
                squares &= ~(1 << square)
    return squares


def can_play(state: ImhotepState, tile: i64) -> bool:
    """A person may play an action tile only if all of it can be done (IMH-20 to IMH-24)."""
    if tile == TAKE:
        return site_tile_slots(state) != 0
    if tile == PLACE:
        return state.in_hand(state.turn) >= 2
    if tile == PLACE_UNLOAD:
        return squares_before_unloading(state) != 0
    return ready_lines(state.boats, state.occupied()) != 0


def slots_of(lines: i64) -> i64:
    slots: i64 = 0
    for line in range(i64(LINES)):
        if (lines >> line) & 1:
            slots |= ONE_BOAT << (3 * line)
    return slots


def add_each(moves: Moves, verb: i64, members: i64) -> None:
    while members:
        if members & 1:
            moves.add(verb)
        members >>= 1
        verb += 1


def list_outcomes(state: ImhotepState, moves: Moves) -> None:
    if state.starter == NONE:
        add_each(moves, DO_START, 0b11)
    elif state.unfilled:
        for tile in range(i64(TILE_KINDS)):
            if state.held(BAG, tile) > 0:
                moves.add(DO_DRAW + tile)
    else:
        add_each(moves, DO_DIE, (1 << SQUARES) - 1)


def choices(state: ImhotepState) -> i64:
    """The set of a person's actions."""
    if state.stage == TURN_START:
        return first_steps(state)
    if state.stage == TAKING:
        return site_tile_slots(state) << DO_TAKE
    if state.stage == SWAPPING:
        return slots_of(state.boats) << DO_SWAP
    if state.stage == PLACING:
        actions = (open_squares(state) if state.playing == PLACE else squares_before_unloading(state)) << DO_PLACE
    else:
        actions = ready_lines(state.boats, state.occupied()) << DO_UNLOAD
    if state.placed >= 2 or state.stage == UNLOADING_AGAIN:
        actions |= 1 << i64(DO_DONE)
    return actions


def first_steps(state: ImhotepState) -> i64:
    """Place, unload or play an action tile (IMH-10); pass only if none is possible (IMH-19)."""
    actions = open_squares(state) << DO_PLACE | ready_lines(state.boats, state.occupied()) << DO_UNLOAD
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        if state.held(state.turn, tile) > 0 and can_play(state, tile):
            actions |= 1 << play_action(tile)
    return actions if actions else 1 << i64(DO_PASS)


# What it does.


def apply(state: ImhotepState, action: i64) -> None:
    if action >= DO_DRAW:
        draw(state, action - DO_DRAW)
    elif action < DO_UNLOAD:
        place(state, action - DO_PLACE)
        state.stage = stage_after_placing(state)
    elif action < DO_PLAY:
        first_of_two = state.playing == PLACE_UNLOAD and state.stage == UNLOADING
        if first_of_two and state.is_bot(state.turn):
            settle_place_unload(state)
        unload(state, action - DO_UNLOAD)
        state.stage = UNLOADING_AGAIN if first_of_two else REFILLING
    elif action < DO_TAKE:
        play(state, FIRST_ACTION_TILE + action - DO_PLAY)
    elif action < DO_SWAP:
        take(state, action - DO_TAKE)
        state.stage = REFILLING
    elif action < DO_DONE:
        swap(state, action - DO_SWAP)
        state.stage = UNLOADING
    elif action < DO_ROLL:
        state.tell("passed" if action == DO_PASS else "stopped", state.turn, state.stage)
        state.stage = REFILLING
    elif action == DO_ROLL:
        state.stage = ROLLING
    elif action < DO_DIE:
        state.starter = state.turn = action - DO_START
        state.tell("started", state.starter)
    else:
        state.die = action - DO_DIE
        state.stage = PLACING
        state.tell("rolled", state.die)
    wait_for_next_step(state)


def wait_for_next_step(state: ImhotepState) -> None:
    if has_ended(state):
        clear_turn(state)
        state.to_move = OVER
        state.tell("ended")
        return
    if state.stage == REFILLING and not state.unfilled:
        clear_turn(state)
        state.turn = 1 - state.turn
        if state.turn == state.starter:
            state.round += 1
    by_chance = state.starter == NONE or state.unfilled != 0 or state.stage == ROLLING
    state.to_move = i64(CHANCE) if by_chance else state.turn


def clear_turn(state: ImhotepState) -> None:
    state.stage = TURN_START
    state.playing = NONE
    state.placed = 0
    state.swapped_line = NONE


def draw(state: ImhotepState, tile: i64) -> None:
    """Drawn tiles fill the empty slots in order; nobody arranges them (IMH-9)."""
    slot = lowest_bit(state.unfilled)
    state.slots[slot] = tile
    state.unfilled &= ~(1 << slot)
    state.add_tiles(BAG, tile, -1)
    state.in_bag -= 1
    state.tell("drawn", slot, tile, state.playing, state.stage)


def place(state: ImhotepState, square: i64) -> None:
    state.meeples |= 1 << (SQUARES * state.turn + square)
    state.placed += 1
    state.die = NONE
    state.tell("placed", state.turn, square)


def stage_after_placing(state: ImhotepState) -> i64:
    if state.playing == PLACE_UNLOAD:
        return UNLOADING
    if state.playing != PLACE or state.placed == 3:
        return REFILLING
    if state.is_bot(state.turn):
        return ROLLING if state.in_hand(state.turn) > 0 else REFILLING
    return PLACING


def play(state: ImhotepState, tile: i64) -> None:
    """A played tile leaves the game (IMH-26), but the bot's PLACE-UNLOAD only once it unloads (IMH-S25)."""
    by_bot = state.is_bot(state.turn)
    state.playing = tile
    state.tell("played", state.turn, tile)
    if not (by_bot and tile == PLACE_UNLOAD):
        discard(state, tile)
    if tile == TAKE:
        state.stage = TAKING
    elif tile == SWAP:
        state.stage = SWAPPING
    else:
        state.stage = ROLLING if by_bot else PLACING


def discard(state: ImhotepState, tile: i64) -> None:
    state.add_tiles(state.turn, tile, -1)
    state.add_tiles(DISCARDS, tile, 1)


def settle_place_unload(state: ImhotepState) -> None:
    """Unloading spends the bot's tile (IMH-S26), unless the other reading is in force."""
    if not state.setup.keep_place_unload:
        discard(state, PLACE_UNLOAD)
        state.tell("spent")


def receive(state: ImhotepState, seat: i64, tile: i64) -> None:
    state.add_tiles(seat, tile, 1)
    if tile == OBELISK and state.first_five == NONE and state.held(seat, OBELISK) >= state.setup.obelisk_race_to:
        state.first_five = seat
        state.tell("won_race", seat)


def empty_slot(state: ImhotepState, slot: i64) -> i64:
    tile = state.slots[slot]
    state.slots[slot] = NONE
    return tile


def take(state: ImhotepState, slot: i64) -> None:
    """The taken tile is replaced from the reserve (IMH-20)."""
    state.tell("took", state.turn, slot, state.slots[slot])
    receive(state, state.turn, empty_slot(state, slot))
    state.unfilled |= 1 << slot
    state.reserve -= 1


def swap(state: ImhotepState, number: i64) -> None:
    first, second = swapped_slots(number)
    state.tell("swapped", state.turn, number, state.slots[first], state.slots[second])
    state.slots[first], state.slots[second] = state.slots[second], state.slots[first]
    if state.is_bot(state.turn):
        state.swapped_line = number // 3


def unload(state: ImhotepState, line: i64) -> None:
    """Meeples get the slots in their order from the mooring, and go back to hand (IMH-13, IMH-15)."""
    state.tell("unloaded", state.turn, line)
    slot, occupied = 3 * line, state.occupied()
    for distance in range(1, i64(4)):
        square = square_at(line, distance)
        if (occupied >> square) & 1:
            owner = (state.squares(1) >> square) & 1
            tile = empty_slot(state, slot)
            state.tell("received", owner, tile, square)
            receive(state, owner, tile)
            slot += 1
    if slot < 3 * line + 3:
        hand_out_leftover(state, slot)
    state.meeples &= ~(squares_of(line) | (squares_of(line) << SQUARES))
    state.swapped_line = NONE
    refill_or_remove(state, line)


def hand_out_leftover(state: ImhotepState, slot: i64) -> None:
    """The leftover leaves the game (IMH-14); in a solo game the bot gets it, whoever unloads (IMH-S17)."""
    state.tell("left_over", state.slots[slot], slot)
    if state.setup.solo:
        receive(state, BOT, empty_slot(state, slot))
    else:
        state.add_tiles(DISCARDS, empty_slot(state, slot), 1)


def refill_or_remove(state: ImhotepState, line: i64) -> None:
    """The supply refills the boat (IMH-16); once it is empty, the boat is removed (IMH-17)."""
    if state.supply > 0:
        state.supply -= 3
        state.unfilled |= ONE_BOAT << (3 * line)
    else:
        state.boats &= ~(1 << line)
        state.tell("removed", line)
