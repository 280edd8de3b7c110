"""What search has proved about a match's moments. A proof outranks every estimate."""

from collections.abc import Sequence

from emptychair.advice.lines import Chances, Look
from emptychair.advice.moments import Moment
from emptychair.engine.core import OVER, legal_actions
from emptychair.engine.game import State, core_of, ruleset_of

_MOST_STEPS_TRIED = 500


class Proofs:
    def __init__(self, moments: Sequence[Moment]) -> None:
        self.moments = moments
        self.chances: dict[int, Chances] = {}
        """Each seat's exact chances, by the index of the moment."""
        self.lines: dict[int, Sequence[str]] = {}
        """For a choice, a line that keeps them."""
        self.losing: set[tuple[int, str]] = set()
        """The choices' first steps that are sure to lose."""

    def add(self, index: int, chances: Chances) -> None:
        """A choice that led to a sure win was a sure win too."""
        self.chances[index] = chances
        while index and (before := self.moments[index - 1]).kind == "choice" and chances[before.state.to_move] == 1:
            index -= 1
            self.chances[index] = chances

    def learn(self, index: int, seen: Look) -> None:
        moment = self.moments[index]
        if seen.exact:
            self.add(index, seen.chances)
        if moment.kind == "choice":
            self.losing |= {(index, name) for name, chances in seen.proved.items() if not chances[moment.state.to_move]}
            if seen.exact:
                self.lines[index] = next(iter(seen.lines.values()))
            if len(moment.played) == 1 and moment.played[0] in seen.proved:
                self.add(index + 1, seen.proved[moment.played[0]])

    def loses(self, index: int, line: Sequence[str]) -> bool:
        """Such a line is no better than the played one, however it was estimated."""
        return (index, line[0]) in self.losing

    def clears(self, index: int) -> bool:
        """Whether a choice is proved to have lost nothing."""
        seat, before, left = self.moments[index].state.to_move, self.chances.get(index), self.chances.get(index + 1)
        return (left[seat] if left else 0) >= (before[seat] if before else 1)

    def settles(self, index: int) -> bool:
        """Whether all is known that a verdict on a choice needs."""
        return self.clears(index) or (index in self.lines and index + 1 in self.chances)


def win_at_once(state: State) -> list[str]:
    """The shortest line by which the mover ends the game as its only winner, or none."""
    seat, ruleset, waiting = state.to_move, ruleset_of(state.game), [(core_of(state), list[str]())]
    tried = 0
    for core, line in waiting:
        for action in legal_actions(core):
            following = core.clone()
            following.apply(action)
            if following.to_move == OVER:
                if [each for each in range(core.seats) if following.is_winner(each)] == [seat]:
                    return [*line, ruleset.action_name(core, action)]
            elif following.to_move == seat and not following.at_turn_start():
                waiting.append((following, [*line, ruleset.action_name(core, action)]))
            tried += 1
        if tried >= _MOST_STEPS_TRIED:
            break
    return []
