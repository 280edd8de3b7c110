"""Screens that need no match: a game's quick helpers, and the survey in which an owner checks the board.

A screen is written afresh after every tap, from the values entered so far, so the page knows no rules.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from emptychair.engine.core import Core
from emptychair.engine.ruleset import Ruleset
from emptychair.engine.view import Panel
from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Field, Json
from emptychair.kit.wording import sentence

if TYPE_CHECKING:
    from emptychair.kit.owner import OwnersCopy

Value = TypeVar("Value")
LARGEST = 10**6


@dataclass(frozen=True)
class Choice:
    """What a tap on a button, or on a spot of a picture, does."""

    label: str
    values: Json = field(default_factory=dict)
    """The entries that it sets. None clears one."""
    chosen: bool | None = None
    """None for a button that is not one of a set of alternatives."""
    data: Json | None = None
    """In a survey: the correction that it makes to the components."""
    primary: bool = False


class Form:
    """Each method adds a block to the present section. Those that ask for an entry return its value."""

    def __init__(self, values: Field) -> None:
        self._values = {key: value for key, value in values.pairs() if value.given}
        self.sections: list[Json] = []
        self.headline = ""
        """The result, which stays in view."""
        self.forgotten: list[str] = []
        """Entries that no longer apply, which the page drops."""
        self.onward = Choice("That matches")
        """In a survey: the button that confirms the step."""
        self.draft: Choice | None = None
        """In a survey: says what is entered but does not count yet. Its values give that up when the step is left;
        if it has none, the draft goes on through the other steps."""

    def section(self, title: str, colour: str = "", wide: bool = False) -> None:
        self.sections.append({"title": title, "colour": colour, "wide": wide, "blocks": []})

    def _add(self, kind: str, **more: object) -> None:
        self.sections[-1]["blocks"].append({"kind": kind, **more})

    def count(self, key: str, low: int, high: int, default: int | None = None) -> int:
        """An entry, with no block. Its limits may depend on other entries, so it is brought within them."""
        usual = low if default is None else default
        entered = self._values[key].integer(-LARGEST, LARGEST) if key in self._values else usual
        return min(max(entered, low), high)

    def counts(self, key: str) -> list[int]:
        """An entry that is a list of numbers, with no block."""
        items = self._values[key].items(most=100) if key in self._values else []
        return [item.integer(-LARGEST, LARGEST) for item in items]

    def entries(self, prefix: str = "") -> list[str]:
        """The keys under which something is entered."""
        return [key for key in self._values if key.startswith(prefix)]

    def option(self, name: str, low: int, high: int, default: int) -> int:
        """In a survey: an option of the match that is being set up."""
        return self._values["options"].peek(name).integer(low, high, default) if "options" in self._values else default

    def number(self, key: str, label: str, low: int, high: int, default: int | None = None) -> int:
        value = self.count(key, low, high, default)
        self._add("number", key=key, label=label, low=low, high=high, value=value)
        return value

    def pick(self, key: str, label: str, choices: Mapping[Value, str], default: Value | None = None) -> Value:
        values = list(choices)
        value = values[self.count(key, 0, len(values) - 1, 0 if default is None else values.index(default))]
        self.buttons(label, [Choice(choices[one], {key: index}, one == value) for index, one in enumerate(values)])
        return value

    def ticks(self, key: str, label: str, choices: Mapping[Value, str]) -> list[Value]:
        keys = {value: f"{key} {value}" for value in choices}
        ticked = [value for value in choices if self.count(keys[value], 0, 1)]
        self.buttons(
            label, [Choice(choices[one], {keys[one]: int(one not in ticked)}, one in ticked) for one in choices]
        )
        return ticked

    def buttons(self, label: str, choices: Sequence[Choice]) -> None:
        self._add("buttons", label=label, choices=[vars(choice) for choice in choices])

    def say(self, text: str, rule: str = "", lead: str = "", tone: Literal["", "soft", "warning"] = "") -> None:
        """A paragraph, which may open with a few words in bold and link to a rule."""
        self._add("words", text=text, rule=rule, lead=lead, tone=tone)

    def table(self, head: Sequence[str], rows: Sequence[Sequence[object]], total: Sequence[object] = ()) -> None:
        """The first cell of a row is its heading."""
        self._add("table", head=list(head), rows=[list(row) for row in rows], total=list(total))

    def picture(self, panel: Panel, taps: Mapping[str, Choice] | None = None, focus: Sequence[str] = ()) -> None:
        """`taps` is by the ids of spots. A small screen zooms in on the spots in `focus`."""
        self._add(
            "picture",
            title=panel.title,
            svg=panel.svg(),
            width=panel.width,
            height=panel.height,
            zooms=panel.zooms,
            taps={id: vars(choice) for id, choice in (taps or {}).items()},
            focus=list(focus),
        )


@dataclass(frozen=True)
class Screen:
    name: str
    title: str
    write: Callable[[Form, "OwnersCopy"], None]
    printed: bool = False
    """Whether it is a sheet to print."""


def score_pad(write: Callable[[Form, "OwnersCopy"], None]) -> Screen:
    return Screen("score", "Score pad", write)


def show_score(
    form: Form, ruleset: Ruleset[Any], core: Core, names: Sequence[str] = (), faults: Sequence[str] = ()
) -> None:
    """The end of a score pad: the game's own score sheet and winner, for a state that holds what was entered.

    `faults` says what cannot be so on a real table. Then nobody is named as the winner.
    """
    names = names or [sentence(seat.name) for seat in ruleset.seats]
    scores = [core.score(seat) for seat in range(core.seats)]
    winners = [name for seat, name in enumerate(names) if core.has_won(seat)]
    form.section("Final score")
    form.table(["", *names], [[row.label, *row.points] for row in ruleset.score_sheet(core)], ["Total", *scores])
    if faults:
        form.headline = " ".join(["No winner yet.", *faults])
        return
    if tie_break := ruleset.tie_break(core):
        form.say(tie_break, tone="soft")
    standing = " · ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))
    form.headline = f"{standing}. Winner{'s' * (len(winners) > 1)}: {join_words(winners)}."
