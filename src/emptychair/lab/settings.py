"""A setting is an option, such as `level=3`, or one value of the components, such as `bot.action_tile=2`."""

import itertools
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from emptychair.engine.catalogue import load_game, ruleset_class
from emptychair.engine.components import read_components
from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json, Place, show
from emptychair.inputs.repairs import loose_value, mended, respelt, tidy

# A dot with a space after it belongs to a name, as in "Mt. Everest".
_DOT = re.compile(r"\.(?! )")
_INDEX = re.compile(r"\[\s*(\d+)\s*\]")
_WORD = re.compile(r"[A-Za-z][A-Za-z -]*")
_LONGEST_KEY = 200


def read_value(game_name: str, key: str, typed: str) -> object:
    """JSON, or else plain words; several with commas between them are a list."""
    options = (option for option in ruleset_class(game_name).OPTIONS if option.name == tidy(key))
    offers_none = any(value == "none" for option in options for value, _ in option.choices)
    return loose_value(typed.strip(), ("null",) if offers_none else ("null", "none"))


def read_values(game_name: str, key: str, typed: str) -> list[object]:
    """Values with commas between them. A comma within brackets or double quotes belongs to its value."""
    values, depth, is_quoted = [""], 0, False
    for letter, plain in zip(typed, mended(typed), strict=True):
        is_quoted ^= plain == '"'
        depth += 0 if is_quoted else (letter in "[{") - (letter in "]}")
        if letter == "," and not depth and not is_quoted:
            values.append("")
        else:
            values[-1] += letter
    if not all(value.strip() for value in values):
        raise InputError(f"{show(f'{key}={typed}')} has an empty value; write the values as in level=1,3,5.")
    return [read_value(game_name, key, value) for value in values]


def as_typed(key: str, value: object) -> str:
    """A setting as `--set` reads it."""
    is_word = isinstance(value, str) and _WORD.fullmatch(value) and loose_value(value, ("null", "none")) == value
    return f"{key}={value if is_word else json.dumps(value, separators=(',', ':'), ensure_ascii=False)}"


def components_of(game: Game) -> Json:
    """The components, with the owner's corrections."""
    found: Json = read_components(ruleset_of(game).folder, game.data).value
    return found


def is_component(key: str) -> bool:
    return "." in key


def everything(game: Game) -> Json:
    """All that a setting can change, as `place_of` finds its way through it."""
    return {"options": game.options, "data": components_of(game)}


def value_at(whole: Any, place: Place) -> Any:
    """None if nothing is there."""
    for part in place:
        whole = whole[part] if isinstance(part, int) else whole.get(part) if isinstance(whole, dict) else None
    return whole


def place_of(whole: Json, key: str) -> Place:
    """Where a key leads, in our spelling. A list's values count from 0, as `rules.2` or `rules[2]`."""
    if len(key) > _LONGEST_KEY:
        raise InputError(f"{show(key)} is too long for a setting's key; the limit is {_LONGEST_KEY} characters.")
    key = _INDEX.sub(r".\1", key)
    place: Place = ("data" if is_component(key) else "options",)
    for part in map(str.strip, _DOT.split(key)):
        found = value_at(whole, place)
        if not isinstance(found, list):
            place += (respelt([part], found if isinstance(found, dict) else ())[0],)
        elif part in map(str, range(len(found))):
            place += (int(part),)
        else:
            numbers = f"its values are numbered from 0 to {len(found) - 1}" if found else "it is empty"
            raise InputError(f"{key_of(place)} is a list with no value {show(part)}; {numbers}.")
    return place


def key_of(place: Place) -> str:
    return ".".join(map(str, place[1:]))


def with_value(whole: Any, place: Place, value: object) -> Any:
    """A copy."""
    if not place:
        return value
    if isinstance(part := place[0], int):
        return [*whole[:part], with_value(whole[part], place[1:], value), *whole[part + 1 :]]
    known = whole if isinstance(whole, dict) else {}
    return known | {part: with_value(known.get(part), place[1:], value)}


def changed(game: Game, settings: Mapping[str, object]) -> Game:
    """The same game with these settings."""
    if not settings:
        return game
    if automa := ruleset_of(game).code:
        # A newer class may have taken its name since.
        ruleset_of(game).data_seating(automa)
    whole, given = everything(game), {"options": game.options, "data": game.data}
    for key, value in settings.items():
        place = place_of(whole, key)
        whole = with_value(whole, place, value)
        # Data replaces a list whole.
        place = tuple(itertools.takewhile(lambda part: isinstance(part, str), place))
        given = with_value(given, place, value_at(whole, place))
    return load_game(game.name, Field(given["options"], ("options",)), given["data"])


def setting_of(game: Game, key: str) -> str:
    """The value that a key has in this game, as `--set` reads it."""
    place = place_of(whole := everything(game), key)
    value = value_at(whole, place)
    return as_typed(key_of(place), [] if value is None and place[:2] == ("data", "ban") else value)


def _corrections(table: Json, built_in: Json, start: str = "") -> Iterator[str]:
    for key, value in table.items():
        # A key with no dot would be read as an option.
        if isinstance(value, dict) and (isinstance(built_in.get(key), dict) or not start):
            yield from _corrections(value, built_in.get(key, {}), f"{start}{key}.")
        elif value != built_in.get(key):
            yield as_typed(start + key, value)


def settings_of(game: Game) -> list[str]:
    """All that sets a game apart from the one that its name alone loads."""
    ruleset, options = ruleset_of(game), game.options
    chosen = [as_typed(each.name, options[each.name]) for each in ruleset.OPTIONS if options[each.name] != each.default]
    components = components_of(game)
    if automa := ruleset.code:
        chosen.append(f"automa={automa.__module__}:{automa.__qualname__}")
        components = {key: value for key, value in components.items() if key != "design"}
    return [*chosen, *_corrections(components, read_components(ruleset.folder, {}).value)]
