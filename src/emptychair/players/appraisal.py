"""What search makes of a position, for hints and reviews."""

import dataclasses
import math
from dataclasses import dataclass

from emptychair.engine.core import CHANCE, OVER, Core, legal_actions
from emptychair.players.judge import MARGIN_SHARE
from emptychair.players.search import grow_to, ponder
from emptychair.players.tree import Node, Tree, best_child
from emptychair.players.tuning import Tuning, tuning_for


@dataclass(frozen=True)
class Candidate:
    action: int
    win: float
    """The mover's chance of winning after it."""
    line: tuple[int, ...]
    """The action, then the mover's best further steps in this turn, up to the first chance step."""


@dataclass(frozen=True)
class Appraisal:
    chances: tuple[float, ...]
    """Each seat's chance of winning from here, with good play."""
    candidates: tuple[Candidate, ...]
    """At a decision, every legal action, best first."""


def _calibrated(node: Node, mover: int, tuning: Tuning) -> tuple[float, ...]:
    """Search picks the best of many estimates, so its leads are too large, by amounts that have been measured."""
    chances = list(node.chances)
    if len(chances) == 1:
        return (min(max(chances[0], 0.0), 1.0),)
    powers = [max(chance - 2 * MARGIN_SHARE, 0.0) ** tuning.trust for chance in chances]
    if mover >= 0:
        powers[mover] *= math.exp(-tuning.optimism)
    return tuple(power / sum(powers) for power in powers)


def _line(tree: Tree, node: Node) -> tuple[int, ...]:
    core, line = tree.start.clone(), [node.action]
    core.apply(node.action)
    while core.to_move == tree.seat and not core.at_turn_start():
        legal = legal_actions(core)
        if len(legal) > 1:
            if not node.children:
                # Search has not looked further into so poor an action, but its line should still be a sensible one.
                rest = dataclasses.replace(tuning_for(core), horizon=0).tree(core, tree.seed)
                grow_to(rest, 1)
                node = rest.root
            node = best_child(node)
        line.append(node.action if len(legal) > 1 else legal[0])
        core.apply(line[-1])
    return tuple(line)


def appraise(core: Core, effort: float = 1.0, seed: int = 0, lines: int | None = None) -> Appraisal:
    """Any state, finished or at chance too. An effort of 1 takes about a quarter of a second.

    Only the best so many `lines` go beyond their first action.
    """
    tuning = tuning_for(core)
    tree = tuning.tree(core, seed)
    ponder(tree, tuning, int(tuning.advice * effort))
    candidates: list[Candidate] = []
    if core.to_move not in (CHANCE, OVER):
        for child in sorted(tree.root.children, key=lambda child: -child.chances[tree.seat]):
            win = _calibrated(child, tree.seat, tuning)[tree.seat]
            line = _line(tree, child) if lines is None or len(candidates) < lines else (child.action,)
            candidates.append(Candidate(child.action, win, line))
    return Appraisal(_calibrated(tree.root, tree.seat, tuning), tuple(candidates))
