"""What a game offers a designer: its kinds of action, its named measures, and its solo rules in words."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from emptychair.kit.cards import Section
from emptychair.kit.workshop import core

FAR = 9999
"""The bound of a measure that has none worth stating."""
_GAIN = "The change in its score, once the action and any steps that it forces are played."


@dataclass(frozen=True)
class Kind:
    """A kind of action. `Core.kind_of` gives its place among the game's kinds."""

    name: str
    """As designs and bans name it."""
    words: str
    """As an order: "unload a boat"."""
    group: str = ""
    """A name that stands for this kind and its like."""
    beside: Sequence[str] = ()
    """The kinds that an automa is always allowed as well, whenever it is allowed this one."""
    needs_rule: bool = True
    """False for a single action, such as stopping, that is only ever allowed alone or beside kinds that need one."""
    is_forced: bool = False
    """Whether it is only ever allowed alone, so that no rule is asked about it."""
    for_automa: bool = True
    """Whether the solo rules ever allow it."""
    in_light_mode: bool = True
    """Whether light mode tracks enough to know which actions of this kind are allowed."""


@dataclass(frozen=True)
class Measure:
    name: str
    number: int
    """What `Core.measure` knows it by."""
    words: str
    """What is counted, with `{s}` for a plural's ending: "tile{s} for itself". For a flag, a thing: "a new pair"."""
    kinds: Sequence[str] = ()
    """The kinds, or groups, of the actions that it measures. With none, it measures the table."""
    low: int = 0
    high: int = FAR
    """No value lies outside these. A rule that asks for one is refused."""
    is_flag: bool = False
    in_light_mode: bool = True
    sums: int = 0
    """The sums that a person does to take it once, beside looking."""
    help: str = ""
    """What `words` leaves open, in whole sentences."""


def flag(name: str, number: int, words: str, kinds: Sequence[str] = (), *, in_light_mode: bool = True) -> Measure:
    """A measure that is 1 for yes and 0 for no."""
    return Measure(name, number, words, kinds, high=1, is_flag=True, in_light_mode=in_light_mode)


@dataclass(frozen=True)
class Workbench:
    kinds: Sequence[Kind]
    own_measures: Sequence[Measure]
    order: str
    """The order of `Core.allowed`, which breaks the last tie: "the lowest square; rows before columns"."""
    solo_rules: Callable[[int, Collection[str], Collection[str]], list[Section]]
    """The rest of a seat's card, given the kinds that a design's own rules do and those left to the printed automa."""
    groups: Mapping[str, str] = field(default_factory=dict)
    """The words of each group of kinds."""

    @cached_property
    def measures(self) -> Sequence[Measure]:
        """The game's own, and those that every game has."""
        every = [kind.name for kind in self.kinds if kind.for_automa]
        scored = [
            Measure("score", core.SCORE, "point{s} of its own", (), -FAR, in_light_mode=False, sums=1),
            Measure(
                "lead",
                core.LEAD,
                "point{s} of lead",
                (),
                -FAR,
                in_light_mode=False,
                sums=2,
                help="Over its best rival.",
            ),
            Measure("gain", core.GAIN, "point{s} for itself", every, -FAR, in_light_mode=False, sums=1, help=_GAIN),
            Measure(
                "advantage",
                core.ADVANTAGE,
                "point{s} of advantage",
                every,
                -FAR,
                in_light_mode=False,
                sums=2,
                help="The same change, in its lead.",
            ),
        ]
        return [Measure("round", core.ROUND, "round{s} begun", low=1), *self.own_measures, *scored]

    @property
    def names(self) -> list[str]:
        """Of the kinds and the groups."""
        return [*(kind.name for kind in self.kinds), *self.groups]

    def named(self, names: Collection[str]) -> list[Kind]:
        """The kinds that these names of kinds and groups stand for."""
        return [kind for kind in self.kinds if kind.name in names or kind.group in names]

    def as_bits(self, names: Collection[str]) -> int:
        return sum(1 << self.kinds.index(kind) for kind in self.named(names))

    def words_of(self, name: str) -> str:
        return self.groups.get(name) or self.named([name])[0].words
