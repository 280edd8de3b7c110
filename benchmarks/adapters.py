"""Connect Four through our PettingZoo adapter against PettingZoo's own, in one run.

uv run --group benchmarks python -m benchmarks.adapters [GAMES]

Its figures are in docs/measurements.md.
"""

import random
import statistics
import sys
import time

import numpy as np
from pettingzoo.classic.connect_four import connect_four

from emptychair.adapters import pettingzoo

ROUNDS = 5


def by_space(env, agent, mask):
    return env.action_space(agent).sample(mask)


def by_list(env, agent, mask):
    return random.choice(np.flatnonzero(mask).tolist())


def speed(env, choose, games):
    """Moves for each second of CPU time, in PettingZoo's usual loop, with the resets and the choosing included."""
    moves, start = 0, time.process_time()
    for seed in range(games):
        env.reset(seed=seed)
        for agent in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(choose(env, agent, seen["action_mask"]))
                moves += 1
    return moves / (time.process_time() - start)


def main(games):
    envs = {"ours": pettingzoo.env("connect4"), "theirs": connect_four.env(), "theirs, raw": connect_four.raw_env()}
    for title, choose in (("action_space.sample(mask)", by_space), ("random.choice", by_list)):
        rounds = [{name: speed(env, choose, games) for name, env in envs.items()} for _ in range(ROUNDS)]
        speeds = {name: statistics.median(found[name] for found in rounds) for name in envs}
        print(f"Choosing by {title}:")
        for name, found in speeds.items():
            print(f"  {name:12} {found:9,.0f} steps a second; ours is {speeds['ours'] / found:.1f} times that")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
