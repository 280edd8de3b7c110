"""Random playouts against a design, beside those against the printed automa, in one run on one thread.

uv run python -m benchmarks.designs

Its figures are in docs/designs.md. The designs are the tests' samples, of four to six rules with a die or a deck.
"""

import statistics
import sys
import time
from pathlib import Path

import emptychair

DESIGNS = Path(__file__).parents[1] / "tests/workshop/designs"
ROUNDS = 5
SECONDS_EACH = 0.2


def steps_a_second(game: emptychair.Game) -> float:
    state, steps, games, began = game.new_state(), 0, 4, time.process_time()
    while (seconds := time.process_time() - began) < SECONDS_EACH:
        steps += state.playouts(games, seed=games).steps
        games *= 2
    return steps / seconds


def main() -> None:
    if not emptychair.COMPILED:
        sys.exit("The engine is not compiled, so there is nothing to compare.")
    print("| Random playouts | Million steps a second, printed | With a design | Ratio |\n|---|--:|--:|--:|")
    for file in sorted(DESIGNS.glob("*.toml")):
        games = emptychair.load(file.stem, solo=True), emptychair.load(file.stem, data=file)
        rounds = [[steps_a_second(game) for game in games] for _ in range(ROUNDS)]
        printed, designed = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {games[0].title} | {printed / 1e6:.2f} | {designed / 1e6:.2f} | {designed / printed:.2f} |")


if __name__ == "__main__":
    main()
