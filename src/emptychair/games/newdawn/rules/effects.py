"""The frames that each focus card and each ability pushes, in order."""

from typing import Final

from emptychair.games.newdawn.rules import cards, frames

# DAWN-104 to DAWN-123.
OF_CARDS: Final = {
    cards.EARLY_EMPIRE: [frames.PLACE],
    cards.DRAMA_AND_POETRY: [frames.PLACE, frames.SHIFT_TOKEN],
    cards.CIVIL_SERVICE: [frames.PLACE, frames.PLACE_BESIDE_FRIEND],
    cards.MASS_MEDIA: [frames.PLACE, frames.SUBVERT],
    cards.ASTROLOGY: [frames.ADVANCE],
    cards.MATHEMATICS: [frames.GAIN_TRADE, frames.ADVANCE],
    cards.REPLACEABLE_PARTS: [frames.LACKING_RESOURCE, frames.ADVANCE],
    cards.NUCLEAR_POWER: [frames.STRIKE, frames.ADVANCE],
    cards.FOREIGN_TRADE: [frames.PROVISION],
    cards.CURRENCY: [frames.PROVISION],
    cards.STEAM_POWER: [frames.PROVISION, frames.SWAP_RESOURCE],
    cards.CAPITALISM: [frames.PROVISION, frames.EXTRA_CARD],
    cards.POTTERY: [frames.BUILD],
    cards.ANIMAL_HUSBANDRY: [frames.BUILD],
    cards.NATIONALISM: [frames.BUILD],
    cards.URBANIZATION: [frames.BUILD],
    cards.MASONRY: [frames.FIGHT_OR_REINFORCE],
    cards.IRON_WORKING: [frames.FIGHT_OR_REINFORCE],
    cards.MASS_PRODUCTION: [frames.ATTACK, frames.REINFORCE_REST],
    cards.FLIGHT: [frames.REINFORCE, frames.ATTACK],
}
# The Automated Player's cards go by the ones of the same type and level (DAWN-258 to DAWN-263).
OF_AUTOMA_CARDS: Final = {
    cards.EARLY_EMPIRE: [frames.PLACE],
    cards.DRAMA_AND_POETRY: [frames.PLACE],
    cards.CIVIL_SERVICE: [frames.PLACE, frames.PLACE_BESIDE_FRIEND],
    cards.MASS_MEDIA: [frames.WEAKEN, frames.PLACE],
    cards.ASTROLOGY: [frames.ADVANCE],
    cards.MATHEMATICS: [frames.GAIN_TRADE, frames.ADVANCE],
    cards.REPLACEABLE_PARTS: [frames.RAISE, frames.ADVANCE],
    cards.NUCLEAR_POWER: [frames.RAZE, frames.ADVANCE],
    cards.FOREIGN_TRADE: [frames.PROVISION],
    cards.CURRENCY: [frames.SWEEP, frames.PROVISION],
    cards.STEAM_POWER: [frames.GAIN_RESOURCE, frames.PROVISION],
    cards.CAPITALISM: [frames.PROVISION, frames.FOLLOW_LAST],
    cards.POTTERY: [frames.BUILD_WONDER, frames.BUILD_CITY, frames.IMPROVE],
    cards.ANIMAL_HUSBANDRY: [frames.BUILD_WONDER, frames.BUILD_CITY, frames.IMPROVE],
    cards.NATIONALISM: [frames.BUILD_WONDER, frames.BUILD_CITY, frames.IMPROVE],
    cards.URBANIZATION: [frames.BUILD_WONDER, frames.BUILD_CITY, frames.FOLLOW_CULTURE],
    cards.MASONRY: [frames.ATTACK, frames.REINFORCE_REST],
    cards.IRON_WORKING: [frames.ATTACK, frames.REINFORCE_REST],
    cards.MASS_PRODUCTION: [frames.ATTACK, frames.REINFORCE_REST],
    cards.FLIGHT: [frames.ATTACK, frames.REINFORCE_REST],
}
AFTER_RESET: Final = (frames.EXTRA_CARD, frames.FOLLOW_LAST, frames.FOLLOW_CULTURE)


ABILITIES: Final = {
    cards.HANGING_GARDENS: frames.GARDEN,
    cards.FORBIDDEN_CITY: frames.DESTROY,
    cards.EIFFEL_TOWER: frames.NAME_TOKENS,
    cards.ORACLE: frames.EXCHANGE,
    cards.GREAT_ZIMBABWE: frames.WITHDRAW,
    cards.MARACANA: frames.ECONOMY_FIRST,
    cards.SEOUL: frames.SHIFT_BARBARIAN,
    cards.GENEVA: frames.SWAP_PACT,
}
