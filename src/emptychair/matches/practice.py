"""One lesson being played. Its match is never stored: what the person has played is enough to make it again."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from emptychair.engine.core import CHANCE
from emptychair.engine.game import Game, State
from emptychair.matches.lessons import Lesson, Line, Step
from emptychair.matches.match import PERSON, Match
from emptychair.players.chooser import Chooser

_SEED = 1
_NOT_NOW = "That cannot be played here."


class _Staged(Match):
    """A match in which chance falls as a lesson says."""

    luck: tuple[str, ...] = ()
    """The outcomes still to come. Each waits for a chance step at which it can happen."""

    def play_for_program(self, choosers: Mapping[int, Chooser]) -> None:
        if self.state.to_move == CHANCE and self.luck and self.luck[0] in self.state.actions():
            outcome, self.luck = self.luck[0], self.luck[1:]
            self.record(outcome, chosen=False)
        else:
            super().play_for_program(choosers)


def _begins(made: Sequence[str], line: Line) -> bool:
    return len(made) <= len(line) and all(map(fnmatchcase, made, line))


def _completes(made: Sequence[str], line: Line) -> bool:
    return len(made) >= len(line) and all(map(fnmatchcase, made, line))


def _decisions(state: State, names: Sequence[str]) -> list[str] | None:
    """Those of the names that had an alternative; None unless one seat can play them all in a row."""
    trial, decisions = state.clone(), []
    for name in names:
        if trial.to_move != state.to_move or name not in (legal := trial.actions()):
            return None
        decisions += [name] * (len(legal) > 1)
        trial.play(name)
    return decisions


class Practice:
    def __init__(self, game: Game, lesson: Lesson) -> None:
        self.lesson = lesson
        people = [PERSON] * (game.seats - len(game.automa_seats))
        self.match = _Staged(game.state_from(lesson.position), people, _SEED)
        self.match.settle()
        self.taken = 0
        """How many entries have been taken."""
        self.at = 0
        """The index of its step."""
        self.made: list[str] = []
        """The decisions of this step so far."""

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]

    @property
    def is_finished(self) -> bool:
        return self.at == len(self.lesson.steps) - 1

    def counted(self) -> list[str]:
        """The legal actions that count now."""
        names = self.match.state.actions() if self.match.waiting == "person" else []
        return [name for name in names if any(_begins([*self.made, name], line) for line in self.step.lines)]

    def objection(self, names: Sequence[str]) -> str:
        """Why an entry does not count, or nothing. It is an action, a shortcut of several, or none for "Next"."""
        step = self.step
        if not names:
            return _NOT_NOW if step.lines or self.is_finished else ""
        decisions = _decisions(self.match.state, names) if step.lines and self.match.waiting == "person" else None
        if decisions is None:
            return _NOT_NOW
        made = self.made + decisions
        if any(_begins(made, line) for line in step.lines):
            return ""
        slips = (slip.say for slip in step.slips if any(_completes(made, line) for line in slip.lines))
        return next(slips, step.otherwise)

    def take(self, names: Sequence[str]) -> None:
        """Plays an entry to which there is no objection."""
        match, step = self.match, self.step
        if not self.made:
            match.luck += step.luck
        self.taken += 1
        if names:
            self.made = self.made + (_decisions(match.state, names) or [])
            match.play(names)
            if not any(_completes(self.made, line) for line in step.lines):
                return
        while step.reply and match.waiting == "program":
            match.advance()
        self.at += 1
        self.made = []

    def follow(self, entries: Sequence[Sequence[str]]) -> str:
        """Takes entries as far as they count, and returns the objection to the first that does not."""
        for names in entries:
            if objection := self.objection(names):
                return objection
            self.take(names)
        return ""
