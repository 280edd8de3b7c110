"""Several settings on the same seeds, each against the first."""

from collections.abc import Sequence

from emptychair.inputs.fields import Json
from emptychair.lab.arrangements import Arrangements
from emptychair.lab.batch import Batch
from emptychair.lab.experiment import Experiment
from emptychair.lab.pairs import Pairs
from emptychair.lab.playing import Played


class Comparison(Experiment):
    def __init__(self, batches: Sequence[Batch], arrangements: Arrangements) -> None:
        super().__init__(batches, arrangements)
        self.pairs = [Pairs(self.totals[0], other) for other in self.totals[1:]]

    @property
    def first_title(self) -> str:
        """The player whose wins the settings are judged by."""
        is_replaced = any(pairs.replaces(0) for pairs in self.pairs)
        return "the first player" if is_replaced else self.batches[0].titles[0]

    def _weigh(self, played: Sequence[Played]) -> None:
        for pairs, each in zip(self.pairs, played[1:], strict=True):
            pairs.add(played[0].rows, each.rows)

    def _findings(self) -> Json:
        baseline = {"setting": self.batches[0].label} | self.totals[0].summary()
        against = [pairs.summary() for pairs in self.pairs]
        return {"games": self.done, "failed": self.failed, "baseline": baseline, "against": against}
