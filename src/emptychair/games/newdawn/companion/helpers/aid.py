"""The player aid, which prints on one page. Its figures come from the components and the rules."""

from collections.abc import Callable

from emptychair.games.newdawn.companion.helpers.clearing import setup_of
from emptychair.games.newdawn.companion.helpers.raids import raids
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.rules import cards, cell, economy, ground, industry, military
from emptychair.games.newdawn.rules.barbarians import event_of
from emptychair.games.newdawn.rules.setup import Card, Setup
from emptychair.games.newdawn.text import words
from emptychair.inputs.errors import join_words
from emptychair.kit.forms import Form
from emptychair.kit.owner import OwnersCopy

_EVENTS = ("nothing", "barbarians move", "trade for mature cities", "barbarians return")
# What a card does besides its type's action and its figures (DAWN-105 to DAWN-123).
_MORE = {
    cards.DRAMA_AND_POETRY: "then shift a token one step",
    cards.CIVIL_SERVICE: "1 further token, beside any space of yours",
    cards.MASS_MEDIA: "then take a rival token within {card.reach}, or turn it over if reinforced",
    cards.MATHEMATICS: "first gain 1 trade",
    cards.REPLACEABLE_PARTS: "first gain a resource that you lack",
    cards.NUCLEAR_POWER: "in slot 5, destroy the tokens on and round a space, or turn them over if reinforced",
    cards.CURRENCY: "a caravan may stop on a barbarian and remove it",
    cards.STEAM_POWER: "then swap a resource",
    cards.CAPITALISM: "then use another card as if in slot 1, with no reset",
    cards.ANIMAL_HUSBANDRY: "range also counts from your caravans",
    cards.NATIONALISM: "slot 5 gives {card.production} production",
    cards.URBANIZATION: "a city comes with up to {card.tokens} tokens beside it",
    cards.MASS_PRODUCTION: "attack, then reinforce the slot less the attacks",
    cards.FLIGHT: "do both, and nothing bars the way",
}


def _focus(form: Form, setup: Setup, type: int, text: str, rule: str, **figures: Callable[[Card], object]) -> None:
    form.section(notation.TYPES[type].title())
    form.say(f"{text} {words.TRADE_TEXTS[type]}", rule)
    levels = setup.cards[cards.LEVELS * type :][: cards.LEVELS]
    if figures:
        rows = [[name.replace("_", " ").capitalize(), *map(figure, levels)] for name, figure in figures.items()]
        form.table(["Card level", *notation.LEVELS], rows)
    more = (
        f"{numeral}: {_MORE[card].format(card=setup.cards[card])}."
        for card, numeral in enumerate(notation.LEVELS, cards.LEVELS * type)
        if card in _MORE
    )
    form.say(" ".join(more), tone="soft")


def _water(card: Card) -> str:
    return "yes" if card.water or card.flies else "no"


def _turn(form: Form, setup: Setup) -> None:
    form.section("Your turn")
    form.say(
        "Use any one focus card, then put it in slot 1 and slide the lower cards up. The slot that it came from is "
        f"its strength. A card holds {cards.MOST_TRADE} trade, which helps that card alone.",
        "DAWN-22",
    )
    grounds = enumerate(words.TERRAINS[:-1])
    levels = [f"{name} {ground.printed_difficulty(cell.GRASSLAND << index)}" for index, name in grounds]
    form.say(
        f"{', '.join(levels).capitalize()}. A city-state is grassland. Water is closed unless a card opens it.",
        "DAWN-5",
        "Difficulty.",
    )
    form.say("A city with only your tokens, water or the edge round it.", "DAWN-11", "Mature.")
    form.say("Hold a claim on every victory card as a round begins.", "DAWN-209", "To win.")


def _actions(form: Form, setup: Setup) -> None:
    culture = (
        "Put tokens, unreinforced, beside any of your cities, on land no harder than the slot that has no city, "
        "city-state, token or barbarian. Take any resource or natural wonder there. With none left, first take one "
        "of yours off the map."
    )
    _focus(form, setup, cards.CULTURE, culture, "DAWN-30", tokens=lambda card: card.tokens)
    marks = [f"{notation.LEVELS[level]} at {step}" for step, level in enumerate(setup.marks) if level]
    science = (
        "Turn your tech dial as many steps as the slot. At each mark you may swap a card for one of the same type "
        f"and the mark’s level: {join_words(marks) or 'there is none'}. "
        f"After {cards.LAST_TECH} comes {cards.TECH_AFTER_LAST}."
    )
    _focus(form, setup, cards.SCIENCE, science, "DAWN-37")
    travel = (
        "Move each caravan, from the map or out of your capital or a mature city, over land no harder than the slot "
        "and clear of barbarians. It may pass through a city-state or rival city. If it stops there it goes back to "
        "the card, and does not move again this turn. One visit to a place each turn."
    )
    figures = {"caravans": lambda card: card.caravans, "steps": lambda card: card.reach, "over_water": _water}
    _focus(form, setup, cards.ECONOMY, travel, "DAWN-42", **figures)
    form.say(
        f"Put {economy.VISIT_TRADE} trade on your card of its type, and take its diplomacy card.",
        "DAWN-50",
        "At a city-state.",
    )
    form.say(
        f"Put {economy.VISIT_TRADE} trade on any cards. Return any diplomacy card of that rival’s, then choose one of "
        "theirs. A conquered city-state counts as a rival city.",
        "DAWN-52",
        "At a rival city.",
    )
    building = (
        "Build a city or a wonder. A city needs free land (a caravan may stay; your token goes back) in range of your "
        "spaces and not beside a city or city-state; neither it nor the path may be harder than the slot, and rivals "
        "and barbarians block the path. A wonder needs a city without one, and production to meet its cost: the "
        f"slot, plus {industry.RESOURCE_PRODUCTION} for each resource spent that it accepts. Put its token "
        "under the city, take its card and turn up the next."
    )
    _focus(form, setup, cards.INDUSTRY, building, "DAWN-56", range=lambda card: card.reach, over_water=_water)
    arms = (
        "Reinforce as many tokens as the slot, or attack a barbarian, city-state, rival city or rival token. Count "
        "range from a space of yours that you did not capture this turn. Terrain is no bar, but rivals, barbarians "
        "and city-states are."
    )
    figures = {
        "attacks": lambda card: card.attacks,
        "range": lambda card: card.reach,
        "bonus": lambda card: f"+{card.bonus}",
        "against_barbarians": lambda card: f"+{card.barbarian_bonus}",
        "over_water": _water,
    }
    _focus(form, setup, cards.MILITARY, arms, "DAWN-70", **figures)


def _combat(form: Form, setup: Setup) -> None:
    form.section("Combat")
    form.say("A die + the slot + bonuses. First hand back the target’s diplomacy cards.", "DAWN-78", "Attack.")
    form.say(
        f"A die + the terrain’s difficulty (1 for a barbarian on a city-state), doubled for a city; "
        f"a city-state has a die + {setup.city_state_defence}. "
        "A player adds bonuses, and 1 for each of their reinforced tokens on or beside the space.",
        "DAWN-81",
        "Defence.",
    )
    form.say(
        "After the roll the attacker, and then the defender, may spend military trade. The higher total wins, and "
        "a tie goes to the defender.",
        "DAWN-83",
    )
    form.section("If the attack wins")
    form.say("Remove it, and put 1 trade on any card.", "DAWN-86", "A barbarian.")
    form.say("Yours replaces it, unreinforced, with any wonder or natural wonder there.", "DAWN-87", "A token.")
    form.say(
        "Your city goes there, and its diplomacy cards are turned face down. Its token goes on your card of its "
        "type, as 1 free trade each turn.",
        "DAWN-88",
        "A city-state.",
    )
    form.say(
        "Yours replaces it, with its wonder. A conquered city-state may be freed instead: "
        "its token goes back, and you take its diplomacy card.",
        "DAWN-91",
        "A city.",
    )
    form.say("Put a reinforced token there instead, with the same gains.", "DAWN-98", "No city left.")
    form.say(
        f"It stays. Take up to {military.RAID_TRADE} trade, and its wonder if you have a city for it.",
        "DAWN-94",
        "A capital.",
    )


def _barbarians(form: Form, setup: Setup) -> None:
    form.section("Events and barbarians")
    events = [_EVENTS[event_of(setup, round)] for round in range(2, 2 + len(setup.events))]
    form.say(f"From round 2, in turn: {'; '.join(events)}.", "DAWN-181", "The dial.")
    form.say("Beaten barbarians go to their letters, if nothing but a caravan is there.", "DAWN-197", "Return.")
    form.say("One die sends them all one space. Roll again to part any two. On meeting:", "DAWN-183", "Move.")
    for raid in raids(setup):
        form.say(raid.outcome, raid.rule, raid.meets)
    form.say("It cannot be attacked or entered by caravans while the barbarian is there.", "DAWN-196", "A city-state.")
    form.say("It stays on the map, for whoever next puts a token or city there.", "DAWN-195", "A razed city’s wonder.")


def write(form: Form, copy: OwnersCopy) -> None:
    for part in (_turn, _actions, _combat, _barbarians):
        part(form, setup_of(copy))
