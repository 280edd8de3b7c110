"""A bounded set of worker processes, any of whose jobs can be stopped at any moment."""

import atexit
import itertools
import pickle
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, InvalidStateError, wait
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from emptychair.workers.cores import HAS_PROCESSES, cores
from emptychair.workers.process import Died, Worker

Answer = TypeVar("Answer")

_SECONDS_BETWEEN_CHECKS = 0.03


class WorkerError(Exception):
    """A job was given up: no process could be started for it, or it took too long, or its workers kept dying."""


class TooSlow(WorkerError):
    """A job took longer than its pool allows."""


def result_of(future: Future[Answer], check: Callable[[], None] = lambda: None) -> Answer:
    """Waits, and calls `check` often. What that raises, or Ctrl-C, cancels the work."""
    try:
        # On Windows, Ctrl-C would not end one long wait.
        while not future.done():
            check()
            wait([future], _SECONDS_BETWEEN_CHECKS)
        return future.result()
    finally:
        future.cancel()


def _settle(future: Future[Answer], answer: Any = None, error: BaseException | None = None) -> None:
    """It may have been cancelled meanwhile."""
    with suppress(InvalidStateError):
        if error:
            future.set_exception(error)
        else:
            future.set_result(answer)


def _new_future() -> Future[Any]:
    """It is never marked as running, so it can be cancelled until it is done."""
    future: Future[Any] = Future()
    # Only this wakes whoever waits for a cancelled future with `concurrent.futures.wait`.
    future.add_done_callback(lambda _: future.cancelled() and future.set_running_or_notify_cancel())
    return future


def _done_here(job: Callable[[], Answer]) -> Future[Answer]:
    future: Future[Answer] = Future()
    try:
        future.set_result(job())
    except Exception as error:
        future.set_exception(error)
    return future


class Pool:
    """Jobs are pickled, and started in the order in which they came, from any thread. Cancelling a job's future kills
    its worker. Where Python has no processes, a job is done at once in this one.
    """

    def __init__(self, size: int, *, tries: int = 2, seconds: float = 0, cores_each: int = 0) -> None:
        """A job is given up when `tries` workers have died over it, or one has spent `seconds` on it, if that is set.

        The workers share this process's cores, unless each is allowed `cores_each`. They start when first needed.
        """
        self._size, self._tries, self._seconds = size, tries, seconds
        self._cores_each = cores_each or cores() // size
        self._lock = threading.Lock()
        self._waiting: deque[tuple[Future[Any], bytes]] = deque()
        # Each of these jobs has a thread, which soon finds it a worker.
        self._busy: dict[Future[Any], Worker | None] = {}
        self._idle: list[Worker] = []
        self._is_closed = False
        atexit.register(self.close)

    def submit(self, job: Callable[..., Answer], *arguments: object) -> Future[Answer]:
        """Returns at once. A coroutine can await `asyncio.wrap_future` of the result."""
        if not HAS_PROCESSES:
            return _done_here(partial(job, *arguments))
        future = _new_future()
        future.add_done_callback(self._kill_its_worker)
        try:
            pickled = pickle.dumps(partial(job, *arguments))
        except Exception as error:
            future.set_exception(error)
            return future
        with self._lock:
            self._waiting.append((future, pickled))
        if self._is_closed:
            future.cancel()
        self._start_next()
        return future

    def gather(self, jobs: Sequence[Callable[[], Answer]]) -> Future[list[Answer]]:
        """The jobs' answers in order, or the first error. One job a core is out at a time, so others get their turn."""
        if not (jobs and HAS_PROCESSES):
            return _done_here(lambda: [job() for job in jobs])
        whole, numbers = _new_future(), itertools.count()
        answers: dict[int, Answer] = {}

        def send_next() -> None:
            if not whole.done() and (index := next(numbers)) < len(jobs):
                part = self.submit(jobs[index])
                whole.add_done_callback(lambda _: part.cancel())
                part.add_done_callback(partial(receive, index))

        def receive(index: int, part: Future[Answer]) -> None:
            if part.cancelled():
                whole.cancel()
            elif error := part.exception():
                _settle(whole, error=error)
            else:
                answers[index] = part.result()
                if len(answers) == len(jobs):
                    _settle(whole, [answers[index] for index in range(len(jobs))])
                send_next()

        for _ in range(cores()):
            send_next()
        return whole

    def run(self, jobs: Sequence[Callable[[], Answer]]) -> list[Answer]:
        """Waits for `gather`."""
        return result_of(self.gather(jobs))

    def close(self) -> None:
        """Cancels every job, and ends every process."""
        with self._lock:
            self._is_closed = True
            unfinished = [*(future for future, _ in self._waiting), *self._busy]
        for future in unfinished:
            future.cancel()
        with self._lock:
            while self._idle:
                self._idle.pop().close()
        atexit.unregister(self.close)

    def _kill_its_worker(self, future: Future[Any]) -> None:
        """A job that is settled while a worker still has it was cancelled, or took too long."""
        with self._lock:
            if worker := self._busy.get(future):
                worker.kill()

    def _start_next(self) -> None:
        while True:
            with self._lock:
                if not self._waiting or len(self._busy) == self._size or self._is_closed:
                    return
                future, job = self._waiting.popleft()
                if future.done():
                    continue
                self._busy[future] = None
            try:
                threading.Thread(target=self._see_through, args=(future, job), daemon=True).start()
            except RuntimeError as error:
                with self._lock:
                    del self._busy[future]
                _settle(future, error=WorkerError(f"No worker process could be started ({error})."))

    def _see_through(self, future: Future[Any], job: bytes) -> None:
        late = TooSlow(f"A job was given up after {self._seconds:g} seconds.")
        timer = threading.Timer(self._seconds, _settle, (future, None, late))
        try:
            if self._seconds:
                timer.start()
            answer, error = pickle.loads(self._ask(future, job))
        except Exception as fault:
            answer, error = None, fault
        timer.cancel()
        # The worker is freed first, so that whoever gets this answer and sends another job needs no new process.
        with self._lock:
            if worker := self._busy.pop(future):
                if future.done() or self._is_closed:
                    worker.close()
                else:
                    self._idle.append(worker)
        _settle(future, answer, error)
        self._start_next()

    def _ask(self, future: Future[Any], job: bytes) -> bytes:
        for _ in range(self._tries):
            with self._lock:
                if future.done():
                    break
                worker = self._busy[future] = self._live_worker()
            try:
                return worker.ask(job)
            except Died:
                worker.close()
        raise WorkerError(
            f"Worker processes died {self._tries} times; memory may be short, or a player may be crashing Python."
        )

    def _live_worker(self) -> Worker:
        """The last to be freed goes first, being warm."""
        while self._idle:
            if (worker := self._idle.pop()).is_alive():
                return worker
            worker.close()
        try:
            return Worker(self._cores_each)
        except OSError as error:
            raise WorkerError(f"No worker process could be started ({error.strerror}).") from None
