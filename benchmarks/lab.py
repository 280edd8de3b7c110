"""How a batch scales: `uv run python -m benchmarks.lab`.

Each batch is the real command, with a CSV: Imhotep's bot against `random`. Times are by the clock, start-up
included, so run it on a quiet machine. Memory is the most that the command and its workers held together.

Its figures are in docs/measurements.md.
"""

import argparse
import contextlib
import filecmp
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import NamedTuple

import psutil

import emptychair

_SECONDS_BETWEEN_LOOKS = 0.1
_TURNS = 5


class Measure(NamedTuple):
    games: int
    seconds: float
    megabytes: float

    @property
    def speed(self) -> float:
        return self.games / self.seconds


def resident_bytes(process: psutil.Process) -> int:
    with contextlib.suppress(psutil.Error):
        return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
    return 0


def batch(games: int, workers: int, path: Path) -> Measure:
    flags = f"imhotep --set solo=true --players random --games {games} --workers {workers} --built-in --force".split()
    began, most = time.perf_counter(), 0
    output = "--positions" if path.suffix == ".npz" else "--csv"
    command = [sys.executable, "-m", "emptychair", "simulate", *flags, output, path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as running:
        watched = psutil.Process(running.pid)
        while running.poll() is None:
            most = max(most, resident_bytes(watched))
            with contextlib.suppress(subprocess.TimeoutExpired):
                running.wait(_SECONDS_BETWEEN_LOOKS)
    if running.returncode:
        sys.exit(running.returncode)
    return Measure(games, time.perf_counter() - began, most / 1e6)


def bare_speed(games: int) -> float:
    state, began = emptychair.load("imhotep", solo=True).new_state(), time.perf_counter()
    state.playouts(games, 0)
    return games / (time.perf_counter() - began)


def speed_up(games: int, folder: Path) -> float:
    """The two take turns, since a shared machine's pace drifts from one minute to the next."""
    pairs = [[batch(games, workers, folder / f"{turn}-{workers}.csv") for workers in (1, 2)] for turn in range(_TURNS)]
    return statistics.median(two.speed / one.speed for one, two in pairs)


def data_sets(most: int) -> None:
    print("| Games | Seconds | Arrays, MB | File, MB | Peak memory, MB |\n|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        path = Path(name, "positions.npz")
        for games in (most // 10, most):
            found = batch(games, 2, path)
            with zipfile.ZipFile(path) as archive:
                sizes = sum(each.file_size for each in archive.infolist()), path.stat().st_size, found.megabytes * 1e6
            print(f"| {games:,} | {found.seconds:.1f} | " + " | ".join(f"{size / 1e6:,.0f}" for size in sizes) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1_000_000, help="in the large batches; the small one has a tenth")
    parser.add_argument("--positions", action="store_true", help="measures data sets of a fiftieth as many games")
    asked = parser.parse_args()
    games = asked.games
    if asked.positions:
        data_sets(games // 50)
        return
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bare = bare_speed(games // 5)
        one, two = (batch(games, workers, folder / f"{workers}.csv") for workers in (1, 2))
        small = batch(games // 10, 2, folder / "small.csv")
        is_same = filecmp.cmp(folder / "1.csv", folder / "2.csv", shallow=False)
        ratio = speed_up(games // 4, folder)
    print("| Batch | Seconds | Games a second | Times bare `playouts` | Peak memory, MB |\n|---|--:|--:|--:|--:|")
    for workers, each in (("one worker", one), ("two workers", two), ("two workers", small)):
        figures = f"{each.seconds:.1f} | {each.speed:,.0f} | {each.speed / bare:.2f} | {each.megabytes:.0f}"
        print(f"| {each.games:,} games, {workers} | {figures} |")
    print(f"\nBare `playouts` plays {bare:,.0f} games a second.")
    print(f"The CSV files of one worker and of two are {'the same' if is_same else 'DIFFERENT'}.")
    print(f"Two workers are {ratio:.2f} times one: the median of {_TURNS} pairs of batches of {games // 4:,} games.")


if __name__ == "__main__":
    main()
