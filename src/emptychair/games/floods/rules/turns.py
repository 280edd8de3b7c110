"""The round: whose turn it is, what they may do, and what runs by itself (FLO-18 to FLO-20)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import OVER, Moves
from emptychair.games.floods.pieces import (
    ANSWERING,
    BOAT,
    BOATS,
    BUILDING,
    COMBAT,
    COUNTING,
    DO_ACCEPT,
    DO_BIRTH,
    DO_COUNT,
    DO_DONE,
    DO_HARVEST,
    DO_MOVE,
    DO_OFFER,
    DO_PAY,
    DO_REFUSE,
    DO_TRADE,
    DO_UNITS,
    ENDED,
    GROWTH,
    HARVEST,
    LAST_LEVEL,
    MOVEMENT,
    NATURE,
    NONE,
    OFFERING,
    PLACING,
    PRICING,
    TRADE,
    TURN_START,
    UNDER_WAY,
    WARRIORS,
    WORKERS,
    act,
    first_of,
    own,
    second_of,
    third_of,
    verb_of,
)
from emptychair.games.floods.rules import building, combat, growth, harvest, land, movement, nature, trade

if TYPE_CHECKING:
    from emptychair.games.floods.state import FloodsState


def list_actions(state: FloodsState, moves: Moves) -> None:
    stage, phase = state.stage, state.phase
    if stage == COUNTING:
        for count in range(movement.most_movers(state)):
            moves.add(act(DO_COUNT, count + 1))
    elif stage == OFFERING:
        trade.add_offers(state, moves)
    elif stage == PRICING:
        trade.add_units(state, moves)
    elif stage == ANSWERING:
        moves.add(DO_ACCEPT)
        moves.add(DO_REFUSE)
    elif stage == PLACING:
        building.add_placements(state, state.placing_wonder, moves)
    elif phase == HARVEST:
        harvest.add_harvests(state, moves)
    elif phase == GROWTH:
        growth.add_births(state, moves)
    else:
        if phase == MOVEMENT:
            movement.add_moves(state, moves)
        elif phase == BUILDING:
            building.add_purchases(state, moves)
        else:
            for partner in range(state.seats):
                if trade.may_approach(state, partner):
                    moves.add(act(DO_TRADE, partner))
        moves.add(DO_DONE)


def allowed_actions(state: FloodsState) -> list[int]:
    """All that the rules allow, even to an automa, for code that need not be fast."""
    moves = Moves()
    list_actions(state, moves)
    return moves.as_list()


def apply(state: FloodsState, action: i64) -> None:
    verb, first = verb_of(action), first_of(action)
    if verb == DO_DONE:
        state.tell("finished", state.turn, state.phase, state.stage)
        end_turn(state)
        run_on(state)
        return
    state.stage = UNDER_WAY
    if verb == DO_MOVE:
        state.move = action
        state.stage = COUNTING
    elif verb == DO_COUNT:
        movement.move(state, first)
    elif verb == DO_HARVEST:
        harvest.harvest(state, first, second_of(action), third_of(action))
    elif verb == DO_TRADE:
        state.partner = first
        state.stage = OFFERING
    elif verb == DO_OFFER:
        state.offer = action
        state.stage = PRICING
    elif verb == DO_UNITS:
        state.units = action
        state.stage = ANSWERING
        state.to_move = state.partner
        state.tell("offered", state.turn, state.partner, state.offer, action)
    elif verb in (DO_ACCEPT, DO_REFUSE):
        trade.answer(state, verb == DO_ACCEPT)
    elif verb == DO_BIRTH:
        growth.bear(state, first, 1)
    elif verb == DO_PAY:
        building.pay(state, first)
    elif second_of(action) == BOAT:
        building.launch(state, first)
    else:
        building.place(state, first, second_of(action))
    if state.placements:
        state.stage = PLACING


def end_turn(state: FloodsState) -> None:
    land.clear_marks(state)
    state.stage = TURN_START
    state.moving = BOATS
    state.offers = 0
    state.refusers = 0
    pass_on(state)


def pass_on(state: FloodsState) -> None:
    """Goes to the next seat, and after the last to the next phase."""
    state.turn = state.turn + 1 if state.turn + 1 < state.seats else 0
    if state.turn != state.first_player():
        return
    if state.phase == HARVEST:
        quarried = state.quarried
        for cell in state.setup.lands:
            quarried[cell] = 0
    elif state.phase == GROWTH:
        growth.stir_fanatics(state)
    state.phase += 1


def open_turn(state: FloodsState) -> bool:
    """Starts the seat's share of the phase, and says whether there is anything to decide in it."""
    seat, phase = state.turn, state.phase
    if phase == MOVEMENT:
        return movement.add_moves(state, None)
    has_pawns = own(state.on_board(WORKERS) | state.on_board(WARRIORS), seat) != 0
    if phase == TRADE:
        is_known = has_pawns or state.fields(seat, BOATS) != 0 or not state.setup.needs_contact
        state.contacts = trade.contacts(state, seat) if is_known and trade.kinds_held(state, seat, 1) else 0
        return state.contacts != 0 and any(trade.may_approach(state, partner) for partner in range(state.seats))
    if not has_pawns:
        return False
    if phase == HARVEST:
        return harvest.next_cell(state) != NONE
    return building.add_purchases(state, None) if phase == BUILDING else growth.open_turn(state)


def end_round(state: FloodsState) -> None:
    nature.regrow(state)
    nature.flood(state)
    if state.level == LAST_LEVEL:
        state.phase = ENDED
        state.tell("ended")
    else:
        state.round += 1
        state.phase = MOVEMENT
        movement.fix_slaves(state)
        if state.events is not None:
            state.tell("round_began", state.round, state.first_player(), nature.gauge(state, state.level), state.level)
    state.turn = state.first_player()


def run_on(state: FloodsState) -> None:
    """From the start of a turn, or of a phase with no turns, to the next decision or the end."""
    while state.phase != ENDED:
        if state.phase == COMBAT:
            combat.fight(state)
            state.phase = HARVEST
            state.turn = state.first_player()
        elif state.phase == NATURE:
            end_round(state)
        elif open_turn(state):
            state.to_move = state.turn
            return
        else:
            pass_on(state)
    state.to_move = OVER
