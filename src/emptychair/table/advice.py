"""What the page asks of hints, reviews and the record, from JSON to JSON."""

import threading
from collections import OrderedDict
from functools import partial

from emptychair.advice import words
from emptychair.advice.analysis import FAULTS
from emptychair.advice.graph import graph, sign_alone
from emptychair.advice.hints import hint, refuse_hint
from emptychair.advice.record import record
from emptychair.advice.review import Reviewing, refuse_review, reviewing
from emptychair.inputs.fields import Json
from emptychair.matches.match import Match, OutOfTurn
from emptychair.matches.store import Store
from emptychair.table.request import request
from emptychair.table.scene import table_of
from emptychair.table.tables import add_match, as_of, replace_match
from emptychair.table.thinking import Thinking

_REVIEWS_KEPT = 20
_GRAPH_SIZE = (340, 150)


def _wording(review: Json) -> Json:
    """What the page shows of a review beside its figures."""
    return {
        "viewer": words.viewer(review),
        "graph": graph(review, *_GRAPH_SIZE),
        "signs": {fault: sign_alone(fault) for fault in FAULTS},
        "verdicts": words.VERDICTS,
        "ledger": words.ledger(review),
        "notes": words.notes(review),
    }


class _Review:
    """A review that moves on only when asked, so that one that nobody waits for takes no time."""

    def __init__(self, under_way: Reviewing) -> None:
        self._under_way = under_way
        self._lock = threading.Lock()
        self._answer: Json = {"progress": 0, "review": None}
        self.failed = False

    def move_on(self) -> Json:
        with self._lock:
            if self._answer["review"] or self.failed:
                return self._answer
            try:
                self._answer = {"progress": round(next(self._under_way), 4), "review": None}
            except StopIteration as end:
                self._answer = {"progress": 1, "review": end.value, "wording": _wording(end.value)}
            except BaseException:
                self.failed = True
                raise
            return self._answer


class Advice:
    def __init__(self, store: Store, thinking: Thinking) -> None:
        self._store = store
        self._thinking = thinking
        self._lock = threading.Lock()
        self._reviews: OrderedDict[tuple[str, int], _Review] = OrderedDict()

    def hint(self, id: str, body: object) -> Json:
        """The match is marked as assisted before the hint is given away."""
        stored = as_of(self._store, id, request(body).record(["step"])["step"])
        refuse_hint(stored.match.state)
        if stored.match.waiting != "person":
            raise OutOfTurn("No person is to move, so there is no hint to give; advance the match first.")
        [found] = self._thinking.run(stored.id, [partial(hint, stored.match.state)])
        if stored.match.assisted:
            return found | {"table": table_of(stored)}
        match = stored.match.copy()
        match.assist()
        return found | {"table": replace_match(self._store, stored, match)}

    def review(self, id: str, body: object) -> Json:
        """Does about a second's more work. It is asked again until the answer holds the review."""
        stored = as_of(self._store, id, request(body).record(["step"])["step"])
        _refuse_unfinished(stored.match, "reviewed")
        refuse_review(stored.match)
        key = (stored.id, stored.step)
        with self._lock:
            review = self._reviews.pop(key, None)
            if not review or review.failed:
                review = _Review(reviewing(stored.match, partial(self._thinking.run, stored.id)))
            self._reviews[key] = review
            while len(self._reviews) > _REVIEWS_KEPT:
                self._reviews.popitem(last=False)
        return review.move_on()

    def retry(self, id: str, body: object) -> Json:
        """A new match that goes on from an earlier step of a finished one, and meets the same luck."""
        fields = request(body).record(["step", "at"])
        match = as_of(self._store, id, fields["step"]).match
        _refuse_unfinished(match, "retried")
        refuse_review(match)
        again = match.branch(fields["at"].integer(match.first, len(match.entries) - 1))
        again.settle()
        return add_match(self._store, again)

    def record(self, id: str) -> Json:
        match = self._store.get(id).match
        return record(match, self._store.results(match.game.name))


def _refuse_unfinished(match: Match, done: str) -> None:
    if not match.result:
        raise OutOfTurn(f"Only a finished match can be {done}; while it lasts, there are hints and undo.")
