"""The turn: what may be played at each stage, which rule plays each verb, and who is waited for next."""

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Moves
from emptychair.games.imhotep.rules import action_tiles, loading, placing, unloading
from emptychair.games.imhotep.rules.actions import (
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
    play_action,
    verb_of,
)
from emptychair.games.imhotep.rules.constants import (
    ALL_SQUARES,
    BAG_SOURCE,
    DIE_SOURCE,
    FIRST_ACTION_TILE,
    NONE,
    PLACE_UNLOAD,
    PLACING,
    REFILLING,
    ROLLING,
    STARTER_SOURCE,
    SWAPPING,
    TAKING,
    TILE_KINDS,
    TURN_START,
    UNLOADING,
)
from emptychair.games.imhotep.rules.state import ImhotepState


def chance_source(state: ImhotepState) -> i64:
    if state.starter == NONE:
        return STARTER_SOURCE
    return BAG_SOURCE if state.unfilled else DIE_SOURCE


def list_outcomes(state: ImhotepState, moves: Moves) -> None:
    source = chance_source(state)
    if source == STARTER_SOURCE:
        moves.add(DO_START)
        moves.add(DO_START + 1)
    elif source == BAG_SOURCE:
        loading.list_draws(state, moves)
    else:
        moves.add_each(DO_DIE, ALL_SQUARES)


def choices(state: ImhotepState) -> i64:
    """The set of a person's actions."""
    if state.stage == TURN_START:
        return first_steps(state)
    if state.stage == TAKING:
        return action_tiles.site_tile_slots(state) << DO_TAKE
    if state.stage == SWAPPING:
        return action_tiles.swaps_on_offer(state) << DO_SWAP
    if state.stage == PLACING:
        actions = placing.squares_on_offer(state) << DO_PLACE
    else:
        actions = unloading.ready_lines(state.boats, state.occupied()) << DO_UNLOAD
    return actions | 1 << i64(DO_DONE) if action_tiles.may_stop(state) else actions


def first_steps(state: ImhotepState) -> i64:
    """Place, unload or play an action tile (IMH-10); pass only if none is possible (IMH-19)."""
    actions = placing.open_squares(state) << DO_PLACE
    actions |= unloading.ready_lines(state.boats, state.occupied()) << DO_UNLOAD
    for tile in range(FIRST_ACTION_TILE, i64(TILE_KINDS)):
        if state.held(state.turn, tile) > 0 and action_tiles.obstacle_to_effect(state, tile) == NONE:
            actions |= 1 << play_action(tile)
    return actions if actions else 1 << i64(DO_PASS)


def apply(state: ImhotepState, action: i64) -> None:
    verb = verb_of(action)
    number = action - verb
    if verb == DO_DRAW:
        loading.draw(state, number)
    elif verb == DO_PLACE:
        placing.place(state, number)
    elif verb == DO_UNLOAD:
        if state.playing == PLACE_UNLOAD and state.stage == UNLOADING:
            action_tiles.unload_first_of_two(state, number)
        else:
            unloading.unload(state, number)
    elif verb == DO_PLAY:
        action_tiles.play(state, FIRST_ACTION_TILE + number)
    elif verb == DO_TAKE:
        action_tiles.take(state, number)
    elif verb == DO_SWAP:
        action_tiles.swap(state, number)
    elif verb == DO_DONE:
        action_tiles.stop(state)
    elif verb == DO_PASS:
        state.log.passed(state.turn)
        state.stage = REFILLING
    elif verb == DO_ROLL:
        state.stage = ROLLING
    elif verb == DO_DIE:
        placing.roll(state, number)
    elif verb == DO_START:
        loading.start(state, number)
    else:
        raise ValueError(f"No rule plays the verb {verb}.")
    wait_for_next_step(state)


def wait_for_next_step(state: ImhotepState) -> None:
    if state.has_ended():
        clear_turn(state)
        state.to_move = OVER
        state.log.ended()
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
