"""What the fitted evaluator sees: the boards, the race to end the game, and what the dice offer now and next."""

import math
from typing import Final

from mypy_extensions import i64

from emptychair.engine.bits import lowest_bit
from emptychair.engine.features import Features, between
from emptychair.games.tokaido.ai import evaluator
from emptychair.games.tokaido.rules import rank_tracks, scoring, trading, travel
from emptychair.games.tokaido.rules.constants import (
    ADVANCE,
    ARTIST,
    AUTOMA,
    CHARACTERS,
    COASTAL,
    DRAWING,
    FACES,
    FIRST_MOUNTAIN,
    GARDEN,
    HOT_SPRING,
    INSPIRED,
    MERCHANT,
    NO_SIDE,
    NOTHING,
    PERSON,
    PILGRIM,
    PIPS,
    PRICES,
    REVEALING,
    SEASHORE,
    SPACES,
    TEMPLE,
    WARES,
    WAVE_TILE,
)
from emptychair.games.tokaido.rules.rows import part, row_total
from emptychair.games.tokaido.rules.state import TokaidoState

# How many features each kind of seat has.
PERSON_FEATURES: Final = 56
AUTOMA_FEATURES: Final = 32


def describe(state: TokaidoState, seat: i64, rival: i64, row: Features) -> None:
    rounds = min(evaluator.rounds_to_finish(state, 0), evaluator.rounds_to_finish(state, 1))
    row.certainty = 2.0 / math.sqrt(rounds + 2.0)
    row.add(rounds)
    row.add(1.0 / (1.0 + rounds))
    row.add_flag(scoring.end_is_triggered(state))
    row.add_flag(state.in_turn())
    row.add_flag(state.may_repeat and state.in_turn())
    row.add_members(state.available if is_rolled(state) else 0, CHARACTERS)
    describe_seat(state, seat, rounds, row)
    describe_seat(state, rival, rounds, row)


def is_rolled(state: TokaidoState) -> bool:
    """Only the dice that are left count, since a position does not hold the numbers of the others."""
    for die in range(i64(CHARACTERS)):
        if state.is_available(die) and part(state.dice, die) == 0:
            return False
    return True


def describe_seat(state: TokaidoState, seat: i64, rounds: float, row: Features) -> None:
    row.add_count(scoring.total(state, seat))
    row.add_count(evaluator.turns_in_hand(state, seat))
    row.add(evaluator.rounds_to_finish(state, seat))
    if state.is_automa(seat):
        row.skip(PERSON_FEATURES)
        describe_automa(state, rounds, row)
    else:
        row.add(evaluator.person_outlook(state, seat, rounds))
        soon = rounds / (rounds + 3.0)
        describe_pilgrim(state, seat, soon, row)
        describe_merchant(state, seat, soon, row)
        describe_artist(state, seat, soon, row)
        for character in range(i64(CHARACTERS)):
            side = state.side_held(seat, character)
            row.add_choice(-1 if side == NO_SIDE else side & 1, 2, soon)
        row.add(soon if state.spring == seat else 0.0)
        row.add_flag(state.spring == seat)
        row.skip(AUTOMA_FEATURES)


def die_to_take(state: TokaidoState, seat: i64, character: i64) -> i64:
    """The number on a die that the seat may yet take in this round, or 0."""
    if not (state.available >> character) & 1 or evaluator.turns_in_hand(state, seat) == 0:
        return 0
    return part(state.dice, character)


def stops(state: TokaidoState, seat: i64, character: i64, steps: i64) -> i64:
    if steps == 0:
        return 0
    own, other = state.player(seat).places, state.player(1 - seat).places
    return travel.stops(state.setup, character, steps, state.side_held(seat, character), own, other)


def kinds_among(state: TokaidoState, places: i64) -> i64:
    kinds: i64 = 0
    while places:
        kinds |= 1 << state.setup.kinds[lowest_bit(places)]
        places &= places - 1
    return kinds


def describe_pilgrim(state: TokaidoState, seat: i64, soon: float, row: Features) -> None:
    setup, player = state.setup, state.player(seat)
    row.add_count(player.temple * player.garden)
    row.add(soon * float(player.temple))
    row.add(soon * float(player.garden))
    row.add_flag(player.temple == setup.last_temple - 1)
    row.add_flag(player.garden == setup.last_garden - 1)
    now = kinds_among(state, stops(state, seat, PILGRIM, die_to_take(state, seat, PILGRIM)))
    row.add_members(now, SEASHORE + 1)
    row.add_count(((now >> TEMPLE) & 1) * player.garden + ((now >> GARDEN) & 1) * player.temple)

    # How many faces of the next roll reach each kind of station, six bits for each.
    faces: i64 = 0
    kinds: i64 = 0
    for face in range(i64(FACES)):
        if face == 0 or setup.faces[face] != setup.faces[face - 1]:
            kinds = kinds_among(state, stops(state, seat, PILGRIM, setup.faces[face]))
        for kind in range(i64(SEASHORE + 1)):
            faces += ((kinds >> kind) & 1) << (6 * kind)
    row.add(soon * float((faces >> (6 * COASTAL)) & 63))
    row.add(soon * float(((faces >> (6 * TEMPLE)) & 63) * (player.garden + 1)))
    row.add(soon * float(((faces >> (6 * GARDEN)) & 63) * (player.temple + 2)))
    row.add(soon * float((faces >> (6 * HOT_SPRING)) & 63))
    row.add(soon * float((faces >> (6 * SEASHORE)) & 63))
    # Some stretches of the coast are richer than others.
    row.add_choice(9 * player.place(PILGRIM) // setup.ring, 9, soon)


def best_sale(state: TokaidoState, seat: i64, places: i64) -> i64:
    wares = state.player(seat).wares
    best: i64 = 0
    places &= (1 << i64(FIRST_MOUNTAIN)) - 1
    while places and wares:
        town = lowest_bit(places)
        places &= places - 1
        if state.boutiques[town] >= 0:
            best = max(best, part(wares, state.boutiques[town] // PRICES) * trading.sale_price(state, seat, town))
    return best


def best_draw(state: TokaidoState, places: i64) -> i64:
    best: i64 = 0
    places &= -1 << i64(FIRST_MOUNTAIN)
    while places:
        best = max(best, state.setup.draws[lowest_bit(places)])
        places &= places - 1
    return best


def describe_merchant(state: TokaidoState, seat: i64, soon: float, row: Features) -> None:
    setup, player = state.setup, state.player(seat)
    slabs = float(evaluator.money(state, seat)) / float(setup.slab_price)
    points = between(setup.slab_points, 0, setup.last_slab(), slabs)
    row.add(soon * points)
    row.add(soon * (points - float(setup.slab_points[player.slabs])))
    row.add_count(player.coins)
    row.add(max(0.0, slabs + 2.0 - float(setup.last_slab())))
    held = row_total(player.wares)
    drawing = state.left if seat == state.mover and state.stage == DRAWING else i64(0)
    most: i64 = 0
    for ware in range(i64(WARES)):
        most = max(most, part(player.wares, ware))
    row.add(soon * float(held))
    row.add(soon * float(most))
    row.add(soon * float(part(player.wares, 0) - part(player.wares, WARES - 1)))
    row.add(soon * float(drawing))
    room = max(trading.ware_limit(state, seat) - held - drawing, 0)
    row.add(soon * float(room))
    now = stops(state, seat, MERCHANT, die_to_take(state, seat, MERCHANT))
    row.add_count(best_sale(state, seat, now))
    row.add_count(min(best_draw(state, now), room + 1))
    sales: i64 = 0
    draws: i64 = 0
    for steps in range(1, i64(4)):
        reach = setup.reach[PIPS * player.place(MERCHANT) + steps]
        sales += best_sale(state, seat, reach)
        draws += min(best_draw(state, reach), room + 1)
    row.add(soon * float(sales))
    row.add(soon * float(draws))


def describe_artist(state: TokaidoState, seat: i64, soon: float, row: Features) -> None:
    setup, player = state.setup, state.player(seat)
    shown = player.shown + (state.left if seat == state.mover and state.stage == REVEALING else 0)
    gift = float(setup.gift_points[min(player.given + 1, setup.last_gift())] - setup.gift_points[player.given])
    row.add(soon * float(setup.gift_points[player.given]))
    row.add(soon * float(player.given))
    row.add_count(max(0, player.given + 3 - setup.last_gift()))
    row.add(soon * float(shown))
    row.add(soon * gift if shown else 0.0)
    wanted = setup.areas_showing[player.painting(0)] if player.shown else i64(0)
    if player.shown and state.side_held(seat, ARTIST) == INSPIRED:
        row.add(soon * gift)
    else:
        row.skip(1)
    faces: i64 = 0
    for face in range(i64(FACES)):
        faces += 1 if setup.reach[PIPS * player.place(ARTIST) + setup.faces[FACES * ARTIST + face]] & wanted else 0
    row.add(soon * gift * float(faces))
    steps = die_to_take(state, seat, ARTIST)
    now = stops(state, seat, ARTIST, steps)
    gives = now & wanted != 0
    crowd: i64 = 0
    while now:
        area = lowest_bit(now)
        now &= now - 1
        crowd = max(crowd, travel.onlookers(setup, area, player.places, state.player(1 - seat).places))
        if wanted and state.side_held(seat, ARTIST) == INSPIRED:
            gives = gives or (setup.symbols_passed(player.place(ARTIST), steps, area) >> player.painting(0)) & 1 != 0
    row.add(gift if gives else 0.0)
    row.add(soon * float(min(crowd, row_total(player.face_down))))


def describe_automa(state: TokaidoState, rounds: float, row: Features) -> None:
    setup, hers, yours = state.setup, state.player(AUTOMA).places, state.player(PERSON).places
    tokens = state.player(AUTOMA).tokens
    ranks = rank_tracks.ranks_of(setup, tokens, state.holders)
    row.add(evaluator.automa_outlook(state, rounds))
    row.add(rounds * float(row_total(setup.paces)))
    for character in range(i64(CHARACTERS)):
        togo = part(setup.last_spaces, character) - part(tokens, character)
        row.add_count(part(ranks, character))
        row.add_count(togo)
        row.add(1.0 / float(1 + togo))
        further = rank_tracks.advanced(setup, character, tokens, state.holders)
        gain = part(rank_tracks.ranks_of(setup, further, state.holders), character) - part(ranks, character)
        holds = state.side_held(AUTOMA, character) != NO_SIDE
        row.add_flag(holds)
        row.add_flag(
            holds and rank_tracks.tile_space(setup, character, part(tokens, character)) == part(tokens, character) + 1
        )
        steps = die_to_take(state, AUTOMA, character)
        now = NOTHING if steps == 0 else prospect(state, character, steps, hers, yours)
        row.add_count(gain + 1 if now == ADVANCE else 0)
        row.add_flag(now == WAVE_TILE)
        advances: i64 = 0
        waves: i64 = 0
        for face in range(i64(FACES)):
            brings = prospect(state, character, setup.faces[FACES * character + face], hers, yours)
            advances += 1 if brings == ADVANCE else 0
            waves += 1 if brings == WAVE_TILE else 0
        row.add_count(advances * (gain + 1))
        row.add_count(waves)
        row.add_count(setup.numbers[SPACES * character + part(setup.last_spaces, character)] - part(ranks, character))


def prospect(state: TokaidoState, character: i64, steps: i64, hers: i64, yours: i64) -> i64:
    return rank_tracks.prospect(
        state.setup, travel.destination(state.setup, character, steps, hers, yours), state.holders
    )
