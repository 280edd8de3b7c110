"""Finds how a key can vary, from its present value and from what the game accepts in its place."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from typing import Any

from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError, one_of, suggestion
from emptychair.inputs.fields import Place, UnknownName, show
from emptychair.inputs.repairs import as_integer
from emptychair.kit.manifest import manifest_of
from emptychair.lab.settings import changed, everything, key_of, value_at
from emptychair.lab.tuning.knobs import Choice, Knob, Order, Scale, as_list, is_number, scaled

_PERCENTS = range(50, 201, 2)
_MOST_STEPS = 30
_NO_NAME = "?"
_CONDITION = re.compile(r"(.*[=<>≤≥] *)([-+]?[0-9]{1,6}) *")


def _around(number: int) -> Sequence[int]:
    """From 0 to three times the number, or to five more."""
    reach = max(2 * abs(number), 5)
    low, high = max(number - reach, 0) if number >= 0 else number - reach, number + reach
    step = -((low - high) // _MOST_STEPS)
    return range(low + (number - low) % step, high + 1, step)


class Ranges:
    def __init__(self, game: Game) -> None:
        self._game, self._whole = game, everything(game)
        self._options = {option.name: option for option in ruleset_of(game).OPTIONS}

    def _refusal(self, place: Place, value: object) -> InputError | None:
        try:
            changed(self._game, {key_of(place): value})
        except InputError as error:
            return error
        return None

    def _accepts(self, place: Place, value: object) -> bool:
        return not self._refusal(place, value)

    def _names(self, place: Place, probe: object) -> Sequence[str]:
        """Those that the game lists when it is given one that it does not know."""
        refusal: BaseException | None = self._refusal(place, probe)
        while refusal is not None and not isinstance(refusal, UnknownName):
            refusal = refusal.__context__
        return refusal.names if isinstance(refusal, UnknownName) else ()

    def _preferences(self, place: Place) -> list[str]:
        """If this is what a design's rule prefers, each way of preferring each measure."""
        bench = manifest_of(self._game).workbench()
        if not bench or (*place[:3], *place[4:]) != ("data", "design", "rules", "prefer"):
            return []
        ways = {True: ("", "not "), False: ("most ", "least ")}
        return [way + each.name for each in bench.measures if each.kinds for way in ways[each.is_flag]]

    def _thresholds(self, place: Place, now: str) -> list[str]:
        """A condition such as "round >= 2" with other numbers."""
        if not (found := _CONDITION.fullmatch(now)):
            return []
        tried = (now if number == int(found[2]) else f"{found[1]}{number}" for number in _around(int(found[2])))
        return [each for each in tried if self._accepts(place, each)]

    def _numbers(self, place: Place, now: float) -> list[float]:
        tried = sorted({scaled([now], percent)[0] for percent in _PERCENTS}) if isinstance(now, float) else _around(now)
        return [value for value in tried if self._accepts(place, value)]

    def _scale(self, place: Place, now: list[float], is_named: bool) -> Knob | None:
        """Numbers that cannot be both halved and doubled are positions or faces, and are left alone unless named."""
        if all(self._accepts(place, scaled(now, percent)) for percent in (_PERCENTS[0], _PERCENTS[-1])):
            return Scale([place], list(_PERCENTS))
        percents = [percent for percent in _PERCENTS if is_named and self._accepts(place, scaled(now, percent))]
        if any(scaled(now, percent) != now for percent in percents):
            return Scale([place], percents)
        return Order([place], len(now), False, []) if is_named and len(now) > 1 else None

    def _order(self, place: Place, now: list[Any]) -> Knob | None:
        if now and all(isinstance(value, dict) for value in now):
            return Order([place], len(now), False, []) if len(now) > 1 else None
        may_drop = any(self._accepts(place, now[:index] + now[index + 1 :]) for index in range(len(now)))
        others = [
            name
            for name in map(as_integer, self._preferences(place) or self._names(place, [_NO_NAME, *now[1:]]))
            if name not in now and any(self._accepts(place, each) for each in ([*now, name], [name, *now], [name]))
        ]
        return Order([place], len(now), may_drop, others) if len(now) > 1 or may_drop or others else None

    def _own(self, place: Place, now: Any, is_named: bool) -> Knob | None:
        """The knob of a value that is no table."""
        values: list[Any]
        if place[0] == "options" and (choices := self._options[str(place[1])].choices):
            values = [value for value, _ in choices]
            if all(map(is_number, set(values) - {None})):
                values = sorted({*values, now} - {None})
        elif isinstance(now, bool):
            values = [False, True]
        elif is_number(now):
            values = self._numbers(place, now)
        elif isinstance(now, str) and not self._preferences(place):
            names = self._names(place, _NO_NAME)
            values = [name for name in names if self._accepts(place, name)] or self._thresholds(place, now)
        elif now and all(map(is_number, now)) and not self._names(place, [_NO_NAME, *now[1:]]):
            return self._scale(place, now, is_named)
        else:
            return self._order(place, as_list(now))
        return Choice([place], values, now) if len(values) > 1 else None

    def _within(self, place: Place, is_named: bool = False) -> Iterator[Knob]:
        now = value_at(self._whole, place)
        if isinstance(now, dict):
            for key in now:
                yield from self._within((*place, key))
        elif knob := self._own(place, now, is_named):
            yield knob
        for index, item in enumerate(now if isinstance(now, list) else ()):
            if isinstance(item, str) and (values := self._thresholds((*place, index), item))[1:]:
                yield Choice([(*place, index)], values, item)

    def _check_known(self, place: Place) -> None:
        table = value_at(self._whole, place[:-1])
        if isinstance(table, dict) and place[-1] not in table and not self._accepts(place, []):
            keys = [key_of((*place[:-1], key)) for key in table]
            raise InputError(
                f"There is no {show(key_of(place))} to vary; choose {one_of(keys)}.{suggestion(key_of(place), keys)}"
            )
        if table is None and (refusal := self._refusal(place, [])):
            raise refusal

    def found(self, place: Place) -> list[Knob]:
        """For a key with no values. In a table, lists of numbers that have one name are scaled in step."""
        self._check_known(place)
        knobs: dict[object, Knob] = {}
        for knob in self._within(place, is_named=True):
            name = knob.places[0][-1] if isinstance(knob, Scale) else knob.places[0]
            knobs[name] = dataclasses.replace(knob, places=knobs[name].places + knob.places) if name in knobs else knob
        if not knobs:
            key = key_of(place)
            raise InputError(f"No other value is known for {key}; name the values to try, as in --vary {key}=A,B.")
        return list(knobs.values())

    def given(self, place: Place, values: Sequence[Any]) -> Knob:
        if not values:
            raise InputError(f"{key_of(place)} has no values to try; give some, or None for a range of its own.")
        distinct = [value for index, value in enumerate(values) if value not in values[:index]]
        return Choice(
            [place], sorted(distinct) if all(map(is_number, distinct)) else distinct, value_at(self._whole, place)
        )
