"""What the page asks of Learn to play. Nothing is stored: each request brings all that was played in its lesson."""

from typing import Literal, TypedDict

from emptychair.engine.catalogue import load_game, ruleset_class
from emptychair.inputs.fields import Field, Json, show
from emptychair.matches.lessons import Course, course_in, has_lessons
from emptychair.matches.practice import Practice
from emptychair.matches.store import NotFound, Stored
from emptychair.table.request import request
from emptychair.table.scene import frame, view_of
from emptychair.table.shapes import Frame, MatchView, Titled

_MOST_ENTRIES = 200


class Lessons(TypedDict):
    game: str
    title: str
    minutes: int
    lessons: list[Titled]
    first_match: Json


class LessonView(TypedDict):
    at: int
    steps: int
    say: str
    marks: list[str]
    asks: Literal["move", "next", "watch", "nothing"]
    answer: str | None
    """An action that counts now."""
    recap: bool
    taken: int
    """How many of the entries counted."""
    objection: str
    """Why the next one did not."""
    table: MatchView


def _missing(words: str) -> NotFound:
    """Without plain words of its own, the page would speak of a missing match."""
    return NotFound(words, words)


def _course(name: str) -> Course:
    kind = ruleset_class(name)
    if not has_lessons(kind.folder):
        raise _missing(f"{kind.title} has no lessons.")
    return course_in(kind.folder)


def _practised(name: str, lesson: str, body: object) -> tuple[Practice, str]:
    course = _course(name)
    found = next((each for each in course.lessons if each.name == lesson), None)
    if not found:
        raise _missing(f"{ruleset_class(name).title} has no lesson {show(lesson)}.")
    played = request(body).record(["played"])["played"].items(most=_MOST_ENTRIES)
    entries = [[action.text() for action in entry.items(most=_MOST_ENTRIES)] for entry in played]
    practice = Practice(load_game(name, Field(course.options)), found)
    return practice, practice.follow(entries)


def _table(practice: Practice) -> MatchView:
    """The match waits for the person even where an opponent is to move, since that is for the lesson to start."""
    view = view_of(Stored.new(practice.match))
    return {
        **view,
        "id": "",
        "waiting": "person",
        "marks": [*view["marks"], *practice.step.marks],
        "bg_stats": None,
        "fixable": False,
        "can_undo": practice.taken > 0,
        "half_made": bool(practice.made),
        "undo_assists": False,
    }


def listing(name: str) -> Lessons:
    kind, course = ruleset_class(name), _course(name)
    return {
        "game": kind.name,
        "title": kind.title,
        "minutes": course.minutes,
        "lessons": [{"name": lesson.name, "title": lesson.title} for lesson in course.lessons],
        "first_match": course.first_match,
    }


def view(name: str, lesson: str, body: object) -> LessonView:
    practice, objection = _practised(name, lesson, body)
    step = practice.step
    return {
        "at": practice.at,
        "steps": len(practice.lesson.steps),
        "say": step.say,
        "marks": list(step.marks),
        "asks": "move" if step.lines else "watch" if step.reply else "nothing" if practice.is_finished else "next",
        "answer": next(iter(practice.counted()), None),
        "recap": step.recap,
        "taken": practice.taken,
        "objection": objection,
        "table": _table(practice),
    }


def history(name: str, lesson: str, steps: str, body: object) -> Frame:
    match = _practised(name, lesson, body)[0].match
    at = Field(steps, ("steps",)).integer(0, len(match.entries))
    return frame(match.state_at(at), at)
