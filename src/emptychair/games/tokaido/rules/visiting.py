"""What a Pilgrim does at a station, the Wave tiles included."""

from mypy_extensions import i64

from emptychair.engine.bits import has
from emptychair.games.tokaido.rules import trading
from emptychair.games.tokaido.rules.constants import (
    BOARD,
    BOARD_COMES_FIRST,
    CHOOSING_SIDE,
    COASTAL,
    GARDEN,
    HOT_SPRING,
    NONE,
    NOT_NOW,
    TEMPLE,
    TILE_HELD,
    WAVING,
)
from emptychair.games.tokaido.rules.rows import part, tiles_of, with_part
from emptychair.games.tokaido.rules.state import TokaidoState


def visit(state: TokaidoState, station: i64) -> None:
    """What a station gives a Pilgrim (TOK-22)."""
    setup, player = state.setup, state.player(state.mover)
    kind = setup.kinds[station]
    if kind == TEMPLE and player.temple < setup.last_temple:
        player.temple += 1
        state.log.counted(state.mover, kind, player.temple, player.garden)
    elif kind == GARDEN and player.garden < setup.last_garden:
        player.garden += 1
        state.log.counted(state.mover, kind, player.garden, player.temple)
    elif kind == COASTAL:
        price = state.price_in(station)
        state.log.was_paid(state.mover, price)
        trading.gain_coins(state, price)
    elif kind == HOT_SPRING and state.spring != state.mover:
        state.log.took_spring(state.mover, state.spring)
        state.spring = state.mover
    else:
        state.log.gained_nothing(state.mover, kind)


def waves_on_offer(state: TokaidoState) -> i64:
    """Any tile that the mover lacks, from the board or from the opponent (TOK-25)."""
    on_board = tiles_of(state.holders, BOARD)
    if on_board != 0 and state.setup.waves_board_first:
        return on_board
    return on_board | tiles_of(state.holders, 1 - state.mover)


def obstacle(state: TokaidoState, tile: i64) -> i64:
    if state.stage != WAVING:
        return NOT_NOW
    if has(waves_on_offer(state), tile):
        return NONE
    return TILE_HELD if part(state.holders, tile) == state.mover else BOARD_COMES_FIRST


def take_wave(state: TokaidoState, tile: i64) -> None:
    state.log.took_wave(state.mover, tile, part(state.holders, tile))
    state.holders = with_part(state.holders, tile, state.mover)
    if state.setup.choose_wave_side and not state.is_automa(state.mover):
        state.tile = tile
        state.ask(CHOOSING_SIDE, state.mover)
    else:
        trading.shed_wares(state)


def choose_side(state: TokaidoState, side: i64) -> None:
    state.sides = with_part(state.sides, state.tile, side)
    state.log.chose_side(state.mover, side)
    trading.shed_wares(state)
