"""What a designer of automas has to work with: the kinds of action and the measures, by name and in words."""

from collections.abc import Collection
from dataclasses import replace

from emptychair.games.newdawn.automa import choices, questions
from emptychair.games.newdawn.formats import notation
from emptychair.games.newdawn.formats.components import PREFERENCES
from emptychair.games.newdawn.rules.setup import Setup
from emptychair.games.newdawn.text import card
from emptychair.kit.cards import Section
from emptychair.kit.workshop.bench import FAR, Kind, Measure, Workbench, flag

KINDS = (
    *(Kind(name, f"resolve the {name} card", "focus") for name in notation.TYPES),
    Kind("token", "place a control token"),
    Kind("upgrade", "replace a focus card"),
    Kind("goal", "head a caravan for a goal"),
    Kind("move", "move a caravan"),
    Kind("wonder", "build a wonder"),
    Kind("pay", "pay towards a wonder"),
    Kind("house", "put a wonder in a city"),
    Kind("city", "build a city"),
    Kind("attack", "attack"),
    Kind("reinforce", "reinforce a token"),
    Kind("lift", "lift a token"),
    Kind("trade", "put trade on a card"),
    Kind("spend", "spend trade"),
    Kind("diplomacy", "take a diplomacy card"),
    Kind("conquer", "conquer a city-state", needs_rule=False),
    Kind("liberate", "liberate a city-state", for_automa=False),
    Kind("ability", "use an ability at the start of a turn", for_automa=False),
    Kind("done", "stop", needs_rule=False),
    Kind("other", "make any other choice"),
)

_SPACE, _CARD = ("token", "city", "house", "reinforce", "lift"), ("focus", "upgrade", "trade")
_GAPS = "Of its cities beside the space, the one nearest maturity; 7 if there is none."
_AGENDA = "For an open agenda that counts wonders of this type, with this one; otherwise 0."
_DISTANCE = "To a goal or a target or, after a caravan’s move, on to its goal."
MEASURES = (
    Measure("cities", questions.CITIES_BUILT, "cities on the map"),
    Measure("tokens", questions.TOKENS_IN_STOCK, "control token{s} in stock"),
    Measure("slot", choices.HIGHEST_SLOT, "step{s} along the focus row", _CARD, 1, 5),
    Measure("level", choices.LOWEST_LEVEL, "level{s} of technology", _CARD, 1, 4),
    Measure("trade", choices.LEAST_TRADE, "trade token{s} on the card", _CARD),
    flag("natural wonder", choices.NATURAL_WONDER, "a natural wonder", _SPACE),
    flag("resource", choices.RESOURCE, "a resource", _SPACE),
    flag("barbarian home", choices.BARBARIAN_HOME, "a barbarian’s home", _SPACE),
    flag("beside a rival", choices.BESIDE_A_RIVAL, "a rival beside it", _SPACE),
    flag("beside a wonder", choices.BESIDE_A_WONDER, "a wonder of its own beside it", _SPACE),
    Measure("cities beside", choices.BESIDE_MOST_CITIES, "cities of its own beside it", _SPACE, high=6, sums=1),
    Measure(
        "prizes beside", choices.BESIDE_MOST_PRIZES, "resources and natural wonders beside it", _SPACE, high=6, sums=1
    ),
    Measure("gaps", choices.NEAREST_MATURITY, "gap{s} round the city beside it", _SPACE, high=7, sums=1, help=_GAPS),
    Measure("difficulty", choices.HIGHEST_DIFFICULTY, "point{s} of difficulty", _SPACE, high=5),
    Measure("defence", choices.BEST_DEFENCE, "point{s} of defence", _SPACE, sums=1),
    Measure("distance", choices.NEAREST_GOAL, "step{s} to go", ("goal", "move", "attack"), sums=1, help=_DISTANCE),
    flag("new city-state", choices.NEW_CITY_STATE, "a city-state whose card it lacks", ("goal",)),
    flag("rival city", choices.RIVAL_CITY, "a rival city", ("goal", "attack")),
    flag("city-state", choices.CITY_STATE, "a city-state as its target", ("attack",)),
    flag("barbarian", choices.BARBARIAN, "a barbarian as its target", ("attack",)),
    Measure(
        "margin",
        questions.ATTACK_MARGIN,
        "point{s} of attack over defence",
        ("attack",),
        -FAR,
        sums=2,
        help="Before the dice.",
    ),
    Measure("agenda", choices.AGENDA, "wonder{s} towards an agenda", ("wonder",), help=_AGENDA),
    Measure("cost", choices.CHEAPEST, "point{s} of cost", ("wonder",)),
    flag("by natural wonder", choices.PAY_NATURAL_WONDER, "a natural wonder", ("pay",)),
    flag("by trade", choices.PAY_TRADE, "trade", ("pay",)),
)
# The printed lists of preferences that go by another name than their kind.
_KIND_OF_LIST = {"raise": "upgrade", "site": "city", "target": "attack", "payment": "pay"}


def _solo_rules(setup: Setup, left: Collection[str]) -> list[Section]:
    cards, *lists, spending, restraints = card.sections(setup)
    if not set(left) & set(notation.TYPES):
        cards = replace(cards, heading="Its focus cards", figure=None)
    if "attack" not in left:
        restraints = replace(restraints, lines=[line for line in restraints.lines if line.rule != "DAWN-263"])
    kept = [section for name, section in zip(PREFERENCES, lists, strict=True) if _KIND_OF_LIST.get(name, name) in left]
    return [cards, *kept, spending, restraints]


def workbench(setup: Setup) -> Workbench:
    order = "the lowest slot, or the first space by the map’s rows"
    groups = {"focus": "resolve a focus card"}
    return Workbench(KINDS, MEASURES, order, lambda seat, done, left: _solo_rules(setup, left), groups)
