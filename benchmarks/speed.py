"""Random playouts of every game, beside OpenSpiel's C++ Connect Four, in one run on one thread.

uv run --group benchmarks python -m benchmarks.speed

Its figures are in docs/measurements.md.
"""

import statistics
import sys
import time
from collections.abc import Callable

import pyspiel

import emptychair

ROUNDS = 7
SECONDS_EACH = 0.4
# Steps a second, as a multiple of OpenSpiel's.
TARGETS = {"connect4": 8, "imhotep": 5, "tokaido": 6, "floods": 1, "newdawn": 0.5}

Runner = Callable[[int], float]
"""Plays so many games, and returns their steps."""


def ours(name: str) -> Runner:
    state = emptychair.load(name).new_state()
    return lambda games: state.playouts(games, seed=games).steps


def openspiel() -> Runner:
    """OpenSpiel does not expose its rollout, but a search of two simulations does little else.

    It rolls out from the empty grid and from one first move. It counts no steps, so we use the mean length of a
    random game, which is the same in any engine.
    """
    game = pyspiel.load_game("connect_four")
    length = ours("connect4")(200_000) / 200_000

    def run(games: int) -> float:
        bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(games, 1), 2, 2, 1000, False, 1, False)
        bot.step(game.new_initial_state())
        return games * (2 * length - 1)

    return run


def timed(run: Runner, games: int) -> tuple[float, float]:
    began = time.process_time()
    steps = run(games)
    return steps, time.process_time() - began


def games_to_fill_the_time(run: Runner) -> int:
    games = 1
    while (seconds := timed(run, games)[1]) < 0.05:
        games *= 2
    return max(1, round(games * SECONDS_EACH / seconds))


def main() -> None:
    if not emptychair.COMPILED:
        sys.exit("The engine is not compiled, so there is nothing to compare.")
    runners = {"OpenSpiel": openspiel()} | {name: ours(name) for name in emptychair.game_names()}
    sizes = {name: games_to_fill_the_time(run) for name, run in runners.items()}
    speeds: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(ROUNDS):
        for name, run in runners.items():
            steps, seconds = timed(run, sizes[name])
            speeds[name].append(steps / seconds)
    medians = {name: statistics.median(found) for name, found in speeds.items()}
    print("| Random playouts | Million steps a second | Times OpenSpiel | Target |\n|---|--:|--:|--:|")
    for name, speed in sorted(medians.items(), key=lambda item: -item[1]):
        title = "OpenSpiel's C++ Connect Four" if name == "OpenSpiel" else emptychair.load(name).title
        print(f"| {title} | {speed / 1e6:.1f} | {speed / medians['OpenSpiel']:.2f} | {TARGETS.get(name, '')} |")


if __name__ == "__main__":
    main()
