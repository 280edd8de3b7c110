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
EVALUATOR_EXPLORATION: Final = 0.15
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
        # Whether nothing below it is left to learn.
        self.exact = False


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
            if not self.root.exact:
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
        self.finish_turn(core)
        winning_chances(core, self.chances)
        if self.rollout_share > 0.0 and core.to_move != OVER:
            play_out(core, self.generator, self.moves)
            estimate_chances(core, self.opinion, ROLLOUT_TRUST)
            for seat in range(core.seats):
                self.chances[seat] += self.rollout_share * (self.opinion[seat] - self.chances[seat])

    def finish_turn(self, core: Core) -> i64:
        """Plays the rest of a half-made turn by the game's playout policy, and returns the number of steps."""
        steps: i64 = 0
        while not turn_is_over(core):
            if core.to_move == CHANCE:
                core.apply(core.sample(self.generator, self.moves))
            else:
                core.apply(core.quick_action(self.generator, self.moves))
            steps += 1
        return steps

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
        """An action not yet tried, else the most promising."""
        if (node.width != 0 and node.tried == node.width) or self.nodes >= MAX_NODES:
            return self.best_child(node)
        if node.width == 0:
            node.offset = self.first_to_try(core)
            node.width = self.moves.count
        else:
            core.list_moves(self.moves)
        return self.add_child(node, self.moves.actions[(node.offset + node.tried) % node.width], core.to_move)

    def first_to_try(self, core: Core) -> i64:
        """Lists the legal actions in `moves`, and returns an index among them."""
        core.list_moves(self.moves)
        return self.generator.below(self.moves.count)

    def best_child(self, node: Node) -> Node | None:
        """The child with the best upper confidence bound."""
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

    def merit(self, child: Node) -> float:
        """The action tried most often is best; of several, the one with the best results."""
        return float(child.visits) + child.total / float(child.visits + 1)

    def best_action(self) -> i64:
        action: i64 = -1
        best = -math.inf
        child = self.root.child
        while child is not None:
            if self.merit(child) >= best:
                action, best = child.action, self.merit(child)
            child = child.sibling
        return action
