"""One worker process, as its parent sees it."""

import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial

from emptychair.workers import program
from emptychair.workers.cores import keep_to_cores

# A worker imports us as this process did, before the current folder was added for the sake of a user's player.
_FIRST_PATH = list(sys.path)


class Died(Exception):
    """The process ended before it answered."""


def _settle_in(cores: int) -> None:
    """To find this, a worker imports the package and all that this module does."""
    keep_to_cores(cores)


class Worker:
    """It is started as a plain program: multiprocessing would run a user's script again, and look in the current
    folder for the standard library. One thread at a time may use it, and any may kill it.
    """

    def __init__(self, cores: int) -> None:
        """Not for the main thread, since the calling thread hears no more of Ctrl-C."""
        # Ctrl-C is for the parent, even before the worker has learnt to ignore it.
        if sys.platform == "win32":
            apart = subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            apart = 0
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        flags = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]
        self._process = subprocess.Popen(
            [sys.executable, *flags, "-P", program.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.__stderr__ else subprocess.DEVNULL,
            creationflags=apart,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._jobs, self._answers = self._process.stdin, self._process.stdout
        self._cores = cores
        self._is_new = True

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, job: bytes) -> bytes:
        """Waits for a pickled job's pickled answer and error."""
        try:
            if self._is_new:
                self._is_new = False
                # Python may have printed something as it started.
                any(line.endswith(program.GREETING) for line in self._answers)
                self._exchange(_FIRST_PATH, pickle.dumps(partial(_settle_in, self._cores)))
            return self._exchange(sys.path, job)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise Died from None

    def _exchange(self, path: list[str], job: bytes) -> bytes:
        pickle.dump(([str(folder) for folder in path], job), self._jobs)
        self._jobs.flush()
        answer: bytes = pickle.load(self._answers)
        return answer

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        self._answers.close()
        with suppress(OSError):
            self._jobs.close()
