"""What the tree leaves undone: it looks only where the best action may be, and stops at the first sure win.

These search the other actions too, solve what can be solved, and rank actions that win alike or lose alike.
"""

from collections.abc import Callable

from librt.vecs import vec

from emptychair.engine.core import CHANCE, Core
from emptychair.players.evaluator import CERTAIN, HOPELESS, LONGEST_ENDING, MARGIN_SHARE
from emptychair.players.solver import Solver
from emptychair.players.tree import MAX_NODES, Node, Tree, choose_best, is_decided

GoesOn = Callable[[], bool]

_BATCH = 256
# A solved share says nothing of the margin, so the winner's is put below any real one until it has been searched.
_NO_MARGIN = 0.1 * MARGIN_SHARE
# What a lost action gains for each choice that the rivals must get right. It outweighs any margin, and stays a loss.
_WORTH_OF_HOLDING_OUT = 0.8 * MARGIN_SHARE / LONGEST_ENDING


def _after(tree: Tree, child: Node) -> Core:
    core = tree.start.clone()
    core.apply(child.action)
    return core


def _always() -> bool:
    return True


def _solver(tree: Tree, seat: int, nodes: int, goes_on: GoesOn) -> Solver:
    solver = Solver(tree.evaluator, seat, goes_on)
    solver.most_nodes = nodes
    return solver


def _set_worth(node: Node, seat: int, worth: float) -> None:
    chances = list(node.chances)
    if len(chances) == 2:
        chances[1 - seat] = 1 - worth
    elif worth >= CERTAIN:
        chances = [MARGIN_SHARE] * len(chances)
    chances[seat] = worth
    node.chances, node.settled, node.exact = vec[float](chances), True, True


def spread(tree: Tree, simulations: int, goes_on: GoesOn = _always) -> None:
    """Shares simulations evenly among the root's actions that are not settled."""
    goal = min(tree.nodes + simulations, MAX_NODES)
    while tree.nodes < goal and (waiting := [child for child in tree.root.children if not child.settled]):
        share = max(1, min(_BATCH, (goal - tree.nodes) // len(waiting)))
        for child in sorted(waiting, key=lambda child: -child.chances[tree.seat]):
            if not goes_on():
                return
            if tree.nodes < goal:
                tree.grow_below(child, share)


def _solve(node: Node, core: Core, solver: Solver) -> bool:
    """Among three or more, what a seat gets depends on whom the others help, so only a sure win is believed."""
    share = solver.share(core)
    if solver.given_up or (core.seats > 2 and share < 1):
        return False
    _set_worth(node, solver.seat, CERTAIN * share + MARGIN_SHARE + _NO_MARGIN * ((share == 0) - (share == 1)))
    return True


def solve(tree: Tree, nodes: int, goes_on: GoesOn = _always, every_action: bool = False) -> None:
    """Makes the root exact, and if asked each of its actions, where so many nodes of the solver are enough."""
    root, seat = tree.root, max(tree.seat, 0)
    if (root.exact and not every_action) or not (root.exact or tree.evaluator.end_is_near(tree.start)):
        return
    solver = _solver(tree, seat, nodes, goes_on)
    if tree.seat == CHANCE:
        _solve(root, tree.start, solver)
        return
    waiting = sorted((child for child in root.children if not child.exact), key=lambda child: -child.chances[seat])
    for index, child in enumerate(waiting):
        # One hard action must leave something for the others.
        solver.most_nodes = nodes if index == len(waiting) - 1 else (solver.nodes + nodes) // 2
        solved = _solve(child, _after(tree, child), solver)
        choose_best(root)
        if (root.exact and not every_action) or not (solved or index or root.exact):
            return


def _find_margins(tree: Tree, alike: list[Node], solver: Solver) -> None:
    """Looks ever further ahead, so that whatever it has found when it gives up is proved."""
    horizon = 1
    while alike:
        unfinished = []
        for child in alike:
            worth = solver.improve(_after(tree, child), tree.steps_to_root + 1, child.chances[tree.seat], horizon)
            if solver.given_up:
                return
            _set_worth(child, tree.seat, worth)
            unfinished += [child] * solver.met_horizon
        alike, horizon = unfinished, horizon + 1 + horizon // 2


def _choices_to_beat(tree: Tree, lost: list[Node], solver: Solver) -> dict[int, int]:
    """For each action, how many choices the rivals need to be sure of its loss, or at least."""
    needed = {child.action: 0 for child in lost}
    for choices in range(LONGEST_ENDING):
        holding = []
        for child in lost:
            is_beaten = solver.is_beaten_in(_after(tree, child), choices)
            if solver.given_up:
                return needed
            holding += [child] * (not is_beaten)
        needed |= {child.action: choices + 1 for child in holding}
        if len(lost := holding) < 2:
            break
    return needed


def rank(tree: Tree, nodes: int, goes_on: GoesOn = _always) -> dict[int, int]:
    """Sure wins go by their margin, then by speed. Sure losses go by how long they hold out, then by their margin.

    For each of those losses it returns how many choices the rivals must get right.
    """
    if tree.seat < 0 or not is_decided(tree.root, tree.seat):
        return {}
    is_lost = tree.root.chances[tree.seat] <= HOPELESS
    proved = [child for child in tree.root.children if child.exact]
    alike = [child for child in proved if is_lost or child.chances[tree.seat] >= CERTAIN]
    if len(alike) < 2:
        return {}
    solver = _solver(tree, tree.seat, nodes * 2 // 3, goes_on)
    needed = _choices_to_beat(tree, alike, solver) if is_lost else {}
    solver.most_nodes = nodes
    _find_margins(tree, alike, solver)
    if is_lost:
        for child in alike:
            _set_worth(child, tree.seat, child.chances[tree.seat] + needed[child.action] * _WORTH_OF_HOLDING_OUT)
    choose_best(tree.root)
    return needed


def final_margin(solver: Solver, core: Core) -> float | None:
    """The margin that best play ends with, on average, unless the solver gives up."""
    share = solver.share(core)
    if solver.given_up:
        return None
    solver.with_margin = True
    worth = solver.begin(core, 0, 0.0, 1.0, LONGEST_ENDING + 1)
    # This undoes `worth_of`.
    squeezed = (worth - CERTAIN * share) / MARGIN_SHARE - 1
    return None if solver.given_up else 10_000 * squeezed / (1 - abs(squeezed))


def make_the_most(tree: Tree, simulations: int, goes_on: GoesOn = _always) -> None:
    """For a player whose result is sure. It keeps to actions that the tree has proved, whose proof it can follow."""
    if tree.seat >= 0 and is_decided(tree.root, tree.seat):
        before = tree.nodes
        spread(tree, simulations // 2, goes_on)
        rank(tree, simulations - (tree.nodes - before), goes_on)
