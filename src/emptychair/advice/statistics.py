"""A person's results in a game: by opponent, at their best, and over time."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from emptychair.advice.difficulty import easiest_first
from emptychair.advice.opponents import Kind, Opponent, is_helped, label, outcome, seating_in
from emptychair.advice.results import OpponentStatistics, Outcomes, PlayedMatch, Statistics
from emptychair.inputs.fields import Json

# The trend is the mean margin of so many matches.
TREND = 5


def _played(kind: Kind, results: Iterable[Json]) -> Iterator[PlayedMatch]:
    for result in results:
        if seated := seating_in(kind, result):
            (seat, opponent), scores = seated, result["scores"]
            yield {
                "opponent": opponent,
                "ended": result["ended"],
                "outcome": outcome(seat, result["winners"]),
                "assisted": is_helped(result),
                "score": scores[seat] if scores else None,
                "margin": scores[seat] - max(scores[:seat] + scores[seat + 1 :]) if scores else None,
            }


def _outcomes(matches: Iterable[PlayedMatch]) -> Outcomes:
    found = [match["outcome"] for match in matches]
    return {"won": found.count("won"), "drawn": found.count("drawn"), "lost": found.count("lost")}


def _against(kind: Kind, opponent: Opponent, matches: Sequence[PlayedMatch]) -> OpponentStatistics:
    alone = [match for match in matches if not match["assisted"]]
    margins = [match["margin"] for match in alone if match["margin"] is not None]
    return {
        "opponent": opponent,
        "label": label(kind, opponent),
        **_outcomes(alone),
        "assisted": _outcomes(match for match in matches if match["assisted"]),
        "best_score": max((match["score"] for match in alone if match["score"] is not None), default=None),
        "best_margin": max(margins, default=None),
        "mean_margin": round(fmean(margins), 1) if margins else None,
    }


def trend(margins: Sequence[int]) -> list[float]:
    """After each match, the mean margin of the last few."""
    return [fmean(margins[max(end - TREND, 0) : end]) for end in range(1, len(margins) + 1)]


def statistics(kind: Kind, results: Iterable[Json]) -> Statistics:
    """From `Store.results`, of the matches that the record counts. A margin is over the best other seat."""
    matches = list(_played(kind, results))
    met: dict[Opponent, list[PlayedMatch]] = {opponent: [] for opponent in easiest_first(kind)}
    for match in matches:
        met.setdefault(match["opponent"], []).append(match)
    return {"opponents": [_against(kind, *each) for each in met.items() if each[1]], "matches": matches}
