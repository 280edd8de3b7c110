"""Focus cards, resources and agendas, and the powers that wonders, diplomacy cards and leaders give."""

from typing import Final

from mypy_extensions import i64

# A focus card is LEVELS * type + level, with levels from 0.
CULTURE: Final = 0
SCIENCE: Final = 1
ECONOMY: Final = 2
INDUSTRY: Final = 3
MILITARY: Final = 4
LEVELS: Final = 4
EARLY_EMPIRE: Final = 0
DRAMA_AND_POETRY: Final = 1
CIVIL_SERVICE: Final = 2
MASS_MEDIA: Final = 3
ASTROLOGY: Final = 4
MATHEMATICS: Final = 5
REPLACEABLE_PARTS: Final = 6
NUCLEAR_POWER: Final = 7
FOREIGN_TRADE: Final = 8
CURRENCY: Final = 9
STEAM_POWER: Final = 10
CAPITALISM: Final = 11
POTTERY: Final = 12
ANIMAL_HUSBANDRY: Final = 13
NATIONALISM: Final = 14
URBANIZATION: Final = 15
MASONRY: Final = 16
IRON_WORKING: Final = 17
MASS_PRODUCTION: Final = 18
FLIGHT: Final = 19
FOCUS_CARDS: Final = 20
SLOTS: Final = 5  # numbered from 0 in the code
LAST_SLOT: Final = 4
MOST_TRADE: Final = 3

TOKENS: Final = 31
CITIES: Final = 8
CARAVANS: Final = 3
BARBARIANS: Final = 9
RESOURCES: Final = 4
EACH_RESOURCE: Final = 8
NATURALS: Final = 8
ENVOY_COPIES: Final = 2

# A wonder is DECK_SIZE * deck + 2 * era + 0 or 1. The decks are culture, science, economy and military.
DECKS: Final = 4
DECK_SIZE: Final = 6
WHOLE_DECK: Final = 63
WONDERS: Final = 24
ALL_WONDERS: Final = (1 << WONDERS) - 1
STONEHENGE: Final = 0
HANGING_GARDENS: Final = 1
FORBIDDEN_CITY: Final = 2
CHICHEN_ITZA: Final = 3
SYDNEY_OPERA_HOUSE: Final = 4
EIFFEL_TOWER: Final = 5
ORACLE: Final = 6
PYRAMIDS: Final = 7
PORCELAIN_TOWER: Final = 8
POTALA_PALACE: Final = 9
OXFORD_UNIVERSITY: Final = 10
KREMLIN: Final = 11
COLOSSUS: Final = 12
GREAT_LIGHTHOUSE: Final = 13
GREAT_ZIMBABWE: Final = 14
MACHU_PICCHU: Final = 15
BIG_BEN: Final = 16
MARACANA: Final = 17
PETRA: Final = 18
TERRACOTTA_ARMY: Final = 19
ALHAMBRA: Final = 20
VENETIAN_ARSENAL: Final = 21
RUHR_VALLEY: Final = 22
PENTAGON: Final = 23

# A city-state, and its diplomacy card (an envoy, for short).
CARTHAGE: Final = 24
KUMASI: Final = 25
BRUSSELS: Final = 26
SEOUL: Final = 27
GENEVA: Final = 28
MOHENJO_DARO: Final = 29
BUENOS_AIRES: Final = 30
KABUL: Final = 31
CITY_STATES: Final = range(CARTHAGE, KABUL + 1)

AMERICA: Final = 32
AZTEC: Final = 33
EGYPT: Final = 34
FRANCE: Final = 35
JAPAN: Final = 36
ROME: Final = 37
SCYTHIA: Final = 38
SUMERIA: Final = 39
LEADERS: Final = range(AMERICA, SUMERIA + 1)

# A player's diplomacy card (a pact, for short) is PACT_KINDS * owner + its power - JOINT_WAR.
JOINT_WAR: Final = 40
DEFENSIVE_PACT: Final = 41
OPEN_BORDERS: Final = 42
EMBASSY: Final = 43
PACT_KINDS: Final = 4
POWERS: Final = 44

# The other items of a combat value.
FROM_SLOT: Final = 44
FROM_CARD: Final = 45
FROM_TERRAIN: Final = 46
FROM_CITY: Final = 47
FROM_CITY_STATE: Final = 48
FROM_REINFORCEMENT: Final = 49

# What has happened in this turn, beside the powers that have been used in it.
BEGUN: Final = 44
EXTRA_CARD: Final = 45
WON_ATTACK: Final = 46
BUILT: Final = 47
WENT_HOME: Final = 48  # plus a caravan that has made its visit

# An agenda is 2 * victory card + 0 or 1.
VICTORY_CARDS: Final = 5
CIVILIZED: Final = 0
MONEY_GRUBBER: Final = 1
EXPLORER: Final = 2
AESTHETIC: Final = 3
WARMONGER: Final = 4
PARANOID: Final = 5
TECHNOPHILE: Final = 6
SCHOLARLY: Final = 7
POPULOUS: Final = 8
PRESERVATIONIST: Final = 9

# The sections of the event dial.
BLANK_EVENT: Final = 0
MOVE_EVENT: Final = 1
TRADE_EVENT: Final = 2
SPAWN_EVENT: Final = 3

LAST_TECH: Final = 24
TECH_AFTER_LAST: Final = 15


def type_of(card: i64) -> i64:
    return card >> 2


def deck_of(wonder: i64) -> i64:
    return wonder // DECK_SIZE


def era_of(wonder: i64) -> i64:
    return wonder % DECK_SIZE // 2
