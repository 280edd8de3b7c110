"""Floods between three `greedy` players, here and in another installation, taking turns on one thread.

uv run python -m benchmarks.greedy OTHER/.venv/bin/python

Its figures are in docs/measurements.md.
"""

import argparse
import statistics
import subprocess
import sys
from typing import NamedTuple

TARGET = 3
# Both run this, so it uses only what every release has.
_ONE_GAME = """
import sys, time
import emptychair
if not emptychair.COMPILED:
    sys.exit("It is not compiled, so there is nothing to compare.")
game, simulate = emptychair.load("floods", seats=3), emptychair.simulate
began = time.process_time()
[row] = simulate(game, ["greedy"] * 3, 1, seed=int(sys.argv[1]), workers=1).rows
print(time.process_time() - began, row["course"])
"""


class Timed(NamedTuple):
    seconds: float
    course: str


def timed(python: str, seed: int) -> Timed:
    done = subprocess.run([python, "-P", "-c", _ONE_GAME, str(seed)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{python}: {done.stderr.strip()}")
    seconds, course = done.stdout.split()
    return Timed(float(seconds), course)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("python", help="the Python of the other installation")
    parser.add_argument("--games", type=int, default=12)
    asked = parser.parse_args()
    pairs = [(timed(sys.executable, seed), timed(asked.python, seed)) for seed in range(asked.games)]
    here, there = (statistics.mean(each.seconds for each in side) for side in zip(*pairs, strict=True))
    same = sum(ours.course == theirs.course for ours, theirs in pairs)
    print("| Seconds a game here | There | Times as fast | Target | The same game |\n|--:|--:|--:|--:|--:|")
    print(f"| {here:.2f} | {there:.2f} | {there / here:.1f} | {TARGET} | {same} of {asked.games} |")


if __name__ == "__main__":
    main()
