"""How long it takes to refuse a file past each limit, and in how much memory.

uv run python -m benchmarks.refusals

Its figures are in docs/measurements.md.
"""

import tempfile
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

from emptychair import InputError
from tests.safety import oversized


def seconds_to_refuse(path: Path) -> float:
    began = time.perf_counter()
    with suppress(InputError):
        oversized.read(path)
    return time.perf_counter() - began


def main() -> None:
    print("| File | Seconds | Peak memory, MB |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for name in oversized.OVERSIZED:
            path = oversized.write(name, Path(folder))
            seconds = seconds_to_refuse(path)
            tracemalloc.start()
            seconds_to_refuse(path)
            print(f"| {name} | {seconds:.2f} | {tracemalloc.get_traced_memory()[1] / 1e6:.0f} |")
            tracemalloc.stop()


if __name__ == "__main__":
    main()
