"""A bounded set of worker processes whose work can be stopped at any moment.

The standard library's pools cannot stop one job, and break as a whole when one worker dies.
"""

import atexit
import math
import multiprocessing
import pickle
import threading
import time
import traceback
from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from emptychair.engine.processes import cores, follow_the_parent, holding_ctrl_c
from emptychair.players.search import Stopped

Answer = TypeVar("Answer")

_SECONDS_BETWEEN_CHECKS = 0.03
# A job that has killed this many workers would kill the next too.
_MOST_DEATHS = 2


def _serve(pipe: Connection) -> None:
    follow_the_parent()
    with suppress(EOFError, OSError):
        while True:
            message = pipe.recv_bytes()
            answer: tuple[object, Exception | None]
            try:
                answer = pickle.loads(message)(), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = None, error
            pipe.send(answer)


class _Worker:
    """A place for one process, which is started when it is first needed, and again after it has ended."""

    def __init__(self) -> None:
        self.process: multiprocessing.process.BaseProcess | None = None
        self.pipe: Connection
        self.busy_since = 0.0
        self._ending = threading.Lock()

    def give(self, job: Callable[[], object]) -> None:
        if not (self.process and self.process.is_alive()):
            self.end()
            self._start()
        self.busy_since = time.monotonic()
        # If it has just died, its pipe says so when the answer is read.
        with suppress(OSError):
            self.pipe.send(job)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        try:
            self.pipe, its_end = context.Pipe()
            # It is no daemon, since a daemon may not start workers of its own, as a timed search does.
            process = context.Process(target=_serve, args=(its_end,))
            with its_end, holding_ctrl_c():
                process.start()
                self.process = process
        except OSError as error:
            raise Stopped(f"No process could be started to think in ({error.strerror}); try again.") from None

    def end(self) -> None:
        with self._ending:
            if self.process:
                self.process.kill()
                self.process.join()
                self.process = None


class Workers:
    """Safe for many threads, which are served in the order in which they came."""

    def __init__(self, most: int, seconds: float = math.inf) -> None:
        """A job that takes more than `seconds` is given up."""
        self._seconds = seconds
        self._all = [_Worker() for _ in range(most)]
        self._free = list(self._all)
        self._queue: deque[object] = deque()
        self._changed = threading.Condition()
        # Python would wait at its exit for processes that are no daemons.
        atexit.register(self.close)

    def close(self) -> None:
        for worker in self._all:
            worker.end()

    def run(self, jobs: Sequence[Callable[[], Answer]], check: Callable[[], None] = lambda: None) -> list[Answer]:
        """The jobs' answers, in order. `check` is called often; what it raises stops the work at once."""
        team = self._hire(min(len(jobs), cores()), check)
        try:
            return _share_out(jobs, team, check, self._seconds)
        finally:
            with self._changed:
                self._free += team
                self._changed.notify_all()

    def _hire(self, wanted: int, check: Callable[[], None]) -> list[_Worker]:
        """At least one worker, and more if nobody else is waiting. The last to be freed go first, being warm."""
        ticket = object()
        with self._changed:
            self._queue.append(ticket)
            try:
                while not (self._free and self._queue[0] is ticket):
                    self._changed.wait(_SECONDS_BETWEEN_CHECKS)
                    check()
                count = 1 if len(self._queue) > 1 else min(wanted, len(self._free))
                return [self._free.pop() for _ in range(count)]
            finally:
                self._queue.remove(ticket)
                self._changed.notify_all()


def _share_out(
    jobs: Sequence[Callable[[], Answer]], team: list[_Worker], check: Callable[[], None], seconds: float
) -> list[Answer]:
    answers: dict[int, Any] = {}
    waiting, deaths = deque(range(len(jobs))), Counter[int]()
    busy: dict[_Worker, int] = {}
    try:
        while waiting or busy:
            check()
            for worker in team:
                if waiting and worker not in busy:
                    busy[worker] = waiting.popleft()
                    worker.give(jobs[busy[worker]])
            ready = wait([worker.pipe for worker in busy], _SECONDS_BETWEEN_CHECKS)
            if not ready and any(time.monotonic() - worker.busy_since > seconds for worker in busy):
                raise Stopped(f"The search was given up after {seconds:g} seconds; this game needs a quicker player.")
            for worker in [worker for worker in busy if worker.pipe in ready]:
                index = busy[worker]
                try:
                    answers[index], error = worker.pipe.recv()
                except (EOFError, OSError):
                    worker.end()
                    waiting.append(index)
                    deaths[index] += 1
                    error = None
                del busy[worker]
                if deaths[index] == _MOST_DEATHS:
                    raise Stopped("The process that was thinking died twice, perhaps for want of memory; try again.")
                if error:
                    raise error
    finally:
        for worker in busy:
            worker.end()
    return [answers[index] for index in range(len(jobs))]
