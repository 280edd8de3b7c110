"""How well a seat stands: the score that it is heading for, over the doubt that the rounds left allow."""

import math
from typing import Final

from mypy_extensions import i64

from emptychair.engine.core import OVER, Moves
from emptychair.engine.features import between
from emptychair.games.tokaido.rules import painting, rank_tracks, scoring, trading
from emptychair.games.tokaido.rules.actions import DO_GIVE, DO_PAINT, DO_SELL
from emptychair.games.tokaido.rules.constants import (
    ARTIST,
    CHARACTERS,
    CRAFTY,
    DRAWING,
    FACES,
    FIRST_MOUNTAIN,
    GARDEN,
    HASTY,
    INSPIRED,
    MERCHANT,
    MOVING,
    NO_SIDE,
    PAINTING,
    PILGRIM,
    PIPS,
    PRICES,
    REVEALING,
    ROBUST,
    SELLING,
    SPACES,
    TEMPLE,
    TRANQUIL,
    WAVING,
)
from emptychair.games.tokaido.rules.rows import part, row_total
from emptychair.games.tokaido.rules.state import TokaidoState

# The weights were tuned by playing `greedy` against itself and against Automa.

# How far a round takes a player who is racing to end the game. The fastest race gives the rounds left.
TEMPLE_PACE: Final = 0.39
GARDEN_PACE: Final = 0.22
COIN_PACE: Final = 2.8
GIFT_PACE: Final = 0.45
AUTOMA_PACE: Final = 0.46

# What is counted on from each round left.
TEMPLES_A_ROUND: Final = 0.28
GARDENS_A_ROUND: Final = 0.16
COINS_A_ROUND: Final = 0.4
GIFTS_A_ROUND: Final = 0.05
SPACES_A_ROUND: Final = 0.34

# What things are worth before they score: in coins, in gifts, or in points.
COINS_A_WARE: Final = 1.2
SHARE_OF_NEXT_SALE: Final = 0.65
COINS_NEAR_WARES: Final = 0.25
GIFTS_IF_ONE_SHOWS: Final = 0.25
GIFTS_A_PAINTING: Final = 0.23
GIFTS_IN_REACH: Final = 0.3
SHARE_OF_NEXT_STATION: Final = 0.5
POINTS_A_TURN: Final = 1.5
SPRING_POINTS: Final = 6.6
# With this many rounds left, those things count for half.
FADE: Final = 7.0

# For each round left: a Wave tile's points, and the spaces that one gains Automa.
HASTY_TILE: Final = 0.25
TRANQUIL_TILE: Final = 0.24
CRAFTY_TILE: Final = 0.27
ROBUST_TILE: Final = 0.07
PROFICIENT_TILE: Final = 0.06
INSPIRED_TILE: Final = 0.09
SPACES_A_TILE: Final = 0.03

# A lead of SPREAD * sqrt(rounds left + 2) points wins 73% of games.
SPREAD: Final = 2.2


def money(state: TokaidoState, seat: i64) -> i64:
    player = state.player(seat)
    return player.slabs * state.setup.slab_price + player.coins


def rounds_to_finish(state: TokaidoState, seat: i64) -> float:
    setup, player = state.setup, state.player(seat)
    if state.is_automa(seat):
        togo = setup.last_spaces - player.tokens
        return float(min(part(togo, PILGRIM), min(part(togo, MERCHANT), part(togo, ARTIST)))) / AUTOMA_PACE
    rounds = float(setup.last_temple - player.temple) / TEMPLE_PACE
    rounds = min(rounds, float(setup.last_garden - player.garden) / GARDEN_PACE)
    rounds = min(rounds, float(setup.last_gift() - player.given) / GIFT_PACE)
    return max(0.0, min(rounds, float(setup.last_slab() * setup.slab_price - money(state, seat)) / COIN_PACE))


def automa_outlook(state: TokaidoState, rounds: float) -> float:
    setup, tokens = state.setup, state.purple.tokens
    points = 0.0
    for character in range(i64(CHARACTERS)):
        space = float(rank_tracks.next_space(setup, character, part(tokens, character), state.holders))
        pace = SPACES_A_ROUND + (SPACES_A_TILE if state.side_held(1, character) != NO_SIDE else 0.0)
        start = SPACES * character
        points += between(setup.numbers, start, start + part(setup.last_spaces, character) + 1, space + pace * rounds)
    return points


def coins_in_sight(state: TokaidoState, seat: i64) -> float:
    """The wares held, with the best sale or draw that each face of the die would allow."""
    setup, player = state.setup, state.player(seat)
    held = row_total(player.wares)
    if seat == state.mover and state.stage == DRAWING:
        held += state.left
    limit = trading.ware_limit(state, seat)
    coins = COINS_A_WARE * float(min(held, limit))
    paths = PIPS * player.place(MERCHANT)
    previous: i64 = 0
    best = 0.0
    for face in range(i64(FACES)):
        steps = setup.faces[FACES * MERCHANT + face]
        if steps != previous:
            previous = steps
            reach = setup.reach[paths + steps]
            best = COINS_NEAR_WARES * float(min(max(limit - held, 0), 3)) if reach >> FIRST_MOUNTAIN else 0.0
            for town in setup.towns:
                if (reach >> town) & 1 and player.wares != 0 and state.boutiques[town] >= 0:
                    sale = part(player.wares, state.boutiques[town] // PRICES) * trading.sale_price(state, seat, town)
                    best = max(best, SHARE_OF_NEXT_SALE * float(sale))
        coins += best / float(FACES)
    if seat == state.mover and state.stage == DRAWING:
        coins += SHARE_OF_NEXT_SALE * float(min(state.left, max(limit - held + state.left, 0)))
    return coins


def gifts_in_sight(state: TokaidoState, seat: i64) -> float:
    """The paintings face up, with the chance that the next roll allows a gift."""
    setup, player = state.setup, state.player(seat)
    shown = player.shown + (state.left if seat == state.mover and state.stage == REVEALING else 0)
    if shown == 0:
        return 0.0
    gifts = GIFTS_IF_ONE_SHOWS + GIFTS_A_PAINTING * float(shown)
    if player.shown == 0:
        return gifts + GIFTS_IN_REACH / 2.0
    if state.side_held(seat, ARTIST) == INSPIRED:
        return gifts + GIFTS_IN_REACH * 0.8
    wanted = setup.areas_showing[player.painting(0)]
    for face in range(i64(FACES)):
        if setup.reach[PIPS * player.place(ARTIST) + setup.faces[FACES * ARTIST + face]] & wanted:
            gifts += GIFTS_IN_REACH / float(FACES)
    return gifts


def stations_in_sight(state: TokaidoState, seat: i64, temple: float, garden: float) -> float:
    """The mean points of the Pilgrim's next roll: a Temple is worth the Gardens, and a Garden the Temples."""
    setup, station = state.setup, state.player(seat).place(PILGRIM)
    points = 0.0
    for face in range(i64(FACES)):
        kind = setup.kinds[(station + setup.faces[face]) % setup.ring]
        points += garden if kind == TEMPLE else temple if kind == GARDEN else POINTS_A_TURN
    return points / float(FACES) - POINTS_A_TURN


def tile_worth(side: i64) -> float:
    if side == NO_SIDE:
        return 0.0
    if side <= TRANQUIL:
        return HASTY_TILE if side == HASTY else TRANQUIL_TILE
    if side <= ROBUST:
        return CRAFTY_TILE if side == CRAFTY else ROBUST_TILE
    return INSPIRED_TILE if side == INSPIRED else PROFICIENT_TILE


def person_outlook(state: TokaidoState, seat: i64, rounds: float) -> float:
    setup, player = state.setup, state.player(seat)
    soon = rounds / (rounds + FADE)
    temple = min(float(player.temple) + TEMPLES_A_ROUND * rounds, float(setup.last_temple))
    garden = min(float(player.garden) + GARDENS_A_ROUND * rounds, float(setup.last_garden))
    # Coins short of a slab count only while there is time to make up the rest.
    coins = min(1.0, rounds) * float(player.coins) + soon * coins_in_sight(state, seat) + COINS_A_ROUND * rounds
    slabs = float(player.slabs) + coins / float(setup.slab_price)
    gifts = float(player.given) + soon * gifts_in_sight(state, seat) + GIFTS_A_ROUND * rounds
    points = temple * garden + between(setup.slab_points, 0, setup.last_slab(), slabs)
    points += between(setup.gift_points, 0, setup.last_gift(), gifts)
    points += soon * SHARE_OF_NEXT_STATION * stations_in_sight(state, seat, temple, garden)
    for character in range(i64(CHARACTERS)):
        points += rounds * tile_worth(state.side_held(seat, character))
    points += SPRING_POINTS * soon if state.spring == seat else 0.0
    return points + 0.001 * float(player.coins)


def evaluate(state: TokaidoState, seat: i64) -> float:
    if state.stage == SELLING or state.stage == PAINTING:
        after = state.clone()
        after.apply(plain_choice(state))
        return evaluate(after, seat)
    if state.to_move == OVER:
        return float(scoring.total(state, seat)) / SPREAD
    rounds = min(rounds_to_finish(state, 0), rounds_to_finish(state, 1))
    points = automa_outlook(state, rounds) if state.is_automa(seat) else person_outlook(state, seat, rounds)
    points += POINTS_A_TURN * float(turns_in_hand(state, seat))
    return points / (SPREAD * math.sqrt(rounds + 2.0))


def turns_in_hand(state: TokaidoState, seat: i64) -> i64:
    """The moves that the seat has still to make in this round."""
    dice = (state.available & 1) + ((state.available >> 1) & 1) + (state.available >> 2)
    turns = (dice + 1) // 2 if seat == state.leader else dice // 2
    return turns + (1 if seat == state.mover and (state.stage == MOVING or state.stage == WAVING) else 0)


def plain_choice(state: TokaidoState) -> i64:
    """Sell everything; give a painting if that is allowed."""
    if state.stage == SELLING:
        return DO_SELL + trading.saleable(state, state.here())
    return DO_GIVE if painting.can_give(state, state.origin, state.steps(), state.here()) else DO_PAINT


def quick_action(state: TokaidoState, moves: Moves) -> i64:
    """The action after which its player stands best."""
    if state.stage == SELLING or state.stage == PAINTING:
        return plain_choice(state)
    state.list_moves(moves)
    best = moves.actions[0]
    best_worth = -math.inf
    for index in range(moves.count if moves.count > 1 else 0):
        after = state.clone()
        after.apply(moves.actions[index])
        worth = evaluate(after, state.to_move) - evaluate(after, 1 - state.to_move)
        if worth > best_worth:
            best, best_worth = moves.actions[index], worth
    return best
