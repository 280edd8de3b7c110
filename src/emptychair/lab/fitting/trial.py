"""A match between two sets of weights, each guiding the same search."""

import contextlib
import dataclasses
import functools
from collections.abc import Sequence

from emptychair.engine.catalogue import load
from emptychair.engine.game import ruleset_of
from emptychair.inputs.fields import Json
from emptychair.lab.fitting.plan import Plan
from emptychair.players.chooser import Chooser
from emptychair.players.game_loop import play_game
from emptychair.players.search import LevelSearch
from emptychair.players.tuning import Level, network_from, tuning_of
from emptychair.workers.pool import Pool, result_of

_FEWEST_GAMES, _MOST_GAMES = 40, 400


def games_in_trial(plan: Plan) -> int:
    """An even number, with about a tenth of the search that the fit itself takes."""
    return 2 * (min(max(plan.games * plan.searched // 1000, _FEWEST_GAMES), _MOST_GAMES) // 2)


def _play(plan: Plan, new: Json, old: Json, numbers: range) -> list[bool]:
    """Each deal is played twice, with the seats changed."""
    opening = ruleset_of(load(plan.game, **plan.tables[0])).new_core()
    level, tuning = Level(plan.simulations, plan.misjudgement), tuning_of(plan.game, with_weights=False)
    tunings = [dataclasses.replace(tuning, network=network_from(each), horizon=0, draws=1) for each in (new, old)]
    results = []
    for number in numbers:
        core, sides = opening.clone(), [(seat + number) % 2 for seat in range(opening.seats)]
        choosers: list[Chooser] = [LevelSearch(level, tunings[side]) for side in sides]
        play_game(core, choosers, number // 2)
        winners = {side for seat, side in enumerate(sides) if core.is_winner(seat)}
        if len(winners) == 1:
            results.append(winners == {0})
    return results


def trial(plan: Plan, new: Json, old: Json, workers: int) -> Sequence[bool]:
    """For each game that was decided, whether the new weights won it."""
    play, numbers = functools.partial(_play, plan, new, old), range(games_in_trial(plan))
    if workers == 1:
        return play(numbers)
    with contextlib.closing(Pool(workers)) as pool:
        sent = [pool.submit(play, numbers[start::workers]) for start in range(workers)]
        return [won for part in sent for won in result_of(part)]
