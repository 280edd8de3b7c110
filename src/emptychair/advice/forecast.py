"""The lead that each of a seat's lines is expected to end with.

A few hundred trials tell the lead itself well, but not a difference of a point between two lines. The chances that
search found are finer, so they give a first guess at the differences, and the trials correct it as far as they can.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import NormalDist, fmean

from emptychair.advice.lines import after
from emptychair.advice.trials import SOON, Trial, Trials, lead_of
from emptychair.engine.core import OVER
from emptychair.engine.game import State, core_of
from emptychair.players.appraisal import MarginSolver

_PILOT = 3
# This share of the trials is spread over all the lines. The best few then share the rest.
_SPREAD_SHARE, _CONTENDERS = 0.35, 5
_FEWEST_TRIALS, _TRIALS_IF_SOLVED, _MOST_TRIALS = 2, 20, 400
# Near the end trials are short, so they can afford to search more.
_CAREFUL_FROM, _CAREFUL_SIMULATIONS = 2500, 30
# Where whole trials are too dear to have this many, short ones make up for them, for this share of the work more.
_ENOUGH_FOR_REASONS, _GLIMPSE_SHARE = 40, 0.5
# How far the first guess may be off: a share of the spread of final leads, and a share of its distance from the best.
_DOUBT_OF_SPREAD, _DOUBT_OF_DISTANCE = 0.06, 0.5
# Likewise for the guess at the lead itself.
_DOUBT_OF_LEVEL = 0.5
# In standard errors.
_BEYOND_NOISE = 2.2
_LEAST_CHANCE = 1e-4


@dataclass(eq=False)
class Prospect:
    """A line, and what is known of where it leads."""

    line: Sequence[str]
    win: float
    exact: bool = False
    holds_out: int = 0
    """After a sure loss, how many choices the rivals must still get right."""
    margin: float = 0.0
    solved: bool = False
    """Whether the margin is that of best play to the end."""
    trials: list[Trial] = field(default_factory=list)
    glimpses: list[Trial] = field(default_factory=list)
    """More trials, which stop soon."""


@dataclass(frozen=True)
class Forecast:
    spread: float
    """The standard deviation of the final lead after one line."""
    has_points: bool
    """False where the score only says who has won, as in Connect Four."""


def squares(values: Sequence[float]) -> float:
    """The sum of the squared distances from their mean."""
    mean = fmean(values)
    return sum((value - mean) ** 2 for value in values)


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """With the standard error, which is infinite for fewer than two."""
    if len(values) < 2:
        return sum(values), math.inf
    return fmean(values), math.sqrt(squares(values) / (len(values) - 1) / len(values))


def gain(one: Prospect, other: Prospect) -> tuple[float, float]:
    """By how much more the first led in trials with the same luck, and the standard error of that."""
    return mean_and_error([own.lead - theirs.lead for own, theirs in zip(one.trials, other.trials, strict=False)])


def _pooled_variance(samples: Sequence[Sequence[float]]) -> float:
    return sum(map(squares, samples)) / max(sum(len(sample) - 1 for sample in samples), 1)


def _believed(miss: float, error: float, trials: int, doubt: float) -> float:
    """As much of a guess's miss as is not noise. One far beyond the noise is believed, however small the doubt."""
    if not (miss and error):
        return miss
    # A few trials may well understate their own noise.
    error *= 1 + 2 / trials
    return miss * max(doubt**2 / (doubt**2 + error**2), 1 - (_BEYOND_NOISE * error / miss) ** 4)


def _set_margins(prospects: Sequence[Prospect]) -> float:
    """Returns the spread."""
    leads = {each: [trial.lead for trial in each.trials] for each in prospects if each.trials}
    spread, most = math.sqrt(_pooled_variance(list(leads.values()))), max(map(len, leads.values()))
    chances = {each: min(max(each.win, _LEAST_CHANCE), 1 - _LEAST_CHANCE) for each in prospects}
    guesses = {each: spread * NormalDist().inv_cdf(chance) for each, chance in chances.items()}
    # What each trial's luck gave to all the lines that met it.
    full = [each for each in leads if len(leads[each]) == most]
    luck = [fmean([leads[each][number] - guesses[each] for each in full]) for number in range(most)]
    misses = {each: [lead - guesses[each] - luck[n] for n, lead in enumerate(leads[each])] for each in leads}
    variance = spread**2
    if len(full) > 1:
        variance = _pooled_variance([misses[each] for each in full]) * len(full) / (len(full) - 1)
    level, best = _believed(*mean_and_error(luck), most, _DOUBT_OF_LEVEL * spread), max(guesses.values())
    lowest, highest = min(map(min, leads.values())), max(map(max, leads.values()))
    for each, guess in guesses.items():
        margin = level + guess
        if each.trials:
            doubt = math.hypot(_DOUBT_OF_SPREAD * spread, _DOUBT_OF_DISTANCE * (best - guess))
            margin += _believed(fmean(misses[each]), math.sqrt(variance / len(each.trials)), len(each.trials), doubt)
        if not each.solved:
            each.margin = min(max(margin, lowest), highest)
    return spread


def solve_margins(state: State, prospects: Sequence[Prospect], effort: float) -> None:
    """Gives the margin of best play to those whose endings are small enough."""
    solver = MarginSolver(core_of(state), effort)
    for each in prospects:
        end = core_of(after(state, each.line))
        margin = lead_of(end, state.to_move) if end.to_move == OVER else solver.margin(end)
        if margin is not None:
            each.margin, each.solved = round(margin, 2), True


def forecast(state: State, prospects: Sequence[Prospect], effort: float, seed: int) -> Forecast:
    """Gives each prospect its trials and its margin. The likeliest come first, and the first is always tried most."""
    trials, first = Trials(state, effort, seed), prospects[0]
    most = _TRIALS_IF_SOLVED if all(each.solved for each in prospects) else _MOST_TRIALS

    def play(chosen: Sequence[Prospect], count: float) -> None:
        for each in chosen:
            start = core_of(after(state, each.line))
            each.trials += [trials.play(start, n) for n in range(len(each.trials), min(int(count), most))]

    play([first], _PILOT)
    is_bare = all(len(trial.items[-1]) == 1 and set(trial.scores) <= {0, 1} for trial in first.trials)
    if is_bare and state.game.seats > 1:
        for each in prospects:
            each.margin, each.trials = 2 * each.win - 1, []
        return Forecast(1, has_points=False)
    if trials.budget / trials.work * _PILOT > _CAREFUL_FROM:
        trials.simulations, trials.misjudgement = _CAREFUL_SIMULATIONS, 0.0
        trials.work, first.trials = 0, []
        play([first], _PILOT)
    affordable = trials.budget / trials.work * _PILOT
    tried = prospects[: max(int(_SPREAD_SHARE * affordable / _FEWEST_TRIALS), 2)]
    play(tried, max(_SPREAD_SHARE * affordable / len(tried), _FEWEST_TRIALS))
    _set_margins(prospects)
    contenders = [first, *sorted(tried[1:], key=lambda each: -each.margin)[: _CONTENDERS - 1]]
    spent = sum(len(each.trials) for each in tried if each not in contenders)
    play(contenders, max((affordable - spent) / len(contenders), _PILOT))
    starts, stop = (
        [core_of(after(state, each.line)) for each in contenders],
        trials.work + _GLIMPSE_SHARE * trials.budget,
    )
    for number in range(len(first.trials), min(_ENOUGH_FOR_REASONS, most)):
        if trials.work < stop:
            for each, start in zip(contenders, starts, strict=True):
                each.glimpses.append(trials.play(start, number, SOON))
    return Forecast(_set_margins(prospects), has_points=True)
