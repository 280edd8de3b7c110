"""Plain UCT with one random rollout a simulation: the baseline that `search` is measured against."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.generator import Generator
from emptychair.engine.playouts import play_out
from emptychair.players.evaluator import share_of
from emptychair.players.tree import MAX_NODES

# UCB1's weight of exploration, for results from 0 to 1.
EXPLORATION: Final = 1.0


@final
class Step:
    """A node of the tree. `total` adds up the results for the seat that chose it."""

    def __init__(self, action: i64, seat: i64, sibling: "Step | None") -> None:
        self.action: i64 = action
        self.seat: i64 = seat
        self.sibling = sibling
        self.child: Step | None = None
        self.visits: i64 = 0
        self.total = 0.0
        self.tried: i64 = 0
        # How many actions follow, or 0 until that is needed, and where in their list trying starts.
        self.width: i64 = 0
        self.offset: i64 = 0


@final
class RolloutTree:
    """The search for one decision. A full tree stops growing and refines what it has."""

    def __init__(self, core: Core, generator: Generator) -> None:
        self.start = core.clone()
        self.start.ensure_a_near_end()
        self.generator = generator
        self.root = Step(-1, CHANCE, None)
        self.nodes: i64 = 1
        self.moves = Moves()
        self.path: list[Step] = []
        self.shares = vec[float]([0.0] * core.seats)

    def grow(self, simulations: i64) -> None:
        for _ in range(simulations):
            self.simulate()

    def simulate(self) -> None:
        core, node, path = self.start.clone(), self.root, self.path
        path.clear()
        path.append(node)
        while core.to_move != OVER:
            following = self.outcome(node, core) if core.to_move == CHANCE else self.decision(node, core)
            if following is None:
                break
            node = following
            core.apply(node.action)
            path.append(node)
            if node.visits == 0:
                break
        play_out(core, self.generator, self.moves)
        self.share_the_win(core)
        for visited in path:
            visited.visits += 1
            if visited.seat >= 0:
                visited.total += self.shares[visited.seat]

    def share_the_win(self, core: Core) -> None:
        if core.seats == 1:
            self.shares[0] = share_of(core, 0)
            return
        winners = 0.0
        for seat in range(core.seats):
            self.shares[seat] = 1.0 if core.is_winner(seat) else 0.0
            winners += self.shares[seat]
        for seat in range(core.seats):
            self.shares[seat] = self.shares[seat] / winners if winners > 0.0 else 0.5 / float(core.seats - 1)

    def add_child(self, node: Step, action: i64, seat: i64) -> Step:
        child = Step(action, seat, node.child)
        node.child = child
        node.tried += 1
        self.nodes += 1
        return child

    def outcome(self, node: Step, core: Core) -> Step | None:
        action = core.sample(self.generator, self.moves)
        child = node.child
        while child is not None and child.action != action:
            child = child.sibling
        if child is None and self.nodes < MAX_NODES:
            return self.add_child(node, action, CHANCE)
        return child

    def decision(self, node: Step, core: Core) -> Step | None:
        """An action not yet tried, else the most promising."""
        if (node.width != 0 and node.tried == node.width) or self.nodes >= MAX_NODES:
            return self.best_child(node)
        core.list_moves(self.moves)
        if node.width == 0:
            node.width = self.moves.count
            node.offset = self.generator.below(node.width)
        return self.add_child(node, self.moves.actions[(node.offset + node.tried) % node.width], core.to_move)

    def best_child(self, node: Step) -> Step | None:
        """The child with the best upper confidence bound."""
        doubt = EXPLORATION * math.sqrt(math.log(float(node.visits)))
        best: Step | None = None
        best_bound = -1.0
        child = node.child
        while child is not None:
            rarity = 1.0 / float(child.visits)
            bound = child.total * rarity + doubt * math.sqrt(rarity)
            if bound > best_bound:
                best, best_bound = child, bound
            child = child.sibling
        return best

    def best_action(self) -> i64:
        """The action tried most often; of several, the one with the best results."""
        action: i64 = -1
        best = -math.inf
        child = self.root.child
        while child is not None:
            merit = float(child.visits) + child.total / float(child.visits + 1)
            if merit >= best:
                action, best = child.action, merit
            child = child.sibling
        return action
