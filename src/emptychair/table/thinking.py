"""Where the table thinks: in worker processes, so that the page stays alive and a change stops the thought."""

import dataclasses
import functools
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from emptychair.engine.game import State
from emptychair.matches.log import Entry
from emptychair.matches.match import PERSON, Match, OutOfTurn
from emptychair.players.search import STOPPING, Stopped

if TYPE_CHECKING:
    from emptychair.table.workers import Workers

Answer = TypeVar("Answer")

# More workers than cores, so that a long search in one match does not hold up a hint in another.
_SPARE_WORKERS = 2
_MOST_WORKERS = 10
# A save from elsewhere may name a search that would take hours over one turn.
_MOST_SECONDS = 300
_THOUGHTLESS = (None, PERSON, "random")


def _hire_workers() -> "Workers | None":
    """None where Python has no processes, as in a browser."""
    try:
        from emptychair.engine.processes import cores
        from emptychair.table.workers import Workers
    except ImportError:
        return None
    return Workers(min(cores() + _SPARE_WORKERS, _MOST_WORKERS), _MOST_SECONDS)


def _play_turn(state: State, players: list[str], seed: int, dealer: str, earlier: list[Entry]) -> list[Entry]:
    match = Match(state, players, seed, dealer, earlier)
    match.advance()
    return match.entries[len(earlier) :]


class Thinking:
    def __init__(self) -> None:
        self._workers = _hire_workers()
        self._lock = threading.Lock()
        # For each thought under way, the event that cancels it and the id of its match.
        self._thoughts: dict[threading.Event, str] = {}

    def advance(self, id: str, match: Match) -> None:
        """As `Match.advance`. A worker plays the whole turn, so that a player keeps its tree through it."""
        if match.waiting != "program" or all(name in _THOUGHTLESS for name in match.seat_players):
            return match.advance()
        # Luck and the players' seeds depend on the steps so far, but not on their words.
        earlier = [dataclasses.replace(entry, events=(), reasons=()) for entry in match.entries]
        turn = functools.partial(_play_turn, match.state, match.players, match.seed, match.dealer, earlier)
        for entry in self.run(id, [turn])[0]:
            match.replay(entry)
        match.undone = []
        return None

    def run(self, id: str, jobs: Sequence[Callable[[], Answer]]) -> list[Answer]:
        """The answers to jobs about a stored match. Each job is pickled, with its states as positions."""
        if not self._workers:
            return [job() for job in jobs]
        cancelled = threading.Event()

        def check() -> None:
            if STOPPING.is_set():
                raise Stopped("Empty Chair is stopping, so that was not finished; start it again to go on.")
            if cancelled.is_set():
                raise OutOfTurn("The match has changed meanwhile, so that was not finished; look at the table again.")

        with self._lock:
            self._thoughts[cancelled] = id
        try:
            return self._workers.run(jobs, check)
        finally:
            with self._lock:
                del self._thoughts[cancelled]

    def cancel(self, id: str) -> None:
        """Stops all thought about a match, which has changed or gone."""
        with self._lock:
            for cancelled, about in self._thoughts.items():
                if about.strip().lower() == id.strip().lower():
                    cancelled.set()
