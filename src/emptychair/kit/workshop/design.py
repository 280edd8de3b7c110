"""A design as it was read: plain data, from which its checks, its words and its compiled rules all follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from emptychair.kit.workshop import picking
from emptychair.kit.workshop.bench import Measure, Workbench

if TYPE_CHECKING:
    from emptychair.kit.workshop.python import Automa

AS_PRINTED = "as printed"
_ENDLESS = 1 << 62


@dataclass(frozen=True)
class Bounds:
    measure: Measure
    low: int
    high: int


@dataclass(frozen=True)
class Liking:
    measure: Measure
    most: bool


@dataclass(frozen=True)
class Line:
    """One rule."""

    do: Sequence[str]
    """Names of kinds and groups, or `AS_PRINTED` alone."""
    on: frozenset[int]
    """The faces of the luck on which it applies, from 1. With none, it applies on all."""
    when: Sequence[Bounds]
    prefer: Sequence[Liking]

    @property
    def as_printed(self) -> bool:
        return AS_PRINTED in self.do

    def kinds(self, bench: Workbench) -> set[str]:
        return {kind.name for kind in (bench.kinds if self.as_printed else bench.named(self.do)) if kind.for_automa}


@dataclass(frozen=True)
class Luck:
    """A die, a deck or neither."""

    faces: Sequence[str] = ()
    copies: Sequence[int] = ()
    """Of each face of a deck."""

    @property
    def is_deck(self) -> bool:
        return bool(self.copies)

    def action_name(self, face: int) -> str:
        return f"automa {'card' if self.is_deck else 'die'} {self.faces[face - 1]}"


@dataclass(frozen=True)
class Design:
    name: str
    luck: Luck
    lines: Sequence[Line] = ()
    is_python: bool = False
    code: "type[Automa] | None" = None
    """Of an automa that is written in Python, if that is installed."""
    cites: str = ""
    """For one of a game's own levels: the id of the rule that describes it."""


def compiled(design: Design, bench: Workbench) -> picking.RulePicker:
    rules = []
    for line in design.lines:
        rule = picking.Rule(
            bench.as_bits(bench.names if line.as_printed else line.do),
            sum(1 << face for face in line.on),
            line.as_printed,
        )
        for bounds in line.when:
            conditions = rule.of_actions if bounds.measure.kinds else rule.of_table
            # A measure's own bound is left open, so that rules which share out its values leave no gap beyond it.
            low = -_ENDLESS if bounds.low == bounds.measure.low else bounds.low
            high = _ENDLESS if bounds.high == bounds.measure.high else bounds.high
            conditions.append(picking.Condition(bounds.measure.number, low, high))
        rule.preferences = [picking.Preference(each.measure.number, 1 if each.most else -1) for each in line.prefer]
        rules.append(rule)
    return picking.RulePicker(rules)
