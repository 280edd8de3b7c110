"""An automa's reference card: its priorities and numbers, as the options and the data make them."""

import dataclasses
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from emptychair.drawing.svg import Svg
from emptychair.engine.notes import Note
from emptychair.engine.ruleset import GameCore
from emptychair.inputs.fields import Field


@dataclass(frozen=True)
class Figure:
    """A diagram for the card on paper. It must read in black and white."""

    width: float
    height: float
    """In units of which the card's own type is `palette.BODY` high."""
    drawing: Svg


@dataclass(frozen=True)
class Clause:
    text: str
    rule: str = ""
    """The id of the rule behind it, as in the game's rulebook."""
    key: Hashable = None
    """What `fired` calls it. A clause that only informs has none."""
    figure: Figure | None = None
    on_paper: str = ""
    """What the card on paper says instead, where the figure says the rest or the text has a code."""
    changed: bool = False
    """Whether it differs from the printed automa. `kit.reference` finds that out."""


@dataclass(frozen=True)
class Section:
    heading: str
    lines: Sequence[Clause]
    data: Sequence[str] = ()
    """The keys of the data file that change it."""
    ordered: bool = True
    """Whether the lines are tried in turn."""
    note: str = ""
    """What its words mean, for someone who has only the card."""
    figure: Figure | None = None
    changed: bool = False
    """Whether its heading differs from the printed automa's. `kit.reference` finds this out, and the next."""
    left_out: Sequence[Clause] = ()
    """The printed automa's lines that it lacks."""


@dataclass(frozen=True)
class Card(Generic[GameCore]):
    sections: Callable[[int], list[Section]]
    """The card of the automa in a seat."""
    fired: Callable[[GameCore, Sequence[Note]], Iterable[Hashable]]
    """From the reasons of one decision, the key of each clause that settled it."""
    title: str = ""
    """The automa's name, if it has one of its own."""
    origin: str = ""
    """For an automa that is a design of its own and not the printed one: a sentence that says whose it is."""
    printed: Mapping[str, object] = dataclasses.field(default_factory=dict)
    """The options that seat the printed automa, where these seat another: `{"level": 1}`."""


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
