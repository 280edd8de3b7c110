"""How a seat stands when it has no rival: against the scores of some quickly played games."""

import statistics
from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from emptychair.authoring._core import AuthoredCore
from emptychair.engine.core import CHANCE, OVER, Moves
from emptychair.engine.generator import Generator

# With one seat, search takes an end with a greater lead than this for a win, and the opposite for a loss.
SURE_LEAD = 30.0
_GAMES = 30
_LONGEST = 2000
# One choice in so many is made by lot, so that the games also meet positions whose worth shows only later.
_WILD_CHOICES = 8

_Key = TypeVar("_Key")


def _step(core: AuthoredCore, generator: Generator, moves: Moves) -> int:
    def worth(action: int) -> tuple[float, int]:
        after = core.clone()
        after.apply(action)
        return after.rules.evaluate(0), generator.below(1 << 30)

    if core.to_move == CHANCE:
        return core.sample(generator, moves)
    if not generator.below(_WILD_CHOICES):
        return core.random_action(generator, moves)
    return max(range(len(core.names())), key=worth)


def _moment(core: AuthoredCore) -> tuple[bool, bool]:
    return core.at_turn_start(), core.to_move == CHANCE


def _means(samples: Mapping[_Key, list[float]]) -> dict[_Key, float]:
    return {key: statistics.fmean(each) for key, each in samples.items()}


class Par:
    """What a game usually comes to, by which points become a lead that search can read as a chance."""

    def __init__(self, opening: AuthoredCore) -> None:
        generator, moves = Generator(0), Moves()
        later_rounds: dict[int, list[float]] = defaultdict(list)
        this_round: dict[tuple[bool, bool], list[float]] = defaultdict(list)
        won: list[float] = []
        lost: list[float] = []
        for _ in range(_GAMES):
            core = opening.clone()
            seen: list[tuple[int, tuple[bool, bool], float]] = []
            core.ensure_an_end()
            while core.to_move != OVER and len(seen) < _LONGEST:
                seen.append((core.round, _moment(core), core.rules.evaluate(0)))
                core.apply(_step(core, generator, moves))
            final = float(core.score(0))
            (won if core.is_winner(0) else lost).append(final)
            ends = {round - 1: worth for round, _, worth in reversed(seen)}
            for round, moment, worth in seen:
                this_round[moment].append(ends.get(round, final) - worth)
            for round in {round for round, _, _ in seen}:
                later_rounds[round].append(final - ends.get(round, final))
        # The points that are usually still to come.
        self._this_round, self._later_rounds = _means(this_round), _means(later_rounds)
        self._par = statistics.fmean(won + lost)
        self._spread = max(statistics.pstdev(won + lost), abs(self._par) / 10, 1.0)
        if not opening.ruleset.is_for_score:
            low = statistics.fmean(lost) if lost else min(won) - 2 * self._spread
            high = statistics.fmean(won) if won else max(lost) + 2 * self._spread
            self._par = (low + high) / 2

    def lead(self, core: AuthoredCore) -> float:
        """The log of the odds of reaching the goal or, where there is none, of beating a usual game."""
        if core.to_move == OVER:
            points = float(core.score(0))
        else:
            to_come = self._this_round.get(_moment(core), 0.0) + self._later_rounds.get(core.round, 0.0)
            points = core.rules.evaluate(0) + to_come
        lead = (points - self._par) / self._spread
        # It stays within half of what counts as sure, and a higher score is still better.
        lead /= 1 + 2 * abs(lead) / SURE_LEAD
        if core.capped or (core.to_move == OVER and not core.ruleset.is_for_score):
            return lead + (2 if core.is_winner(0) else -2) * SURE_LEAD
        return lead
