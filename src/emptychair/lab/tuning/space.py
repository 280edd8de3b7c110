"""All that a search may change, and the game that each position of the dials gives."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any

from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError, join_words
from emptychair.inputs.fields import Json, Place
from emptychair.inputs.repairs import as_integer, respelt
from emptychair.lab.settings import changed, everything, key_of, place_of, value_at, with_value
from emptychair.lab.tuning.knobs import Knob, Order, as_list
from emptychair.lab.tuning.ranges import Ranges

MOST_KNOBS = 64
MOST_VALUES = 1000

Point = tuple[int, ...]
"""A position for each dial."""
Varied = Mapping[str, Sequence[Any] | None]


def _place(whole: Json, key: str) -> Place:
    """A key with no dot is an option, or else a whole table of the data."""
    place = place_of(whole, key)
    table = respelt([key.strip()], whole["data"])[0]
    return ("data", table) if place[1] not in whole["options"] and table in whole["data"] else place


def _new_level(game: Game, places: Sequence[Place]) -> Json:
    """If a key names the level after the last, the settings that make it a copy of the one in play, and play it."""
    whole, options = everything(game), [option for option in ruleset_of(game).OPTIONS if option.levels_in]
    if not options:
        return {}
    table = options[0].levels_in
    levels = whole["data"][table]
    new = max(map(int, levels)) + 1
    named = {place[2] for place in places if place[:2] == ("data", table) and place[2:]}
    if beyond := [level for level in named if type(number := as_integer(level)) is int and number > new]:
        raise InputError(f"{table}.{beyond[0]} skips a level; a new one is {table}.{new}.")
    if str(new) not in named:
        return {}
    if str(game.options["level"]) not in levels:
        raise InputError(f"{table}.{new} starts as a copy of the level in play; add --set level={new - 1}.")
    copy = dict(levels[str(game.options["level"])])
    settings: Json = {f"{table}.{new}": copy, "level": new}
    for option in options:
        if option.part_of_level and (own := game.options[option.name]):
            part = option.name.removesuffix("_level")
            copy[part], settings[option.name] = levels[str(own)][part], None
    return settings


def _is_within(inner: Place, outer: Place) -> bool:
    return inner[: len(outer)] == outer


class Space:
    def __init__(self, game: Game, varied: Varied) -> None:
        if not varied:
            raise InputError("There is nothing to tune; add --vary KEY, or --vary KEY=A,B with the values to try.")
        self.added = _new_level(game, [_place(everything(game), key) for key in varied])
        """The settings of a new level, which every candidate has."""
        self.game = changed(game, self.added)
        self._whole, ranges = everything(self.game), Ranges(self.game)
        self.knobs: list[Knob] = []
        for key, values in varied.items():
            place = _place(self._whole, key)
            if values is not None and len(values) > MOST_VALUES:
                raise InputError(f"{key} has too many values to try; the limit is {MOST_VALUES:,}.")
            self.knobs += ranges.found(place) if values is None else [ranges.given(place, values)]
            if len(self.knobs) > MOST_KNOBS:
                raise InputError(f"That is over {MOST_KNOBS} values to vary at once; name a smaller part of the data.")
        self._check_apart()
        self._dials = [knob.dials() for knob in self.knobs]
        self.dials = [dial for own in self._dials for dial in own]
        ends = list(itertools.accumulate(map(len, self._dials), initial=0))
        self._spans = [slice(*span) for span in itertools.pairwise(ends)]
        self.usual: Point = tuple(dial.usual for dial in self.dials)

    def _check_apart(self) -> None:
        """Only a list that is reordered may have something within it varied too."""
        places = [(place, knob) for knob in self.knobs for place in knob.places]
        for (inner, _), (outer, knob) in itertools.permutations(places, 2):
            if _is_within(inner, outer) and (inner == outer or not isinstance(knob, Order)):
                raise InputError(f"{key_of(inner)} is varied twice; leave it out of one --vary.")

    def settings(self, point: Point) -> Json:
        """Every varied key with its value. A list's values are changed before their order is."""
        whole = self._whole
        turns = [
            (place, knob, point[span])
            for knob, span in zip(self.knobs, self._spans, strict=True)
            for place in knob.places
        ]
        for place, knob, positions in sorted(turns, key=lambda turn: -len(turn[0])):
            whole = with_value(whole, place, knob.turned(value_at(whole, place), positions))
        places = [place for place, _, _ in turns]
        outermost = [place for place in places if sum(_is_within(place, other) for other in places) == 1]
        return {key_of(place): value_at(whole, place) for place in outermost}

    def changes(self, settings: Json) -> Json:
        """Those of the settings that the game does not have already."""
        now = {key: value_at(self._whole, place_of(self._whole, key)) for key in settings}
        return {key: value for key, value in settings.items() if value not in (now[key], as_list(now[key]))}

    def with_usual(self, point: Point, knob: int) -> Point:
        """The point with one knob turned back."""
        span = self._spans[knob]
        return (*point[: span.start], *self.usual[span], *point[span.stop :])

    def ranges(self) -> dict[str, str]:
        """In words, by the keys of each knob."""
        return {join_words(map(key_of, knob.places)): knob.in_words() for knob in self.knobs}
