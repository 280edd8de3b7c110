"""Runs of games on the workers of a Dask scheduler."""

import asyncio
import re
import time
from collections import deque
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import show
from emptychair.lab.batch import BatchError
from emptychair.lab.playing import Job, Run, play_run
from emptychair.lab.runners import RUNS_FOR_A_WORKER, Runner
from emptychair.workers.cores import keep_to_cores

_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-f:.]+\]):(?P<port>\d{1,5})", re.IGNORECASE)
_SECONDS_TO_CONNECT = 4
_SECONDS_BETWEEN_COUNTS = 1.0
SECONDS_WITHOUT_WORKERS = 60.0
# Without these, Dask and its dashboard listen to the whole network.
_ONLY_HERE = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
_WARNING = "Dask runs any code that it is sent, so give another --host only on a network that you trust."


async def _greet(address: str) -> None:
    """Dask's client would wait for ever on a port that accepts a connection and then says nothing."""
    from distributed import Security
    from distributed.comm.core import connect

    arguments = Security().get_connection_args("client")  # type: ignore[no-untyped-call]
    comm = await asyncio.wait_for(connect(address, **arguments), _SECONDS_TO_CONNECT)  # type: ignore[no-untyped-call]
    await comm.close()


def _connect(address: str) -> Any:
    found = _ADDRESS.fullmatch(address := address.strip())
    if not found or not 0 < int(found["port"]) < 2**16:
        raise InputError(f"The scheduler {show(address)} must be a host and a port, as in tcp://127.0.0.1:8786.")
    try:
        from distributed import Client
    except ImportError:
        raise InputError("A scheduler needs Dask; install it with: pip install 'emptychair[cluster]'") from None
    try:
        # A notebook's own thread has an event loop already.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, _greet(address)).result()
        return Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False, name="emptychair")  # type: ignore[no-untyped-call]
    except Exception as error:
        why = "" if isinstance(error, TimeoutError) else f" ({type(error).__name__}: {error})"
        raise InputError(
            f"No Dask scheduler answers at {address}{why}. Check the address, or start one for this machine alone with "
            f"`dask scheduler --port {found['port']} {_ONLY_HERE}`. {_WARNING}"
        ) from None


def _play_on_one_core(job: Job, numbers: range) -> Run:
    keep_to_cores(1)
    return play_run(job, numbers)


class Cluster(Runner):
    """Workers may come and go. The scheduler gives a dead worker's runs to another."""

    def __init__(self, job: Job, address: str) -> None:
        super().__init__(job)
        self._address = address
        self._client = _connect(address)
        self._futures: deque[Any] = deque()
        self._threads = 0
        self._counted = float("-inf")
        self._last_manned = time.monotonic()

    def _count_workers(self) -> None:
        now = time.monotonic()
        if now - self._counted >= _SECONDS_BETWEEN_COUNTS:
            self._threads, self._counted = sum(self._client.nthreads().values()), now
        if self._threads:
            self._last_manned = now
        elif now - self._last_manned > SECONDS_WITHOUT_WORKERS:
            raise BatchError(
                f"The scheduler at {self._address} has had no worker for {SECONDS_WITHOUT_WORKERS:g} seconds. "
                f"On its own machine, start one with `dask worker {self._address} --nthreads 1 {_ONLY_HERE}`. "
                + _WARNING
            )

    def capacity(self) -> int:
        return RUNS_FOR_A_WORKER * max(1, self._threads)

    def _await_earliest(self) -> Run:
        for numbers in list(self.out)[len(self._futures) :]:
            self._futures.append(self._client.submit(_play_on_one_core, self.job, numbers, pure=False))
        while True:
            self._count_workers()
            try:
                run: Run = self._futures[0].result(timeout=_SECONDS_BETWEEN_COUNTS)
            except TimeoutError:
                continue
            return run

    def collect(self) -> Run:
        try:
            run = self._await_earliest()
        except BatchError:
            raise
        except InputError as error:
            raise BatchError(f"On a worker of {self._address}: {error}") from None
        except (Exception, CancelledError) as error:
            if self._client.status != "running" or isinstance(error, OSError | CancelledError):
                raise BatchError(f"The scheduler at {self._address} is lost.") from None
            raise BatchError(
                f"The workers of {self._address} could not play the games from {self.out[0].start} on; check that each "
                f"has this version of Empty Chair. ({type(error).__name__}: {error})"
            ) from None
        self._futures.popleft()
        self.out.popleft()
        return run

    def close(self) -> None:
        """The scheduler forgets the runs of a client that has left."""
        self._futures.clear()
        with suppress(OSError):
            self._client.close(timeout=_SECONDS_TO_CONNECT)
