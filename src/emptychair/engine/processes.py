"""What every worker process does."""

import multiprocessing
import os
import signal
import threading


def follow_the_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and never outlives it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
