"""A turn: take a die, move that character, act where it stops, and perhaps repeat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER
from emptychair.games.tokaido import automa, scoring
from emptychair.games.tokaido.pieces import (
    ALL_DICE,
    BOARD,
    CHOOSING_SIDE,
    COASTAL,
    DO_DRAW,
    DO_FLIP,
    DO_GIVE,
    DO_MOVE,
    DO_PAINT,
    DO_REPEAT,
    DO_RETURN,
    DO_REVEAL,
    DO_SELL,
    DO_TAKE,
    DO_WAVE,
    DRAWING,
    ENDED,
    FIRST_AREA,
    GARDEN,
    HOT_SPRING,
    MOUNTAIN,
    MOVING,
    NONE,
    PAINTING,
    PILGRIM,
    PRICES,
    REPEATING,
    RETURNING,
    REVEALING,
    SEASHORE,
    SELLING,
    TAKING,
    TEMPLE,
    VERB_STEP,
    WAVING,
    one,
    part,
    with_part,
)
from emptychair.games.tokaido.rules import chance, choices

if TYPE_CHECKING:
    from emptychair.games.tokaido.state import TokaidoState


def apply(state: TokaidoState, action: i64) -> None:
    number = action & (VERB_STEP - 1)
    verb = action - number
    if verb == DO_TAKE:
        take_die(state, number)
    elif verb == DO_MOVE:
        move(state, number)
    elif verb == DO_DRAW:
        draw(state, number)
    elif verb == DO_RETURN:
        state.player(state.to_move).wares -= one(number)
        state.tell("returned", state.to_move, number, choices.ware_limit(state, state.to_move))
        shed_wares(state)
    elif verb == DO_PAINT:
        paint(state)
    elif verb == DO_REVEAL:
        reveal(state, number)
    elif verb == DO_GIVE:
        give(state)
    elif verb == DO_SELL:
        sell(state, number)
    elif verb == DO_WAVE:
        take_wave(state, number)
    elif verb == DO_FLIP:
        state.sides = with_part(state.sides, state.tile, number)
        state.tell("chose_side", state.mover, number)
        shed_wares(state)
    elif verb == DO_REPEAT:
        state.spring = BOARD
        state.may_repeat = False
        state.tell("repeated", state.mover, state.character, state.steps())
        set_out(state)
    else:
        state.tell("kept_spring", state.mover)
        end_turn(state)


def ask(state: TokaidoState, stage: i64, who: i64) -> None:
    state.stage = stage
    state.to_move = who


def take_die(state: TokaidoState, character: i64) -> None:
    state.available &= ~(1 << character)
    state.character = character
    # A token taken during this turn cannot be spent in it (TOK-24).
    state.may_repeat = state.spring == state.mover
    state.tell("took_die", state.mover, character, state.steps())
    set_out(state)


def set_out(state: TokaidoState) -> None:
    """A character with no legal move stays put and does not act (TOK-19)."""
    if state.character == PILGRIM or choices.destinations(state, state.character, state.steps()) != 0:
        ask(state, MOVING, state.mover)
    else:
        state.tell("stuck", state.mover, state.character, state.here())
        finish_action(state)


def move(state: TokaidoState, place: i64) -> None:
    player = state.player(state.mover)
    state.origin = state.here()
    player.places = with_part(player.places, state.character, place)
    state.tell("moved", state.mover, state.character, place)
    kind = state.setup.kinds[place]
    if kind == SEASHORE and choices.waves_on_offer(state) != 0:
        ask(state, WAVING, state.mover)
    elif state.is_automa(state.mover):
        automa.arrive(state, place)
        finish_action(state)
    elif place >= FIRST_AREA:
        ask(state, PAINTING, state.mover)
    elif state.character == PILGRIM:
        visit(state, place)
        finish_action(state)
    elif kind == MOUNTAIN:
        state.left = choices.wares_drawn(state, place)
        keep_drawing(state)
    elif choices.saleable(state, place) > 0:
        ask(state, SELLING, state.mover)
    else:
        state.tell("had_nothing_to_sell", state.mover, place)
        finish_action(state)


def visit(state: TokaidoState, station: i64) -> None:
    """What a station gives a Pilgrim (TOK-22)."""
    setup, player = state.setup, state.player(state.mover)
    kind = setup.kinds[station]
    if kind == TEMPLE and player.temple < setup.last_temple:
        player.temple += 1
        state.tell("counted", state.mover, kind, player.temple, player.garden)
    elif kind == GARDEN and player.garden < setup.last_garden:
        player.garden += 1
        state.tell("counted", state.mover, kind, player.garden, player.temple)
    elif kind == COASTAL:
        price = state.boutiques[station] % PRICES
        state.tell("was_paid", state.mover, price)
        gain_coins(state, price)
    elif kind == HOT_SPRING and state.spring != state.mover:
        state.tell("took_spring", state.mover, state.spring)
        state.spring = state.mover
    else:
        state.tell("gained_nothing", state.mover, kind)


def gain_coins(state: TokaidoState, coins: i64) -> None:
    """Ten coins turn into a gold slab at once, until there are six (TOK-31)."""
    player = state.player(state.mover)
    player.coins += coins
    while player.coins >= state.setup.slab_price and player.slabs < state.setup.last_slab():
        player.coins -= state.setup.slab_price
        player.slabs += 1
        state.tell("made_slab", state.mover, player.slabs, player.coins)


def take_wave(state: TokaidoState, tile: i64) -> None:
    state.tell("took_wave", state.mover, tile, part(state.holders, tile))
    state.holders = with_part(state.holders, tile, state.mover)
    if state.setup.choose_wave_side and not state.is_automa(state.mover):
        state.tile = tile
        ask(state, CHOOSING_SIDE, state.mover)
    else:
        shed_wares(state)


def draw(state: TokaidoState, ware: i64) -> None:
    state.player(state.mover).wares += one(ware)
    state.left -= 1
    state.tell("drew", state.mover, ware)
    keep_drawing(state)


def keep_drawing(state: TokaidoState) -> None:
    if state.left > 0:
        ask(state, DRAWING, CHANCE)
    else:
        shed_wares(state)


def shed_wares(state: TokaidoState) -> None:
    seat = choices.overloaded(state)
    if seat == NONE:
        finish_action(state)
    else:
        ask(state, RETURNING, seat)


def sell(state: TokaidoState, count: i64) -> None:
    town = state.here()
    coins = count * choices.sale_price(state, state.mover, town)
    state.player(state.mover).wares -= count * one(state.boutiques[town] // PRICES)
    state.tell("sold", state.mover, count, town, coins)
    gain_coins(state, coins)
    finish_action(state)


def paint(state: TokaidoState) -> None:
    state.left = choices.paintings_turned(state, state.here())
    state.tell("painted", state.mover, state.here(), state.left)
    keep_revealing(state)


def reveal(state: TokaidoState, symbol: i64) -> None:
    player = state.player(state.mover)
    player.face_down -= one(symbol)
    player.turn_up(symbol)
    state.left -= 1
    state.tell("revealed", state.mover, symbol, player.given + player.shown)
    keep_revealing(state)


def keep_revealing(state: TokaidoState) -> None:
    if state.left > 0:
        ask(state, REVEALING, CHANCE)
    else:
        finish_action(state)


def give(state: TokaidoState) -> None:
    player = state.player(state.mover)
    player.given += 1
    state.tell("gave", state.mover, player.painting(0), player.given, state.here())
    player.face_up >>= 2
    player.shown -= 1
    finish_action(state)


def finish_action(state: TokaidoState) -> None:
    if state.may_repeat:
        ask(state, REPEATING, state.mover)
    else:
        end_turn(state)


def end_turn(state: TokaidoState) -> None:
    """The leader takes the first die and the last, and the lead alternates (TOK-17, TOK-37)."""
    if state.available != 0:
        state.mover = 1 - state.mover
        ask(state, TAKING, state.mover)
        return
    state.dice = 0
    state.column = NONE
    if scoring.end_is_triggered(state):
        ask(state, ENDED, OVER)
        state.tell("ended")
        return
    state.next_round()
    state.leader = 1 - state.leader
    state.mover = state.leader
    state.available = ALL_DICE
    state.tell("led", state.leader, state.round)
    chance.prepare(state)
