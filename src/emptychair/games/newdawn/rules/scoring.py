"""Agendas, victory cards and the winner."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits, lowest_bit
from emptychair.games.newdawn.rules import cards, frames, ground, industry
from emptychair.games.newdawn.rules.constants import NONE
from emptychair.games.newdawn.rules.sets import only
from emptychair.games.newdawn.rules.state import DawnState


def deck_for(agenda: i64) -> i64:
    """The deck whose wonders an agenda counts, or NONE."""
    if agenda == cards.AESTHETIC:
        return 0
    if agenda == cards.SCHOLARLY:
        return 1
    if agenda == cards.MONEY_GRUBBER:
        return 2
    return 3 if agenda == cards.PARANOID else NONE


def progress(state: DawnState, seat: i64, agenda: i64) -> i64:
    """What an agenda counts (DAWN-202 to DAWN-206). It is met at its goal."""
    player = state.players[seat]
    if agenda == cards.CIVILIZED:
        return player.cities
    if agenda == cards.EXPLORER:
        return player.rim
    if agenda == cards.WARMONGER:
        return state.setup.goals[agenda] if player.beat_capital else count_bits(player.conquests)
    if agenda == cards.TECHNOPHILE:
        return player.peak
    if agenda == cards.POPULOUS:
        return ground.mature_cities(state, seat)
    if agenda == cards.PRESERVATIONIST:
        return count_bits(player.naturals)
    return count_bits(industry.in_deck(player.powers, deck_for(agenda)))


def is_met(state: DawnState, seat: i64, agenda: i64) -> bool:
    goal = state.setup.goals[agenda]
    if agenda == cards.POPULOUS and state.players[seat].cities < goal:
        return False
    return progress(state, seat, agenda) >= goal


def claim_agendas(state: DawnState) -> None:
    """Meeting either agenda claims its card for good (DAWN-207, DAWN-208)."""
    state.changed = False
    for seat in range(state.seats):
        player = state.players[seat]
        unclaimed = state.victory_cards & ~player.claims
        while unclaimed:
            card = lowest_bit(unclaimed)
            unclaimed &= unclaimed - 1
            first_is_met = is_met(state, seat, 2 * card)
            if first_is_met or is_met(state, seat, 2 * card + 1):
                player.claims |= only(card)
                state.log.claimed(seat, 2 * card + (0 if first_is_met else 1))
                if state.stock(seat) < 0:
                    state.push(frames.FREE_MARKER, seat)


def standing(state: DawnState, seat: i64) -> i64:
    """0 without every card; else more for more wonders, and then for more spaces (DAWN-209)."""
    player = state.players[seat]
    if player.claims != state.victory_cards:
        return 0
    return 100 * player.wonder_count() + player.cities + player.tokens


def has_won(state: DawnState, seat: i64) -> bool:
    """Players who are level share the win (DAWN-210)."""
    own = standing(state, seat)
    best: i64 = 1
    for rival in range(state.seats):
        best = max(best, standing(state, rival))
    return own == best
