"""What the games' light modes share (docs/light-mode.md).

A light state wraps a state of the full game, its `table`, in which only what is tracked means anything. The automa
decides on that table with its usual code. When play is over, the person enters the scores in a form.
"""

import importlib
import inspect
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, TypeVar

from emptychair.engine.core import OVER, Core, Moves
from emptychair.engine.events import Event
from emptychair.engine.fields import Field, Json
from emptychair.engine.ruleset import Ruleset, ScoreRow
from emptychair.engine.view import Blank, Offer, Prompt

PERSON = 0
# Filling in a line of the form is this action plus the place of the value among the line's choices.
DO_ENTER = 4096
_SHARED_FACTS = ("name", "title", "blurb", "credits", "caveat", "revision", "automa_name", "bgg_id", "OPTIONS")


@dataclass(frozen=True)
class Line:
    """One line of the final form. Its actions are its word and a value, as in `obelisks 5`."""

    word: str
    label: str
    choices: Mapping[int, str]
    """The values, each with its label."""
    rule: str
    default: int | None = None
    most: int | None = None
    """What the earlier lines leave for this one, if they share a stock of pieces."""

    def name(self, value: int) -> str:
        return f"{self.word} {value}"

    def value(self, action: int) -> int:
        return list(self.choices)[action - DO_ENTER]

    def allows(self, value: int) -> bool:
        return self.most is None or value <= self.most

    def blank(self) -> Blank:
        default = 0 if self.default is None else list(self.choices).index(self.default)
        return Blank(self.label, [(self.name(value), label) for value, label in self.choices.items()], default)

    def told(self, value: int) -> Event:
        return Event(f"{self.label.removesuffix('?')}: {self.choices[value]}.", self.rule)

    def why_not(self, name: str) -> str:
        if any(self.name(value) == name for value in self.choices):
            return f"{self.label}: at most {self.most} can be left, going by the rest of the game and the form."
        return f"The form asks next for: {self.label}" + ("" if self.label.endswith("?") else ".")


def numbers(values: Sequence[int]) -> dict[int, str]:
    """The choices of a line whose values speak for themselves."""
    return {value: str(value) for value in values}


class LightCore(Core):
    table: Core

    def __init__(self, table: Core) -> None:
        super().__init__(2)
        self.table = table
        self.entered: tuple[int, ...] = ()

    # What each game defines.

    def mover(self) -> int:
        """Who plays the next step, while the table's game goes on."""
        raise NotImplementedError

    def choices(self) -> list[int]:
        """The legal actions, while the table's game goes on."""
        raise NotImplementedError

    def play(self, action: int) -> None:
        raise NotImplementedError

    def form(self) -> list[Line]:
        """The lines of the final form. What has been entered may add one, such as a tie-break."""
        raise NotImplementedError

    def sheet(self) -> list[ScoreRow]:
        """The scores, once the form is filled in."""
        raise NotImplementedError

    # What follows from that.

    def is_scoring(self) -> bool:
        """Whether play has ended, so that only the form may be left."""
        return self.table.to_move == OVER

    def lines_left(self) -> list[Line]:
        return self.form()[len(self.entered) :]

    def wait(self) -> None:
        """Settles who is to move."""
        self.round = self.table.round
        if self.is_scoring():
            self.to_move = PERSON if self.lines_left() else OVER
        else:
            self.to_move = self.mover()

    @contextmanager
    def _table_is_heard(self) -> Iterator[None]:
        self.table.events, self.table.reasons = self.events, self.reasons
        try:
            yield
        finally:
            self.table.events = self.table.reasons = None

    def legal(self, moves: Moves) -> None:
        if self.is_scoring():
            line = self.lines_left()[0]
            actions = [action for action, value in enumerate(line.choices, DO_ENTER) if line.allows(value)]
        else:
            with self._table_is_heard():
                actions = self.choices()
        for action in actions:
            moves.add(action)

    def apply(self, action: int) -> None:
        if self.is_scoring():
            self.entered += (self.lines_left()[0].value(action),)
            self.tell("entered")
        else:
            with self._table_is_heard():
                self.play(action)
        self.wait()
        if self.to_move == OVER:
            self.tell("scored")

    def last_entry(self) -> Event:
        return self.form()[len(self.entered) - 1].told(self.entered[-1])

    def weight(self, outcome: int) -> int:
        return self.table.weight(outcome)

    def chance_source(self) -> int:
        return self.table.chance_source()

    def score(self, seat: int) -> int:
        return sum(row.points[seat] for row in self.sheet()) if self.to_move == OVER else 0

    def evaluate(self, seat: int) -> float:
        return float(self.score(seat))

    def write_form(self) -> Json:
        """The key `entered` of a position, if the form has been begun."""
        if not self.entered:
            return {}
        return {"entered": [line.name(value) for line, value in zip(self.form(), self.entered, strict=False)]}

    def read_form(self, field: Field) -> None:
        """The rest of the position has been read."""
        for item in field.items(most=100):
            if not self.is_scoring():
                field.fail("holds final scores, but play has not ended; leave it out.")
            if not self.lines_left():
                item.fail("is one too many; the form has no more lines.")
            line = self.lines_left()[0]
            values = [value for value in line.choices if line.allows(value)]
            self.entered += (values[item.choice([line.name(value) for value in values])],)
        self.wait()


Light = TypeVar("Light", bound=LightCore)


class LightRuleset(Ruleset[Light]):
    """A game in light mode. It is the `RULESET` of the part `light` of the game's folder.

    A subclass answers for the steps of play; the form's steps are answered here.
    """

    FULL: ClassVar[type[Ruleset[Any]]]

    def __init_subclass__(cls) -> None:
        for fact in _SHARED_FACTS:
            setattr(cls, fact, getattr(cls.FULL, fact))

    @classmethod
    def folder(cls) -> Path:
        return cls.FULL.folder()

    @classmethod
    def part(cls, name: str) -> ModuleType | None:
        """One of light mode's own modules. The full game's parts expect a full state."""
        if not Path(inspect.getfile(cls)).with_name(f"{name}.py").exists():
            return None
        return importlib.import_module(f"{cls.__module__.rpartition('.')[0]}.{name}")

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
        line = core.lines_left()[0]
        return line.name(line.value(action))

    def why_not(self, core: Light, name: str) -> str:
        return core.lines_left()[0].why_not(name) if core.is_scoring() else self.step_refusal(core, name)

    def prompt(self, core: Light) -> Prompt:
        if not core.is_scoring():
            return self.step_prompt(core)
        lines = core.lines_left()
        if lines[0].label.endswith("?"):
            return Prompt(lines[0].label)
        text = "enter the final scores" + (f", going on with {lines[0].label.lower()}" if core.entered else "")
        return Prompt(text, form=[line.blank() for line in lines], note=self.form_note(core))

    def offer(self, core: Light, action: int) -> Offer:
        if not core.is_scoring():
            return self.step_offer(core, action)
        line = core.lines_left()[0]
        label = line.choices[line.value(action)]
        return Offer(label if line.label.endswith("?") else f"{line.label}: {label}")

    def keeps_score(self, core: Light) -> bool:
        return core.to_move == OVER

    def score_sheet(self, core: Light) -> list[ScoreRow]:
        return core.sheet() if self.keeps_score(core) else []

    def is_roll(self, core: Light) -> bool:
        """Nothing that is drawn is tracked."""
        return True
