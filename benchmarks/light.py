"""Light mode against the full engine, and the taps that it takes: `python -m benchmarks.light [TABLES]`."""

import sys
from collections import Counter

from tests.light.twins import TWINS, table_number


def prove(game: str, tables: int) -> None:
    compared = sum(table_number(game, number).compared for number in range(tables))
    print(f"{game}: the same {compared:,} decisions, scores and winners on {tables:,} tables of mixed settings")


def count_taps(game: str, tables: int, person: str) -> None:
    played = [TWINS[game](seed, person).play() for seed in range(tables)]
    rounds = sum(twins.full.round for twins in played)
    taps = sum((twins.taps for twins in played), Counter({"the checklist": tables}))
    rolls = taps.pop("rolls")
    print(f"{game}, default options, a {person} person, {rounds / tables:.1f} rounds a game. Taps a round:")
    for kind, count in [*taps.most_common(), ("in all", taps.total()), ("more if you roll the dice", rolls)]:
        print(f"  {count / rounds:5.2f}  {kind} ({count / tables:.1f} a game)")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    for name in TWINS:
        prove(name, count)
        for player in ("greedy", "random"):
            count_taps(name, count, player)
