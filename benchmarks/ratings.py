"""How often a tournament's intervals hold the truth, in made-up games: `uv run python -m benchmarks.ratings`.

Its figures are in docs/tournaments.md.
"""

import argparse
import itertools

import numpy as np

from emptychair.lab.meetings import HEAPS
from emptychair.lab.ratings import MEAN_RATING, Encounter, Ratings

# The true ratings, the deals of a meeting, and how many Elo a deal's luck is commonly worth to one seat.
CASES = {
    "2 equal players, 10 games": ([0, 0], 5, 0),
    "2 players 300 apart, 40 games": ([0, 300], 20, 0),
    "4 players 100 apart, 40 games, lopsided deals": ([0, 100, 200, 300], 20, 300),
    "5 players 200 apart, 20 games": ([0, 200, 400, 600, 800], 10, 0),
}


def chance(gap: float | np.ndarray) -> np.ndarray:
    return 1 / (1 + 10 ** (-np.asarray(gap) / 400))


def held(truth: list[int], deals: int, luck: int, random: np.random.Generator) -> float:
    """The share of one tournament's intervals that hold the truth. A lopsided deal keeps each mean chance as it is."""
    favoured = (random.random(deals) < 0.5) * 2 - 1
    encounters = []
    for first, second in itertools.combinations(range(len(truth)), 2):
        mean = chance(truth[first] - truth[second])
        tilt = favoured * min(mean, 1 - mean) * (2 * chance(luck) - 1)
        won = (random.random(deals) < mean + tilt) * 1.0 + (random.random(deals) < mean - tilt)
        heaps = np.zeros((HEAPS, 2))
        heaps[:deals] = np.transpose([won, 2 - won])
        encounters.append(Encounter(first, second, heaps.tolist()))
    spans = map(Ratings(len(truth), encounters).of, range(len(truth)))
    centred = np.array(truth) - np.mean(truth) + MEAN_RATING
    return float(np.mean([span.low <= true <= span.high for span, true in zip(spans, centred, strict=True)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tournaments", type=int, default=100, help="for each figure")
    count, random = parser.parse_args().tournaments, np.random.default_rng(0)
    print("| Tournament | Intervals that hold the truth |\n|---|--:|")
    for name, case in CASES.items():
        print(f"| {name} | {np.mean([held(*case, random) for _ in range(count)]):.0%} |", flush=True)


if __name__ == "__main__":
    main()
