"""What the Automated Player prefers. components.py has the names by which data lists these."""

from typing import Final

# Of a space.
NATURAL_WONDER: Final = 0
RESOURCE: Final = 1
BARBARIAN_HOME: Final = 2
BESIDE_A_PRIZE: Final = 3
BESIDE_MOST_CITIES: Final = 4
NEAREST_MATURITY: Final = 5
BESIDE_A_RIVAL: Final = 6
HIGHEST_DIFFICULTY: Final = 7
BEST_DEFENCE: Final = 8
BESIDE_MOST_PRIZES: Final = 9
BESIDE_A_WONDER: Final = 10
BESIDE_A_CITY: Final = 11
HOLDS_NOTHING: Final = 12
BESIDE_FEWEST_CITIES: Final = 13

# Of a goal or a target.
NEW_CITY_STATE: Final = 14
RIVAL_CITY: Final = 15
NEAREST_GOAL: Final = 16
BARBARIAN: Final = 17
WEAK_CITY: Final = 18
CITY_STATE: Final = 19
NEAREST_TARGET: Final = 20
WEAKEST: Final = 21
CLOSEST_TO_GOAL: Final = 22

# Of a card, a wonder or a payment.
LOWEST_LEVEL: Final = 23
HIGHEST_SLOT: Final = 24
LEAST_TRADE: Final = 25
AGENDA: Final = 26
CHEAPEST: Final = 27
PAY_NATURAL_WONDER: Final = 28
PAY_TRADE: Final = 29
FIRST_CARAVAN: Final = 30
