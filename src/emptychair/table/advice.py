"""What the page asks of hints, reviews, the record and statistics."""

import threading
from collections import OrderedDict
from functools import partial
from typing import Any

from emptychair.advice import words
from emptychair.advice.analysis import FAULTS
from emptychair.advice.graph import graph, sign_alone
from emptychair.advice.hints import hint, refuse_hint
from emptychair.advice.record import Opponents, opponents, record
from emptychair.advice.results import Figures, Hint, PersonalRecord, Review, Suggestion
from emptychair.advice.review import refuse_review, reviewing
from emptychair.advice.statistics import statistics
from emptychair.advice.trend import trend_plot
from emptychair.engine.catalogue import ruleset_class
from emptychair.matches.match import Match, OutOfTurn
from emptychair.matches.store import Store, Stored
from emptychair.table.matches import add_match, as_of, replace_match
from emptychair.table.request import request
from emptychair.table.scene import view_of
from emptychair.table.shapes import (
    GivenHint,
    MatchView,
    Plot,
    PlottedStatistics,
    ReviewDone,
    ReviewUnderWay,
    Wording,
)
from emptychair.table.thinking import Jobs, Thought, Thoughtful

_REVIEWS_KEPT = 20
# No larger than the page ever shows it, so that its text is never shrunk.
_GRAPH_SIZE = (280, 120)


def _figures(action: Suggestion, has_points: bool) -> Figures:
    lead, short = (told(action["margin"]) if has_points else "" for told in (words.lead, words.short_lead))
    return {"chance": words.percent(action["win"]), "lead": lead, "short_lead": short}


def _wording(review: Review) -> Wording:
    """What the page shows of a review beside its figures."""
    return {
        "graph": graph(review, *_GRAPH_SIZE),
        "signs": {fault: sign_alone(fault) for fault in FAULTS},
        "verdicts": words.VERDICTS | {"richer": words.MISSED_POINTS},
        "costs": {str(choice["at"]): words.cost(choice, "%") for choice in words.costliest(review)},
        "standings": [words.standing(review, turn) for turn in review["turns"]],
        "overview": words.overview(review),
        "notes": words.notes(review),
    }


class _Review:
    """A review that moves on only when asked, so that one that nobody waits for takes no time."""

    def __init__(self, stored: Stored) -> None:
        self._id = stored.id
        self._under_way = reviewing(stored.match, self._run)
        self._lock = threading.Lock()
        self._wanted: Jobs = ()
        self._answers: list[Any] = []
        self._reply: ReviewUnderWay | ReviewDone = {"progress": 0, "review": None}
        self.failed = False

    def _run(self, jobs: Jobs) -> list[Any]:
        """Gives the answers that have come. With none, it notes the jobs."""
        answers, self._answers = self._answers, []
        self._wanted = () if answers else jobs
        return answers

    def _until_jobs_are_wanted(self) -> None:
        try:
            while not (self._wanted or self._reply["review"] or self.failed):
                self._reply = {"progress": round(next(self._under_way), 4), "review": None}
        except StopIteration as end:
            self._reply = {"progress": 1, "review": end.value, "wording": _wording(end.value)}
        except BaseException:
            self.failed = True
            raise

    def move_on(self) -> Thoughtful[ReviewUnderWay | ReviewDone]:
        """Does one batch of jobs. No lock is held meanwhile, so of two requests for it, the first answer counts."""
        with self._lock:
            self._until_jobs_are_wanted()
            jobs = self._wanted
        if jobs:
            answers = yield Thought(self._id, jobs)
            with self._lock:
                if self._wanted is jobs:
                    self._wanted, self._answers = (), answers
                    self._until_jobs_are_wanted()
        return self._reply


class Advice:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._reviews: OrderedDict[tuple[str, int], _Review] = OrderedDict()

    def hint(self, id: str, body: object) -> Thoughtful[GivenHint]:
        """The match is marked as assisted before the hint is given away."""
        stored = as_of(self._store, id, request(body).record(["step"])["step"])
        refuse_hint(stored.match.state)
        stored.match.check_it_can_go_on()
        if stored.match.waiting != "person":
            raise OutOfTurn("No person is to move, so there is no hint to give; advance the match first.")
        found: Hint = (yield Thought(stored.id, [partial(hint, stored.match.state)]))[0]
        figures = [_figures(action, found["has_points"]) for action in found["actions"]]
        if stored.match.assisted:
            return {**found, "figures": figures, "table": view_of(stored)}
        match = stored.match.copy()
        match.assist()
        return {**found, "figures": figures, "table": replace_match(self._store, stored, match)}

    def review(self, id: str, body: object) -> Thoughtful[ReviewUnderWay | ReviewDone]:
        """Does about a second's more work. It is asked again until the answer holds the review."""
        stored = as_of(self._store, id, request(body).record(["step"])["step"])
        _refuse_unfinished(stored.match, "reviewed")
        refuse_review(stored.match)
        key = (stored.id, stored.step)
        with self._lock:
            review = self._reviews.pop(key, None)
            if not review or review.failed:
                review = _Review(stored)
            self._reviews[key] = review
            while len(self._reviews) > _REVIEWS_KEPT:
                self._reviews.popitem(last=False)
        return (yield from review.move_on())

    def retry(self, id: str, body: object) -> MatchView:
        """A new match that goes on from an earlier step of a finished one, and meets the same luck."""
        fields = request(body).record(["step", "at"])
        match = as_of(self._store, id, fields["step"]).match
        _refuse_unfinished(match, "retried")
        refuse_review(match)
        again = match.branch(fields["at"].integer(match.first, len(match.entries) - 1))
        again.settle()
        return add_match(self._store, again)

    def record(self, id: str) -> PersonalRecord:
        match = self._store.get(id).match
        return record(match, self._store.results(match.game.name))

    def opponents(self, name: str) -> Opponents:
        kind = ruleset_class(name)
        return opponents(kind, self._store.results(kind.name))

    def statistics(self, name: str) -> PlottedStatistics:
        kind = ruleset_class(name)
        found = statistics(kind, self._store.results(kind.name))
        matches = found["matches"]
        series = {row["label"]: [m for m in matches if m["opponent"] == row["opponent"]] for row in found["opponents"]}
        if len(series) > 1:
            series = {"All opponents": matches} | series
        plots = [Plot(label=label, svg=svg) for label, each in series.items() if (svg := trend_plot(each))]
        return {**found, "plots": plots}


def _refuse_unfinished(match: Match, done: str) -> None:
    if not match.result:
        raise OutOfTurn(f"Only a finished match can be {done}; while it lasts, there are hints and undo.")
