"""Asks the top frame for its actions, plays them, and runs on until something is waited for."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Moves
from emptychair.games.newdawn import scoring
from emptychair.games.newdawn.automa import deciding
from emptychair.games.newdawn.pieces import cards, do
from emptychair.games.newdawn.pieces.parts import LUCK, NONE, NOTHING, SEAT

if TYPE_CHECKING:
    from emptychair.games.newdawn.state import DawnState


def list_actions(state: "DawnState", moves: Moves) -> None:
    if state.ties:
        for lot in range(state.ties):
            moves.add(do.LOT + lot)
    elif state.to_move != CHANCE and (state.setup.automas >> state.to_move) & 1:
        moves.add(deciding.decide(state))
    else:
        state.stage().offer(state, state.frame, moves)


def apply(state: "DawnState", action: i64) -> None:
    verb, number = action & ~do.NUMBER, action & do.NUMBER
    if verb == do.LOT:
        draw_lot(state, number)
        return
    state.lot = NONE
    if verb == do.DONE:
        state.stage().decline(state, state.frame)
    else:
        state.stage().play(state, state.frame, verb, number)
    settle(state)


def draw_lot(state: "DawnState", lot: i64) -> None:
    if not state.has_used(cards.BEGUN):
        # Between turns a lot stands alone in the log. Within one, the reasons tell of it.
        state.tell("drew_lot", state.frame.seat, state.ties)
    state.lot = lot
    state.ties = 0
    state.to_move = state.frame.seat


def settle(state: "DawnState") -> None:
    waits: i64 = NOTHING
    while waits == NOTHING:
        if state.to_move == OVER:
            return
        if state.changed:
            scoring.claim_agendas(state)
        waits = state.stage().settle(state, state.frame)
    state.to_move = CHANCE if waits == LUCK else state.frame.seat
    if waits == SEAT and (state.setup.automas >> state.to_move) & 1:
        ties = deciding.shortlist(state).count
        if ties > 1:
            state.ties = ties
            state.to_move = CHANCE
