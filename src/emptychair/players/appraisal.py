"""What search makes of a position, for hints and reviews."""

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.engine.core import OVER, Core, legal_actions
from emptychair.players import endings
from emptychair.players.evaluator import CERTAIN, HOPELESS, MARGIN_SHARE, Evaluator, result_of
from emptychair.players.search import grow_to, ponder
from emptychair.players.solver import Solver
from emptychair.players.tree import Node, Tree, best_child, is_decided
from emptychair.players.tuning import Tuning, tuning_for

# Only a proof gets nearer than this to 0 or 1, so no estimate is rounded to a certainty.
_LEAST_DOUBT = 1e-4
# Where every action is to have a figure, this share of the simulations is spread evenly over them first.
_SPREAD_SHARE = 0.25
# The solver's nodes, for each simulation of the tree. Where turns are long a simulation is dear, and a node is not.
_SOLVER_SHARE = 0.5
_SOLVER_NODES_IN_LONG_TURNS = 5000
# Each further choice in the line of a proved action gets this share of the effort.
_LINE_SHARE = 0.05
_MARGIN_SHARE_OF_SOLVING = 0.5


@dataclass(frozen=True)
class Candidate:
    action: int
    win: float
    """The mover's chance of winning after it."""
    line: tuple[int, ...]
    """The action, then the mover's best further steps in this turn, up to the first chance step."""
    proved: tuple[float, ...] | None
    """Each seat's chance after it, if that is exact."""
    holds_out: int = 0
    """If every action is sure to lose, how many choices the rivals must get right after this one."""


@dataclass(frozen=True)
class Appraisal:
    chances: tuple[float, ...]
    """Each seat's chance of winning from here, with good play."""
    candidates: tuple[Candidate, ...]
    """At a decision, every legal action, best first."""
    exact: bool = False
    """Whether the chances are proved."""


def _share(worth: float) -> float:
    """A proved worth, without what ranks it among its like."""
    return 0.0 if worth <= HOPELESS else 1.0 if worth >= CERTAIN else round((worth - MARGIN_SHARE) / CERTAIN, 5)


def _calibrated(chances: Sequence[float], mover: int, tuning: Tuning) -> tuple[float, ...]:
    """Search picks the best of many estimates, so its leads are too large, by amounts that have been measured."""
    if len(chances) > 1:
        powers = [max(chance - 2 * MARGIN_SHARE, 0.0) ** tuning.trust for chance in chances]
        if mover >= 0:
            powers[mover] *= math.exp(-tuning.optimism)
        chances = [power / sum(powers) for power in powers]
    return tuple(min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT) for chance in chances)


def _chances(node: Node, mover: int, tuning: Tuning) -> tuple[float, ...]:
    return tuple(map(_share, node.chances)) if node.exact else _calibrated(list(node.chances), mover, tuning)


def glance(core: Core) -> tuple[float, ...]:
    """Each seat's chance by the evaluator alone."""
    if core.to_move == OVER:
        return tuple(map(_share, result_of(core, 0)))
    tuning = dataclasses.replace(tuning_for(core), horizon=0, draws=1)
    return _calibrated(list(tuning.tree(core, 0).root.chances), core.to_move, tuning)


def is_ending(core: Core) -> bool:
    """Whether the end is near enough for a proof to be thinkable."""
    return core.to_move == OVER or Evaluator(None, False, 0, 1).end_is_near(core)


def _solver_nodes(core: Core, effort: float) -> int:
    if core.has_long_turns():
        return int(effort * _SOLVER_NODES_IN_LONG_TURNS)
    return int(_SOLVER_SHARE * int(tuning_for(core).advice * effort))


class MarginSolver:
    """Solves positions that follow the mover's lines, for as long as its effort lasts."""

    def __init__(self, core: Core, effort: float) -> None:
        self._solver = Solver(tuning_for(core).tree(core, 0).evaluator, core.to_move, lambda: True)
        self._nodes = int(_MARGIN_SHARE_OF_SOLVING * _solver_nodes(core, effort))

    def margin(self, core: Core) -> float | None:
        """The mover's final lead with best play, on average. Among three or more there is no one best play."""
        # One hard position must leave something for the others.
        self._solver.most_nodes = (self._solver.nodes + self._nodes) // 2
        return endings.final_margin(self._solver, core) if core.seats <= 2 else None


def _searched(core: Core, effort: float, seed: int, every_action: bool) -> Tree:
    tuning = tuning_for(core)
    tree, simulations, spent = tuning.tree(core, seed), int(tuning.advice * effort), 0
    if every_action:
        grow_to(tree, 1)
        for child in tree.root.children:
            tree.grow_below(child, 1)
        endings.spread(tree, int(_SPREAD_SHARE * simulations) - tree.nodes)
        spent = tree.nodes
    # In a wide choice that spread alone can take everything, and the best actions must not pay for that.
    ponder(tree, tuning, max(simulations, spent + int((1 - _SPREAD_SHARE) * simulations)), spent)
    # What the tree has not needed goes to the solver, and then to the actions that it could not solve.
    spare = max(simulations - tree.nodes, 0) if tree.root.exact else 0
    endings.solve(tree, _solver_nodes(core, effort) + spare, every_action=every_action)
    if every_action and tree.root.exact:
        endings.spread(tree, spare)
    return tree


def _line(tree: Tree, node: Node, effort: float) -> tuple[int, ...]:
    core, line = tree.start.clone(), [node.action]
    core.apply(node.action)
    while core.to_move == tree.seat and not core.at_turn_start():
        legal = legal_actions(core)
        if len(legal) > 1:
            node = _next_step(tree, node, core, effort)
        line.append(node.action if len(legal) > 1 else legal[0])
        core.apply(line[-1])
    return tuple(line)


def _next_step(tree: Tree, node: Node, core: Core, effort: float) -> Node:
    if node.exact and (is_decided(node, tree.seat) or not _shows_proof(node)):
        # The tree holds only the first proof that it found, or none if the solver found it.
        for share in (_LINE_SHARE, 1):
            searched = _searched(core, share * effort, tree.seed, every_action=True)
            endings.rank(searched, _solver_nodes(core, share * effort))
            again = searched.root
            if again.exact or _shows_proof(node):
                break
        if again.exact or not _shows_proof(node):
            return best_child(again)
    if not node.children:
        # Search has not looked further into so poor an action, but its line should still be a sensible one.
        rest = dataclasses.replace(tuning_for(core), horizon=0).tree(core, tree.seed)
        grow_to(rest, 1)
        node = rest.root
    return best_child(node)


def _shows_proof(node: Node) -> bool:
    """Whether its best child is proved to be worth as much as it is."""
    if not node.children:
        return False
    best = best_child(node)
    return best.exact and abs(_share(best.chances[node.seat]) - _share(node.chances[node.seat])) < _LEAST_DOUBT


def appraise(
    core: Core, effort: float = 1.0, seed: int = 0, lines: int | None = None, every_action: bool = False
) -> Appraisal:
    """Any state, finished or at chance too. An effort of 1 takes about a quarter of a second.

    Only the best so many `lines` go beyond their first action. Unless `every_action` is searched, a poor action's
    figure may be a first guess, and so may every other's once one is sure to win.
    """
    tuning, seat = tuning_for(core), core.to_move
    tree = _searched(core, effort, seed, every_action and seat >= 0)
    holds_out = endings.rank(tree, _solver_nodes(core, effort)) if lines != 0 else {}
    if seat < 0:
        return Appraisal(_chances(tree.root, seat, tuning), (), tree.root.exact)
    judged = [(_chances(child, seat, tuning), child) for child in tree.root.children]
    judged.sort(key=lambda each: (round(each[0][seat], 4), each[1].chances[seat]), reverse=True)
    candidates: list[Candidate] = []
    for chances, child in judged:
        line = _line(tree, child, effort) if lines is None or len(candidates) < lines else (child.action,)
        proved = chances if child.exact else None
        candidates.append(Candidate(child.action, chances[seat], line, proved, holds_out.get(child.action, 0)))
    return Appraisal(judged[0][0], tuple(candidates), tree.root.exact)
