"""Rounds of self-play and study, each played with the weights that the last one learnt."""

import contextlib
import functools
import json
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from emptychair.inputs.fields import Json
from emptychair.lab.fitting.learning import Learner, Lessons
from emptychair.lab.fitting.plan import Plan
from emptychair.lab.fitting.selfplay import Record, play_games
from emptychair.workers.pool import Pool, result_of

GENERATIONS = 20
# The first generation has this many times the games of another, since it starts from nothing.
_HEAD_START = 3
# Matches use small seeds, which games for fitting therefore never have.
_FIRST_SEED = 10**12
_MOST_PASSES = 100
_FIRST_RATE, _LAST_RATE = 0.003, 0.0003


@dataclass(frozen=True)
class Generation:
    games: int
    """Played so far."""
    error: float
    """The Brier score of the weights that played this generation's games, which they had not seen; 0.25 is a guess."""
    weights: Json


def _error(learner: Learner, lessons: Lessons) -> float:
    results = 0.5 + lessons.sides * (np.repeat(lessons.results, lessons.lengths) - 0.5)
    return float(np.mean((learner.chances(lessons) - results) ** 2))


def fit(plan: Plan, workers: int) -> Iterator[Generation]:
    """The number of workers changes nothing but the time."""
    each = max(1, plan.games // (GENERATIONS + _HEAD_START - 1))
    window: deque[list[Record]] = deque(maxlen=plan.window)
    learner, weights, played = None, None, 0
    with contextlib.ExitStack() as stack:
        pool = stack.enter_context(contextlib.closing(Pool(workers))) if workers > 1 else None
        for generation in range(GENERATIONS):
            count, first = each * (1 if generation else _HEAD_START), _FIRST_SEED * (1 + plan.seed) + played
            size = -(-count // (4 * workers)) if pool else count
            runs = [range(start, min(start + size, first + count)) for start in range(first, first + count, size)]
            play = functools.partial(play_games, plan, weights)
            found = [result_of(sent) for sent in [pool.submit(play, run) for run in runs]] if pool else map(play, runs)
            window.append([record for run in found for record in run])
            played += count
            lessons = Lessons([record for records in window for record in records])
            learner = learner or Learner(lessons, plan.hidden, plan.seed)
            error, progress = _error(learner, Lessons(window[-1])), generation / (GENERATIONS - 1)
            rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** progress
            # A margin teaches more than a bare result, but only results make the chances true, so it fades.
            softness = max(plan.softness, 0.8 - progress)
            passes = max(plan.passes, min(plan.fewest_rows // len(lessons.rows), _MOST_PASSES))
            for sweep in range(passes * (1 if generation else 2 * _HEAD_START)):
                memory = plan.memory if generation or sweep > 1 else 1.0
                learner.study(lessons, lessons.targets(learner.chances(lessons), memory, softness), rate)
            weights = learner.weights()
            yield Generation(played, error, weights)


def weights_text(game: str, weights: Json, features: Sequence[str] = ()) -> str:
    """JSON with a line for each unit."""
    line = functools.partial(json.dumps, separators=(",", ":"))
    hidden = ",".join(f"\n{line(unit)}" for unit in weights["hidden"])
    linear, output = line(weights["linear"]), line(weights["output"])
    names = f'"features":{line(features)},\n' if features else ""
    return f'{{"game":{line(game)},\n{names}"linear":{linear},\n"output":{output},\n"hidden":[{hidden}]}}\n'
