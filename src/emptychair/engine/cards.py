"""An automa's reference card: its priorities and numbers, as the options and the data make them.

A game with an automa may have a part `card`, with two functions:

- `sections(ruleset, seat)` returns the card of the automa in that seat, as a list of `Section`.
- `fired(core, notes)` takes the reasons of one decision, and yields the key of each line that settled it.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from emptychair.engine.fields import Field


@dataclass(frozen=True)
class Line:
    text: str
    rule: str
    """The id of the rule behind it, as in the game's rulebook."""
    key: Hashable = None
    """What `fired` calls it. A line that only informs has none."""


@dataclass(frozen=True)
class Section:
    heading: str
    lines: Sequence[Line]
    data: Sequence[str] = ()
    """The keys of the data file that change it."""
    ordered: bool = True
    """Whether the lines are tried in turn."""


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
