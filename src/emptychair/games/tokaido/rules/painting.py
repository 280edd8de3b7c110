"""What an Artist does in an area: painting, or giving a painting."""

from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.engine.core import CHANCE
from emptychair.games.tokaido.rules import rounds, travel
from emptychair.games.tokaido.rules.constants import (
    ARTIST,
    INSPIRED,
    NONE,
    NONE_FACE_UP,
    NOT_NOW,
    PAINTING,
    PROFICIENT,
    REVEALING,
    WRONG_SYMBOL,
)
from emptychair.games.tokaido.rules.rows import one, row_total
from emptychair.games.tokaido.rules.state import TokaidoState


def paintings_turned(state: TokaidoState, area: i64) -> i64:
    """One for each other character in or round the area, or as many as remain (TOK-35)."""
    player = state.player(state.mover)
    count = travel.onlookers(state.setup, area, player.places, state.player(1 - state.mover).places)
    if state.side_held(state.mover, ARTIST) == PROFICIENT:
        count += 1
    return min(count, row_total(player.face_down))


def paint(state: TokaidoState) -> None:
    state.left = paintings_turned(state, state.here())
    state.log.painted(state.mover, state.here(), state.left)
    keep_revealing(state)


def reveal(state: TokaidoState, symbol: i64) -> None:
    player = state.player(state.mover)
    player.face_down -= one(symbol)
    player.turn_up(symbol)
    state.left -= 1
    state.log.revealed(state.mover, symbol, player.given + player.shown)
    keep_revealing(state)


def keep_revealing(state: TokaidoState) -> None:
    if state.left > 0:
        state.ask(REVEALING, CHANCE)
    else:
        rounds.finish_action(state)


def can_give(state: TokaidoState, origin: i64, steps: i64, area: i64) -> bool:
    """The lowest face-up painting must show the area's symbol, or with Inspired any on the way (TOK-36, TOK-26)."""
    player = state.player(state.mover)
    symbols: i64 = 1 << state.setup.symbols[area]
    if state.side_held(state.mover, ARTIST) == INSPIRED:
        symbols |= state.setup.symbols_passed(origin, steps, area)
    return player.shown > 0 and has(symbols, player.painting(0))


def obstacle_to_giving(state: TokaidoState) -> i64:
    if state.stage != PAINTING:
        return NOT_NOW
    if can_give(state, state.origin, state.steps(), state.here()):
        return NONE
    return WRONG_SYMBOL if state.player(state.mover).shown else NONE_FACE_UP


def give(state: TokaidoState) -> None:
    player = state.player(state.mover)
    symbol = player.painting(0)
    player.give_painting()
    state.log.gave(state.mover, symbol, player.given, state.here())
    rounds.finish_action(state)
