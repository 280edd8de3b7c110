"""The names of actions and the codes of positions (docs/games/tokaido.md)."""

from emptychair.games.tokaido.rules import actions, constants
from emptychair.games.tokaido.rules.actions import split
from emptychair.games.tokaido.rules.preparing import town_to_deal
from emptychair.games.tokaido.rules.rows import column_of, part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.rules.state import TokaidoState

COLOURS = ("green", "purple")
CHARACTERS = ("pilgrim", "merchant", "artist")
WARES = ("kimono", "pottery", "doll", "fan")
SYMBOLS = ("mountain", "bamboo", "moon", "waterfall")
SIDES = ("hasty", "tranquil", "crafty", "robust", "proficient", "inspired")
STATIONS = ("coastal", "temple", "garden", "hot spring", "seashore")
MOUNTAINS = ("M1", "M2", "M3", "M4")
AREAS = ("NW", "N", "NE", "E", "SE", "S", "SW", "W")

_NAMED = {
    actions.DO_TAKE: ("take", CHARACTERS),
    actions.DO_WAVE: ("wave", CHARACTERS),
    actions.DO_FLIP: ("flip", SIDES),
    actions.DO_RETURN: ("return", WARES),
    actions.DO_DRAW: ("draw", WARES),
    actions.DO_REVEAL: ("reveal", SYMBOLS),
    actions.DO_LEAD: ("lead", COLOURS),
}
_BARE = {actions.DO_PAINT: "paint", actions.DO_GIVE: "give", actions.DO_REPEAT: "repeat", actions.DO_DONE: "done"}


def place_code(setup: Setup, place: int) -> str:
    if place >= constants.FIRST_MOUNTAIN:
        return (*MOUNTAINS, *AREAS)[place - constants.FIRST_MOUNTAIN]
    return f"C{place}" if setup.kinds[place] == constants.COASTAL else str(place)


def places_of(setup: Setup, *kinds: int) -> list[int]:
    return [place for place in range(constants.PLACES) if setup.kinds[place] in kinds]


def boutique_code(boutique: int) -> str:
    return f"{WARES[boutique // constants.PRICES]} {boutique % constants.PRICES}"


def top_first(column: int) -> list[int]:
    return sorted(range(constants.CHARACTERS), key=lambda die: part(column, die))


def ordered(number: int) -> list[int]:
    """The dice of an `order` outcome, top first."""
    return top_first(column_of(*divmod(number, constants.CHARACTERS)))


def action_name(state: TokaidoState, action: int) -> str:
    verb, number = split(action)
    if verb in _NAMED:
        word, names = _NAMED[verb]
        return f"{word} {names[number]}"
    match verb:
        case actions.DO_MOVE:
            return f"move {place_code(state.setup, number)}"
        case actions.DO_SELL:
            return f"sell {number}"
        case actions.DO_ROLL:
            return f"roll {CHARACTERS[number // constants.PIPS]} {number % constants.PIPS}"
        case actions.DO_ORDER:
            return "order " + " ".join(CHARACTERS[die] for die in ordered(number))
        case actions.DO_DEAL:
            return f"deal C{town_to_deal(state)} {boutique_code(number)}"
    return _BARE[verb]
