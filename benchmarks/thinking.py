"""How quickly search works, how it grows, and how long `master` takes: the tables of docs/measurements.md.

uv run --group benchmarks python -m benchmarks.thinking
"""

import multiprocessing
import statistics
import time
from collections.abc import Callable

import psutil
import pyspiel

from benchmarks.duels import GAMES, duel, load, named, opening, print_head, print_row, tuning_of
from emptychair.engine.core import CHANCE, OVER, Core
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.generator import Generator
from emptychair.players.search import ponder
from emptychair.players.uct import RolloutTree

SIMULATIONS = 20_000
ROUNDS = 9


def seconds_for(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def uct_against_openspiel() -> None:
    theirs, core = pyspiel.load_game("connect_four"), ruleset_of(load("connect4")).new_core()
    bot = pyspiel.MCTSBot(theirs, pyspiel.RandomRolloutEvaluator(1, 1), 2, SIMULATIONS, 1000, False, 1, False)
    works = lambda: RolloutTree(core, Generator(1)).grow(SIMULATIONS), lambda: bot.step(theirs.new_initial_state())
    times = zip(*([seconds_for(work) for work in works] for _ in range(ROUNDS)), strict=True)
    ours, others = (SIMULATIONS / statistics.median(found) for found in times)
    print_head("Connect Four, from the empty grid", "Thousand simulations a second", "Times OpenSpiel")
    print_row("`uct`", f"{ours / 1000:.0f}", f"{ours / others:.1f}")
    print_row("OpenSpiel's C++ `MCTSBot`", f"{others / 1000:.0f}", 1)


def wide_choice(game: Game) -> Core:
    """Of the first turns of a game, the one with most to think about, since search stops when it is sure."""
    core, generator, player, found = opening(game, 1), Generator(1), named("club")(game), []
    tuning = tuning_of(game)
    trial = 3 * tuning.ladder["master"].simulations if tuning.foresight else 1
    while core.round < 9 and core.to_move != OVER:
        if core.to_move != CHANCE and core.at_turn_start():
            found.append((ponder(tuning.tree(core, 1), tuning, trial), core.clone()))
        core.apply(core.sample(generator, player.moves) if core.to_move == CHANCE else player.decide(core, generator))
    return max(found, key=lambda each: each[0])[1]


def grown(name: str, times: int) -> tuple[int, float, int]:
    """The simulations, seconds and bytes of one search, in a process that has done nothing else."""
    game, process = load(name), psutil.Process()
    tuning = tuning_of(game)
    tree, before, began = tuning.tree(wide_choice(game), 1), process.memory_info().rss, time.process_time()
    simulations = ponder(tree, tuning, times * tuning.ladder["master"].simulations)
    return simulations, time.process_time() - began, process.memory_info().rss - before


def growth() -> None:
    print_head("Game", "Simulations", "Microseconds each", "Bytes each", "MB in all")
    for name in GAMES:
        for times in (1, 10):
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                nodes, seconds, size = pool.apply(grown, (name, times))
            each = f"{1e6 * seconds / nodes:.1f}", f"{size / nodes:.0f}"
            print_row(load(name).title, f"{nodes:,}", *each, f"{size / 1e6:.0f}")


def turns_of_master() -> None:
    print_head("Game", "Turns", "Mean turn of `master`, seconds", "Longest")
    for name in GAMES:
        turns = duel(load(name), named("master"), named("strong"), 1).turns[0]
        print_row(load(name).title, len(turns), f"{statistics.mean(turns):.2f}", f"{max(turns):.2f}")


if __name__ == "__main__":
    uct_against_openspiel()
    growth()
    turns_of_master()
