"""Games played on from a line to their end, quickly. Trials with the same seed meet the same luck."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.game import State, core_of, ruleset_of
from emptychair.engine.generator import Generator, derive
from emptychair.engine.luck import Luck
from emptychair.players.evaluator import Evaluator
from emptychair.players.tree import Tree
from emptychair.players.tuning import tuning_for

# A trial notes how things stand after this turn, after so many more of the seat's, and at the end.
NOW, SOON, END = range(3)
TURNS_UNTIL_SOON = 3
# Work is counted in steps and simulations. An effort of 1 is so much, for each simulation of `appraise`'s.
_WORK, _WORK_IN_LONG_TURNS = 1.8, 28_000
_WORK_OF_A_HURRIED_TURN = 2
# With larger errors, trials against an automa end far below the lead that a fair player gets.
_MOST_MISJUDGEMENT = 0.15
# A trial that has taken this share of the work is finished by the playout policy, unless that is very little.
_LARGEST_SHARE, _LEAST_ALLOWANCE = 0.01, 800


@dataclass(frozen=True)
class Trial:
    scores: Sequence[int]
    lead: int
    """The seat's final score less the best other seat's."""
    items: Sequence[dict[str, int]]
    """At `NOW`, `SOON` and `END`: its lead over that seat in each item of the score, and at first its progress."""


def best_rival(core: Core, seat: int) -> int | None:
    return max((other for other in range(core.seats) if other != seat), key=core.score, default=None)


def lead_of(core: Core, seat: int) -> int:
    rival = best_rival(core, seat)
    return core.score(seat) - (0 if rival is None else core.score(rival))


class Trials:
    """Plays on for the seat that is to move in a state, and counts the work.

    Every seat chooses by a small search, and an automa by its rules.
    """

    def __init__(self, state: State, effort: float, seed: int) -> None:
        core = core_of(state)
        self.seat, self.ruleset, self.seed = state.to_move, ruleset_of(state.game), seed
        self.tuning = tuning_for(core)
        self.evaluator: Evaluator = dataclasses.replace(self.tuning, horizon=0, draws=1).tree(core, seed).evaluator
        self.budget = effort * (_WORK_IN_LONG_TURNS if core.has_long_turns() else _WORK * self.tuning.advice)
        # A position among more seats takes longer to judge.
        self.budget /= max(state.game.seats - 1, 1)
        self.allowance = max(_LARGEST_SHARE * self.budget, _LEAST_ALLOWANCE)
        # With no errors of judgement, all trials would follow one line of play, whose quirks would pass for facts.
        self.simulations, self.misjudgement = 1, min(self.tuning.ladder["club"].misjudgement, _MOST_MISJUDGEMENT)
        self.work = 0
        self.moves = Moves()

    def choose(self, core: Core, seed: int, simulations: int, misjudgement: float = 0.0) -> int:
        core.list_moves(self.moves)
        if self.moves.count == 1:
            return self.moves.actions[0]
        tree = Tree(core, self.evaluator, self.tuning.exploration, seed)
        tree.grow(simulations)
        self.work += tree.nodes
        return tree.choose(misjudgement)

    def _play_turn(self, core: Core, luck: Luck, seeds: Generator) -> None:
        """Plays at least one step, and stops where a turn starts."""
        while True:
            self.work += 1
            if core.to_move == CHANCE:
                core.apply(luck.draw(core))
            else:
                core.apply(self.choose(core, seeds.below(1 << 30), self.simulations, self.misjudgement))
            if core.to_move == OVER or core.at_turn_start():
                return

    def _items(self, core: Core, rival: int | None) -> dict[str, int]:
        rows = self.ruleset.score_sheet(core)
        self.work += len(rows)
        return {row.label: row.points[self.seat] - (0 if rival is None else row.points[rival]) for row in rows}

    def play(self, start: Core, number: int, until: int = END) -> Trial:
        """From the position after a line. One that stops `SOON` has only its early items to go by."""
        core, seed = start.clone(), derive(self.seed, 4, number)
        core.ensure_a_near_end()
        luck, seeds, hurry_at = Luck(seed), Generator(seed), self.work + self.allowance
        self.evaluator.dice.reseed(seed + 1)
        if core.to_move != OVER and not core.at_turn_start():
            self._play_turn(core, luck, seeds)
        now, soon, turns = core.clone(), core, 0
        while core.to_move != OVER and (until == END or turns < TURNS_UNTIL_SOON):
            is_own = turns < TURNS_UNTIL_SOON and core.turn_owner() == self.seat and core.to_move != CHANCE
            if self.work < hurry_at:
                self._play_turn(core, luck, seeds)
            else:
                self.work += _WORK_OF_A_HURRIED_TURN
                self.evaluator.play_turn(core)
            if is_own and (turns := turns + 1) == TURNS_UNTIL_SOON:
                soon = core.clone()
        rival = best_rival(core, self.seat)
        early = [self._items(each, rival) | self.ruleset.progress(each, self.seat) for each in (now, soon)]
        scores = [core.score(seat) for seat in range(core.seats)]
        return Trial(scores, lead_of(core, self.seat), [*early, self._items(core, rival)])
