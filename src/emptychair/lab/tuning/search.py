"""The search itself: candidates come in heats, and only those that may be on target play on."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass

from emptychair.engine.generator import derive
from emptychair.inputs.errors import InputError
from emptychair.kit.wording import count_of
from emptychair.lab import planning
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.batch import BatchError, plan_batch
from emptychair.lab.playing import Job
from emptychair.lab.runners import Runner, runs_in_order
from emptychair.lab.settings import changed
from emptychair.lab.tuning.candidate import WORST, Candidate
from emptychair.lab.tuning.space import Point, Space

# It does not depend on the number of workers, so neither does the answer.
_IN_A_HEAT = 8
# The stages of a heat: how many candidates play on, and until what share of the confirmation's games.
_STAGES = ((8, 1 / 32), (4, 1 / 10), (2, 1 / 3), (1, 1), (1, 2))
_PLAY_OFF = ((6, 1 / 10), (3, 1 / 3), (2, 1))
_FEWEST_GAMES = 8
_MOST_REFUSED_IN_A_ROW = 200


@dataclass(frozen=True)
class Aim:
    players: Sequence[str]
    target: float
    tolerance: float
    games: int
    tries: int
    seed: int


class Search:
    def __init__(self, space: Space, aim: Aim, arrangements: Arrangements) -> None:
        self.space, self.aim, self._arrangements = space, aim, arrangements
        # The confirmation has the seed itself.
        self.seed = derive(aim.seed, 1, 0) >> 4
        self.candidates: list[Candidate] = []
        self.refused, self.refusal = 0, ""
        """How many the game refused, and why it refused the first."""
        self.error = ""
        """The first that a game raised."""
        self.games = 0
        self.is_exhausted = False
        self._known: dict[str, Candidate | None] = {}
        self._runner: Runner | None = None
        self._stack = ExitStack()
        self._progress: Callable[[], object] = lambda: None

    def _name(self, point: Point) -> str:
        return json.dumps(self.space.settings(point), default=str)

    def _candidate(self, point: Point) -> Candidate | None:
        """None if the game refuses it."""
        if (name := self._name(point)) in self._known:
            return self._known[name]
        aim, settings, candidate = self.aim, self.space.settings(point), None
        try:
            game = changed(self.space.game, changes := self.space.changes(settings))
            planning.check_seats(game, aim.players, planning.label_of(changes))
            batch = plan_batch(game, aim.players, 2 * aim.games, self.seed)
            self.candidates.append(candidate := Candidate(point, settings, len(changes), batch, aim.target))
        except InputError as error:
            self.refused, self.refusal = self.refused + 1, self.refusal or str(error)
        self._known[name] = candidate
        return candidate

    def _play(self, candidates: Sequence[Candidate], share: float) -> None:
        """All play the same seeds, so that luck treats them alike."""
        until = max(_FEWEST_GAMES, round(share * self.aim.games))
        for start in sorted({each.games for each in candidates if each.games < until}):
            heat = [each for each in candidates if each.games == start]
            job = Job(tuple(each.batch for each in heat), tuple(each.batch.code for each in heat))
            if not self._runner:
                self._runner = self._stack.enter_context(closing(self._arrangements.runner(job, 2 * self.aim.games)))
            self._runner.job = job
            for run in runs_in_order(self._runner, range(start, until)):
                for candidate, played in zip(heat, run.played, strict=True):
                    candidate.add(played.rows)
                    self.games += len(played.rows)
                    self.error = self.error or next((mishap.error for mishap in played.mishaps.values()), "")
                self._progress()

    def _race(self, heat: Sequence[Candidate]) -> Candidate | None:
        """One that is on target after every stage. Half the tolerance is left for the luck of the games."""
        near = self.aim.tolerance / 2
        for count, share in _STAGES:
            heat = heat[:count]
            self._play(heat, share)
            heat = sorted(
                (each for each in heat if each.least_miss <= near), key=lambda each: (each.miss, each.changes)
            )
        return heat[0] if heat and heat[0].miss <= near else None

    def _first_new(self, points: Iterable[Point]) -> Candidate | None:
        """The first of the points that has not been tried and that the game accepts."""
        refused = self.refused
        for point in points:
            if self._name(point) not in self._known and (candidate := self._candidate(point)):
                return candidate
            if self.refused - refused > _MOST_REFUSED_IN_A_ROW:
                break
        return None

    def _explore(self) -> Candidate | None:
        from emptychair.lab.tuning.proposing import Proposer

        proposer = Proposer(self.space.dials, self.seed)
        heat = list(filter(None, [self._candidate(self.space.usual)]))
        while not self.is_exhausted and (heat or len(self.candidates) < self.aim.tries):
            centre = best.point if (best := self.nearest) else self.space.usual
            while len(heat) < _IN_A_HEAT and len(self.candidates) < self.aim.tries and not self.is_exhausted:
                point, refused = proposer.propose(), self.refused
                found = self._first_new([point])
                if self.refused > refused:
                    proposer.learn(point, WORST)
                found = found or self._first_new(proposer.around(centre))
                self.is_exhausted = not found
                heat += filter(None, [found])
            if winner := self._race(heat):
                return winner
            if self.error and not self.nearest:
                break
            for candidate in heat:
                proposer.learn(candidate.point, candidate.loss)
            heat = []
        return None

    def _play_off(self) -> Candidate | None:
        """The nearest so far may have been lucky, and one that lost its heat unlucky."""
        for count, share in _PLAY_OFF:
            sound = [each for each in self.candidates if each.is_sound]
            finalists = sorted(sound, key=lambda each: (each.loss, each.changes))[:count]
            self._play(finalists, share)
        return min(
            (each for each in finalists if each.is_sound), key=lambda each: (each.miss, each.changes), default=None
        )

    def _simplified(self, winner: Candidate) -> Candidate:
        """Takes back each change that the target does not need."""
        for knob in range(len(self.space.knobs)):
            point = self.space.with_usual(winner.point, knob)
            if len(self.space.changes(self.space.settings(point))) < winner.changes and (
                simpler := self._candidate(point)
            ):
                winner = self._race([simpler]) or winner
        return winner

    @property
    def nearest(self) -> Candidate | None:
        """So far, allowing for how few games it has had."""
        return min(
            (each for each in self.candidates if each.is_sound),
            key=lambda each: each.loss + each.most_miss,
            default=None,
        )

    def run(self, progress: Callable[[], object]) -> Candidate:
        self._progress = progress
        with self._stack:
            winner = self._explore()
            if best := self._simplified(winner) if winner else self._play_off():
                return best
        if not self.candidates:
            raise InputError(f"The game refuses every candidate. The first: {self.refusal}")
        tried = count_of(len(self.candidates), "candidate")
        if self.error:
            raise BatchError(f"Games raised an error under each of the {tried} tried; the first: {self.error}")
        raise InputError(f"No game was decided under the {tried} tried; raise max_rounds.")
