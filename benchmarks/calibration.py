"""Whether the winning chances of hints and reviews come true. It draws docs/pictures/calibration.png.

uv run python -m benchmarks.calibration [--seed S]

The last two columns are the `trust` and `optimism` that would have fitted these games best.

Its figures are in docs/strength.md.
"""

import argparse
import math
import random
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks.duels import FIRST_SEED, GAMES, load, named, opening, print_head, print_row, tuning_of
from emptychair.engine.core import CHANCE, OVER
from emptychair.engine.game import Game
from emptychair.engine.generator import Generator
from emptychair.players.appraisal import appraise

PICTURE = Path(__file__).parents[1] / "docs/pictures/calibration.png"
# Who plays both seats, in how many games, and with what effort a position is appraised.
TABLES = {"imhotep": ("strong", 250, 0.05), "tokaido": ("expert", 250, 0.05)}
TABLES |= {"floods": ("strong", 120, 0.1), "newdawn": ("strong", 250, 0.03)}
POSITIONS_A_GAME = 8
BANDS = np.arange(0.05, 1, 0.1)


def calls(game: Game, seed: int) -> list[tuple[float, float]]:
    """For some turns of one game, the chance that the mover is given, and its share of the win."""
    level, _, effort = TABLES[game.name]
    core, generator, player, starts = opening(game, seed), Generator(seed), named(level)(game), []
    while core.to_move != OVER:
        if core.to_move == CHANCE:
            core.apply(core.sample(generator, player.moves))
            continue
        if core.at_turn_start():
            starts.append(core.clone())
        core.apply(player.decide(core, generator))
    return [
        (
            appraise(start, effort, seed, lines=0).chances[start.to_move],
            (1 + core.is_winner(start.to_move) - core.is_winner(1 - start.to_move)) / 2,
        )
        for start in random.Random(seed).sample(starts, POSITIONS_A_GAME)
    ]


def logistic_fit(called: np.ndarray, won: np.ndarray) -> np.ndarray:
    """The slope and the intercept that turn the log of the odds called into that of the odds found."""
    open_ = (called > 0.001) & (called < 0.999)
    rows, line = np.column_stack([np.log(called[open_] / (1 - called[open_])), np.ones(open_.sum())]), np.zeros(2)
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-rows @ line))
        line += np.linalg.solve(rows.T * (fitted * (1 - fitted)) @ rows, rows.T @ (won[open_] - fitted))
    return line


def band(called: np.ndarray, won: np.ndarray, middle: float) -> tuple[float, float, float]:
    """The mean call near a chance, the share won, and its 95% margin, with each game's positions as one cluster."""
    inside = np.abs(called - middle) <= 0.05
    share = won[inside].mean()
    margin = 1.96 * math.sqrt(((((won - share) * inside).sum(axis=1)) ** 2).sum()) / inside.sum()
    return called[inside].mean(), share, margin


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    first = parser.parse_args().seed
    figure = Figure(figsize=(11, 3.2), layout="constrained")
    print_head("Game", "Positions", "Won when called 65–75%", "Mean miss, points", "Best `trust`", "Best `optimism`")
    for name, plot in zip(GAMES, figure.subplots(1, len(GAMES), sharey=True), strict=True):
        game = load(name)
        called, won = np.array([calls(game, first + number) for number in range(TABLES[name][1])]).transpose(2, 0, 1)
        slope, intercept = logistic_fit(called.ravel(), won.ravel())
        # A seat called 30% has a rival called 70%.
        both = np.hstack([called, 1 - called]), np.hstack([won, 1 - won])
        means, shares, margins = 100 * np.array([band(called, won, middle) for middle in BANDS]).T
        _, share, margin = band(*both, 0.7)
        tuning = tuning_of(game)
        best = f"{slope * tuning.trust:.2f}", f"{slope * tuning.optimism - intercept:.2f}"
        print_row(
            game.title, called.size, f"{share:.0%} ± {100 * margin:.0f}", f"{abs(means - shares).mean():.1f}", *best
        )
        plot.plot([0, 100], [0, 100], color="0.7", linestyle="--")
        plot.errorbar(means, shares, margins, marker="o", markersize=4, color="#1f5f8b", capsize=2)
        plot.set(title=game.title, xlabel="Chance given to the mover, %", xlim=(0, 100), ylim=(0, 100))
    figure.axes[0].set_ylabel("Games then won, %")
    figure.savefig(PICTURE, dpi=100, metadata={"Software": None})


if __name__ == "__main__":
    main()
