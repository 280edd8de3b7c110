"""The players that search. They stay uncompiled, so that Ctrl-C and other threads get in between batches."""

import dataclasses
import time
from collections.abc import Callable

from mypy_extensions import i64

from emptychair.engine.core import Core, legal_actions
from emptychair.engine.generator import MAX_SEED, Generator
from emptychair.players import endings, foresight
from emptychair.players.chooser import Chooser, turn_is_over
from emptychair.players.tree import Tree
from emptychair.players.tuning import Level, Tuning, tuning_for
from emptychair.players.uct import RolloutTree

_BATCH = 256
_ROLLOUT_BATCH = 16
# Of a level's simulations: what a choice in mid-turn gets after luck or another seat's answer, and without either.
_AFTER_A_SURPRISE = 3
_AS_PLANNED = 8
# Where a game uses foresight, the tree gets so many simulations first, or this share if that is more.
_TREE_FIRST = 150
_TREE_SHARE = 0.1
# Once its result is sure, a player looks for the best way there with no more simulations than this.
MOST_WHEN_SURE = 30_000
# Each choice of a turn takes this share of the time that the turn has left.
_SHARE_OF_TIME = 0.6
_ALL_BUT_LOST = 0.05


def grow_to(tree: Tree, simulations: int) -> None:
    """Grows a tree to so many simulations in all, and at least until it has judged the root's actions."""
    while not tree.is_finished() and (tree.nodes < simulations or not tree.root.children):
        tree.grow(max(1, min(_BATCH, simulations - tree.nodes)))


def grow_until(tree: Tree, deadline: float, clock: Callable[[], float]) -> None:
    grow_to(tree, 1)
    batch = 1
    while not tree.is_finished() and (began := clock()) < deadline:
        grow_to(tree, tree.nodes + batch)
        if clock() - began < 0.0005:
            batch *= 2


def ponder(tree: Tree, tuning: Tuning, simulations: int, spent: int = 0) -> int:
    """Thinks about a tree's root until it has had so many simulations or is sure, and says how many it has had.

    Those that were `spent` on poor actions are no part of the tree's share.
    """
    if not foresight.applies(tree.start, tuning) or simulations < 3 * _TREE_FIRST:
        grow_to(tree, simulations)
        return tree.nodes
    grow_to(tree, spent + max(_TREE_FIRST, int(_TREE_SHARE * simulations)))
    ahead = foresight.Foresight(tree, tuning)
    ahead.race(lambda: tree.nodes + ahead.simulations < simulations)
    return tree.nodes + ahead.simulations


def ponder_until(tree: Tree, tuning: Tuning, deadline: float, clock: Callable[[], float]) -> None:
    if not foresight.applies(tree.start, tuning):
        grow_until(tree, deadline, clock)
        return
    grow_until(tree, clock() + _TREE_SHARE * (deadline - clock()), clock)
    if tree.nodes < _TREE_FIRST // 3:
        grow_until(tree, deadline, clock)
    foresight.Foresight(tree, tuning).race(lambda: clock() < deadline)


def _looks(core: Core) -> tuple[object, ...]:
    """Enough to tell whether the action that was chosen is the one that was played."""
    return (
        type(core),
        core.to_move,
        core.round,
        legal_actions(core),
        [core.evaluate(seat) for seat in range(core.seats)],
    )


class Search(Chooser):
    """Keeps its tree from one choice to the next of a turn, while nothing unforeseen comes between them.

    Nobody is asked anything between two such choices, so a player that is made anew after a pause plays the same.
    """

    def __init__(self, tuning: Tuning | None = None) -> None:
        super().__init__()
        self.tuning = tuning
        self.kept: Tree | None = None

    def tuning_of(self, core: Core) -> Tuning:
        return self.tuning or tuning_for(core)

    def choose(self, core: Core, generator: Generator) -> i64:
        kept, self.kept = self.kept, None
        if kept is not None and _looks(kept.start) == _looks(core):
            tree = kept
        else:
            tree = self.tuning_of(core).tree(core, generator.next_bits() & MAX_SEED)
        action = self.think(core, tree, tree is kept)
        if tree.follow(action):
            self.kept = tree
        return action

    def think(self, core: Core, tree: Tree, as_planned: bool) -> int:
        raise NotImplementedError


class CountedSearch(Search):
    """So many more simulations for each decision."""

    def __init__(self, simulations: int, tuning: Tuning | None = None) -> None:
        super().__init__(tuning)
        self.simulations = simulations

    def think(self, core: Core, tree: Tree, as_planned: bool) -> int:
        ponder(tree, self.tuning_of(core), tree.nodes + self.simulations)
        endings.make_the_most(tree, min(self.simulations, MOST_WHEN_SURE))
        return tree.choose(0.0)


class LevelSearch(Search):
    """A rung of the ladder, by its name or its figures."""

    def __init__(self, level: str | Level, tuning: Tuning | None = None) -> None:
        super().__init__(tuning)
        self.level = level

    def level_in(self, core: Core) -> Level:
        return tuning_for(core).ladder[self.level] if isinstance(self.level, str) else self.level

    def tuning_of(self, core: Core) -> Tuning:
        tuning, horizon = super().tuning_of(core), self.level_in(core).horizon
        return tuning if horizon is None else dataclasses.replace(tuning, horizon=horizon)

    def think(self, core: Core, tree: Tree, as_planned: bool) -> int:
        level = self.level_in(core)
        tuning, simulations = self.tuning_of(core), level.simulations
        if not core.at_turn_start():
            if tuning.foresight:
                simulations = max(min(simulations, _TREE_FIRST), int(_TREE_SHARE * simulations))
            simulations //= _AS_PLANNED if as_planned else _AFTER_A_SURPRISE
        ponder(tree, tuning, simulations)
        endings.make_the_most(tree, min(level.simulations, MOST_WHEN_SURE))
        # A low level's errors are larger than the gap between holding out and losing at once.
        is_all_but_lost = tree.root.chances[tree.seat] < _ALL_BUT_LOST and tree.evaluator.end_is_near(core)
        return tree.choose(0.0 if is_all_but_lost else level.misjudgement)


def _ends_the_turn(core: Core) -> bool:
    for action in legal_actions(core):
        after = core.clone()
        after.apply(action)
        if not turn_is_over(after):
            return False
    return True


class TurnClock:
    """Shares out a turn's seconds among its choices."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> None:
        self.seconds = self.left = seconds
        self.now = clock
        self.turn: tuple[int, int] | None = None

    def allow(self, core: Core) -> float:
        """The seconds for this choice: all that is left, if it is the turn's last."""
        turn = core.round, core.turn_owner()
        if core.at_turn_start() or turn != self.turn:
            self.left, self.turn = self.seconds, turn
        allowed = max(self.left * (1 if _ends_the_turn(core) else _SHARE_OF_TIME), self.seconds / 50)
        self.left -= allowed
        return allowed


class Uct(Chooser):
    """So many simulations for each decision, or so much time for each turn."""

    def __init__(self, effort: int | TurnClock) -> None:
        super().__init__()
        self.effort = effort

    def choose(self, core: Core, generator: Generator) -> i64:
        tree, effort = RolloutTree(core, generator), self.effort
        if isinstance(effort, int):
            for done in range(0, effort, _ROLLOUT_BATCH):
                tree.grow(min(_ROLLOUT_BATCH, effort - done))
            return tree.best_action()
        deadline, batch = effort.now() + effort.allow(core), 1
        while (began := effort.now()) < deadline or tree.root.visits == 0:
            tree.grow(batch)
            if effort.now() - began < 0.0005:
                batch *= 2
        return tree.best_action()
