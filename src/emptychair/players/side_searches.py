"""The processes that search beside this one, one for each other core."""

import contextlib
import os
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass

from emptychair.engine.core import legal_actions
from emptychair.engine.game import State, core_of
from emptychair.players.search import ponder_until
from emptychair.players.tree import Tree
from emptychair.players.tuning import tuning_for
from emptychair.workers.cores import cores
from emptychair.workers.pool import Pool, result_of

# Even a wide choice has few actions that are worth a core each.
_MOST = 15


@dataclass(frozen=True)
class Job:
    state: State
    seed: int
    actions: list[int]
    seconds: float


class SideSearch:
    """One process. If it fails, its share of the actions keeps the values that it was ranked by."""

    def __init__(self) -> None:
        self._pool = Pool(1, tries=1, cores_each=1)
        self._started = self._last = self._pool.submit(_warm_up)

    @property
    def ready(self) -> bool:
        return self._last.done() and not self.is_spent()

    def is_spent(self) -> bool:
        """Whether it has failed, or is still at a search that was broken off."""
        if not self._last.done():
            return self._last is not self._started
        return self._last.cancelled() or self._last.exception() is not None

    def send(self, job: Job) -> None:
        # Every process reads the same clock, so the time on the way is part of the job's.
        self._last = self._pool.submit(_do, job, time.perf_counter() + job.seconds)

    def receive(self) -> dict[int, float]:
        try:
            return result_of(self._last)
        except Exception:
            return {}

    def dismiss(self) -> None:
        self._pool.close()


_sides: list[SideSearch] = []
_in_use = threading.Lock()


@contextlib.contextmanager
def available() -> Iterator[list[SideSearch]]:
    """Those that are ready. There are none while they start, or while another thread has them."""
    if not _in_use.acquire(blocking=False):
        yield []
        return
    try:
        while len(_sides) < min(cores() - 1, _MOST):
            _sides.append(SideSearch())
        yield [side for side in _sides if side.ready]
    finally:
        for side in [side for side in _sides if side.is_spent()]:
            _sides.remove(side)
            side.dismiss()
        _in_use.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_sides.clear)


def values_of(tree: Tree) -> dict[int, float]:
    return {child.action: child.chances[tree.seat] for child in tree.root.children}


def _warm_up() -> dict[int, float]:
    """To find this, a worker imports all that a search needs."""
    return {}


def _do(job: Job, deadline: float) -> dict[int, float]:
    core = core_of(job.state)
    tree = tuning_for(core).tree(core, job.seed)
    tree.leave_out([action for action in legal_actions(core) if action not in job.actions])
    ponder_until(tree, tuning_for(core), deadline, time.perf_counter)
    return values_of(tree)
