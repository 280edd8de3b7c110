"""An automa's reference card: its priorities and numbers, as the options and the data make them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from emptychair.engine.notes import Note
from emptychair.engine.ruleset import GameCore
from emptychair.inputs.fields import Field


@dataclass(frozen=True)
class Clause:
    text: str
    rule: str
    """The id of the rule behind it, as in the game's rulebook."""
    key: Hashable = None
    """What `fired` calls it. A clause that only informs has none."""


@dataclass(frozen=True)
class Section:
    heading: str
    lines: Sequence[Clause]
    data: Sequence[str] = ()
    """The keys of the data file that change it."""
    ordered: bool = True
    """Whether the lines are tried in turn."""


@dataclass(frozen=True)
class Card(Generic[GameCore]):
    sections: Callable[[int], list[Section]]
    """The card of the automa in a seat."""
    fired: Callable[[GameCore, Sequence[Note]], Iterable[Hashable]]
    """From the reasons of one decision, the key of each clause that settled it."""


def read_priorities(field: Field, rules: Mapping[str, int]) -> list[int]:
    """Some of the rules, by name, in any order."""
    names = list(rules)
    chosen: list[int] = []
    for item in field.items(most=len(names)):
        rule = rules[names[item.choice(names)]]
        if rule in chosen:
            item.fail(f"repeats {item.value}; a rule is listed once at most.")
        chosen.append(rule)
    return chosen
