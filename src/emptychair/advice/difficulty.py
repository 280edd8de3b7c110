"""How hard each opponent of a game measured, automas and computer levels on one scale (docs/studies.md)."""

import functools
import itertools
import json
from dataclasses import dataclass

from emptychair.advice.opponents import Kind, Opponent, levels_of
from emptychair.players.tuning import BEGINNER, LEVELS

# Beside a game's players.toml. The study `levels` writes it.
FILE = "opponents.json"
NEWCOMERS_RATING = 1000


@dataclass(frozen=True)
class Measured:
    rating: int
    """On Elo's scale."""
    at_least: bool
    """Whether it was measured with only part of its search."""
    newcomer: float | None
    """The share of their games that the simulated newcomer won, if they met."""


@functools.cache
def measured(kind: Kind) -> dict[Opponent, Measured]:
    """Empty for a game that has not been measured."""
    if not kind.tuning or not (kind.tuning / FILE).exists():
        return {}
    found = json.loads((kind.tuning / FILE).read_text("utf-8"))
    ratings = {each["opponent"]: each["rating"] for each in found["ratings"]}
    # With all its search, a level is no weaker than the one below it.
    for lower, level in itertools.pairwise(LEVELS):
        if level in found["shares"]:
            ratings[level] = max(ratings[level], ratings[lower])
    wins = {tuple(each["sides"]): each["points"] / each["games"] for each in found["meetings"]}
    return {
        opponent: Measured(rating, opponent in found["shares"], wins.get(("newcomer", opponent)))
        for opponent, rating in ratings.items()
    }


def easiest_first(kind: Kind) -> list[Opponent]:
    """Every opponent on offer. Those that have not been measured come last."""
    known = measured(kind)
    offered: list[Opponent] = [*LEVELS, *levels_of(kind)]
    return sorted(offered, key=lambda opponent: (0, known[opponent].rating) if opponent in known else (1, 0))


def first_opponent(kind: Kind) -> Opponent:
    """The hardest that the simulated newcomer beat at least half the time. With no figures, the usual automa."""
    known = measured(kind)
    if not known and kind.automa_name:
        return next((int(option.default) for option in kind.OPTIONS if option.name == "level"), 1)
    beaten = [each for each in easiest_first(kind) if each in known and (known[each].newcomer or 0) >= 0.5]
    return beaten[-1] if beaten else BEGINNER
