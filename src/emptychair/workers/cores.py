"""How many cores a process may keep busy."""

import os
import sys

# In a browser, Python has neither processes nor threads.
HAS_PROCESSES = sys.platform not in ("emscripten", "wasi")

_share: int | None = None


def cores() -> int:
    """All of the machine's, or a worker's share of them."""
    if not HAS_PROCESSES:
        return 1
    return _share or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def keep_to_cores(count: int) -> None:
    """Without this, each worker's search by the clock would start a process for every core."""
    global _share
    _share = max(count, 1)
