"""The meetings of a round robin: who sits where, and what each side has won on each deal."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.lab.batch import AUTOMA, Batch, Row
from emptychair.lab.planning import simulation

MOST_ENTRANTS = 16
# Deals are added up in this many heaps, so that memory stays flat.
HEAPS = 256
_MOST_REMEMBERED = 5000


@dataclass(frozen=True)
class Meeting(Batch):
    """Two players take alternate seats and play each deal twice, changing places. A lone one meets the automas."""

    KIND: ClassVar[str] = "meeting"

    @property
    def sides(self) -> tuple[str, str]:
        first, second, *_ = *self.players, AUTOMA
        return first, second

    @functools.cached_property
    def seatings(self) -> list[list[int]]:
        count, seats = len(self.players), ruleset_of(self.game).seats
        places, seatings = len(seats) - len(self.game.automa_seats), []
        # With an odd number of places two neighbours are alike, and that pair moves on with each deal.
        for shift, swap in itertools.product(range(places if places % 2 else 1), range(count)):
            players = iter(((place - shift) % places + swap) % count for place in range(places))
            automas = itertools.count(count)
            seatings.append([next(automas if seat.automa else players) for seat in seats])
        return seatings

    def deal_of(self, number: int) -> int:
        return number // len(self.players)

    def seed_of(self, number: int) -> int:
        return super().seed_of(self.deal_of(number))

    def points(self, row: Row) -> list[float]:
        """What a decided game gives each side. Several automas share one side, which has the mean of their points."""
        seating, winners = self.seating(row.number), sum(row.won)
        shares = [won / winners if winners else 1 / len(seating) for won in row.won]
        own = [sum(share for at, share in zip(seating, shares, strict=True) if at == side) for side in (0, 1)]
        return own if len(self.players) == 2 else [own[0], (1 - own[0]) / (len(seating) - 1)]


def plan_meetings(game: Game, entrants: Sequence[str], games: int, seed: int) -> list[Meeting]:
    places = game.seats - len(game.automa_seats)
    if not places:
        raise InputError("Automas have every seat, which leaves none for the players of a tournament.")
    if game.seats == 1:
        raise InputError("This game has one seat, so its players never meet; use compare with --against-player.")
    sides = min(places, 2)
    if not sides <= len(entrants) <= MOST_ENTRANTS:
        raise InputError(
            f"A tournament takes from {sides} to {MOST_ENTRANTS} players, not {len(entrants)}. "
            "For example: --players random,greedy,club."
        )
    if twice := [name for name, count in Counter(entrants).items() if count > 1]:
        raise InputError(f"The player {twice[0]} is named twice; name each player of a tournament once.")
    batches = [simulation(game, players, games, seed) for players in itertools.combinations(entrants, sides)]
    meetings = [
        Meeting(
            each.header, each.players, each.games, each.seed, versions=each.versions, name=each.name, automa=each.automa
        )
        for each in batches
    ]
    return [replace(meeting, label=" against ".join(meeting.sides)) for meeting in meetings]


class Scorecard:
    """The points of one meeting. The games of one deal lie in one heap, the same in every meeting."""

    def __init__(self, meeting: Meeting) -> None:
        self.meeting = meeting
        self.deals = self.repeats = 0
        self._points = [[0.0, 0.0] for _ in range(HEAPS)]
        self._heaps: dict[tuple[int, ...], int] = {}
        self._begun: list[Row] = []

    def _place(self, deal: Sequence[Row]) -> tuple[int, bool]:
        """A deal's heap, and whether it repeats an earlier deal move for move, whose heap it then joins."""
        own = self.meeting.deal_of(deal[0].number) % HEAPS
        courses = tuple(row.course for row in deal)
        if courses in self._heaps:
            return self._heaps[courses], True
        if len(self._heaps) < _MOST_REMEMBERED:
            self._heaps[courses] = own
        return own, False

    def _count(self, deal: Sequence[Row], heap: list[float]) -> None:
        for row in deal:
            for side, points in enumerate(self.meeting.points(row)):
                heap[side] += points

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if not (row.error or row.capped):
                self._begun.append(row)
            if self._begun and self.meeting.deal_of(row.number + 1) != self.meeting.deal_of(row.number):
                heap, is_repeat = self._place(self._begun)
                self._count(self._begun, self._points[heap])
                self.deals, self.repeats, self._begun = self.deals + 1, self.repeats + is_repeat, []

    @property
    def heaps(self) -> list[list[float]]:
        """Each side's points in each heap, with those of a deal that has had only its first game."""
        heaps = [list(heap) for heap in self._points]
        if self._begun:
            self._count(self._begun, heaps[self.meeting.deal_of(self._begun[0].number) % HEAPS])
        return heaps

    @property
    def points(self) -> list[float]:
        return [sum(side) for side in zip(*self.heaps, strict=True)]

    @property
    def weight(self) -> float:
        """What a game counts for in a rating, so that identical deals count once."""
        return 1 - self.repeats / max(1, self.deals)
