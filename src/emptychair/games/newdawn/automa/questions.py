"""The measures that a design can ask for. Most are the printed preferences, as plain counts."""

from typing import Final

from mypy_extensions import i64

from emptychair.games.newdawn.automa import choices, deciding, measures
from emptychair.games.newdawn.rules import actions, cards, combat
from emptychair.games.newdawn.rules.state import DawnState

# They follow the numbers in choices.py.
ATTACK_MARGIN: Final = 40
CITIES_BUILT: Final = 41
TOKENS_IN_STOCK: Final = 42


def measure_of(state: DawnState, measure: i64, action: i64) -> i64:
    frame = state.frame
    if measure == CITIES_BUILT:
        return state.players[frame.seat].cities
    if measure == TOKENS_IN_STOCK:
        return state.stock(frame.seat)
    verb, number = actions.split(action)
    if measure == ATTACK_MARGIN:
        return combat.attack_value(state, number, None) - combat.defence_value(state, number, None)
    if measure == choices.LEAST_TRADE and verb != actions.TRADE:
        return state.players[frame.seat].trade(actions.slot_of(number) if verb == actions.UPGRADE else number)
    if measure == choices.NEAREST_GOAL:
        return deciding.paths(state, frame)[number]
    if measure < choices.NEW_CITY_STATE:
        value = measures.of_space(state, frame.seat, measure, number)
    elif measure < choices.LOWEST_LEVEL:
        value = measures.of_target(state, frame.seat, measure, number, 0)
    elif number == actions.STORE and measure == choices.LOWEST_LEVEL and verb == actions.TRADE:
        value = 0
    else:
        value = measures.of_holding(state, frame, measure, verb, number)
    counts_from_one = measure == choices.LOWEST_LEVEL or measure == choices.HIGHEST_SLOT
    return min(abs(value) + 1, i64(cards.SLOTS)) if counts_from_one else abs(value)
