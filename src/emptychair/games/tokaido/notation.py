"""The names of actions and the codes of positions (docs/games/tokaido.md)."""

from emptychair.games.tokaido import pieces
from emptychair.games.tokaido.pieces import Setup, part
from emptychair.games.tokaido.rules.chance import town_to_deal
from emptychair.games.tokaido.state import TokaidoState

COLOURS = ("green", "purple")
CHARACTERS = ("pilgrim", "merchant", "artist")
WARES = ("kimono", "pottery", "doll", "fan")
SYMBOLS = ("mountain", "bamboo", "moon", "waterfall")
SIDES = ("hasty", "tranquil", "crafty", "robust", "proficient", "inspired")
STATIONS = ("coastal", "temple", "garden", "hot spring", "seashore")
MOUNTAINS = ("M1", "M2", "M3", "M4")
AREAS = ("NW", "N", "NE", "E", "SE", "S", "SW", "W")

_NAMED = {
    pieces.DO_TAKE: ("take", CHARACTERS),
    pieces.DO_WAVE: ("wave", CHARACTERS),
    pieces.DO_FLIP: ("flip", SIDES),
    pieces.DO_RETURN: ("return", WARES),
    pieces.DO_DRAW: ("draw", WARES),
    pieces.DO_REVEAL: ("reveal", SYMBOLS),
    pieces.DO_LEAD: ("lead", COLOURS),
}
_BARE = {pieces.DO_PAINT: "paint", pieces.DO_GIVE: "give", pieces.DO_REPEAT: "repeat", pieces.DO_DONE: "done"}


def place_code(setup: Setup, place: int) -> str:
    if place >= pieces.FIRST_MOUNTAIN:
        return (*MOUNTAINS, *AREAS)[place - pieces.FIRST_MOUNTAIN]
    return f"C{place}" if setup.kinds[place] == pieces.COASTAL else str(place)


def places_of(setup: Setup, *kinds: int) -> list[int]:
    return [place for place in range(pieces.PLACES) if setup.kinds[place] in kinds]


def boutique_code(boutique: int) -> str:
    return f"{WARES[boutique // pieces.PRICES]} {boutique % pieces.PRICES}"


def top_first(column: int) -> list[int]:
    return sorted(range(pieces.CHARACTERS), key=lambda die: part(column, die))


def ordered(number: int) -> list[int]:
    """The dice of an `order` outcome, top first."""
    return top_first(pieces.column_of(*divmod(number, pieces.CHARACTERS)))


def split(action: int) -> tuple[int, int]:
    """An action's verb and number."""
    number = action % pieces.VERB_STEP
    return action - number, number


def action_name(state: TokaidoState, action: int) -> str:
    verb, number = split(action)
    if verb in _NAMED:
        word, names = _NAMED[verb]
        return f"{word} {names[number]}"
    match verb:
        case pieces.DO_MOVE:
            return f"move {place_code(state.setup, number)}"
        case pieces.DO_SELL:
            return f"sell {number}"
        case pieces.DO_ROLL:
            return f"roll {CHARACTERS[number // pieces.PIPS]} {number % pieces.PIPS}"
        case pieces.DO_ORDER:
            return "order " + " ".join(CHARACTERS[die] for die in ordered(number))
        case pieces.DO_DEAL:
            return f"deal C{town_to_deal(state)} {boutique_code(number)}"
    return _BARE[verb]
