"""What may be played in a turn, and what each choice would come to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.tokaido import automa
from emptychair.games.tokaido.pieces import (
    ARTIST,
    BOARD,
    CHOOSING_SIDE,
    CRAFTY,
    DO_DONE,
    DO_FLIP,
    DO_GIVE,
    DO_MOVE,
    DO_PAINT,
    DO_REPEAT,
    DO_RETURN,
    DO_SELL,
    DO_TAKE,
    DO_WAVE,
    INSPIRED,
    MERCHANT,
    MOVING,
    NONE,
    PAINTING,
    PRICES,
    PROFICIENT,
    RETURNING,
    ROBUST,
    SELLING,
    TAKING,
    WARES,
    WAVING,
    part,
    row_total,
    tiles_of,
)
from emptychair.games.tokaido.rules import travel

if TYPE_CHECKING:
    from emptychair.games.tokaido.state import TokaidoState


def destinations(state: TokaidoState, character: i64, steps: i64) -> i64:
    """The set of places where the mover's character can stop."""
    own, other = state.player(state.mover).places, state.player(1 - state.mover).places
    if state.is_automa(state.mover):
        place = automa.destination(state.setup, character, steps, own, other)
        return 0 if place == NONE else 1 << place
    return travel.stops(state.setup, character, steps, state.side_held(state.mover, character), own, other)


def waves_on_offer(state: TokaidoState) -> i64:
    """Any tile that the mover lacks, from the board or from the opponent (TOK-25)."""
    on_board = tiles_of(state.holders, BOARD)
    if on_board != 0 and state.setup.waves_board_first:
        return on_board
    return on_board | tiles_of(state.holders, 1 - state.mover)


def ware_limit(state: TokaidoState, seat: i64) -> i64:
    return state.setup.carry + (1 if state.side_held(seat, MERCHANT) == ROBUST else 0)


def overloaded(state: TokaidoState) -> i64:
    """The seat that has more wares than it may carry, if any (TOK-29, TOK-32)."""
    for seat in range(i64(2)):
        if row_total(state.player(seat).wares) > ware_limit(state, seat):
            return seat
    return NONE


def wares_drawn(state: TokaidoState, town: i64) -> i64:
    extra: i64 = 1 if state.side_held(state.mover, MERCHANT) == ROBUST else 0
    return min(state.setup.draws[town] + extra, row_total(state.bag()))


def saleable(state: TokaidoState, town: i64) -> i64:
    """How many of the mover's wares a Coastal town buys (TOK-30)."""
    return part(state.player(state.mover).wares, state.boutiques[town] // PRICES)


def sale_price(state: TokaidoState, seat: i64, town: i64) -> i64:
    return state.boutiques[town] % PRICES + (1 if state.side_held(seat, MERCHANT) == CRAFTY else 0)


def paintings_turned(state: TokaidoState, area: i64) -> i64:
    """One for each other character in or round the area, or as many as remain (TOK-35)."""
    player = state.player(state.mover)
    count = travel.onlookers(state.setup, area, player.places, state.player(1 - state.mover).places)
    if state.side_held(state.mover, ARTIST) == PROFICIENT:
        count += 1
    return min(count, row_total(player.face_down))


def can_give(state: TokaidoState, origin: i64, steps: i64, area: i64) -> bool:
    """The lowest face-up painting must show the area's symbol, or with Inspired any on the way (TOK-36, TOK-26)."""
    player = state.player(state.mover)
    symbols: i64 = 1 << state.setup.symbols[area]
    if state.side_held(state.mover, ARTIST) == INSPIRED:
        symbols |= state.setup.symbols_passed(origin, steps, area)
    return player.shown > 0 and (symbols >> player.painting(0)) & 1 != 0


def add_each(moves: Moves, verb: i64, members: i64) -> None:
    while members:
        if members & 255 == 0:
            members >>= 8
            verb += 8
            continue
        if members & 1:
            moves.add(verb)
        members >>= 1
        verb += 1


def list_actions(state: TokaidoState, moves: Moves) -> None:
    """A person's legal actions."""
    stage = state.stage
    if stage == TAKING:
        add_each(moves, DO_TAKE, state.available)
    elif stage == MOVING:
        add_each(moves, DO_MOVE, destinations(state, state.character, state.steps()))
    elif stage == PAINTING:
        moves.add(DO_PAINT)
        if can_give(state, state.origin, state.steps(), state.here()):
            moves.add(DO_GIVE)
    elif stage == RETURNING:
        for ware in range(i64(WARES)):
            if part(state.player(state.to_move).wares, ware) > 0:
                moves.add(DO_RETURN + ware)
    elif stage == SELLING:
        for count in range(saleable(state, state.here()) + 1):
            moves.add(DO_SELL + count)
    elif stage == WAVING:
        add_each(moves, DO_WAVE, waves_on_offer(state))
    elif stage == CHOOSING_SIDE:
        add_each(moves, DO_FLIP + 2 * state.tile, 0b11)
    else:
        moves.add(DO_REPEAT)
        moves.add(DO_DONE)
