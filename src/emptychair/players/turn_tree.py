"""Search within one long turn, where the mean over many poor continuations would hide the one good line."""

import math
from typing import Final, final

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, Core
from emptychair.engine.generator import Generator
from emptychair.players.chooser import COST_OF_A_STEP, lead, turn_is_over
from emptychair.players.tree import Node, Tree

# The weight of exploration, against the gap between the best and the average option.
EXPLORATION: Final = 0.5


@final
class TurnTree(Tree):
    """A node's `total` is the mover's lead when the turn ends: its best child's or, at chance, the mean.

    The playout policy's action is always tried first, and answers for the other seats.
    """

    def __init__(self, core: Core, generator: Generator) -> None:
        super().__init__(core, generator, False)
        self.seat: i64 = core.to_move

    def simulate(self) -> None:
        core = self.start.clone()
        node = self.root
        path = [node]
        while True:
            following = self.outcome(node, core) if core.to_move == CHANCE else self.decision(node, core)
            if following is None:
                break
            node = following
            path.append(node)
            core.apply(node.action)
            self.run_on(core)
            if node.visits == 0 or turn_is_over(core):
                break
        node.exact = turn_is_over(core)
        steps = len(path) + self.finish_turn(core)
        node.total = lead(core, self.seat) - COST_OF_A_STEP * float(steps)
        for visited in reversed(path):
            visited.visits += 1
            self.back_up(visited)

    def run_on(self, core: Core) -> None:
        while not turn_is_over(core) and core.to_move != CHANCE and core.to_move != self.seat:
            core.apply(core.quick_action(self.generator, self.moves))

    def back_up(self, node: Node) -> None:
        child = node.child
        if child is None:
            return
        by_chance = child.seat == CHANCE
        best, total, visits = -math.inf, 0.0, 0.0
        node.exact = not by_chance and node.tried == node.width
        while child is not None:
            best = max(best, child.total)
            total += child.total * float(child.visits)
            visits += float(child.visits)
            node.exact = node.exact and child.exact
            child = child.sibling
        node.total = total / visits if by_chance else best

    def first_to_try(self, core: Core) -> i64:
        action = core.quick_action(self.generator, self.moves)
        core.list_moves(self.moves)
        return self.moves.as_list().index(action)

    def best_child(self, node: Node) -> Node | None:
        total = 0.0
        child = node.child
        while child is not None:
            total += child.total
            child = child.sibling
        gap = node.total - total / float(max(node.tried, 1)) + COST_OF_A_STEP
        doubt = EXPLORATION * gap * math.sqrt(math.log(float(node.visits + 1)))
        best: Node | None = None
        best_bound = -math.inf
        child = node.child
        while child is not None:
            bound = child.total + doubt / math.sqrt(float(child.visits))
            # Chance may lead here again once all is known; then any child does.
            if bound > best_bound and (node.exact or not child.exact):
                best, best_bound = child, bound
            child = child.sibling
        return best

    def merit(self, child: Node) -> float:
        return child.total
