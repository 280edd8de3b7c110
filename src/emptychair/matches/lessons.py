"""A game's text/lessons.toml: the lessons of Learn to play, as data (docs/learning.md)."""

import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path

from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import naming

Line = tuple[str, ...]
"""A person's decisions in order, each an action's name in which `*` stands for anything."""

_THEN = " > "
_MOST_CHARACTERS = 260
"""More would leave a small phone too little of the board."""


@dataclass(frozen=True)
class Slip:
    """Moves that do not count, and why."""

    lines: tuple[Line, ...]
    say: str


@dataclass(frozen=True)
class Step:
    say: str
    marks: tuple[str, ...]
    lines: tuple[Line, ...]
    """The moves that count. With none, the step is only read."""
    slips: tuple[Slip, ...]
    otherwise: str
    """What is said of any other move."""
    luck: tuple[str, ...]
    """How its draws and rolls fall. Any others follow the lesson's seed."""
    reply: bool
    """Whether the opponents then play, until it is the person's move."""
    recap: bool
    """Whether the page shows its summary of the opponent's last turn, with Why?"""
    holds: Json
    """What its words take for granted: values of the position by their paths, and `scores` and `winners`."""


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    position: Json
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Course:
    minutes: int
    options: Json
    """Those of its lessons."""
    first_match: Json
    """The options of a first match against the automa."""
    lessons: tuple[Lesson, ...]


def _texts(field: Field) -> tuple[str, ...]:
    return tuple(item.text() for item in field.items())


def _lines(field: Field) -> tuple[Line, ...]:
    return tuple(tuple(text.split(_THEN)) for text in _texts(field))


def _table(field: Field) -> Json:
    return {key: inner.value for key, inner in field.pairs()}


def _slip(field: Field) -> Slip:
    fields = field.record(["moves", "say"])
    return Slip(_lines(fields["moves"]), fields["say"].text(_MOST_CHARACTERS))


def _step(field: Field) -> Step:
    fields = field.record(["say", "marks", "moves", "wrong", "otherwise", "luck", "reply", "recap", "holds"])
    lines = _lines(fields["moves"])
    return Step(
        say=fields["say"].text(_MOST_CHARACTERS),
        marks=_texts(fields["marks"]),
        lines=lines,
        slips=tuple(map(_slip, fields["wrong"].items())),
        otherwise=fields["otherwise"].text(_MOST_CHARACTERS, default=None if lines else ""),
        luck=_texts(fields["luck"]),
        reply=fields["reply"].flag(default=False),
        recap=fields["recap"].flag(default=False),
        holds=_table(fields["holds"]),
    )


def _lesson(field: Field, shared: Json) -> Lesson:
    fields = field.record(["name", "title", "position", "step"])
    steps = tuple(map(_step, fields["step"].items()))
    if not steps or steps[-1].lines or steps[-1].reply:
        fields["step"].fail("must end with a step that is only read.")
    return Lesson(fields["name"].text(), fields["title"].text(), shared | _table(fields["position"]), steps)


def read_course(whole: Field) -> Course:
    fields = whole.record(["minutes", "options", "first_match", "position", "lesson"])
    lessons = tuple(_lesson(field, _table(fields["position"])) for field in fields["lesson"].items())
    if len({lesson.name for lesson in lessons}) < max(len(lessons), 1):
        fields["lesson"].fail("must have at least one lesson, and no two of one name.")
    return Course(fields["minutes"].integer(1, 60), _table(fields["options"]), _table(fields["first_match"]), lessons)


def _path(folder: Path) -> Path:
    return folder / "text" / "lessons.toml"


def has_lessons(folder: Path) -> bool:
    return _path(folder).exists()


@functools.cache
def course_in(folder: Path) -> Course:
    text = _path(folder).read_text(encoding="utf-8")
    with naming(_path(folder), text):
        return read_course(Field(tomllib.loads(text), whole="The file"))
