"""Several settings on the same seeds, each against the first, for one player or for several in turn."""

from collections.abc import Sequence

from emptychair.inputs.fields import Json
from emptychair.lab.agreement import Agreement
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.batch import Batch, Row
from emptychair.lab.crossings import Crossings
from emptychair.lab.experiment import Experiment
from emptychair.lab.pairs import Pairs
from emptychair.lab.playing import Played
from emptychair.lab.ranking import Ranking
from emptychair.lab.totals import Totals


class Sweep:
    """One player's baseline and settings."""

    def __init__(self, crossings: Crossings, batches: range) -> None:
        self.totals = crossings.totals[batches.start : batches.stop]
        self.pairs = [Pairs(self.totals[0], other) for other in self.totals[1:]]
        self.ranking = Ranking(crossings, batches, self.pairs)

    @property
    def first_title(self) -> str:
        """The player whose wins the settings are judged by."""
        is_replaced = any(pairs.replaces(0) for pairs in self.pairs)
        return "the first player" if is_replaced else self.totals[0].batch.titles[0]

    def summary(self) -> Json:
        return {
            "baseline": {"setting": self.totals[0].batch.label} | self.totals[0].summary(),
            "against": [pairs.summary() for pairs in self.pairs],
            "ranking": self.ranking.to_json(),
        }


class Sweeps:
    """What is found, apart from how the games are played. `totals` hold each player's sweep in turn."""

    def __init__(self, totals: Sequence[Totals], players: int) -> None:
        self._size, self._crossings = len(totals) // players, Crossings(totals)
        starts = range(0, len(totals), self._size)
        for start in starts[1:]:
            totals[0].compare_with(totals[start])
        self.each = [Sweep(self._crossings, range(start, start + self._size)) for start in starts]
        can_differ = players > 1 and not self._crossings.totals[0].batch.is_for_score
        self.agreement = Agreement(self._crossings, [sweep.ranking for sweep in self.each]) if can_differ else None

    def add(self, rows: Sequence[Sequence[Row]]) -> None:
        self._crossings.add(rows)
        for place, sweep in enumerate(self.each):
            baseline, *others = rows[place * self._size : (place + 1) * self._size]
            for pairs, own in zip(sweep.pairs, others, strict=True):
                pairs.add(baseline, own)

    def summary(self) -> Json:
        first, *others = self.each
        if not others:
            return first.summary()
        also = [{"player": sweep.totals[0].batch.players[0]} | sweep.summary() for sweep in others]
        return first.summary() | {"also": also, "agreement": self.agreement and self.agreement.to_json()}


class Comparison(Experiment):
    def __init__(self, sweeps: Sequence[Sequence[Batch]], arrangements: Arrangements) -> None:
        super().__init__([batch for sweep in sweeps for batch in sweep], arrangements)
        self.sweeps = Sweeps(self.totals, len(sweeps))

    def _weigh(self, played: Sequence[Played]) -> None:
        self.sweeps.add([each.rows for each in played])

    def _findings(self) -> Json:
        return {"games": self.done, "failed": self.failed} | self.sweeps.summary()
