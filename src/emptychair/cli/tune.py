"""The command `tune`."""

import re
import sys
from collections.abc import Sequence
from typing import Any

from emptychair.cli.common import print_json, say_if_uncompiled
from emptychair.cli.progress import Standing, watched
from emptychair.lab.settings import as_typed, read_values
from emptychair.lab.summary import failures_in_words
from emptychair.lab.tuning import answer
from emptychair.lab.tuning.space import MOST_VALUES, Varied
from emptychair.lab.tuning.tuner import Tuner

_RANGE = re.compile(r"\s*(-?\d{1,9})\s*(?:\.\.\.?|…)\s*(-?\d{1,9})\s*")


def read_varied(game_name: str, flags: Sequence[str]) -> Varied:
    """Each is a key alone, a key with values, or a key with a range such as 1..9."""
    varied: dict[str, list[Any] | None] = {}
    for flag in flags:
        key, equals, typed = flag.partition("=")
        if span := _RANGE.fullmatch(typed):
            low, high = sorted(map(int, span.groups()))
            values: list[Any] = list(range(low, high + 1)[: MOST_VALUES + 1])
        else:
            values = read_values(game_name, key.strip(), typed) if equals else []
        varied[key.strip()] = [*(varied.get(key.strip()) or ()), *values] or None
    return varied


def _standing(tuner: Tuner) -> Standing:
    if tuner.confirmation:
        return Standing(tuner.confirmation.done, tuner.aim.games, "games", "confirming on fresh seeds")
    search, best = tuner.search, tuner.search.nearest
    nearest = f"; the nearest wins {best.rate:.0%} of {best.games:,}" if best else ""
    tried = len(search.candidates)
    return Standing(
        tried, max(tried, tuner.aim.tries), "candidates", f"({search.games:,} games{nearest})" * bool(search.games)
    )


def run_tuning(tuner: Tuner, as_json: bool) -> None:
    say_if_uncompiled()
    print(answer.ranges_in_words(tuner), file=sys.stderr)
    status, why = watched(
        tuner.run, lambda: answer.write(tuner), lambda: _standing(tuner), tuner.arrangements.scheduler
    )
    if tuner.is_done and as_json:
        print_json(answer.summary(tuner))
    elif tuner.is_done:
        print(answer.in_words(tuner), flush=True)
    elif best := tuner.search.nearest:
        settings = " ".join(as_typed(*each) for each in tuner.space.changes(best.settings).items()) or "no change"
        why += f" Nothing was written. The nearest so far won {best.rate:.1%} of {best.games:,} games: {settings}"
    if tuner.confirmation and tuner.confirmation.failed:
        print(failures_in_words(tuner.confirmation), file=sys.stderr)
    if why or tuner.failed:
        print(f"emptychair: {why or f'{tuner.failed:,} of the games raised an error.'}", file=sys.stderr)
        sys.exit(status or 1)
