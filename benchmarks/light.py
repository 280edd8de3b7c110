"""Light mode against the full engine, and the taps that it takes: `python -m benchmarks.light [TABLES]`.

Its figures are in docs/measurements.md.
"""

import sys
from collections import Counter
from collections.abc import Iterable

from emptychair.games.imhotep.rules.constants import LEVELS
from tests.light.twins import TWINS, Twins, table_number


def report(title: str, played: Iterable[Twins]) -> None:
    """A table on which the two differ raises an error."""
    totals, taps = Counter[str](), Counter[str]()
    for twins in played:
        totals.update(tables=1, rounds=twins.full.round, decisions=twins.compared)
        taps.update(twins.taps + Counter({"the checklist": 1}))
    tables, rounds, rolls = totals["tables"], totals["rounds"], taps.pop("rolls")
    print(f"{title}: the same {totals['decisions']:,} decisions, and the same scores and winners, on {tables:,} tables")
    print(f"  Taps a round, in games of {rounds / tables:.1f} rounds:")
    for kind, count in [*taps.most_common(), ("in all", taps.total()), ("more if you roll the dice", rolls)]:
        print(f"  {count / rounds:5.2f}  {kind} ({count / tables:.2f} a game)", flush=True)


if __name__ == "__main__":
    numbers = range(int(sys.argv[1]) if sys.argv[1:] else 1000)
    for game, twins_of in TWINS.items():
        report(f"{game}, usual", (twins_of(number, "greedy").play() for number in numbers))
        report(f"{game}, mixed", (table_number(game, number) for number in numbers))
    for level in range(2, LEVELS + 1):
        tables = (TWINS["imhotep"](number, "greedy", level=level).play() for number in numbers)
        report(f"imhotep, level {level}", tables)
