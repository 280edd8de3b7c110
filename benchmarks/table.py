"""How quickly the table answers, how much memory it takes, and how quickly the command starts.

uv run --group benchmarks python -m benchmarks.table

Its figures are in docs/measurements.md.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.serving import Running, serving

MOVES = 300


def answer_times(server: Running, game: dict) -> list[float]:
    """Milliseconds for each request of solo games played at random, the automa's turns included."""
    chooser, times, table = random.Random(1), [], {"waiting": None}
    options = {"solo": True} if game["automa"] else {}
    while len(times) < MOVES:
        if not table["waiting"]:
            table = server.post("matches", game=game["name"], options=options, seed=len(times))
        move = {"action": chooser.choice(table["actions"])["name"]} if table["actions"] else {}
        began = time.perf_counter()
        table = server.post(f"matches/{table['id']}/{'actions' if move else 'advance'}", step=table["step"], **move)
        times.append(1000 * (time.perf_counter() - began))
    return times


def help_time() -> float:
    """With Python's usual cache of bytecode, which some containers turn off."""
    command, usual = Path(sys.executable).with_name("emptychair"), os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    began = time.perf_counter()
    subprocess.run([command, "--help"], check=True, capture_output=True, env=usual)
    return time.perf_counter() - began


def main() -> None:
    print("| A move at the table | Median, ms | 95th percentile | Slowest |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as home, serving(home) as server:
        for game in server.client.get("/api/games").json():
            times = answer_times(server, game)
            figures = (statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times))
            print(f"| {game['title']} | {' | '.join(f'{figure:.0f}' for figure in figures)} |")
        print(f"\nThe server then holds {psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f} MB.")
    print(f"`emptychair --help` takes {statistics.median(help_time() for _ in range(9)):.2f} s.")


if __name__ == "__main__":
    main()
