"""Asks the top frame for its actions, plays them, and runs on until something is waited for."""

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Moves
from emptychair.games.newdawn.automa import deciding
from emptychair.games.newdawn.core import stages
from emptychair.games.newdawn.rules import actions, cards, scoring
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.stages import LUCK, NOTHING, SEAT
from emptychair.games.newdawn.rules.state import DawnState


def list_actions(state: DawnState, moves: Moves) -> None:
    if state.ties:
        for lot in range(state.ties):
            moves.add(actions.LOT + lot)
    elif state.to_move != CHANCE and state.is_automa(state.to_move):
        moves.add(deciding.decide(state, stages.current(state)))
    else:
        stages.current(state).offer(state, state.frame, moves)


def obstacle(state: DawnState, space: i64) -> i64:
    """What keeps a space from being chosen now, as bits of cell.py, or 0 if it can be."""
    return stages.current(state).obstacle(state, state.frame, space)


def apply(state: DawnState, action: i64) -> None:
    verb, number = actions.split(action)
    if verb == actions.LOT:
        draw_lot(state, number)
        return
    state.lot = NONE
    stage = stages.current(state)
    if verb == actions.DONE:
        stage.decline(state, state.frame)
    elif verb == stage.verb or verb == stage.other_verb:
        stage.play(state, state.frame, verb, number)
    else:
        raise ValueError(f"A frame of kind {state.frame.kind} has no verb for the action {action}.")
    settle(state)


def draw_lot(state: DawnState, lot: i64) -> None:
    if not state.has_used(cards.BEGUN):
        # Between turns a lot stands alone in the log. Within one, the reasons tell of it.
        state.log.drew_lot(state.frame.seat, state.ties)
    state.lot = lot
    state.ties = 0
    state.to_move = state.frame.seat


def settle(state: DawnState) -> None:
    waits: i64 = NOTHING
    while waits == NOTHING:
        if state.to_move == OVER:
            return
        if state.changed:
            scoring.claim_agendas(state)
        waits = stages.current(state).settle(state, state.frame)
    state.to_move = CHANCE if waits == LUCK else state.frame.seat
    if waits == SEAT and state.is_automa(state.to_move):
        ties = deciding.shortlist(state, stages.current(state)).count
        if ties > 1:
            state.ties = ties
            state.to_move = CHANCE
