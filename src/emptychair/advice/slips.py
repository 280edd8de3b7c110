"""A choice judged by the margin that it leads to, and the reason for a fault.

Of many lines one will always look better by luck. So one set of trials picks the challenger, and only a fresh set,
for it and the played line alone, may say what was lost.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from emptychair.advice.forecast import Prospect, forecast, gain, solve_margins
from emptychair.advice.lines import LEAST_EFFORT, Look, finished, is_same
from emptychair.advice.reasons import Reasons, stands_out
from emptychair.engine.game import State, core_of
from emptychair.players.appraisal import is_ending

# A slip costs at least this share of the winner's score, and at least so many points.
_LEAST_SHARE, _LEAST_POINTS = 0.03, 0.5
# A challenger may not give up more winning chance than this.
_MOST_RISK = 0.005
_PLAYED = "the move played"


@dataclass(frozen=True)
class Challenge:
    line: Sequence[str]
    promise: float
    """What it seems to gain, as a multiple of the least that makes a slip."""


@dataclass(frozen=True)
class Slip:
    better: Sequence[str]
    points: float
    noise: float
    """Half the width of their 95% interval."""
    why: str
    """What the better line does, with no subject."""


def _least_cost(played: Prospect) -> float:
    return max(_LEAST_POINTS, _LEAST_SHARE * fmean(max(trial.scores) for trial in played.trials))


def challenge(state: State, line: Sequence[str], seen: Look, effort: float, seed: int) -> Challenge | None:
    """The line that seems to end furthest ahead of the played one, or none in a game without points."""
    played = Prospect(line, seen.wins[line[0]])
    others = [
        Prospect(other, seen.wins[name])
        for name, other in seen.lines.items()
        if seen.wins[name] >= played.win - _MOST_RISK and not is_same(state, other, line)
    ]
    if not forecast(state, [played, *others], effort, seed).has_points:
        return None
    best = max([played, *others], key=lambda each: each.margin)
    promise = (best.margin - played.margin) / _least_cost(played)
    return Challenge(best.line, promise)


def find_slip(state: State, line: Sequence[str], challenger: Sequence[str], effort: float, seed: int) -> Slip | None:
    """The loss, if it is large enough and stands out from the noise."""
    challenger = finished(state, challenger, max(effort / 50, LEAST_EFFORT), seed)
    better, played = Prospect(challenger, 0.5), Prospect(line, 0.5)
    if is_ending(core_of(state)):
        solve_margins(state, [better, played], effort)
    found = forecast(state, [better, played], effort, seed)
    if better.solved and played.solved:
        points, error = better.margin - played.margin, 0.0
    else:
        points, error = gain(better, played)
        better.margin, played.margin = round(points, 1), 0
    if not found.has_points or points < _least_cost(played) or not stands_out(points, error, len(played.trials)):
        return None
    return Slip(challenger, points, 2 * error, Reasons(state, found, seed).ahead(better, played, _PLAYED))


def explain(state: State, better: Prospect, played: Prospect, effort: float, seed: int) -> str:
    """What a line with the better chances does to have them, with no subject."""
    found = forecast(state, [better, played], effort, seed)
    # The fault is one of chances, so the margins are left out of it.
    better.margin = played.margin
    return Reasons(state, found, seed).ahead(better, played, _PLAYED)
