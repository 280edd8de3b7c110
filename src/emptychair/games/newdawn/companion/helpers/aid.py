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


def _focus(form: Form, setup: Setup, type: int, text: str, rule: str, **figures: Callable[[Card], object]) -> None:
    form.section(notation.TYPES[type].title())
    form.say(f"{text} {words.TRADE_TEXTS[type]}", rule)
    levels = setup.cards[cards.LEVELS * type :][: cards.LEVELS]
    if figures:
        rows = [[name.replace("_", " ").capitalize(), *map(figure, levels)] for name, figure in figures.items()]
        form.table(["Card level", *notation.LEVELS], rows)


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
    form.say(f"{', '.join(levels).capitalize()}. Water is closed unless a card opens it.", "DAWN-5", "Difficulty.")
    form.say("A city with only your tokens, water or the edge round it.", "DAWN-11", "Mature.")
    form.say("Hold a claim on every victory card as a round begins.", "DAWN-209", "To win.")


def _actions(form: Form, setup: Setup) -> None:
    culture = (
        "Put tokens beside your cities, on land no harder than the slot that has no city, city-state, token or "
        "barbarian. Take any resource or natural wonder there."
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
        "and clear of barbarians. One that stops at a city-state or rival city goes home with a diplomacy card and "
        f"{economy.VISIT_TRADE} trade (a city-state’s goes on your card of its type). One visit to a place each turn. "
        "A city-state that a rival has conquered counts as that rival’s city."
    )
    figures = {"caravans": lambda card: card.caravans, "steps": lambda card: card.reach, "over_water": _water}
    _focus(form, setup, cards.ECONOMY, travel, "DAWN-42", **figures)
    building = (
        "Build a city or a wonder. A city needs free land (your token or a caravan may be there) in range of your "
        "spaces and not beside a city or city-state; neither it nor the path may be harder than the slot, and rivals "
        "and barbarians block the path. A wonder needs a city without one, and production to meet its cost: the "
        f"slot, plus {industry.RESOURCE_PRODUCTION} for each resource that it accepts."
    )
    _focus(form, setup, cards.INDUSTRY, building, "DAWN-56", range=lambda card: card.reach, over_water=_water)
    arms = (
        "Reinforce as many tokens as the slot, or attack; levels III and IV do both. Count range from a space that "
        "you did not capture this turn. Terrain is no bar, but rivals, barbarians and city-states are, below level IV."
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
        f"A die + the terrain’s difficulty, doubled for a city; a city-state has a die + {setup.city_state_defence}. "
        "A player adds bonuses, and 1 for each of their reinforced tokens on or beside the space.",
        "DAWN-81",
        "Defence.",
    )
    form.say("Then the attacker, and last the defender, may spend trade. A tie goes to the defender.", "DAWN-83")
    form.section("If the attack wins")
    form.say("Remove it, and put 1 trade on any card.", "DAWN-86", "A barbarian.")
    form.say("Yours replaces it, unreinforced, with any wonder or natural wonder there.", "DAWN-87", "A token.")
    form.say(
        "Your city goes there, and its diplomacy cards leave play. Its token gives your card of its type 1 free "
        "trade each turn.",
        "DAWN-88",
        "A city-state.",
    )
    form.say(
        "Yours replaces it, with its wonder. A conquered city-state may be freed instead, for its diplomacy card.",
        "DAWN-91",
        "A city.",
    )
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


def write(form: Form, copy: OwnersCopy) -> None:
    for part in (_turn, _actions, _combat, _barbarians):
        part(form, setup_of(copy))
