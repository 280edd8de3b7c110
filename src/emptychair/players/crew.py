"""The processes that search beside this one, one for each other core.

They are started as plain programs, and not by multiprocessing, which would run a user's unguarded script again.
Each ends when its standard input closes, so none outlives its parent.
"""

import atexit
import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from queue import SimpleQueue

from emptychair.engine.core import legal_actions
from emptychair.engine.game import State, core_of
from emptychair.engine.processes import cores
from emptychair.players.search import ponder_until
from emptychair.players.tree import Tree
from emptychair.players.tuning import tuning_for

# Even a wide choice has few actions that are worth a core each.
_MOST_HANDS = 15


@dataclass(frozen=True)
class Job:
    state: State
    seed: int
    actions: list[int]
    seconds: float


class Hand:
    """One process. If it fails, its share of the actions keeps the values that it was ranked by."""

    def __init__(self) -> None:
        command = [sys.executable, "-P", "-c", f"import {__name__} as crew; crew.serve()"]
        environment = dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path))
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)
        self.ready = False
        self.busy = False
        threading.Thread(target=self._await_greeting, daemon=True).start()

    def _await_greeting(self) -> None:
        self.receive()
        self.ready = self.is_alive()

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def send(self, job: Job) -> None:
        assert self._process.stdin
        self.busy = True
        with contextlib.suppress(OSError):
            pickle.dump(job, self._process.stdin)
            self._process.stdin.flush()

    def receive(self) -> dict[int, float]:
        assert self._process.stdout
        try:
            found: dict[int, float] = pickle.load(self._process.stdout)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            return {}
        self.busy = False
        return found

    def dismiss(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()


_hands: list[Hand] = []
_in_use = threading.Lock()


@contextlib.contextmanager
def hired() -> Iterator[list[Hand]]:
    """The hands that are ready. There are none while they start, or while another thread has them."""
    if not _in_use.acquire(blocking=False):
        yield []
        return
    try:
        with contextlib.suppress(OSError):
            while len(_hands) < min(cores() - 1, _MOST_HANDS):
                _hands.append(Hand())
        yield [hand for hand in _hands if hand.ready]
    finally:
        for hand in [hand for hand in _hands if hand.busy or not hand.is_alive()]:
            _hands.remove(hand)
            hand.dismiss()
        _in_use.release()


@atexit.register
def _dismiss_all() -> None:
    while _hands:
        _hands.pop().dismiss()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_hands.clear)


def values_of(tree: Tree) -> dict[int, float]:
    return {child.action: child.chances[tree.seat] for child in tree.root.children}


def _do(job: Job) -> dict[int, float]:
    deadline, core = time.perf_counter() + job.seconds, core_of(job.state)
    tree = tuning_for(core).tree(core, job.seed)
    tree.leave_out([action for action in legal_actions(core) if action not in job.actions])
    ponder_until(tree, tuning_for(core), deadline, time.perf_counter)
    return values_of(tree)


def serve() -> None:
    """What a hand runs."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: SimpleQueue[Job] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    found: dict[int, float] = {}
    while True:
        pickle.dump(found, answers)
        answers.flush()
        found = _do(jobs.get())
