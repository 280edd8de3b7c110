"""What may be played, and what it does. The bot's choices are in automa.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.engine.core import CHANCE, OVER, Moves
from emptychair.games.imhotep.pieces import (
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
    LINES,
    NONE,
    OBELISK,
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
    TURN_START,
    UNLOADING,
    UNLOADING_AGAIN,
    VERB_STEP,
    square_at,
    squares_of,
    swapped_slots,
)

if TYPE_CHECKING:
    from emptychair.games.imhotep.state import ImhotepState


# What may be played.


def has_ended(state: ImhotepState) -> bool:
    """The game ends as soon as only one boat is left (IMH-27)."""
    return state.boats & (state.boats - 1) == 0


def ready_lines(boats: i64, occupied: i64) -> i64:
    """A boat needs two meeples in its line, of any colours (IMH-12)."""
    ready: i64 = 0
    for line in range(i64(LINES)):
        meeples = occupied & squares_of(line)
        if meeples & (meeples - 1):
            ready |= 1 << line
    return ready & boats


def site_tile_slots(state: ImhotepState) -> i64:
    """TAKE gets a site tile, never an action tile (IMH-20)."""
    slots: i64 = 0
    for slot in range(i64(SLOTS)):
        if NONE < state.slots[slot] < FIRST_ACTION_TILE:
            slots |= 1 << slot
    return slots


def open_squares(state: ImhotepState) -> i64:
    """Any empty square, whether or not its boats are gone (IMH-11, IMH-18)."""
    return ~state.occupied() & ((1 << SQUARES) - 1) if state.in_hand(state.turn) > 0 else 0


def squares_before_unloading(state: ImhotepState) -> i64:
    """PLACE-UNLOAD must be able to unload once its meeple is placed (IMH-22)."""
    squares = open_squares(state)
    for square in range(i64(SQUARES)):
        if not ready_lines(state.boats, state.occupied() | (1 << square)):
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
            slots |= 0b111 << (3 * line)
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


def list_actions(state: ImhotepState, moves: Moves) -> None:
    """A person's actions."""
    if state.stage == TURN_START:
        list_first_steps(state, moves)
    elif state.stage == TAKING:
        add_each(moves, DO_TAKE, site_tile_slots(state))
    elif state.stage == SWAPPING:
        add_each(moves, DO_SWAP, slots_of(state.boats))
    elif state.stage == PLACING:
        add_each(
            moves,
            DO_PLACE,
            open_squares(state) if state.playing == PLACE else squares_before_unloading(state),
        )
        if state.placed >= 2:
            moves.add(DO_DONE)
    else:
        add_each(moves, DO_UNLOAD, ready_lines(state.boats, state.occupied()))
        if state.stage == UNLOADING_AGAIN:
            moves.add(DO_DONE)


def list_first_steps(state: ImhotepState, moves: Moves) -> None:
    """Place, unload or play an action tile (IMH-10); pass only if none is possible (IMH-19)."""
    add_each(moves, DO_PLACE, open_squares(state))
    add_each(moves, DO_UNLOAD, ready_lines(state.boats, state.occupied()))
    for tile in range(i64(FIRST_ACTION_TILE), TILE_KINDS):
        if state.held(state.turn, tile) > 0 and can_play(state, tile):
            moves.add(DO_PLAY + tile)
    if moves.count == 0:
        moves.add(DO_PASS)


# What it does.


def apply(state: ImhotepState, action: i64) -> None:
    number = action % VERB_STEP
    verb = action - number
    if verb == DO_DRAW:
        draw(state, number)
    elif verb == DO_PLACE:
        place(state, number)
        state.stage = stage_after_placing(state)
    elif verb == DO_UNLOAD:
        first_of_two = state.playing == PLACE_UNLOAD and state.stage == UNLOADING
        if first_of_two and state.is_bot(state.turn):
            settle_place_unload(state)
        unload(state, number)
        state.stage = UNLOADING_AGAIN if first_of_two else REFILLING
    elif verb == DO_PLAY:
        play(state, number)
    elif verb == DO_TAKE:
        take(state, number)
        state.stage = REFILLING
    elif verb == DO_SWAP:
        swap(state, number)
        state.stage = UNLOADING
    elif verb == DO_ROLL:
        state.stage = ROLLING
    elif verb == DO_DIE:
        state.die = number
        state.stage = PLACING
        state.tell("rolled", number)
    elif verb == DO_START:
        state.starter = state.turn = number
        state.tell("started", number)
    else:
        state.tell("passed" if verb == DO_PASS else "stopped", state.turn, state.stage)
        state.stage = REFILLING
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
    state.to_move = CHANCE if by_chance else state.turn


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
    state.tell("drawn", slot, tile, state.playing)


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
    slot = 3 * line
    for distance in range(i64(1), 4):
        square = square_at(line, distance)
        if (state.occupied() >> square) & 1:
            owner = (state.squares(1) >> square) & 1
            state.tell("received", owner, state.slots[slot], square, slot)
            receive(state, owner, empty_slot(state, slot))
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
        state.unfilled |= slots_of(1 << line)
    else:
        state.boats &= ~(1 << line)
        state.tell("removed", line)
