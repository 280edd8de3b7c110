"""Judges a match's choices in two looks.

The first look searches every moment once, and weighs all luck. One search is too noisy to accuse anybody, so the
second look takes each choice that seemed to lose something, searches for the best line again, and measures where that
line and the played one lead, alike, at several efforts and on fresh seeds. Only a loss beyond their spread counts.
"""

import math
import statistics
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from emptychair.advice.lines import LEAST_EFFORT, Look, after, best_line, look
from emptychair.advice.luck import luck_of
from emptychair.advice.moments import Moment
from emptychair.engine.core import OVER
from emptychair.engine.game import State, core_of
from emptychair.engine.generator import derive
from emptychair.players.appraisal import appraise

Answer = TypeVar("Answer")
Run = Callable[[Sequence[Callable[[], Any]]], list[Any]]
"""Does jobs, perhaps in other processes, and returns their answers in order."""
Chances = Sequence[float]

# The least loss of winning chances that earns each verdict.
LEAST_LOSS = {"blunder": 0.20, "mistake": 0.10, "inaccuracy": 0.05}
# In a one-sided game, as against an automa that search nearly always beats, no move can lose that much. A slip loses
# less, but divides the odds of winning by this, which in an even game would be a mistake.
SLIP_IN_ODDS = 1.5
# Worst first.
FAULTS = (*LEAST_LOSS, "slip")
VERDICTS = (*FAULTS, "unclear", "good", "best")

# Efforts are in units of `appraise`. A long game shares out a fixed total, so that its review ends too.
_FIRST_LOOK_EACH, _FIRST_LOOK_IN_ALL = 0.3, 60
_SAMPLE_EACH, _LEAST_SECOND_LOOK = 0.6, 40
_SUSPICIOUS = 0.03
# A loss in log-odds is as suspicious as this share of it in chances.
_WEIGHT_OF_ODDS = 0.1
# Search cannot tell chances apart that are nearer than this to certainty.
_FINEST = 0.001
_MOST_SUSPECTS = 40
# Samples differ in effort as well as in seed, since a search that meets no chance may be the same on every seed.
_SAMPLE_EFFORTS = (0.3, 0.6, 1.1, 2.0)
_SAMPLES = len(_SAMPLE_EFFORTS)
# The search for the better line takes as much as this many samples.
_LINE_SAMPLES = 2
# Student's t for a 95% interval from `_SAMPLES` differences.
_T = 3.18
# Jobs are handed out in batches of about this effort, between which progress is told.
_BATCH_EFFORT, _MOST_IN_A_BATCH = 6, 50


@dataclass(frozen=True)
class Judgement:
    verdict: str
    loss: float = 0.0
    margin: float = 0.0
    """Half the width of the loss's 95% interval."""
    better: Sequence[str] = ()
    swing: Chances = ()
    """For a fault, what it did to each seat's chances."""
    left: float = 0.0
    """For a fault, the chance that it left its seat."""


@dataclass
class Findings:
    chances: list[Chances]
    """At each moment."""
    judgements: dict[int, Judgement]
    """For each choice, by the index of its moment."""
    luck: dict[int, list[float]]
    """Likewise for each run of luck, what each seat gained."""
    depth: float
    """The share of the usual first look that each moment had."""
    suspects: int = 0


def log_odds(chance: float) -> float:
    chance = min(max(chance, _FINEST), 1 - _FINEST)
    return math.log(chance / (1 - chance))


def _chances(state: State, line: Sequence[str], effort: float, seed: int) -> Chances:
    return appraise(core_of(after(state, line)), effort, seed, lines=0).chances


def _in_batches(
    run: Run, jobs: Sequence[Callable[[], Answer]], effort: float, start: float, stop: float
) -> Generator[float, None, list[Answer]]:
    """Does jobs of this effort each, while the progress goes from `start` to `stop`."""
    size, answers = min(max(2, 2 * round(_BATCH_EFFORT / effort / 2)), _MOST_IN_A_BATCH), list[Answer]()
    while len(answers) < len(jobs):
        answers += run(jobs[len(answers) : len(answers) + size])
        yield start + (stop - start) * len(answers) / len(jobs)
    return answers


def _first_impression(moment: Moment, before: Look, following: Look) -> Judgement:
    line = next(iter(before.lines.values()))
    shared = min(len(line), len(moment.played))
    seat, best = moment.state.to_move, before.wins[line[0]]
    left = min(before.wins[moment.played[0]], following.chances[seat])
    loss = max(best - left, _WEIGHT_OF_ODDS * (log_odds(best) - log_odds(left)))
    # A choice that search agreed with is suspect too if the chances then fell, since both may have missed something.
    if loss >= _SUSPICIOUS:
        return Judgement("unclear", loss)
    return Judgement("best" if line[:shared] == moment.played[:shared] else "good")


def _estimate(samples: Sequence[float]) -> tuple[float, float]:
    """Their mean, and its margin."""
    return statistics.fmean(samples), _T * statistics.stdev(samples) / math.sqrt(len(samples))


def weigh(seat: int, better: Sequence[str], if_better: Sequence[Chances], if_played: Sequence[Chances]) -> Judgement:
    """The verdict from samples of the chances after the better line and after the played one, in pairs."""
    pairs = [(good[seat], played[seat]) for good, played in zip(if_better, if_played, strict=True)]
    loss, margin = _estimate([good - played for good, played in pairs])
    odds_lost, odds_margin = _estimate([log_odds(good) - log_odds(played) for good, played in pairs])
    fault = next((name for name, least in LEAST_LOSS.items() if loss >= least), None)
    if fault and loss <= margin:
        return Judgement("unclear")
    if not fault and not (loss > 0 and odds_lost > max(math.log(SLIP_IN_ODDS), odds_margin)):
        return Judgement("good")
    swing = [played - good for good, played in zip(_mean(if_better), _mean(if_played), strict=True)]
    return Judgement(fault or "slip", loss, margin, better, swing, _mean(if_played)[seat])


def _mean(samples: Sequence[Chances]) -> Chances:
    return [statistics.fmean(column) for column in zip(*samples, strict=True)]


def _second_look(
    moments: Sequence[Moment], suspects: list[int], effort: float, found: Findings, run: Run
) -> Generator[float, None, None]:
    searches = [partial(best_line, moments[i].state, _LINE_SAMPLES * effort, derive(1, i, 0)) for i in suspects]
    lines = yield from _in_batches(run, searches, _LINE_SAMPLES * effort, 0.45, 0.55)
    disputed = {}
    for index, line in zip(suspects, lines, strict=True):
        state, played = moments[index].state, moments[index].played
        if line[: len(played)] == played or after(state, line).position() == after(state, played).position():
            found.judgements[index] = Judgement("best")
        else:
            disputed[index] = line
    jobs = [
        partial(_chances, moments[index].state, line, share * effort, derive(2, index, sample))
        for index, better in disputed.items()
        for line in (better, moments[index].played)
        for sample, share in enumerate(_SAMPLE_EFFORTS)
    ]
    samples = iter((yield from _in_batches(run, jobs, effort, 0.55, 1)))
    measured = {}
    for index, better in disputed.items():
        if_better, if_played = ([next(samples) for _ in range(_SAMPLES)] for _ in range(2))
        seat, means = moments[index].state.to_move, (_mean(if_better), _mean(if_played))
        found.judgements[index] = weigh(seat, better, if_better, if_played)
        measured[index] = [max(means, key=itemgetter(seat)), means[1]]
    # These are surer than the first look. Faults go last, so that the graph shows the drop that they speak of.
    for index in sorted(measured, key=lambda index: found.judgements[index].loss):
        found.chances[index] = measured[index][0]
        if moments[index + 1].state.to_move != OVER:
            found.chances[index + 1] = measured[index][1]


def judge(moments: Sequence[Moment], effort: float, run: Run) -> Generator[float, None, Findings]:
    """Yields its progress, from 0 to 1. The answer depends on the moments and the effort alone."""
    runs = {index: moment for index, moment in enumerate(moments) if moment.kind == "luck"}
    each = min(_FIRST_LOOK_EACH, _FIRST_LOOK_IN_ALL / (len(moments) + len(runs)))
    first = max(effort * each, LEAST_EFFORT)
    jobs = [partial(look, moment.state, first, derive(0, index, 0)) for index, moment in enumerate(moments)]
    looks = yield from _in_batches(run, jobs, first, 0, 0.3)
    weighings = [partial(luck_of, moment.state, moment.played, first, derive(3, i, 0)) for i, moment in runs.items()]
    luck = dict(zip(runs, (yield from _in_batches(run, weighings, first, 0.3, 0.45)), strict=True))
    impressions = {
        index: _first_impression(moment, looks[index], looks[index + 1])
        for index, moment in enumerate(moments)
        if moment.kind == "choice"
    }
    judgements = {index: Judgement(impression.verdict) for index, impression in impressions.items()}
    found = Findings([seen.chances for seen in looks], judgements, luck, each / _FIRST_LOOK_EACH)
    doubted = [index for index, impression in impressions.items() if impression.loss]
    if suspects := sorted(sorted(doubted, key=lambda index: -impressions[index].loss)[:_MOST_SUSPECTS]):
        share = max(_LEAST_SECOND_LOOK, each * len(moments)) / len(suspects) / (_LINE_SAMPLES + 2 * _SAMPLES)
        found.suspects = len(suspects)
        yield from _second_look(moments, suspects, max(effort * min(_SAMPLE_EACH, share), LEAST_EFFORT), found, run)
    return found
