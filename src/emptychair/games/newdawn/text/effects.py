"""What each focus card, power and agenda does, in words."""

from emptychair.games.newdawn.rules import cards
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.kit.wording import count_of, sentence

_PLACE = "Place {tokens} tokens beside your cities, on terrain up to this slot."
_ADVANCE = "turn the tech dial as many steps as this slot."
_TRAVEL = "Move {caravans} up to {reach} spaces, over terrain up to this slot{water}."
_BUILD = "Build a wonder with this slot as production, or a city within {reach} of your spaces"
_ATTACK = "make up to {attacks} attacks at range {reach}{bonus}{water}"
_CARD_TEXTS = {
    cards.EARLY_EMPIRE: _PLACE,
    cards.DRAMA_AND_POETRY: _PLACE + " Then you may shift a token one step onto empty land.",
    cards.CIVIL_SERVICE: _PLACE + " Then place 1 beside any of your spaces.",
    cards.MASS_MEDIA: (
        _PLACE + " Then take over a rival token within {reach} of your spaces, or turn it over if it is reinforced."
    ),
    cards.ASTROLOGY: sentence(_ADVANCE),
    cards.MATHEMATICS: "Gain 1 trade on any card. Then " + _ADVANCE,
    cards.REPLACEABLE_PARTS: "Gain a resource of a kind you lack. Then " + _ADVANCE,
    cards.NUCLEAR_POWER: (
        "In slot 5, strike a space: tokens on and around it are destroyed, or turned over if reinforced. Then "
        + _ADVANCE
    ),
    cards.FOREIGN_TRADE: _TRAVEL,
    cards.CURRENCY: _TRAVEL + " A caravan may stop on a barbarian and remove it.",
    cards.STEAM_POWER: _TRAVEL + " Then you may swap a resource for another.",
    cards.CAPITALISM: _TRAVEL + " After the reset, resolve another card as if in slot 1, without resetting it.",
    cards.POTTERY: _BUILD + "{water}.",
    cards.ANIMAL_HUSBANDRY: _BUILD + " or caravans{water}.",
    cards.NATIONALISM: _BUILD + "{water}. Slot 5 gives {production} production.",
    cards.URBANIZATION: _BUILD + "{water}, with up to {tokens} tokens beside it.",
    cards.MASONRY: "Reinforce as many tokens as this slot, or " + _ATTACK + ".",
    cards.IRON_WORKING: (
        "Reinforce as many tokens as this slot, or " + _ATTACK + " (+{barbarian_bonus} against barbarians)."
    ),
    cards.MASS_PRODUCTION: sentence(_ATTACK) + ". Then reinforce as many tokens as this slot, less the attacks made.",
    cards.FLIGHT: "Reinforce as many tokens as this slot. Then " + _ATTACK + ", over anything.",
}
_SPREAD = "places {tokens} tokens beside its cities; each with no space becomes trade."
_SEND = "sends {caravans} up to {reach} spaces towards city-states and rival cities{water}."
_RAISE = "It builds a wonder with {production} production, and a city within {reach} of its spaces"
_IDLE = " If it builds neither, this card goes up a level."
_FIGHT = "It makes up to {attacks} attacks at range {reach}{bonus}{water}, then reinforces 5 tokens less the attacks."
_AUTOMA_TEXTS = {
    cards.EARLY_EMPIRE: "It " + _SPREAD,
    cards.DRAMA_AND_POETRY: "It " + _SPREAD,
    cards.CIVIL_SERVICE: "It " + _SPREAD + " Then it places 1 beside any of its spaces.",
    cards.MASS_MEDIA: "It weakens every rival token beside its spaces, then " + _SPREAD,
    cards.ASTROLOGY: "It turns the tech dial 5 steps.",
    cards.MATHEMATICS: "It gains 1 trade, then turns the tech dial 5 steps.",
    cards.REPLACEABLE_PARTS: "It raises its lowest card a level, then turns the tech dial 5 steps.",
    cards.NUCLEAR_POWER: "Each person gives up a city and the tokens around it. Then it turns the tech dial 5 steps.",
    cards.FOREIGN_TRADE: "It " + _SEND,
    cards.CURRENCY: "It removes the barbarians beside its spaces, then " + _SEND,
    cards.STEAM_POWER: "It gains a resource, then " + _SEND,
    cards.CAPITALISM: "It " + _SEND + " After the reset it also resolves the card in slot 5.",
    cards.POTTERY: _RAISE + "{water}." + _IDLE,
    cards.ANIMAL_HUSBANDRY: _RAISE + " or caravans{water}." + _IDLE,
    cards.NATIONALISM: _RAISE + "{water}." + _IDLE,
    cards.URBANIZATION: _RAISE + "{water}. After the reset it also resolves and resets its culture card.",
    cards.MASONRY: _FIGHT,
    cards.IRON_WORKING: _FIGHT,
    cards.MASS_PRODUCTION: _FIGHT,
    cards.FLIGHT: _FIGHT,
}
_POWER_TEXTS = {
    cards.STONEHENGE: "When you place a token on hills, you may place more on the hills beside it, and so on.",
    cards.HANGING_GARDENS: (
        "At the start of your turn, you may place a token beside one of your cities, on terrain up to {n}."
    ),
    cards.FORBIDDEN_CITY: "At the start of your turn, you may destroy a rival token beside one of your spaces.",
    cards.CHICHEN_ITZA: "You may place tokens on empty forests anywhere.",
    cards.SYDNEY_OPERA_HOUSE: "Rival tokens count as yours for making your cities mature.",
    cards.EIFFEL_TOWER: (
        "At the start of your turn, you may name two tokens of one rival, who picks one to become yours."
    ),
    cards.ORACLE: "At the start of your turn, you may exchange two neighbouring cards of your row.",
    cards.PYRAMIDS: "When you build this, raise up to {n} of your level-I cards to level II.",
    cards.PORCELAIN_TOWER: "When you build this, raise up to {n} of your cards by one level each.",
    cards.POTALA_PALACE: (
        "You may hold all of a rival's diplomacy cards. When you build this, take up to {n} from your rivals."
    ),
    cards.OXFORD_UNIVERSITY: "When you replace a card other than science, the new card may be of another type.",
    cards.KREMLIN: "+{n} when attacking a rival who has fewer reinforced tokens than you.",
    cards.COLOSSUS: "Each economy action has {n} extra steps to share among your caravans.",
    cards.GREAT_LIGHTHOUSE: "For building a city, every empty space on the map's edge is at range {n}.",
    cards.GREAT_ZIMBABWE: (
        "Trade you gain may be stored here, up to {n}. At the start of your turn, you may move it to your cards."
    ),
    cards.MACHU_PICCHU: "A card in a lower slot resolves as if in slot {n}.",
    cards.BIG_BEN: "+{n} in attack and defence for each of your caravans beside the defending space.",
    cards.MARACANA: "Before a card of another type, you may resolve and reset your economy card.",
    cards.PETRA: "+{n} in defence. Barbarians turn away from your cities and reinforced tokens.",
    cards.TERRACOTTA_ARMY: "+{n} in attack.",
    cards.ALHAMBRA: "+{n} in attack and defence.",
    cards.VENETIAN_ARSENAL: "Once a turn, a card resolved from slot 5 may be resolved again as if in slot 1.",
    cards.RUHR_VALLEY: "+{n} in defence.",
    cards.PENTAGON: "+{n} in attack, and your attacks have unlimited range.",
    cards.CARTHAGE: "+{n} in combat for each city-state and each of your cities within 2 of the defending space.",
    cards.KUMASI: "Forests have difficulty {n} for your culture and industry cards.",
    cards.BRUSSELS: "Wonders cost {n} less for each of your mature cities.",
    cards.SEOUL: "At the start of your turn, you may shift a barbarian one step onto empty land.",
    cards.GENEVA: "At the start of your turn, you may exchange a rival's diplomacy card for another of theirs.",
    cards.MOHENJO_DARO: "Terrain is {n} less difficult for placing your tokens.",
    cards.BUENOS_AIRES: "A wonder costs {n} less if you have none of its type.",
    cards.KABUL: "+{n} when attacking a city, or a city-state other than Kabul.",
    cards.AMERICA: "Your natural wonders sit on your focus cards, where they can also be spent as trade.",
    cards.AZTEC: (
        "After a turn's military card wins an attack and is reset, you may exchange any two cards of your row."
    ),
    cards.EGYPT: "Wonders cost {n} less.",
    cards.FRANCE: (
        "Culture places {n} more with an ancient wonder, {twice} more with a medieval "
        "one, or {thrice} with a modern one."
    ),
    cards.JAPAN: "On your turn, deserts and mountains beside water or the map's edge have difficulty {n}.",
    cards.ROME: "Your caravans may set out from any of your cities.",
    cards.SCYTHIA: "+{n} in attack and defence when the defending space is grassland or hills.",
    cards.SUMERIA: "Beating a barbarian also earns a resource of your choice.",
    cards.JOINT_WAR: "+{n} in attack, except against this card's owner.",
    cards.DEFENSIVE_PACT: "+{n} in defence, except against this card's owner.",
    cards.OPEN_BORDERS: "The owner's tokens count as yours for making your cities mature.",
    cards.EMBASSY: "Each visit to the owner's capital gives them 1 trade, and you a resource of your choice.",
}
_AGENDA_TEXTS = {
    cards.CIVILIZED: "Have {n} cities on the map.",
    cards.MONEY_GRUBBER: "Control {n} economy wonders.",
    cards.EXPLORER: "Hold {n} spaces beside water or the map's edge.",
    cards.AESTHETIC: "Control {n} culture wonders.",
    cards.WARMONGER: "Beat a rival capital, or hold {n} conquered city-states.",
    cards.PARANOID: "Control {n} military wonders.",
    cards.TECHNOPHILE: "Reach {n} on the tech dial.",
    cards.SCHOLARLY: "Control {n} science wonders.",
    cards.POPULOUS: "Have {n} mature cities.",
    cards.PRESERVATIONIST: "Control {n} natural wonders.",
}


def card_text(setup: Setup, card: int, automa: bool = False) -> str:
    figures = setup.cards[card + cards.FOCUS_CARDS * automa]
    return (_AUTOMA_TEXTS if automa else _CARD_TEXTS)[card].format(
        tokens=figures.tokens,
        caravans=count_of(figures.caravans, "caravan"),
        attacks=figures.attacks,
        reach=figures.reach,
        bonus=f" with +{figures.bonus}" if figures.bonus else "",
        barbarian_bonus=figures.barbarian_bonus,
        production=figures.production,
        water=", even across water" if figures.water and not figures.flies else "",
    )


def power_text(setup: Setup, power: int) -> str:
    """What a wonder, a diplomacy card or a leader does."""
    figure = setup.figures[power]
    return _POWER_TEXTS[power].format(n=figure, twice=2 * figure, thrice=3 * figure)


def agenda_text(setup: Setup, agenda: int) -> str:
    return _AGENDA_TEXTS[agenda].format(n=setup.goals[agenda])
