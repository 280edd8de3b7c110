"""The round: whose turn it is, what they may do, and what runs by itself (FLO-18 to FLO-20)."""

from mypy_extensions import i64

from emptychair.engine.core import OVER, Moves
from emptychair.games.floods.rules import building, combat, growth, harvest, land, movement, nature, trade
from emptychair.games.floods.rules.actions import (
    DO_ACCEPT,
    DO_BIRTH,
    DO_BUILD,
    DO_COUNT,
    DO_DONE,
    DO_HARVEST,
    DO_MOVE,
    DO_OFFER,
    DO_PAY,
    DO_REFUSE,
    DO_TRADE,
    DO_UNITS,
    first_of,
    second_of,
    third_of,
    verb_of,
)
from emptychair.games.floods.rules.constants import (
    BOATS,
    BUILDING,
    COMBAT,
    ENDED,
    GROWTH,
    HARVEST,
    LAST_LEVEL,
    MOVEMENT,
    NATURE,
    NONE,
    TRADE,
    TURN_START,
    UNDER_WAY,
    WARRIORS,
    WORKERS,
)
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import own


def list_actions(state: FloodsState, moves: Moves) -> None:
    phase = state.phase
    if phase == MOVEMENT:
        movement.list_actions(state, moves)
    elif phase == HARVEST:
        harvest.list_actions(state, moves)
    elif phase == TRADE:
        trade.list_actions(state, moves)
    elif phase == BUILDING:
        building.list_actions(state, moves)
    elif phase == GROWTH:
        growth.list_actions(state, moves)
    else:
        raise ValueError(f"The phase {phase} has no decisions.")


def allowed_actions(state: FloodsState) -> list[int]:
    """All that the rules allow, even to an automa, for code that need not be fast."""
    moves = Moves()
    list_actions(state, moves)
    return moves.as_list()


def apply(state: FloodsState, action: i64) -> None:
    verb, first = verb_of(action), first_of(action)
    if verb == DO_DONE:
        finish(state)
        return
    state.stage = UNDER_WAY
    if verb == DO_MOVE:
        movement.begin_move(state, action)
    elif verb == DO_COUNT:
        movement.move(state, first)
    elif verb == DO_HARVEST:
        harvest.harvest(state, first, second_of(action), third_of(action))
    elif verb == DO_TRADE:
        trade.approach(state, first)
    elif verb == DO_OFFER:
        trade.name_kinds(state, action)
    elif verb == DO_UNITS:
        trade.name_units(state, action)
    elif verb in (DO_ACCEPT, DO_REFUSE):
        trade.answer(state, verb == DO_ACCEPT)
    elif verb == DO_PAY:
        building.pay(state, first)
    elif verb == DO_BUILD:
        building.build(state, first, second_of(action))
    elif verb == DO_BIRTH:
        growth.bear(state, first, 1)
    else:
        raise ValueError(f"No rule plays the verb {verb}.")


def finish(state: FloodsState) -> None:
    if state.stage == TURN_START:
        state.log.passed(state.turn, state.phase)
    end_turn(state)
    run_on(state)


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
        return trade.open_turn(state, has_pawns)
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
        state.log.ended()
    else:
        state.round += 1
        state.phase = MOVEMENT
        movement.fix_slaves(state)
        if state.events is not None:
            state.log.round_began(state.round, state.first_player(), nature.gauge(state, state.level), state.level)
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
