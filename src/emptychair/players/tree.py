"""Monte Carlo tree search, for any number of seats, with chance."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import CHANCE, MAX_SEATS, OVER, Core, Moves
from emptychair.engine.generator import Generator
from emptychair.engine.playouts import play_out
from emptychair.players.chooser import estimate_chances, turn_is_over, winning_chances

# The weight of exploration: UCB1's for rollouts, and less for the steadier values of an evaluator.
ROLLOUT_EXPLORATION: Final = 1.0
EVALUATOR_EXPLORATION: Final = 0.25
# A random game ends far from where a real one would, so its final margin counts for only this much.
ROLLOUT_TRUST: Final = 0.5
# A full tree stops growing and refines what it has. This many nodes take about 100 MB.
MAX_NODES: Final = 1_000_000


@final
class Node:
    """A step in the tree. `total` adds up the results for the seat that chose it."""

    def __init__(self, action: i64, seat: i64, sibling: "Node | None") -> None:
        self.action: i64 = action
        self.seat: i64 = seat
        self.sibling = sibling
        self.child: Node | None = None
        self.visits: i64 = 0
        self.total = 0.0
        self.tried: i64 = 0
        # How many actions follow, or 0 until that is needed, and where in their list trying starts.
        self.width: i64 = 0
        self.offset: i64 = 0


@final
class Tree:
    """The search for one decision. Leaves are judged by a random rollout, or by the game's evaluator."""

    def __init__(self, core: Core, generator: Generator, rollouts: bool) -> None:
        self.start = core.clone()
        self.start.ensure_an_end()
        self.generator = generator
        self.rollouts = rollouts
        self.exploration = ROLLOUT_EXPLORATION if rollouts else EVALUATOR_EXPLORATION
        self.root = Node(-1, CHANCE, None)
        self.nodes: i64 = 1
        self.moves = Moves()
        self.chances = vec[float]([0.0] * MAX_SEATS)
        self.opinion = vec[float]([0.0] * MAX_SEATS)
        self.rollout_share = core.rollout_share()

    def grow(self, simulations: i64) -> None:
        for _ in range(simulations):
            self.simulate()

    def simulate(self) -> None:
        core = self.start.clone()
        node = self.root
        path = [node]
        while core.to_move != OVER:
            following = self.outcome(node, core) if core.to_move == CHANCE else self.decision(node, core)
            if following is None:
                break
            node = following
            core.apply(node.action)
            path.append(node)
            if node.visits == 0:
                break
        self.judge(core)
        for visited in path:
            visited.visits += 1
            if visited.seat >= 0:
                visited.total += self.chances[visited.seat]

    def judge(self, core: Core) -> None:
        """Fills in `chances` for a leaf."""
        if self.rollouts:
            play_out(core, self.generator, self.moves)
            winning_chances(core, self.chances)
            return
        while not turn_is_over(core):
            if core.to_move == CHANCE:
                core.apply(core.sample(self.generator, self.moves))
            else:
                core.apply(core.quick_action(self.generator, self.moves))
        winning_chances(core, self.chances)
        if self.rollout_share > 0.0 and core.to_move != OVER:
            play_out(core, self.generator, self.moves)
            estimate_chances(core, self.opinion, ROLLOUT_TRUST)
            for seat in range(core.seats):
                self.chances[seat] += self.rollout_share * (self.opinion[seat] - self.chances[seat])

    def add_child(self, node: Node, action: i64, seat: i64) -> Node:
        child = Node(action, seat, node.child)
        node.child = child
        node.tried += 1
        self.nodes += 1
        return child

    def outcome(self, node: Node, core: Core) -> Node | None:
        action = core.sample(self.generator, self.moves)
        child = node.child
        while child is not None and child.action != action:
            child = child.sibling
        if child is None and self.nodes < MAX_NODES:
            return self.add_child(node, action, CHANCE)
        return child

    def decision(self, node: Node, core: Core) -> Node | None:
        """An action not yet tried, else the one with the best upper confidence bound."""
        if (node.width == 0 or node.tried < node.width) and self.nodes < MAX_NODES:
            core.list_moves(self.moves)
            if node.width == 0:
                node.width = self.moves.count
                node.offset = self.generator.below(node.width)
            return self.add_child(node, self.moves.actions[(node.offset + node.tried) % node.width], core.to_move)
        doubt = self.exploration * math.sqrt(math.log(float(node.visits)))
        best: Node | None = None
        best_bound = -1.0
        child = node.child
        while child is not None:
            visits = float(child.visits)
            bound = child.total / visits + doubt / math.sqrt(visits)
            if bound > best_bound:
                best, best_bound = child, bound
            child = child.sibling
        return best

    def best_action(self) -> i64:
        """The action tried most often; of several, the one with the best results."""
        action: i64 = -1
        best = -1.0
        child = self.root.child
        while child is not None:
            merit = float(child.visits) + child.total / float(child.visits + 1)
            if merit > best:
                action, best = child.action, merit
            child = child.sibling
        return action
