"""Hands out runs of games, to this process or to others, and takes them back in order."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future

from emptychair.lab.batch import BatchError
from emptychair.lab.playing import Job, Run, play_run
from emptychair.workers import pool

# A run takes about this long, so that progress is smooth, the overhead small, and little lost at a stop.
_SECONDS_IN_A_RUN = 0.2
_MOST_IN_A_RUN = 2000
# Runs come back in order, so each worker has several in hand while a slow one is awaited.
RUNS_FOR_A_WORKER = 4
# Starting workers takes about this long, so a batch of quick games first tries to finish without them.
_SECONDS_ALONE = 0.1
_QUICK_PLAYERS = {"random", "greedy"}
_MOST_TRIES = 3


class Runner:
    """Whoever plays the runs. Here it is this process, when a run is asked for."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.out: deque[range] = deque()

    def capacity(self) -> int:
        """How many runs may be out at a time."""
        return 1

    def hand_out(self, numbers: range) -> None:
        self.out.append(numbers)

    def collect(self) -> Run:
        """The earliest run that is out."""
        return play_run(self.job, self.out.popleft())

    def close(self) -> None:
        """Stops whatever is still being played."""


class PoolRunner(Runner):
    """Processes on this machine. If one dies, its run is played anew."""

    def __init__(self, job: Job, size: int) -> None:
        super().__init__(job)
        self._size = size
        are_quick = all(_QUICK_PLAYERS.issuperset(batch.players) for batch in job.batches)
        self._alone = _SECONDS_ALONE if are_quick else 0.0
        self._pool = pool.Pool(size, tries=_MOST_TRIES)
        self._futures: deque[Future[Run]] = deque()

    def capacity(self) -> int:
        return 1 if self._alone > 0 else RUNS_FOR_A_WORKER * self._size

    def collect(self) -> Run:
        if self._alone > 0:
            run = super().collect()
            self._alone -= run.seconds
            return run
        for numbers in list(self.out)[len(self._futures) :]:
            self._futures.append(self._pool.submit(play_run, self.job, numbers))
        first = self.out.popleft().start
        try:
            return pool.result_of(self._futures.popleft())
        except pool.WorkerError as error:
            raise BatchError(f"The games from {first} on could not be played. {error}") from None

    def close(self) -> None:
        self._pool.close()


def runs_in_order(runner: Runner, numbers: range) -> Iterator[Run]:
    """Only a few runs are ever in memory. They grow from one game to what suits the pace of the games."""
    size, games, seconds = 1, 0, 1e-9
    while numbers or runner.out:
        capacity = runner.capacity()
        while numbers and len(runner.out) < capacity:
            # The last runs are shorter, so that the workers finish together.
            count = max(1, min(size, len(numbers) // capacity))
            runner.hand_out(numbers[:count])
            numbers = numbers[count:]
        run = runner.collect()
        games, seconds = games + len(run.numbers), seconds + run.seconds
        size = max(1, min(2 * size, _MOST_IN_A_RUN, int(_SECONDS_IN_A_RUN * games / seconds)))
        yield run
