"""The ways in which one value can vary. Each has dials, and a whole number on each dial gives a value."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from emptychair.inputs.errors import one_of
from emptychair.inputs.fields import Place

_MOST_NAMED = 8
_NEWCOMERS = 2


class Dial(NamedTuple):
    size: int
    usual: int
    """The position that changes nothing, or else the first."""
    is_ordered: bool = True
    """Whether neighbouring positions give much the same."""


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def as_list(value: Any) -> list[Any]:
    """A list of one may be written without its brackets, and an empty one left out."""
    return value if isinstance(value, list) else [] if value is None else [value]


def plainly(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


@dataclass
class Knob(ABC):
    places: list[Place]
    """What it changes. Several change in step."""

    @abstractmethod
    def dials(self) -> list[Dial]: ...

    @abstractmethod
    def turned(self, now: Any, positions: Sequence[int]) -> Any:
        """What becomes of the value at one of its places."""

    @abstractmethod
    def in_words(self) -> str: ...


@dataclass
class Choice(Knob):
    values: list[Any]
    usual: Any

    def dials(self) -> list[Dial]:
        usual = self.values.index(self.usual) if self.usual in self.values else 0
        return [Dial(len(self.values), usual, all(map(is_number, self.values)))]

    def turned(self, now: Any, positions: Sequence[int]) -> Any:
        return self.values[positions[0]]

    def in_words(self) -> str:
        first, count = self.values[0], len(self.values)
        if count > 3 and type(first) is int and self.values == list(range(first, first + count)):
            return f"{first} to {self.values[-1]}"
        if len(self.values) > _MOST_NAMED and all(map(is_number, self.values)):
            return f"{len(self.values)} values from {self.values[0]} to {self.values[-1]}"
        return one_of(list(map(plainly, self.values)), _MOST_NAMED)


def scaled(numbers: Sequence[float], percent: int) -> list[float]:
    """Whole numbers stay whole, and halves round up."""
    return [(each * percent + 50) // 100 if type(each) is int else round(each * percent / 100, 6) for each in numbers]


@dataclass
class Scale(Knob):
    """A list of numbers keeps its shape."""

    percents: list[int]

    def dials(self) -> list[Dial]:
        return [Dial(len(self.percents), self.percents.index(100))]

    def turned(self, now: Any, positions: Sequence[int]) -> Any:
        return scaled(now, self.percents[positions[0]])

    def in_words(self) -> str:
        return f"{self.percents[0]}% to {self.percents[-1]}% of each number"


@dataclass
class Order(Knob):
    """Each value has a dial for its turn in the list, so that the optimiser can learn that one belongs early."""

    length: int
    may_drop: bool
    others: list[Any]
    """Names that the list lacks and may have."""

    def dials(self) -> list[Dial]:
        newcomers = min(_NEWCOMERS, len(self.others))
        turns = [Dial(self.length + newcomers, index) for index in range(self.length + newcomers)]
        kept = [Dial(1 + self.may_drop, 0, False)] * self.length
        return [*turns, *kept, *[Dial(len(self.others) + 1, 0, False)] * newcomers]

    def turned(self, now: Any, positions: Sequence[int]) -> Any:
        count = len(positions) // 2
        turns, picks = positions[:count], positions[count:]
        listed = {index: value for index, value in enumerate(as_list(now)) if not picks[index]}
        for index in range(self.length, count):
            if picks[index] and (name := self.others[picks[index] - 1]) not in listed.values():
                listed[index] = name
        return [listed[index] for index in sorted(listed, key=turns.__getitem__)]

    def in_words(self) -> str:
        ways = ["in any order"] * (self.length > 1) + ["shortened"] * self.may_drop
        if self.others:
            ways.append(f"with up to {min(_NEWCOMERS, len(self.others))} of {one_of(self.others, _MOST_NAMED)} added")
        return ", ".join(ways)
