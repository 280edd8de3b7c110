"""Looks beyond a long turn: the best few ways to begin it are each played on for some rounds, against the same luck.

The tree finds the best turn, but not whether it leads anywhere. Here every seat plays on by a one-step search, and an
automa by its rules.
"""

import dataclasses
import math
import statistics
from collections.abc import Callable

from librt.vecs import vec

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.generator import derive
from emptychair.engine.luck import Luck
from emptychair.players.evaluator import lead_for
from emptychair.players.tree import Node, Tree, choose_best, nudged
from emptychair.players.tuning import Tuning

_MOST_PLANS = 4
# An action that the tree puts this far behind the best is not played on.
_WINDOW = 0.7
# The tree's own opinion counts for so many trials.
_PRIOR_TRIALS = 1.5
# A plan is given up when, after so many trials, it is so many standard errors behind.
_FEWEST_TRIALS = 4
_STANDARD_ERRORS = 1.8


def applies(core: Core, tuning: Tuning) -> bool:
    return tuning.foresight > 0 and core.to_move >= 0 and core.at_turn_start()


class Foresight:
    def __init__(self, tree: Tree, tuning: Tuning) -> None:
        self.tree = tree
        self.tuning = dataclasses.replace(tuning, horizon=0, draws=1)
        self.simulations = 0
        ranked = sorted(tree.root.children, key=self._opinion, reverse=True)
        least = lead_for(self._opinion(ranked[0])) - _WINDOW
        close = [child for child in ranked[:_MOST_PLANS] if lead_for(self._opinion(child)) >= least]
        # No trial can add to a proof.
        self.plans = close[:1] if close[0].exact else [child for child in close if not child.exact]
        self.trials: dict[int, list[float]] = {plan.action: [] for plan in self.plans}

    def _opinion(self, child: Node) -> float:
        return child.chances[self.tree.seat]

    def _play_on(self, action: int, seed: int) -> float:
        """The seat's chance: half from the last round played, and half from the mean over all of them."""
        core, seat, luck, moves = self.tree.start.clone(), self.tree.seat, Luck(seed), Moves()
        first, found = core.round, list[float]()
        core.apply(action)
        while len(found) < self.tuning.foresight:
            is_due = core.round > first + len(found) and core.to_move == seat and core.at_turn_start()
            if is_due or core.to_move == OVER:
                found.append(self.tree.evaluator.as_it_stands(core)[seat])
                self.simulations += 1
            elif core.to_move == CHANCE:
                core.apply(luck.draw(core))
            else:
                core.list_moves(moves)
                core.apply(moves.actions[0] if moves.count == 1 else self._glance(core, seed))
        return (found[-1] + statistics.fmean(found)) / 2

    def _glance(self, core: Core, seed: int) -> int:
        tree = self.tuning.tree(core, derive(seed, 0, core.round))
        tree.grow(1)
        self.simulations += tree.nodes
        return tree.choose(0.0)

    def _gaps(self, plan: Node, leader: Node) -> list[float]:
        return [own - best for own, best in zip(self.trials[plan.action], self.trials[leader.action], strict=False)]

    def _gap(self, plan: Node, leader: Node) -> float:
        gaps = self._gaps(plan, leader)
        prior = _PRIOR_TRIALS * (self._opinion(plan) - self._opinion(leader))
        return (prior + sum(gaps)) / (_PRIOR_TRIALS + len(gaps))

    def _is_beaten(self, plan: Node, leader: Node) -> bool:
        gaps = self._gaps(plan, leader)
        if plan is leader or len(gaps) < _FEWEST_TRIALS:
            return False
        return self._gap(plan, leader) <= -_STANDARD_ERRORS * statistics.stdev(gaps) / math.sqrt(len(gaps))

    def race(self, goes_on: Callable[[], bool]) -> None:
        """Tries the plans until one is left or `goes_on` says no, and corrects their values in the tree."""
        racing, leader = self.plans, self.plans[0]
        if leader.exact:
            return
        while len(racing) > 1 and goes_on():
            seed = derive(self.tree.seed, 1, len(self.trials[leader.action]))
            for plan in racing:
                self.trials[plan.action].append(self._play_on(plan.action, seed))
            leader = max(racing, key=lambda plan: self._gap(plan, racing[0]))
            racing = [plan for plan in racing if not self._is_beaten(plan, leader)]
        # Trials share their luck, so only their differences are believed, and the leader gets the tree's best value.
        best, seat = list(self.plans[0].chances), self.tree.seat
        for plan, gap in [(plan, min(self._gap(plan, leader), 0.0)) for plan in self.plans]:
            own = nudged(best[seat], gap) if plan is not leader else best[seat] + 1e-9
            rest = (1 - own) / max(1 - best[seat], 1e-9)
            plan.chances = vec[float]([own if other == seat else rest * chance for other, chance in enumerate(best)])
        choose_best(self.tree.root)
