"""A match cut into the moments at which winning chances can change."""

from dataclasses import dataclass
from typing import Literal

from emptychair.advice.lines import goes_on
from emptychair.advice.luck import runs_on
from emptychair.engine.core import CHANCE, legal_actions
from emptychair.engine.game import State, core_of, find_action
from emptychair.matches.log import turn_start
from emptychair.matches.match import Match


@dataclass(frozen=True)
class Moment:
    """Where a seat's line, a run of chance or a fix of the table begins, or where the steps end.

    Steps with one option, as all of an automa's are, change nobody's chances and begin nothing.
    """

    kind: Literal["choice", "luck", "fix", "end"]
    at: int
    """The number of steps before it."""
    state: State
    played: list[str]
    """The steps of the line or the run."""

    def goes_on(self, state: State) -> bool:
        if self.kind == "luck":
            return runs_on(core_of(state), self.state.at_turn_start)
        return goes_on(state, self.state.to_move)


def turn_spans(match: Match) -> list[range]:
    """The steps of each turn that can be replayed. Chance between turns counts as a turn, as in the log."""
    spans, end = [], len(match.entries)
    while end > match.first:
        spans.append(range(max(turn_start(match.entries, end), match.first), end))
        end = spans[-1].start
    return spans[::-1]


def find_moments(match: Match) -> list[Moment]:
    state, moments = match.state_at(match.first), []
    for span in turn_spans(match):
        going_on: Moment | None = None
        for at in span:
            entry = match.entries[at]
            if entry.fix:
                moments.append(Moment("fix", at, state, []))
                state, going_on = match.state_at(at + 1), None
                continue
            if not going_on and len(legal_actions(core_of(state))) > 1:
                going_on = Moment("luck" if entry.seat == CHANCE else "choice", at, state.clone(), [])
                moments.append(going_on)
            core_of(state).apply(find_action(state, entry.step)[1])
            if going_on:
                going_on.played.append(entry.step)
                going_on = going_on if going_on.goes_on(state) else None
    return [*moments, Moment("end", len(match.entries), state, [])]
