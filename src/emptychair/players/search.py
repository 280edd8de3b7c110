"""The players that search. They stay uncompiled, so that Ctrl-C and other threads get in between batches."""

import threading
import time

from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.generator import Generator
from emptychair.players.chooser import Chooser
from emptychair.players.tree import Tree
from emptychair.players.turn_tree import TurnTree

_BATCH = 32
# Each decision of a turn takes this share of the time that the turn has left.
_SHARE_OF_TIME = 0.6

# Set when the program is stopping, so that searches in other threads give up.
STOPPING = threading.Event()


class Stopped(Exception):
    """A search gave up because the program is stopping."""


def _grow(tree: Tree, simulations: int) -> None:
    if STOPPING.is_set():
        raise Stopped("Empty Chair is stopping, so that turn was not played; start it again to go on.")
    tree.grow(simulations)


def _tree(core: Core, generator: Generator, rollouts: bool) -> Tree:
    return TurnTree(core, generator) if core.has_long_turns() and not rollouts else Tree(core, generator, rollouts)


class CountedSearch(Chooser):
    """So many simulations for each decision."""

    def __init__(self, simulations: int, rollouts: bool) -> None:
        super().__init__()
        self.simulations = simulations
        self.rollouts = rollouts

    def choose(self, core: Core, generator: Generator) -> i64:
        tree = _tree(core, generator, self.rollouts)
        for done in range(0, self.simulations, _BATCH):
            _grow(tree, min(_BATCH, self.simulations - done))
        return tree.best_action()


class TimedSearch(Chooser):
    """About so many seconds for each turn."""

    def __init__(self, seconds: float, rollouts: bool) -> None:
        super().__init__()
        self.seconds = seconds
        self.rollouts = rollouts
        self.left = seconds

    def decide(self, core: Core, generator: Generator) -> i64:
        if core.at_turn_start():
            self.left = self.seconds
        return super().decide(core, generator)

    def choose(self, core: Core, generator: Generator) -> i64:
        allowed = max(self.left * _SHARE_OF_TIME, self.seconds / 50)
        self.left -= allowed
        deadline = time.perf_counter() + allowed
        tree = _tree(core, generator, self.rollouts)
        _grow(tree, _BATCH)
        while time.perf_counter() < deadline and not tree.root.exact:
            _grow(tree, _BATCH)
        return tree.best_action()
