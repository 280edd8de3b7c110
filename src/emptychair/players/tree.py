"""Monte Carlo tree search over a judge's values, for any number of seats, with chance.

A simulation judges one new position. A decision is worth its best action to whoever makes it, and not the mean of
all that were tried, which would hide the one good line among many poor ones. Upper confidence bounds choose where to
look next, and what is known for certain is never looked at again, so that endings are solved.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.generator import Generator
from emptychair.players.chooser import turn_is_over
from emptychair.players.evaluator import (
    CERTAIN,
    COST_OF_A_STEP,
    DOUBT_OF_A_PLAYOUT,
    HOPELESS,
    LONGEST_RUN,
    Evaluator,
    lead_for,
    result_of,
)

# The search stops when its tree has this many nodes, which take about 300 MB.
MAX_NODES: Final = 2_000_000
# A chance step with up to so many outcomes has them all judged at once. Of more, a growing sample is.
FEW_OUTCOMES: Final = 6
NO_CHILDREN: Final[list["Node"]] = []


@final
class Node:
    """The position after an action and whatever that forces."""

    def __init__(self, action: i64, seat: i64, chances: vec[float], settled: bool) -> None:
        self.action: i64 = action
        self.seat: i64 = seat  # who moves next
        self.chances = chances  # each seat's, as far as is known; replaced, never changed
        self.at_first = chances
        self.settled = settled  # whether nothing is left to learn below it
        self.exact = False  # whether the rules alone gave its shares of the win
        self.visits: i64 = 1
        self.weight: i64 = 0  # of an outcome
        self.outcomes: i64 = 0  # how many a chance step has
        self.children = NO_CHILDREN


@final
class Tree:
    """The search from one position. Where turns are long it ends with the turn, and the policy answers for others."""

    def __init__(self, core: Core, evaluator: Evaluator, exploration: float, seed: i64) -> None:
        self.start = core.clone()
        self.start.ensure_a_near_end()
        self.evaluator = evaluator
        self.exploration = exploration
        self.within_turn = core.has_long_turns()
        self.seat: i64 = core.to_move
        self.seed: i64 = seed
        self.generator = Generator(seed)
        self.luck = self.generator.below(1 << 30)
        self.dice = Generator(0)
        self.moves = Moves()
        self.scratch = Moves()
        self.path: list[Node] = []
        self.nodes: i64 = 0
        self.steps_to_root: i64 = 0
        # Of the line that is being followed: its length, and whether the policy has chosen for anybody in it.
        self.steps: i64 = 0
        self.guessed = False
        is_over = core.to_move == OVER
        chances = result_of(core, 0) if is_over else evaluator.chances(self.start.clone(), self.luck)
        self.root = Node(-1, core.to_move, chances, is_over)
        self.root.exact = is_over

    def is_finished(self) -> bool:
        return self.root.settled or self.nodes >= MAX_NODES

    def grow(self, simulations: i64) -> None:
        """It finishes with the actions of the decision that it has begun, so it may do a few more."""
        goal = self.nodes + simulations
        idle: i64 = 0
        while self.nodes + idle < goal and not self.is_finished():
            before = self.nodes
            self.extend(self.root)
            idle += 1 if self.nodes == before else 0

    def grow_below(self, child: Node, simulations: i64) -> None:
        """Searches one of the root's actions, however it compares with the others."""
        goal = self.nodes + simulations
        idle: i64 = 0
        while self.nodes + idle < goal and not child.settled and self.nodes < MAX_NODES:
            before = self.nodes
            self.extend(child)
            idle += 1 if self.nodes == before else 0

    def extend(self, node: Node) -> None:
        """One simulation, from the root or from one of its children."""
        core, path = self.start.clone(), self.path
        path.clear()
        self.steps, self.guessed = self.steps_to_root, False
        if node is not self.root:
            path.append(self.root)
            self.play(core, node.action)
        while not node.settled:
            path.append(node)
            following = self.outcome(node, core) if node.seat == CHANCE else self.decision(node, core)
            if following is None:
                break
            node = following
            self.play(core, node.action)
        for index in range(len(path) - 1, -1, -1):
            node = path[index]
            node.visits += 1
            if node.seat == CHANCE:
                expect(node)
            else:
                choose_best(node)

    def play(self, core: Core, action: i64) -> None:
        """Plays the action, and then all that leaves nothing to search, such as an automa's turn."""
        core.apply(action)
        for _ in range(i64(LONGEST_RUN)):
            self.steps += 1
            if core.to_move == OVER or core.to_move == CHANCE or (self.within_turn and core.at_turn_start()):
                return
            core.list_moves(self.scratch)
            if self.scratch.count == 1:
                core.apply(self.scratch.actions[0])
            elif self.within_turn and core.to_move != self.seat:
                self.guessed = True
                self.dice.reseed(self.luck)
                core.apply(core.quick_action(self.dice, self.scratch))
            else:
                return

    def new_node(self, core: Core, action: i64) -> Node:
        after, steps, guessed = core.clone(), self.steps, self.guessed
        self.play(after, action)
        seat = after.to_move
        settled = seat == OVER or (self.within_turn and after.at_turn_start())
        exact = seat == OVER and not self.guessed
        if exact and not self.within_turn:
            chances = result_of(after, self.steps)
        else:
            # To draw out one's own turn is not to hold out.
            chances = result_of(after, 0) if exact else self.evaluator.chances(after, self.luck)
            if self.seat >= 0:
                chances[self.seat] -= COST_OF_A_STEP * float(self.steps)
        self.steps, self.guessed = steps, guessed
        self.nodes += 1
        node = Node(action, seat, chances, settled)
        node.exact = exact
        return node

    def decision(self, node: Node, core: Core) -> Node | None:
        """The action with the best upper confidence bound, or None if its actions have only now been judged."""
        if not node.children:
            moves = self.moves
            core.list_moves(moves)
            # Starting anywhere in the list breaks ties at random.
            start = self.generator.below(moves.count)
            node.children = [self.new_node(core, moves.actions[(start + i) % moves.count]) for i in range(moves.count)]
            return None
        seat = node.seat
        chance = node.chances[seat]
        doubt = self.exploration * (chance * (1.0 - chance) + 1e-4) * math.sqrt(math.log(float(node.visits)))
        best: Node | None = None
        best_bound = -1.0
        for child in node.children:
            if not child.settled:
                bound = child.chances[seat] + doubt / math.sqrt(float(child.visits))
                if bound > best_bound:
                    best, best_bound = child, bound
        return best

    def outcome(self, node: Node, core: Core) -> Node | None:
        """The outcome that has had least of its share of visits, or None if a new one has been judged."""
        if node.outcomes == 0:
            core.list_moves(self.moves)
            node.outcomes = self.moves.count
            node.children = []
            if node.outcomes <= FEW_OUTCOMES:
                for index in range(node.outcomes):
                    self.add_outcome(node, core, self.moves.actions[index])
                return None
        best: Node | None = None
        best_claim = 0.0
        for child in node.children:
            claim = float(child.weight) / float(child.visits)
            if not child.settled and claim > best_claim:
                best, best_claim = child, claim
        tried: i64 = len(node.children)
        if tried < node.outcomes and (best is None or tried * tried * tried < node.visits):
            self.add_outcome(node, core, self.new_outcome(node, core))
            return None
        return best

    def add_outcome(self, node: Node, core: Core, outcome: i64) -> None:
        child = self.new_node(core, outcome)
        child.weight = core.weight(outcome)
        node.children.append(child)

    def new_outcome(self, node: Node, core: Core) -> i64:
        """One that has not been tried, drawn by its weight."""
        core.list_moves(self.moves)
        chosen: i64 = -1
        total: i64 = 0
        for index in range(self.moves.count):
            outcome = self.moves.actions[index]
            if child_for(node, outcome) is None:
                weight = core.weight(outcome)
                total += weight
                if self.generator.below(total) < weight:
                    chosen = outcome
        return chosen

    def choose(self, misjudgement: float) -> i64:
        """The best action, when the lead after each is misjudged by up to so much either way."""
        action: i64 = -1
        best = -math.inf
        errs = misjudgement > 0.0 and not is_decided(self.root, self.seat)
        for child in self.root.children:
            merit = child.chances[self.seat]
            if errs:
                error = float(self.generator.below(1001) - self.generator.below(1001)) / 1000.0
                merit = lead_for(merit) + misjudgement * error
            if merit > best:
                action, best = child.action, merit
        return action

    def leave_out(self, actions: list[int]) -> None:
        """Leaves some of the root's actions to another search."""
        self.grow(0 if self.root.children else 1)
        self.root.children = [child for child in self.root.children if child.action not in actions]
        choose_best(self.root)

    def follow(self, action: i64) -> bool:
        """Moves the root past an action, if the seat's next choice in this turn follows from it for certain."""
        child = child_for(self.root, action)
        if child is None or child.seat != self.seat:
            return False
        core = self.start.clone()
        core.apply(action)
        steps: i64 = 1
        while core.to_move != CHANCE and not turn_is_over(core):
            core.list_moves(self.moves)
            if self.moves.count > 1:
                if core.to_move == self.seat:
                    self.start, self.root, self.nodes = core, child, size_of(child)
                    self.steps_to_root += steps
                    if child.exact:
                        # A solver may have given it a worth that its own children do not show.
                        child.settled, child.exact = False, False
                        if child.children:
                            choose_best(child)
                return core.to_move == self.seat
            core.apply(self.moves.actions[0])
            steps += 1
        return False


def is_decided(node: Node, seat: i64) -> bool:
    """Whether the seat is proved to win, or to lose."""
    return node.exact and not HOPELESS < node.chances[seat] < CERTAIN


def child_for(node: Node, action: i64) -> Node | None:
    for child in node.children:
        if child.action == action:
            return child
    return None


def size_of(node: Node) -> i64:
    size: i64 = 0
    waiting = [node]
    while waiting:
        for child in waiting.pop().children:
            size += 1
            if child.children:
                waiting.append(child)
    return size


def best_child(node: Node) -> Node:
    best = node.children[0]
    for child in node.children:
        if child.chances[node.seat] > best.chances[node.seat]:
            best = child
    return best


def choose_best(node: Node) -> None:
    best = best_child(node)
    node.chances = best.chances
    node.settled, node.exact = best.settled, best.exact
    if best.settled and best.chances[node.seat] < CERTAIN:
        for child in node.children:
            node.settled = node.settled and child.settled
            node.exact = node.exact and child.exact


def expect(node: Node) -> None:
    """The mean of all outcomes. Of a sample, only what search has added counts, which leaves out the sample's luck."""
    complete = len(node.children) == node.outcomes
    seats: i64 = len(node.chances)
    chances = vec[float]([0.0] * seats)
    total = 0.0
    node.settled, node.exact = complete, complete
    for child in node.children:
        weight = float(child.weight if complete else child.visits)
        total += weight
        node.settled = node.settled and child.settled
        node.exact = node.exact and child.exact
        for seat in range(seats):
            chances[seat] += weight * (child.chances[seat] - (0.0 if complete else child.at_first[seat]))
    for seat in range(seats):
        chances[seat] /= total
        if not complete:
            chances[seat] = nudged(node.at_first[seat], chances[seat])
    node.chances = chances


def nudged(chance: float, change: float) -> float:
    """The chance plus a change, which counts for less as it nears certainty either way, and never gets there."""
    room = max((1.0 - chance if change > 0.0 else chance) - DOUBT_OF_A_PLAYOUT, 0.0)
    return chance + change * room / (math.sqrt(room * room + change * change) + 1e-12)
