"""Whether the players of one sweep find the same in it."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from emptychair.inputs.errors import join_words
from emptychair.inputs.fields import Json
from emptychair.lab.crossings import Crossings
from emptychair.lab.pairs import span, with_sign
from emptychair.lab.ranking import Ranking
from emptychair.lab.statistics import RISK_ON_AGREEMENT, Difference, around

_MOST_TOLD = 3


class Contrast(NamedTuple):
    """What going from one setting to another does to the wins of two players."""

    players: tuple[int, int]
    settings: tuple[int, int]
    changes: tuple[float, float]
    gap: Difference
    """The second player's change less the first's."""


class Agreement:
    """For when play has ended. The crossings hold each player's sweep in turn."""

    def __init__(self, crossings: Crossings, rankings: Sequence[Ranking]) -> None:
        self._crossings, self._rankings = crossings, rankings
        self._size = len(crossings.totals) // len(rankings)
        self.players = [totals.batch.players[0] for totals in crossings.totals[:: self._size]]
        self._covariance = functools.cache(crossings.covariance)

    def _contrast(self, players: tuple[int, int], settings: tuple[int, int], risk: float) -> Contrast | None:
        crossings = self._crossings
        batches = [player * self._size + setting for player in players for setting in settings]
        rates = [rate for which in batches if (rate := crossings.rate(which)) is not None]
        if len(rates) < len(batches):
            return None
        signed = list(zip(batches, (1, -1, -1, 1), strict=True))
        variance = math.fsum(
            a * b * self._covariance(one, other) for (one, a), (other, b) in itertools.product(signed, signed)
        )
        totals = [crossings.totals[which] for which in batches]
        seeds = min(each.decided for each in totals)
        changes = rates[1] - rates[0], rates[3] - rates[2]
        weight = min(crossings.weight(*batches[:2]), crossings.weight(*batches[2:]))
        # One seed that widens the gap and one that narrows it are added, so that rare changes stay doubtful.
        gap = around(changes[1] - changes[0], seeds * max(0.0, variance) + 2 / seeds, round(weight * seeds), risk)
        # However the failed games would have ended, they could not move a rate by more than their share.
        doubt = sum(each.failed / (each.decided + each.failed) for each in totals)
        if doubt and gap.low is not None and gap.high is not None:
            wider = Difference(gap.difference, gap.low - doubt, gap.high + doubt)
            gap = Difference(wider.difference, wider.low, wider.high, gap.is_evident and not wider.is_evident)
        return Contrast(players, settings, changes, gap)

    @functools.cached_property
    def contrasts(self) -> list[Contrast]:
        """For every two players and every two settings, the widest gap first."""
        pairs = [list(itertools.combinations(range(count), 2)) for count in (len(self.players), self._size)]
        risk = RISK_ON_AGREEMENT / math.prod(map(len, pairs))
        found = (self._contrast(players, settings, risk) for players, settings in itertools.product(*pairs))
        return sorted(filter(None, found), key=lambda each: -abs(each.gap.difference or 0))

    @property
    def disagreements(self) -> list[Contrast]:
        return [each for each in self.contrasts if each.gap.is_evident]

    @property
    def agree(self) -> bool | None:
        """None if there is no verdict."""
        if self.disagreements:
            return False
        return True if self.contrasts and not any(each.gap.is_withheld for each in self.contrasts) else None

    def _is_reversed(self, contrast: Contrast) -> bool:
        """Whether each of the two clearly does better under another of the settings."""
        first, second = (
            self._rankings[player].over(*(player * self._size + setting for setting in contrast.settings)).direction
            for player in contrast.players
        )
        return first * second < 0

    @property
    def has_one_order(self) -> bool:
        orders = {tuple(rung.which % self._size for rung in ranking.rungs) for ranking in self._rankings}
        return len(orders) == 1

    def _in_words(self, contrast: Contrast) -> str:
        before, after = map(self._rankings[0].label, contrast.settings)
        first, second = (self.players[player] for player in contrast.players)
        one, other = (with_sign(change, 100) for change in contrast.changes)
        return (
            f"From {before} to {after}, the wins of {first} change by {one} percentage points and those of {second} "
            f"by {other} (95% interval of the gap {span(contrast.gap, 100)})."
        )

    def verdict(self) -> list[str]:
        players, found = join_words(self.players), self.disagreements
        if not self.contrasts:
            return [f"There is no verdict on whether {players} agree: that needs decided games."]
        if found:
            reversed_ = list(filter(self._is_reversed, found))
            how = "which setting gives more wins" if reversed_ else "how much the settings matter"
            told = list(dict.fromkeys([*reversed_, *found]))[:_MOST_TOLD]
            return [f"The answer depends on the player: {players} disagree on {how}.", *map(self._in_words, told)]
        if not self.agree:
            return [f"There is no verdict on whether {players} agree: the games that failed could overturn it."]
        order = "They rank the settings alike." if self.has_one_order else "Their rankings differ, which may be luck."
        return [
            f"As far as these games can tell, {players} agree: there is no evidence that the answer depends "
            f"on the player. {order}",
            f"They are furthest apart here. {self._in_words(self.contrasts[0])}",
        ]

    def to_json(self) -> Json:
        return {
            "players": self.players,
            "agree": self.agree,
            "same_order": self.has_one_order,
            "disagreements": [
                {
                    "players": [self.players[player] for player in each.players],
                    "settings": list(map(self._rankings[0].label, each.settings)),
                    "changes": list(each.changes),
                    "reversed": self._is_reversed(each),
                }
                | each.gap.to_json()
                for each in self.disagreements
            ],
            "verdict": " ".join(self.verdict()),
        }
