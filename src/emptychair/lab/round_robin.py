"""A tournament: every meeting on the same deals, and the ratings that follow."""

import functools
import math
from collections.abc import Sequence

from emptychair.inputs.fields import Json
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.experiment import Experiment
from emptychair.lab.meetings import Meeting, Scorecard
from emptychair.lab.playing import Played


class RoundRobin(Experiment):
    IS_ITEMISED = False

    def __init__(self, meetings: Sequence[Meeting], arrangements: Arrangements) -> None:
        super().__init__(meetings, arrangements)
        self.cards = [Scorecard(meeting) for meeting in meetings]
        self.entrants = list(dict.fromkeys(name for meeting in meetings for name in meeting.sides))

    def _weigh(self, played: Sequence[Played]) -> None:
        for card, each in zip(self.cards, played, strict=True):
            card.add(each.rows)

    def _rate(self) -> tuple[dict[str, Sequence[float]], dict[str, Sequence[float]]]:
        """The rating of each player that has had a decided game, and the gap in each meeting of two such."""
        from emptychair.lab.ratings import Encounter, Ratings

        decided = [card.meeting.sides for card in self.cards if any(card.points)]
        rated = {name: at for at, name in enumerate(dict.fromkeys(name for sides in decided for name in sides))}
        encounters = {}
        for card, totals in zip(self.cards, self.totals, strict=True):
            first, second = card.meeting.sides
            if first in rated and second in rated:
                heaps = [[card.weight * points for points in heap] for heap in card.heaps]
                failed = card.weight * totals.failed
                encounters[card.meeting.label] = Encounter(rated[first], rated[second], heaps, failed)
        if not rated:
            return {}, {}
        ratings = Ratings(len(rated), list(encounters.values()))
        gaps = {label: ratings.gap(each.first, each.second) for label, each in encounters.items()}
        return {name: ratings.of(at) for name, at in rated.items()}, dict(gaps)

    def _counts(self, name: str | None = None) -> Json:
        """Of one player's games, or of all."""
        own = [each for each, card in zip(self.totals, self.cards, strict=True) if name in (None, *card.meeting.sides)]
        return {key: sum(getattr(each, key) for each in own) for key in ("games", "decided", "capped", "failed")}

    @functools.cached_property
    def standings(self) -> Json:
        """For when play has ended. A figure is null where no game was decided."""
        ratings, gaps = self._rate()
        unknown = (None, None, None)
        players = [
            {"name": name}
            | dict(zip(("rating", "low", "high"), ratings.get(name, unknown), strict=True))
            | self._counts(name)
            for name in sorted(self.entrants, key=lambda name: -ratings[name][0] if name in ratings else math.inf)
        ]
        meetings = [
            {"players": list(card.meeting.sides), "points": card.points}
            | dict(zip(("difference", "low", "high"), gaps.get(card.meeting.label, unknown), strict=True))
            | {key: getattr(totals, key) for key in ("games", "decided", "drawn", "capped", "failed")}
            | {"deals": card.deals, "identical": card.repeats}
            for card, totals in zip(self.cards, self.totals, strict=True)
        ]
        return self._counts() | {"players": players, "meetings": meetings}

    def _findings(self) -> Json:
        return self.standings
