"""A match between two sets of weights, each guiding the same search."""

import contextlib
import dataclasses
import functools
from collections.abc import Sequence

from emptychair.engine.core import Core
from emptychair.inputs.fields import Json
from emptychair.lab.fitting.plan import Plan
from emptychair.players.chooser import Chooser
from emptychair.players.game_loop import play_game
from emptychair.players.search import LevelSearch
from emptychair.players.tuning import Level, network_from, tuning_of
from emptychair.workers.pool import Pool, result_of

_FEWEST_GAMES, _MOST_GAMES = 40, 400


def games_in_trial(plan: Plan) -> int:
    """An even number, with about a tenth of the search that the fit itself takes, or a third of an added game's."""
    return 2 * (
        min(max(plan.games * plan.searched // (300 if plan.features else 1000), _FEWEST_GAMES), _MOST_GAMES) // 2
    )


def _alone(opening: Core, chooser: Chooser, seed: int) -> float:
    core = opening.clone()
    play_game(core, [chooser], seed)
    return core.evaluate(0)


def _play(plan: Plan, new: Json, old: Json | None, numbers: range) -> list[bool]:
    """Each deal is played twice, with the seats changed. With one seat, the better of its two ends wins."""
    opening = plan.opening(plan.tables[0])
    # An author's `evaluate` has a scale of its own, on which the same misjudgement would do more harm, or less.
    level, tuning = Level(plan.simulations, plan.misjudgement if old else 0.0), tuning_of(plan.game, with_weights=False)
    networks = (network_from(each) if each else None for each in (new, old))
    tunings = [dataclasses.replace(tuning, network=network, horizon=0, draws=1) for network in networks]
    if opening.seats == 1:
        ends = ([_alone(opening, LevelSearch(level, each), number) for each in tunings] for number in numbers)
        return [ours > theirs for ours, theirs in ends if ours != theirs]
    results = []
    for number in numbers:
        core, sides = opening.clone(), [(seat + number) % 2 for seat in range(opening.seats)]
        choosers: list[Chooser] = [LevelSearch(level, tunings[side]) for side in sides]
        play_game(core, choosers, number // 2)
        winners = {side for seat, side in enumerate(sides) if core.is_winner(seat)}
        if len(winners) == 1:
            results.append(winners == {0})
    return results


def trial(plan: Plan, new: Json, old: Json | None, workers: int) -> Sequence[bool]:
    """For each game that was decided, whether the new weights won it. With no old ones, `evaluate` judges."""
    play, numbers = functools.partial(_play, plan, new, old), range(games_in_trial(plan))
    if workers == 1:
        return play(numbers)
    with contextlib.closing(Pool(workers)) as pool:
        sent = [pool.submit(play, numbers[start::workers]) for start in range(workers)]
        return [won for part in sent for won in result_of(part)]
