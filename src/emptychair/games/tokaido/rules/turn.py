"""The turn: what a person may play at each stage, and which rule plays each verb."""

from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.games.tokaido.rules import drafting, moving, painting, preparing, trading, visiting
from emptychair.games.tokaido.rules.actions import (
    DO_DEAL,
    DO_DONE,
    DO_DRAW,
    DO_FLIP,
    DO_GIVE,
    DO_LEAD,
    DO_MOVE,
    DO_ORDER,
    DO_PAINT,
    DO_REPEAT,
    DO_RETURN,
    DO_REVEAL,
    DO_ROLL,
    DO_SELL,
    DO_TAKE,
    DO_WAVE,
    split,
)
from emptychair.games.tokaido.rules.constants import (
    CHARACTERS,
    CHOOSING_SIDE,
    FLIPPING,
    MOVING,
    NONE,
    PAINTING,
    PIPS,
    REPEATING,
    RETURNING,
    SELLING,
    TAKING,
    WARES,
    WAVING,
)
from emptychair.games.tokaido.rules.state import TokaidoState


def add_each(moves: Moves, verb: i64, members: i64) -> None:
    """As `Moves.add_each`, but quick over the long gaps in a set of places."""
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
        add_each(moves, DO_MOVE, moving.destinations(state, state.character, state.steps()))
    elif stage == PAINTING:
        moves.add(DO_PAINT)
        if painting.obstacle_to_giving(state) == NONE:
            moves.add(DO_GIVE)
    elif stage == RETURNING:
        for ware in range(i64(WARES)):
            if trading.obstacle_to_returning(state, ware) == NONE:
                moves.add(DO_RETURN + ware)
    elif stage == SELLING:
        for count in range(trading.saleable(state, state.here()) + 1):
            moves.add(DO_SELL + count)
    elif stage == WAVING:
        add_each(moves, DO_WAVE, visiting.waves_on_offer(state))
    elif stage == CHOOSING_SIDE:
        moves.add(DO_FLIP + 2 * state.tile)
        moves.add(DO_FLIP + 2 * state.tile + 1)
    elif stage == REPEATING:
        moves.add(DO_REPEAT)
        moves.add(DO_DONE)
    else:
        raise ValueError(f"A person has nothing to choose at stage {stage}.")


def apply(state: TokaidoState, action: i64) -> None:
    verb, number = split(action)
    if verb == DO_TAKE:
        drafting.take_die(state, number)
    elif verb == DO_MOVE:
        moving.move(state, number)
    elif verb == DO_ROLL:
        preparing.roll(state, number // PIPS, number % PIPS)
    elif verb == DO_DRAW:
        trading.draw(state, number)
    elif verb == DO_RETURN:
        trading.return_ware(state, number)
    elif verb == DO_SELL:
        trading.sell(state, number)
    elif verb == DO_PAINT:
        painting.paint(state)
    elif verb == DO_REVEAL:
        painting.reveal(state, number)
    elif verb == DO_GIVE:
        painting.give(state)
    elif verb == DO_WAVE:
        visiting.take_wave(state, number)
    elif verb == DO_FLIP:
        if state.stage == FLIPPING:
            preparing.toss(state, number)
        else:
            visiting.choose_side(state, number)
    elif verb == DO_REPEAT:
        drafting.repeat(state)
    elif verb == DO_DONE:
        drafting.keep_token(state)
    elif verb == DO_ORDER:
        preparing.order(state, number // CHARACTERS, number % CHARACTERS)
    elif verb == DO_DEAL:
        preparing.deal(state, number)
    elif verb == DO_LEAD:
        preparing.lead(state, number)
    else:
        raise ValueError(f"No rule plays the verb {verb}.")
