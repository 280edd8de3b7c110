"""The program that a worker runs: jobs come pickled on its standard input, and answers leave on its standard output.

It imports nothing of ours, and takes its parent's `sys.path` only with a job, so no file of a user's can stand in
for a module that it needs.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
import warnings
from queue import SimpleQueue

GREETING = b"ready for a job\n"


def _answer(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        # Python 3.15 warns of the loader that mypyc gives a compiled module.
        with warnings.catch_warnings(action="ignore"):
            error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a user's player reads or prints must not mix with the jobs, or with a command's results.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    jobs: SimpleQueue[tuple[list[str], bytes]] = SimpleQueue()

    def listen() -> None:
        """The pipe closes when the parent ends, in whatever way, so no worker outlives it."""
        try:
            while True:
                jobs.put(pickle.load(incoming))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    outgoing.write(GREETING)
    known: list[str] = []
    while True:
        outgoing.flush()
        path, job = jobs.get()
        if path != known:
            sys.path[:] = known = path
        pickle.dump(_answer(job), outgoing)
        sys.stderr.flush()


if __name__ == "__main__":
    try:
        _serve()
    finally:
        os._exit(1)
