"""What lies on a real table, as plain data, and the instructions that turn one such table into another."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from emptychair.engine.ruleset import GameCore

Facts = dict[tuple[Any, ...], Any]
"""Where each piece is, and what each counter shows. A key starts with its kind. What is absent has no key."""


@dataclass(frozen=True)
class Instruction:
    text: str
    marks: tuple[str, ...] = ()
    """The ids of the picture's elements that it speaks of."""


class Difference:
    """What differs between the table as it is, `old`, and as it should be, `new`."""

    def __init__(self, old: Facts, new: Facts, back: bool = False) -> None:
        self.old, self.new = old, new
        self.back = back
        """Whether `new` is the earlier of the two, as after an undo."""
        self._changes: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        for key in new | old:
            if old.get(key) != new.get(key):
                self._changes[key[0]].append((*key[1:], old.get(key), new.get(key)))

    def of(self, kind: str) -> list[tuple[Any, ...]]:
        """For each fact of a kind that differs: the rest of its key, its old value and its new one, or None."""
        return self._changes[kind]


class Layout(Generic[GameCore]):
    """A game's real table. What it leaves out is told step by step, by the `order` of an event.

    This base leaves out everything.
    """

    def facts(self, core: GameCore) -> Facts:
        return {}

    def enter(self, table: Facts, core: GameCore, action: int) -> None:
        """Does what a person does unbidden when they enter an action: they place the piece, or lay out the draw."""

    def instructions(self, difference: Difference) -> Iterable[Instruction]:
        """In an order in which they can be carried out. An amount is told as a total, so it cannot be paid twice."""
        return ()


def add(table: Facts, key: tuple[Any, ...], count: int) -> None:
    if total := table.pop(key, 0) + count:
        table[key] = total


def grouped(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, list[Any]]:
    groups: dict[Any, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups
