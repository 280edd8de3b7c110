"""Worker processes: how they start, how they end, and how they share the cores.

It can be imported where Python has no processes, as in a browser.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from types import ModuleType
from typing import TypeVar

Answer = TypeVar("Answer")

_share: int | None = None


def cores() -> int:
    """How many this process may keep busy: all of the machine's, or a worker's share of them."""
    return _share or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def keep_to_cores(count: int) -> None:
    """Without this, each worker's search by the clock would start a process for every core."""
    global _share
    _share = max(count, 1)


def follow_the_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """A process started meanwhile cannot be hit by Ctrl-C before it has learnt to ignore it."""
    if os.name != "posix":
        yield
        return
    from multiprocessing import resource_tracker

    # Starting the tracker would lift the block.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _hiding_the_script() -> Iterator[None]:
    """A process started meanwhile does not run the user's script again, which therefore needs no guard."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _join_a_pool(share: int) -> None:
    follow_the_parent()
    keep_to_cores(share)
    # What a user's player prints must not mix with the results.
    sys.stdout = sys.stderr


class ProcessPool:
    """The standard library's pool, but closing it ends the work in hand instead of waiting for it."""

    def __init__(self, size: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._executor = futures.ProcessPoolExecutor(size, context, _join_a_pool, (cores() // size,))
        self._processes: set[multiprocessing.process.BaseProcess] = set()

    def submit(self, job: Callable[..., Answer], *arguments: object) -> futures.Future[Answer]:
        others = set(multiprocessing.active_children())
        with _hiding_the_script(), holding_ctrl_c():
            try:
                return self._executor.submit(job, *arguments)
            finally:
                self._processes |= set(multiprocessing.active_children()) - others

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        self._executor.shutdown(cancel_futures=True)
