"""What each kind of reason costs a person who runs the automa by hand (docs/tuning.md)."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from emptychair.engine.notes import Kind, Note


@dataclass(frozen=True, slots=True)
class Work:
    look_ups: int = 0
    """Things read off the table or the card, such as whether a square is free."""
    sums: int = 0
    """Figures worked out, such as what a tile would score, or a distance."""

    def __add__(self, other: "Work") -> "Work":
        return Work(self.look_ups + other.look_ups, self.sums + other.sums)

    def __mul__(self, times: int) -> "Work":
        return Work(self.look_ups * times, self.sums * times)


FREE: Final = Work()
"""For a reason that only states what earlier ones have found."""
LOOK_UP: Final = Work(look_ups=1)
SUM: Final = Work(sums=1)

Costs = Mapping[Kind, Work | Callable[..., Work]]
"""A function is given the reason's values."""


def work_of(costs: Costs, reasons: Iterable[Note]) -> Work:
    """Of one decision. A reason that is only words, as in an added game, counts as a look-up."""
    look_ups = sums = 0
    for reason in reasons:
        cost = costs.get(reason.kind, LOOK_UP)
        work = cost if isinstance(cost, Work) else cost(*reason.values)
        look_ups, sums = look_ups + work.look_ups, sums + work.sums
    return Work(look_ups, sums)
