"""Random play through each interface for programmers, beside OpenSpiel's and Pgx's, in one run on one thread.

uv run --group benchmarks --with pgx python -m benchmarks.interfaces

Without Pgx its rows are left out. Time is this process's CPU time, and every loop chooses its own actions.
"""

import gc
import os
import random
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable
from importlib.util import find_spec

import numpy as np
import pyspiel

import emptychair
from emptychair.adapters import gymnasium

ROUNDS = 7
SECONDS_EACH = 0.3
AT_ONCE = 1024
OPENSPIEL, PGX = "OpenSpiel's Connect Four", "Pgx's Connect Four"

Runner = Callable[[], int]
"""Plays for a little while, and returns the steps."""


def openspiel_loop() -> Runner:
    start, choice = pyspiel.load_game("connect_four").new_initial_state(), random.choice

    def run() -> int:
        steps = 0
        for _ in range(100):
            state = start.clone()
            while actions := state.legal_actions():
                state.apply_action(choice(actions))
                steps += 1
        return steps

    return run


def fast_loop(name: str) -> Runner:
    """Chance steps are listed and chosen like any other, as the same loop over OpenSpiel would do."""
    start, choice = emptychair.load(name).new_state().fast(), random.choice

    def run() -> int:
        steps = 0
        for _ in range(100):
            state = start.clone()
            while actions := state.legal_actions():
                state.apply(choice(actions))
                steps += 1
        return steps

    return run


def state_loop(name: str) -> Runner:
    start, choice = emptychair.load(name).new_state(), random.choice

    def run() -> int:
        steps = 0
        for _ in range(100):
            state = start.clone()
            while actions := state.actions():
                state.play(choice(actions))
                steps += 1
        return steps

    return run


def vector_loop(name: str) -> Runner:
    """A game that ends spends a step on being dealt anew, which is not counted."""
    env = gymnasium.vector_env(name, AT_ONCE)
    env.reset(seed=1)

    def run() -> int:
        steps = 0
        for _ in range(20):
            _, _, terminated, truncated, _ = env.step(env.action_space.sample())
            steps += AT_ONCE - np.count_nonzero(terminated | truncated)
        return steps

    return run


def pgx_loop() -> Runner:
    """Choosing, stepping, resetting and observing are one compiled function, as Pgx recommends."""
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false"
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env = pgx.make("connect_four")

    @jax.jit
    def step(state, key):
        key, choosing, resetting = jax.random.split(key, 3)
        actions = act_randomly(choosing, state.legal_action_mask)
        return jax.vmap(auto_reset(env.step, env.init))(state, actions, jax.random.split(resetting, AT_ONCE)), key

    key = jax.random.PRNGKey(1)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, AT_ONCE))

    def run() -> int:
        nonlocal state, key
        for _ in range(20):
            state, key = step(state, key)
        state.observation.block_until_ready()
        return 20 * AT_ONCE

    return run


def speed(run: Runner) -> float:
    steps, began = 0, time.process_time()
    while (seconds := time.process_time() - began) < SECONDS_EACH:
        steps += run()
    return steps / seconds


def compare() -> None:
    theirs = {OPENSPIEL: openspiel_loop()} | ({PGX: pgx_loop()} if find_spec("pgx") else {})
    titles = {name: emptychair.load(name).title for name in emptychair.game_names()}
    ours = {f"{title}, a Python loop over `fast`": (fast_loop(name), OPENSPIEL) for name, title in titles.items()}
    for name in ("connect4", "imhotep"):
        ours[f"{titles[name]}, `State.actions` and `play`"] = state_loop(name), OPENSPIEL
    ours |= {f"{title}, `vector_env` of {AT_ONCE:,}": (vector_loop(name), PGX) for name, title in titles.items()}
    runners = theirs | {label: run for label, (run, _) in ours.items()}
    for run in runners.values():
        run()
    rounds = [{label: speed(run) for label, run in runners.items()} for _ in range(ROUNDS)]
    print("| Random play | Million steps a second | Times | Against |\n|---|--:|--:|---|")
    for label in runners:
        rival = ours[label][1] if label in ours else ""
        times = f"{statistics.median(found[label] / found[rival] for found in rounds):.2f}" if rival in theirs else ""
        median = statistics.median(found[label] for found in rounds)
        print(f"| {label} | {median / 1e6:.2f} | {times} | {rival if times else ''} |")


def peak_bytes(name: str, count: int) -> int:
    """While an environment is made, reset and stepped."""
    gc.collect()
    tracemalloc.start()
    env = gymnasium.vector_env(name, count)
    env.reset(seed=1)
    for _ in range(3):
        env.step(env.action_space.sample())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def check_memory() -> None:
    print("\n| Peak memory, in kB a game | 1,000 games | 10,000 games |\n|---|--:|--:|")
    for name in emptychair.game_names():
        few, many = (peak_bytes(name, count) / count for count in (1000, 10_000))
        print(f"| {emptychair.load(name).title} | {few / 1000:.1f} | {many / 1000:.1f} |")
        if many > 1.1 * few:
            sys.exit("Memory grows faster than the number of games.")


if __name__ == "__main__":
    if not emptychair.COMPILED:
        sys.exit("The engine is not compiled, so there is nothing to compare.")
    compare()
    check_memory()
