"""Judges a match's choices in two looks.

The first look searches every moment once, and weighs all luck. One search is too noisy to accuse anybody, so the
second look takes each choice that seemed to lose something, searches for the best line again, and measures where that
line and the played one lead, alike, at several efforts and on fresh seeds. Only a loss beyond their spread counts.

Near the end, a hint's own search is spent on what the two looks could not prove, so that the two kinds of advice agree.
"""

import dataclasses
import itertools
import math
import statistics
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from emptychair.advice.lines import HINT_EFFORT, LEAST_EFFORT, Chances, Look, after, best_line, look
from emptychair.advice.luck import luck_of
from emptychair.advice.moments import Moment
from emptychair.advice.proofs import Proofs, win_at_once
from emptychair.engine.core import OVER
from emptychair.engine.game import State, core_of
from emptychair.engine.generator import derive
from emptychair.players.appraisal import appraise, glance, is_ending

Answer = TypeVar("Answer")
Run = Callable[[Sequence[Callable[[], Any]]], list[Any]]
"""Does jobs, perhaps in other processes, and returns their answers in order.

One that must not wait returns no answers. The review then yields, and asks again when it is resumed.
"""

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
# Even the thinnest look has a cost, so of a longer game only this many moments are judged, in stretches.
_MOST_MOMENTS, _STRETCH = 600, 20
# How many hints are spent on the last choices that are not yet proved, and how many on faults near the end.
_MOST_LAST_CHOICES, _MOST_CHECKS = 10, 10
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
    exact: bool = False
    """Whether the loss is proved."""
    missed: Sequence[str] = ()
    """A line that would have won the game at once."""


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
    suspects: int
    positions: int
    """How many moments were searched."""
    unjudged: frozenset[int]
    """The choices and runs of luck that were not."""


@dataclass(frozen=True)
class _Dispute:
    """A line that search prefers to the played one, and samples of the chances after each."""

    better: Sequence[str]
    if_better: Sequence[Chances]
    if_played: Sequence[Chances]


def log_odds(chance: float) -> float:
    chance = min(max(chance, _FINEST), 1 - _FINEST)
    return math.log(chance / (1 - chance))


def _sample(state: State, line: Sequence[str], effort: float, seed: int) -> Look:
    found = appraise(core_of(after(state, line)), effort, seed, lines=0)
    return Look(found.chances, {}, {}, found.exact)


def _in_batches(
    run: Run, jobs: Sequence[Callable[[], Answer]], effort: float, start: float, stop: float
) -> Generator[float, None, list[Answer]]:
    """Does jobs of this effort each, while the progress goes from `start` to `stop`."""
    size, answers = min(max(2, 2 * round(_BATCH_EFFORT / effort / 2)), _MOST_IN_A_BATCH), list[Answer]()
    while len(answers) < len(jobs):
        answers += run(jobs[len(answers) : len(answers) + size])
        yield start + (stop - start) * len(answers) / len(jobs)
    return answers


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


def _judged(moments: int) -> list[int]:
    """The moments to judge: all, or stretches that are spread evenly from the first to the last."""
    if moments <= _MOST_MOMENTS:
        return list(range(moments))
    stretches = _MOST_MOMENTS // _STRETCH
    starts = (number * (moments - _STRETCH) // (stretches - 1) for number in range(stretches))
    return [start + index for start in starts for index in range(_STRETCH)]


class _Inquiry:
    """Gathers the evidence, in stages that each yield their progress."""

    def __init__(self, moments: Sequence[Moment], effort: float, run: Run) -> None:
        self.moments, self.effort, self.run = moments, effort, run
        self.judged = _judged(len(moments))
        self.choices = [index for index in self.judged if moments[index].kind == "choice"]
        self.runs = [index for index in self.judged if moments[index].kind == "luck"]
        self.looked = sorted({*self.judged, *(index + 1 for index in self.choices)})
        self.each = min(_FIRST_LOOK_EACH, _FIRST_LOOK_IN_ALL / (len(self.looked) + len(self.runs)))
        self.looks: dict[int, Look] = {}
        self.luck: dict[int, list[float]] = {}
        self.proofs = Proofs(moments)
        self.hinted: set[int] = set()
        self.suspects: list[int] = []
        self.disputes: dict[int, _Dispute] = {}

    def first_look(self) -> Generator[float, None, None]:
        moments, effort = self.moments, max(self.effort * self.each, LEAST_EFFORT)
        jobs = [partial(look, moments[index].state, effort, derive(0, index, 0)) for index in self.looked]
        self.looks = dict(zip(self.looked, (yield from _in_batches(self.run, jobs, effort, 0, 0.25)), strict=True))
        for index, seen in self.looks.items():
            self.proofs.learn(index, seen)
        runs = [partial(luck_of, moments[i].state, moments[i].played, effort, derive(3, i, 0)) for i in self.runs]
        self.luck = dict(zip(self.runs, (yield from _in_batches(self.run, runs, effort, 0.25, 0.4)), strict=True))

    def ask_hints(self, indexes: Sequence[int], start: float, stop: float) -> Generator[float, None, None]:
        """The very search that a hint would make at each of these moments."""
        effort = HINT_EFFORT * self.effort
        jobs = [partial(look, self.moments[index].state, effort, 0, every_action=True) for index in indexes]
        for index, seen in zip(indexes, (yield from _in_batches(self.run, jobs, effort, start, stop)), strict=True):
            self.proofs.learn(index, seen)
            self.hinted.add(index)

    def is_worth_a_hint(self, index: int) -> bool:
        return index not in self.hinted and is_ending(core_of(self.moments[index].state))

    def prove_the_ending(self) -> Generator[float, None, None]:
        """Goes back from the end, two choices at a time, until neither is proved."""
        for done in range(0, _MOST_LAST_CHOICES, 2):
            unproved = (i for i in reversed(self.choices) if i not in self.hinted and not self.proofs.settles(i))
            pair = [index for index in itertools.islice(unproved, 2) if self.is_worth_a_hint(index)]
            yield from self.ask_hints(pair, *(0.4 + 0.1 * (done + more) / _MOST_LAST_CHOICES for more in (0, 2)))
            if not any(index in self.proofs.chances for index in pair):
                return

    def chances_at(self, index: int) -> Chances:
        if index in self.proofs.chances:
            return self.proofs.chances[index]
        return self.looks[index].chances if index in self.looks else glance(core_of(self.moments[index].state))

    def suspicion(self, index: int) -> float:
        """A choice that search agreed with is suspect too if the chances then fell: both may have missed something."""
        moment = self.moments[index]
        best, left = (self.chances_at(each)[moment.state.to_move] for each in (index, index + 1))
        if index + 1 not in self.proofs.chances:
            left = min(left, self.looks[index].wins[moment.played[0]])
        return max(best - left, _WEIGHT_OF_ODDS * (log_odds(best) - log_odds(left)))

    def second_look(self) -> Generator[float, None, None]:
        moments = self.moments
        doubted = [i for i in self.choices if not self.proofs.settles(i) and self.suspicion(i) >= _SUSPICIOUS]
        self.suspects = sorted(sorted(doubted, key=self.suspicion, reverse=True)[:_MOST_SUSPECTS])
        if not self.suspects:
            return
        in_all = max(_LEAST_SECOND_LOOK, self.each * len(self.looked))
        share = in_all / len(self.suspects) / (_LINE_SAMPLES + 2 * _SAMPLES)
        effort = max(self.effort * min(_SAMPLE_EACH, share), LEAST_EFFORT)
        unknown = [index for index in self.suspects if index not in self.proofs.lines]
        searches = [partial(best_line, moments[i].state, _LINE_SAMPLES * effort, derive(1, i, 0)) for i in unknown]
        found = yield from _in_batches(self.run, searches, _LINE_SAMPLES * effort, 0.5, 0.58)
        lines = self.proofs.lines | dict(zip(unknown, found, strict=True))
        disputed = [index for index in self.suspects if not _is_played(moments[index], lines[index])]
        jobs = [
            partial(_sample, moments[index].state, line, share * effort, derive(2, index, sample))
            for index in disputed
            for line in (lines[index], moments[index].played)
            for sample, share in enumerate(_SAMPLE_EFFORTS)
        ]
        samples = iter((yield from _in_batches(self.run, jobs, effort, 0.58, 0.88)))
        for index in disputed:
            if_better, if_played = ([next(samples) for _ in range(_SAMPLES)] for _ in range(2))
            self.disputes[index] = _Dispute(lines[index], _pooled(if_better), _pooled(if_played))
            if any(sample.exact for sample in if_played):
                self.proofs.add(index + 1, self.disputes[index].if_played[0])

    def check_the_faults(self) -> Generator[float, None, None]:
        """A hint may prove that what looks like a fault lost nothing. It judges only the first step of a line."""
        losses = {index: self.judgement(index).loss for index in self.disputes if not self.proofs.settles(index)}
        faults = sorted((index for index in losses if losses[index]), key=lambda index: -losses[index])
        wanted = (each for i in faults for each in ((i,) if len(self.moments[i].played) == 1 else (i, i + 1)))
        unproved = (index for index in dict.fromkeys(wanted) if self.is_worth_a_hint(index))
        yield from self.ask_hints(list(itertools.islice(unproved, _MOST_CHECKS)), 0.88, 1)

    def dispute(self, index: int) -> _Dispute | None:
        """The evidence against a choice, with proofs in place of whatever they cover."""
        proofs, found = self.proofs, self.disputes.get(index)
        before, left = ([proofs.chances[i]] * _SAMPLES if i in proofs.chances else None for i in (index, index + 1))
        if proofs.clears(index):
            return None
        if before and left and index in proofs.lines:
            return _Dispute(proofs.lines[index], before, left)
        if not found:
            return None
        return _Dispute(proofs.lines.get(index, found.better), before or found.if_better, left or found.if_played)

    def verdict(self, index: int) -> Judgement:
        moment, proofs = self.moments[index], self.proofs
        if (found := self.dispute(index)) and not _is_played(moment, found.better):
            judgement = weigh(moment.state.to_move, found.better, found.if_better, found.if_played)
            return dataclasses.replace(judgement, exact=bool(judgement.better) and proofs.settles(index))
        if not proofs.settles(index):
            if index in self.suspects:
                return Judgement("best")
            if self.suspicion(index) >= _SUSPICIOUS:
                return Judgement("unclear")
        line = proofs.lines.get(index) or next(iter(self.looks[index].lines.values()))
        shared = min(len(line), len(moment.played))
        return Judgement("best" if line[:shared] == moment.played[:shared] else "good")

    def judgement(self, index: int) -> Judgement:
        moment, found = self.moments[index], self.verdict(index)
        seat = moment.state.to_move
        if found.verdict == "best" or self.chances_at(index)[seat] < 1:
            return found
        if (left := after(moment.state, moment.played)).to_move == OVER and list(left.winners()) == [seat]:
            return dataclasses.replace(found, verdict="good")
        return dataclasses.replace(found, missed=win_at_once(moment.state))

    def findings(self) -> Findings:
        judgements = {index: self.judgement(index) for index in self.choices}
        chances = [self.chances_at(index) for index in range(len(self.moments))]
        # Samples are surer than the first look. Faults go last, so that the graph shows the drop that they speak of.
        for index in sorted(self.disputes, key=lambda index: judgements[index].loss):
            if found := self.dispute(index):
                means = _mean(found.if_better), _mean(found.if_played)
                chances[index : index + 2] = max(means, key=itemgetter(self.moments[index].state.to_move)), means[1]
        for index, proved in self.proofs.chances.items():
            chances[index] = proved
        wanted = {index for index, moment in enumerate(self.moments) if moment.kind in ("choice", "luck")}
        depth, unjudged = self.each / _FIRST_LOOK_EACH, frozenset(wanted.difference(self.judged))
        return Findings(chances, judgements, self.luck, depth, len(self.suspects), len(self.looked), unjudged)


def _is_played(moment: Moment, line: Sequence[str]) -> bool:
    """Whether a line is the played one, or comes to the same."""
    state, played = moment.state, moment.played
    return line[: len(played)] == played or after(state, line).position() == after(state, played).position()


def _pooled(samples: Sequence[Look]) -> list[Chances]:
    """If one sample is a proof, it stands for all."""
    proof = next((sample for sample in samples if sample.exact), None)
    return [(proof or sample).chances for sample in samples]


def judge(moments: Sequence[Moment], effort: float, run: Run) -> Generator[float, None, Findings]:
    """Yields its progress, from 0 to 1. The answer depends on the moments and the effort alone."""
    inquiry = _Inquiry(moments, effort, run)
    yield from inquiry.first_look()
    yield from inquiry.prove_the_ending()
    yield from inquiry.second_look()
    yield from inquiry.check_the_faults()
    return inquiry.findings()
