"""Judges a match's choices in two looks.

The first look searches every moment once, and weighs all luck. One search is too noisy to accuse anybody, so the
second look takes each choice that seemed to lose something, searches for the best line again, and measures where that
line and the played one lead, alike, at several efforts and on fresh seeds. Only a loss beyond their spread counts.

In a one-sided game no choice can lose much chance, so there each is also judged by its margin (slips.py).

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

from emptychair.advice.forecast import Prospect
from emptychair.advice.lines import HINT_EFFORT, LEAST_EFFORT, Chances, Look, after, best_line, is_same, look
from emptychair.advice.luck import luck_of
from emptychair.advice.moments import Moment
from emptychair.advice.proofs import Proofs, win_at_once
from emptychair.advice.slips import Slip, challenge, explain, find_slip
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
# less, but costs points of the margin, or divides the odds by this, which in an even game would be a mistake.
SLIP_IN_ODDS = 1.5
# A game is one-sided for a seat whose chance is this near to winning or to losing.
ONE_SIDED = 0.1
# Worst first.
FAULTS = (*LEAST_LOSS, "slip")
VERDICTS = (*FAULTS, "unclear", "good", "best")

# Efforts are in units of `appraise`. A long game shares out a fixed total, so that its review ends too.
_FIRST_LOOK_EACH, _FIRST_LOOK_IN_ALL = 0.3, 60
# Even the thinnest look has a cost, so of a longer game only this many moments are judged, in stretches.
_MOST_MOMENTS, _STRETCH = 600, 20
# How many hints are spent on the last choices that are not yet proved.
_MOST_LAST_CHOICES = 10
# For trials, the effort of each job and the most of all together.
_CHALLENGE, _SLIP, _REASON = (0.6, 20), (2.5, 24), (0.8, 10)
_MOST_CHALLENGES, _MOST_SLIPS = 80, 16
_PROMISING = 0.5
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
    points: float = 0.0
    """In a one-sided game, what it cost of the final lead."""
    points_margin: float = 0.0
    richer: Sequence[str] = ()
    """For a choice that is proved to keep its result, and so is no fault: the line that has those points."""
    why: str = ""
    """What the better or richer line does, with no subject."""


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
        self.hinted: dict[int, float] = {}
        """The effort of each hint that was asked for."""
        self.by_margin: set[int] = set()
        self.slips: dict[int, Slip] = {}
        self.reasons: dict[int, str] = {}
        self.suspects: list[int] = []
        self.disputes: dict[int, _Dispute] = {}

    def first_look(self) -> Generator[float, None, None]:
        moments, effort = self.moments, max(self.effort * self.each, LEAST_EFFORT)
        jobs = [partial(look, moments[index].state, effort, derive(0, index, 0)) for index in self.looked]
        self.looks = dict(zip(self.looked, (yield from _in_batches(self.run, jobs, effort, 0, 0.2)), strict=True))
        for index, seen in self.looks.items():
            self.proofs.learn(index, seen)
        runs = [partial(luck_of, moments[i].state, moments[i].played, effort, derive(3, i, 0)) for i in self.runs]
        self.luck = dict(zip(self.runs, (yield from _in_batches(self.run, runs, effort, 0.2, 0.3)), strict=True))

    def ask_hints(
        self, indexes: Sequence[int], share: float, start: float, stop: float
    ) -> Generator[float, None, None]:
        """The very search that a hint would make at each of these moments."""
        effort = HINT_EFFORT * share
        jobs = [partial(look, self.moments[index].state, effort, 0, every_action=True) for index in indexes]
        for index, seen in zip(indexes, (yield from _in_batches(self.run, jobs, effort, start, stop)), strict=True):
            self.proofs.learn(index, seen)
            self.hinted[index] = share

    def is_worth_a_hint(self, index: int, share: float) -> bool:
        return self.hinted.get(index, 0) < share and is_ending(core_of(self.moments[index].state))

    def prove_the_ending(self) -> Generator[float, None, None]:
        """Goes back from the end, two choices at a time, until neither is proved."""
        for done in range(0, _MOST_LAST_CHOICES, 2):
            unproved = (i for i in reversed(self.choices) if i not in self.hinted and not self.proofs.settles(i))
            pair = [index for index in itertools.islice(unproved, 2) if self.is_worth_a_hint(index, self.effort)]
            yield from self.ask_hints(
                pair, self.effort, *(0.3 + 0.1 * (done + more) / _MOST_LAST_CHOICES for more in (0, 2))
            )
            if not any(index in self.proofs.chances for index in pair):
                return

    def chances_at(self, index: int) -> Chances:
        if index in self.proofs.chances:
            return self.proofs.chances[index]
        return self.looks[index].chances if index in self.looks else glance(core_of(self.moments[index].state))

    def share(self, efforts: tuple[float, float], jobs: int) -> float:
        each, in_all = efforts
        return max(self.effort * min(each, in_all / max(jobs, 1)), LEAST_EFFORT)

    def is_one_sided(self, index: int) -> bool:
        chance = self.chances_at(index)[self.moments[index].state.to_move]
        return min(chance, 1 - chance) < ONE_SIDED

    def weigh_the_margins(self) -> Generator[float, None, None]:
        moments = self.moments
        open_ = [index for index in self.choices if self.is_one_sided(index)]
        chosen = sorted(open_, key=self.suspicion, reverse=True)[:_MOST_CHALLENGES]
        effort = self.share(_CHALLENGE, len(chosen))
        jobs = [
            partial(challenge, moments[i].state, moments[i].played, self.looks[i], effort, derive(4, i, 0))
            for i in chosen
        ]
        answers = yield from _in_batches(self.run, jobs, effort, 0.4, 0.52)
        found = {index: each for index, each in zip(chosen, answers, strict=True) if each}
        self.by_margin = set(found)
        promising = [index for index in found if found[index].promise >= _PROMISING]
        chosen = sorted(promising, key=lambda index: -found[index].promise)[:_MOST_SLIPS]
        effort = self.share(_SLIP, len(chosen))
        tests = [
            partial(find_slip, moments[i].state, moments[i].played, found[i].line, effort, derive(5, i, 0))
            for i in chosen
        ]
        slips = yield from _in_batches(self.run, tests, effort, 0.52, 0.65)
        self.slips = {index: slip for index, slip in zip(chosen, slips, strict=True) if slip}

    def suspicion(self, index: int) -> float:
        """A choice that search agreed with is suspect too if the chances then fell: both may have missed something."""
        moment = self.moments[index]
        best, left = (self.chances_at(each)[moment.state.to_move] for each in (index, index + 1))
        if index + 1 not in self.proofs.chances:
            left = min(left, self.looks[index].wins[moment.played[0]])
        if index in self.by_margin:
            return best - left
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
        found = yield from _in_batches(self.run, searches, _LINE_SAMPLES * effort, 0.65, 0.7)
        lines = self.proofs.lines | dict(zip(unknown, found, strict=True))
        disputed = [
            index for index in self.suspects if not is_same(moments[index].state, lines[index], moments[index].played)
        ]
        jobs = [
            partial(_sample, moments[index].state, line, share * effort, derive(2, index, sample))
            for index in disputed
            for line in (lines[index], moments[index].played)
            for sample, share in enumerate(_SAMPLE_EFFORTS)
        ]
        samples = iter((yield from _in_batches(self.run, jobs, effort, 0.7, 0.85)))
        for index in disputed:
            if_better, if_played = ([next(samples) for _ in range(_SAMPLES)] for _ in range(2))
            self.disputes[index] = _Dispute(lines[index], _pooled(if_better), _pooled(if_played))
            if any(sample.exact for sample in if_played):
                self.proofs.add(index + 1, self.disputes[index].if_played[0])

    def check_the_faults(self) -> Generator[float, None, None]:
        """A hint may prove that what looks like a fault lost nothing, so even a hurried review asks for whole ones.

        A hint judges only the first step of a line, so a longer line needs one for the position after it too.
        """
        faults = [index for index in sorted({*self.disputes, *self.slips}) if self.verdict(index).better]
        share, steps = max(self.effort, 1), range(0, len(faults), 2)
        # A proof is handed back to the choices before it, so the last go first.
        for done, first in enumerate(reversed(steps)):
            pair = (index for index in faults[first : first + 2] if not self.proofs.settles(index))
            wanted = (each for i in pair for each in ((i,) if len(self.moments[i].played) == 1 else (i, i + 1)))
            unproved = [index for index in dict.fromkeys(wanted) if self.is_worth_a_hint(index, share)]
            yield from self.ask_hints(unproved, share, *(0.85 + 0.1 * (done + more) / len(steps) for more in (0, 1)))

    def explain_the_faults(self) -> Generator[float, None, None]:
        faults = {i: found for i in self.choices if (found := self.verdict(i)).better and not found.why}
        effort = self.share(_REASON, len(faults))
        jobs = []
        for index, found in faults.items():
            better = Prospect(found.better, round(found.left + found.loss, 5), found.exact)
            played = Prospect(self.moments[index].played, found.left, found.exact)
            jobs.append(partial(explain, self.moments[index].state, better, played, effort, derive(6, index, 0)))
        self.reasons = dict(zip(faults, (yield from _in_batches(self.run, jobs, effort, 0.95, 1)), strict=True))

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
        if not before and proofs.loses(index, found.better):
            return None
        return _Dispute(proofs.lines.get(index, found.better), before or found.if_better, left or found.if_played)

    def verdict(self, index: int) -> Judgement:
        found, slip = self.verdict_by_chances(index), self.slips.get(index)
        if not slip or found.verdict in LEAST_LOSS or self.proofs.loses(index, slip.better):
            return dataclasses.replace(found, why=self.reasons.get(index, ""))
        cost = Judgement("good", points=slip.points, points_margin=slip.noise, why=slip.why)
        if self.proofs.clears(index):
            return dataclasses.replace(cost, richer=slip.better)
        left = self.chances_at(index + 1)[self.moments[index].state.to_move]
        return dataclasses.replace(cost, verdict="slip", better=slip.better, left=left)

    def verdict_by_chances(self, index: int) -> Judgement:
        moment, proofs = self.moments[index], self.proofs
        if (found := self.dispute(index)) and not is_same(moment.state, found.better, moment.played):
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
            return found if found.richer else Judgement("good")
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


def _pooled(samples: Sequence[Look]) -> list[Chances]:
    """If one sample is a proof, it stands for all."""
    proof = next((sample for sample in samples if sample.exact), None)
    return [(proof or sample).chances for sample in samples]


def judge(moments: Sequence[Moment], effort: float, run: Run) -> Generator[float, None, Findings]:
    """Yields its progress, from 0 to 1. The answer depends on the moments and the effort alone."""
    inquiry = _Inquiry(moments, effort, run)
    yield from inquiry.first_look()
    yield from inquiry.prove_the_ending()
    yield from inquiry.weigh_the_margins()
    yield from inquiry.second_look()
    yield from inquiry.check_the_faults()
    yield from inquiry.explain_the_faults()
    return inquiry.findings()
