"""Plays every lesson through the rules, by every way that counts, and holds its words to what happens."""

import re
from fnmatch import fnmatchcase
from functools import reduce

import pytest

import emptychair
from emptychair.engine.catalogue import game_names, ruleset_class
from emptychair.engine.game import core_of, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field
from emptychair.matches.lessons import course_in, has_lessons, read_course
from emptychair.matches.practice import Practice
from emptychair.matches.store import NotFound
from emptychair.table import lessons
from emptychair.table.plain import plainly

COURSES = {
    name: course_in(ruleset_class(name).folder) for name in game_names() if has_lessons(ruleset_class(name).folder)
}
LESSONS = [
    pytest.param(name, lesson, id=f"{name}-{lesson.name}") for name in COURSES for lesson in COURSES[name].lessons
]
WORDS_A_MINUTE = 200


def practised(game, lesson, played):
    practice = Practice(game, lesson)
    assert practice.follow(played) == ""
    return practice


def stated(state, path):
    sheet = [list(row.points) for row in ruleset_of(state.game).score_sheet(core_of(state))]
    facts = state.position() | {"scores": state.scores(), "winners": state.winners(), "sheet": sheet}
    return reduce(lambda value, key: value[int(key) if isinstance(value, list) else key], path.split("."), facts)


def moments(game, lesson):
    """Every point that the lesson can reach."""
    waiting, seen = [[]], set()
    while waiting:
        played = waiting.pop()
        practice = practised(game, lesson, played)
        key = practice.at, tuple(practice.made), str(practice.match.state.position())
        if key not in seen:
            seen.add(key)
            yield practice
            if practice.step.lines:
                assert practice.counted(), f"No move counts after {played}."
                waiting += [[*played, [name]] for name in practice.counted()]
            elif not practice.is_finished:
                waiting.append([*played, []])


def fits(made, line):
    return len(made) == len(line) and all(map(fnmatchcase, made, line))


@pytest.mark.parametrize(("name", "lesson"), LESSONS)
def test_a_lesson_agrees_with_the_rules(name, lesson):
    game = emptychair.load(name, **COURSES[name].options)
    unplayed = {(at, line) for at, step in enumerate(lesson.steps) for line in step.lines}
    unmade = {(at, line) for at, step in enumerate(lesson.steps) for slip in step.slips for line in slip.lines}
    for practice in moments(game, lesson):
        step, state, ruleset = practice.step, practice.match.state, ruleset_of(game)
        if not practice.made:
            assert practice.match.luck == (), "A draw or a roll of the step before never came."
            assert {path: stated(state, path) for path in step.holds} == step.holds, step.say
            drawn = "".join(panel.body for panel in ruleset.panels(core_of(state)))
            assert set(step.marks) <= set(re.findall(r' id="([^"]+)"', drawn)), step.say
        if not step.lines:
            assert not step.reply or practice.match.waiting == "program", f"There is nothing to watch: {step.say}"
            continue
        shortcuts = [list(shortcut.actions) for shortcut in ruleset.prompt(core_of(state)).shortcuts]
        for names in [[action] for action in state.actions()] + shortcuts:
            made, objection = practice.made + names, practice.objection(names)
            unplayed -= {(practice.at, line) for line in step.lines if fits(made, line)}
            slips = [slip for slip in step.slips if slip.say == objection]
            unmade -= {(practice.at, line) for slip in slips for line in slip.lines if fits(made[: len(line)], line)}
            if objection and names[0] in practice.counted():
                # A button that begins with the right move must not be answered as if it began with a wrong one.
                assert any(len(line) > len(practice.made) + 1 for slip in slips for line in slip.lines), names
    assert not unplayed, "These moves count, but cannot be played."
    assert not unmade, "These wrong moves are explained, but cannot be made."


def test_the_four_big_games_have_lessons():
    assert set(COURSES) >= {"imhotep", "tokaido", "floods", "newdawn"}


@pytest.mark.parametrize("name", COURSES)
def test_a_course_can_be_read_in_its_time_and_leads_to_a_match(name):
    course = COURSES[name]
    words = sum(len(step.say.split()) for lesson in course.lessons for step in lesson.steps)
    assert words <= WORDS_A_MINUTE * course.minutes * 3 / 4
    assert emptychair.load(name, **course.first_match).automa_seats == [1]


def order(*played):
    """Imhotep's second lesson, in which the bot stands on square 2 and only square 3 is nearer to the boat."""
    return lessons.view("imhotep", "order", {"played": list(played)})


def test_a_wrong_move_is_explained_and_not_played():
    behind, elsewhere = order([], ["place 1"]), order([], ["place 7"])
    assert "second in line" in behind["objection"]
    assert "top row" in elsewhere["objection"]
    assert (behind["at"], behind["taken"], behind["answer"]) == (1, 1, "place 3")
    assert behind["table"]["position"]["meeples"] == [[], [2]]


def test_the_opponent_waits_until_the_lesson_starts_it():
    placed, watched = order([], ["place 3"]), order([], ["place 3"], [])
    assert (placed["asks"], placed["table"]["position"]["meeples"]) == ("watch", [[3], [2]])
    assert (watched["asks"], watched["table"]["position"]["meeples"]) == ("nothing", [[], []])


@pytest.mark.parametrize(
    ("played", "taken"),
    [
        ([["place 3"]], 0),
        ([[], []], 1),
        ([[], ["fly"]], 1),
        ([[], ["place 3", "unload R1"]], 1),
        ([[], ["place 3"], [], []], 3),
    ],
)
def test_progress_that_no_longer_fits_is_taken_as_far_as_it_does(played, taken):
    assert order(*played)["taken"] == taken


def test_what_does_not_exist_is_refused_by_name():
    with pytest.raises(NotFound, match='no lesson "flying"') as refusal:
        lessons.view("imhotep", "flying", {})
    assert "no lesson" in plainly(refusal.value)
    with pytest.raises(NotFound, match="Connect Four has no lessons"):
        lessons.listing("connect4")


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ([{"say": "Go.", "moves": ["place 1"]}, {"say": "Done."}], r"step\[0\].otherwise is missing"),
        ([{"say": "Go.", "moves": ["place 1"], "otherwise": "No."}], "must end with a step that is only read"),
        ([{"say": "Go.", "mark": []}], 'unknown key "mark"'),
    ],
)
def test_a_fault_in_a_lesson_is_placed(steps, fault):
    with pytest.raises(InputError, match=fault):
        read_course(Field({"minutes": 5, "lesson": [{"name": "goal", "title": "The goal", "step": steps}]}))
