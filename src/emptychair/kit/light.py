"""What the games' light modes share (docs/light-mode.md).

A light state wraps a state of the full game, `full`, in which only what is tracked means anything. The automa
decides on that state with its usual code. When play is over, the person enters the scores in a form.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, cast

from emptychair.engine.core import OVER, Core, Moves
from emptychair.engine.events import Event
from emptychair.engine.notes import Declared, recorder
from emptychair.engine.ruleset import Ruleset, ScoreRow
from emptychair.engine.view import Blank, Offer, Prompt
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.kit.forms import Screen
from emptychair.kit.manifest import Designable
from emptychair.kit.narration import Narrator, tells

if TYPE_CHECKING:
    from emptychair.kit.workshop.bench import Workbench

PERSON = 0
# Filling in an item of the form is this action plus the place of the value among the item's choices.
DO_ENTER = 4096


class FormEvents:
    def entered(self) -> None:
        """One item of the form is filled in."""

    def scored(self) -> None:
        """The form is complete."""


@dataclass(frozen=True)
class Item:
    """One item of the final form. Its actions are its word and a value, as in `obelisks 5`."""

    word: str
    label: str
    choices: Mapping[int, str]
    """The values, each with its label."""
    rule: str
    default: int | None = None
    most: int | None = None
    """What the earlier items leave for this one, if they share a stock of pieces."""

    def name(self, value: int) -> str:
        return f"{self.word} {value}"

    def value(self, action: int) -> int:
        return list(self.choices)[action - DO_ENTER]

    def allows(self, value: int) -> bool:
        return self.most is None or value <= self.most

    def blank(self) -> Blank:
        default = 0 if self.default is None else list(self.choices).index(self.default)
        choices = [(self.name(value), label) for value, label in self.choices.items()]
        return Blank(self.label, choices, default, "" if self.most is None else self.word)

    def told(self, value: int) -> Event:
        return Event(f"{self.label.removesuffix('?')}: {self.choices[value]}.", self.rule)

    def why_not(self, name: str) -> str:
        if any(self.name(value) == name for value in self.choices):
            return f"{self.label}: at most {self.most} can be left, going by the rest of the game and the form."
        return f"The form asks next for: {self.label}" + ("" if self.label.endswith("?") else ".")


def numbers(values: Sequence[int]) -> dict[int, str]:
    """The choices of an item whose values speak for themselves."""
    return {value: str(value) for value in values}


class LightCore(Core):
    full: Core

    def __init__(self, full: Core) -> None:
        super().__init__(2)
        self.full = full
        self.entered: tuple[int, ...] = ()

    # What each game defines.

    def mover(self) -> int:
        """Who plays the next step, while play goes on."""
        raise NotImplementedError

    def choices(self) -> list[int]:
        """The legal actions, while play goes on."""
        raise NotImplementedError

    def play(self, action: int) -> None:
        raise NotImplementedError

    def form(self) -> list[Item]:
        """The items of the final form. What has been entered may add one, such as a tie-break."""
        raise NotImplementedError

    def sheet(self) -> list[ScoreRow]:
        """The scores, once the form is filled in."""
        raise NotImplementedError

    # What follows from that.

    def heard(self, declared: type[Declared]) -> Declared:
        """Where light mode's own events go."""
        return declared() if self.events is None else recorder(declared, self.events)

    def is_scoring(self) -> bool:
        """Whether play has ended, so that only the form may be left."""
        return self.full.to_move == OVER

    def items_left(self) -> list[Item]:
        return self.form()[len(self.entered) :]

    def wait(self) -> None:
        """Settles who is to move."""
        self.round = self.full.round
        if self.is_scoring():
            self.to_move = PERSON if self.items_left() else OVER
        else:
            self.to_move = self.mover()

    @contextmanager
    def full_is_heard(self) -> Iterator[None]:
        self.full.events, self.full.reasons = self.events, self.reasons
        try:
            yield
        finally:
            self.full.events = self.full.reasons = None

    def legal(self, moves: Moves) -> None:
        if self.is_scoring():
            item = self.items_left()[0]
            actions = [action for action, value in enumerate(item.choices, DO_ENTER) if item.allows(value)]
        else:
            with self.full_is_heard():
                actions = self.choices()
        for action in actions:
            moves.add(action)

    def apply(self, action: int) -> None:
        if self.is_scoring():
            self.entered += (self.items_left()[0].value(action),)
            self.heard(FormEvents).entered()
        else:
            with self.full_is_heard():
                self.play(action)
        self.wait()
        if self.to_move == OVER:
            self.heard(FormEvents).scored()

    def kind_of(self, action: int) -> int:
        return self.full.kind_of(action)

    def allowed(self, moves: Moves) -> None:
        with self.full_is_heard():
            self.full.allowed(moves)

    def measure(self, measure: int, action: int) -> int:
        return self.full.measure(measure, action)

    def weight(self, outcome: int) -> int:
        return self.full.weight(outcome)

    def chance_source(self) -> int:
        return self.full.chance_source()

    def score(self, seat: int) -> int:
        return sum(row.points[seat] for row in self.sheet()) if self.to_move == OVER else 0

    def evaluate(self, seat: int) -> float:
        return float(self.score(seat))

    def tuned_as(self) -> str:
        return ""

    def write_form(self) -> Json:
        """The key `entered` of a position, if the form has been begun."""
        if not self.entered:
            return {}
        return {"entered": [item.name(value) for item, value in zip(self.form(), self.entered, strict=False)]}

    def read_form(self, field: Field) -> None:
        """The rest of the position has been read."""
        for entry in field.items(most=100):
            if not self.is_scoring():
                field.fail("holds final scores, but play has not ended; leave it out.")
            if not self.items_left():
                entry.fail("is one too many; the form has no more lines.")
            item = self.items_left()[0]
            values = [value for value in item.choices if item.allows(value)]
            self.entered += (values[entry.choice([item.name(value) for value in values])],)
        self.wait()


Light = TypeVar("Light", bound=LightCore)


class LightNarrator(Narrator):
    """A game's subclass adds the words for `FormEvents.scored`."""

    light: LightCore

    @tells(FormEvents.entered)
    def entered(self) -> Event:
        return self.light.form()[len(self.light.entered) - 1].told(self.light.entered[-1])


class LightRuleset(Designable[Light]):
    """A game in light mode. A subclass answers for the steps of play; the form's steps are answered here."""

    tuning = None

    def __init__(self, full: Ruleset[Any], options: Json) -> None:
        self._full = cast(Designable[Any], full)
        self.options, self.seats, self.layers = options, full.seats, full.layers
        self.name, self.title, self.blurb, self.revision = full.name, full.title, full.blurb, full.revision
        self.credits, self.caveat, self.bgg_id = full.credits, full.caveat, full.bgg_id
        self.automa_name, self.OPTIONS, self.folder = full.automa_name, full.OPTIONS, full.folder

    def workbench(self) -> "Workbench":
        return self._full.workbench()

    def option(self, core: Light, action: int) -> Offer:
        return self._full.option(core.full, action)

    def leave_the_picks_open(self) -> None:
        self._full.leave_the_picks_open()

    def own_design(self) -> tuple[Field, str] | None:
        return self._full.own_design()

    def card(self) -> None:
        """The card is the full game's."""

    def encoding(self) -> NoReturn:
        raise InputError("Light mode tracks too little of the table for a program to play; leave out the option light.")

    @staticmethod
    def helpers() -> Sequence[Screen]:
        return ()

    @staticmethod
    def survey() -> Sequence[Screen]:
        return ()

    def step_name(self, core: Light, action: int) -> str:
        raise NotImplementedError

    def step_refusal(self, core: Light, name: str) -> str:
        raise NotImplementedError

    def step_prompt(self, core: Light) -> Prompt:
        raise NotImplementedError

    def step_offer(self, core: Light, action: int) -> Offer:
        raise NotImplementedError

    def form_note(self, core: Light) -> str:
        """What a person needs to know to fill in the form."""
        return ""

    def action_name(self, core: Light, action: int) -> str:
        if not core.is_scoring():
            return self.step_name(core, action)
        item = core.items_left()[0]
        return item.name(item.value(action))

    def why_not(self, core: Light, name: str) -> str:
        return core.items_left()[0].why_not(name) if core.is_scoring() else self.step_refusal(core, name)

    def prompt(self, core: Light) -> Prompt:
        if not core.is_scoring():
            return self.step_prompt(core)
        items = core.items_left()
        if items[0].label.endswith("?"):
            return Prompt(items[0].label)
        text = "enter the final scores" + (f", going on with {items[0].label.lower()}" if core.entered else "")
        return Prompt(text, form=[item.blank() for item in items], note=self.form_note(core))

    def offer(self, core: Light, action: int) -> Offer:
        if not core.is_scoring():
            return self.step_offer(core, action)
        item = core.items_left()[0]
        label = item.choices[item.value(action)]
        return Offer(label if item.label.endswith("?") else f"{item.label}: {label}")

    def keeps_score(self, core: Light) -> bool:
        return core.to_move == OVER

    def score_sheet(self, core: Light) -> list[ScoreRow]:
        return core.sheet() if self.keeps_score(core) else []

    def is_roll(self, core: Light) -> bool:
        """Nothing that is drawn is tracked."""
        return True
