"""Where the table thinks: in worker processes, so that the page stays alive and a change stops the thought."""

import dataclasses
import functools
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from typing import Any, TypeVar

from emptychair.engine.game import State
from emptychair.matches.log import Entry
from emptychair.matches.match import PERSON, Match, OutOfTurn
from emptychair.players.search import STOPPING, Stopped
from emptychair.workers.cores import cores
from emptychair.workers.pool import Pool, TooSlow, WorkerError, result_of

Answer = TypeVar("Answer")

# More workers than cores, so that a long search in one match does not hold up a hint in another.
_SPARE_WORKERS = 2
_MOST_WORKERS = 10
# A save from elsewhere may name a search that would take hours over one turn.
_MOST_SECONDS = 300
_THOUGHTLESS = (None, PERSON, "random")


def _heed_stopping() -> None:
    if STOPPING.is_set():
        raise Stopped("Empty Chair is stopping, so that was not finished; start it again to go on.")


def _play_turn(state: State, players: list[str], seed: int, dealer: str, earlier: list[Entry]) -> list[Entry]:
    match = Match(state, players, seed, dealer, earlier)
    match.advance()
    return match.entries[len(earlier) :]


class Thinking:
    def __init__(self) -> None:
        self._pool = Pool(min(cores() + _SPARE_WORKERS, _MOST_WORKERS), seconds=_MOST_SECONDS, cores_each=cores())
        self._lock = threading.Lock()
        # Each thought under way, with the id of its match.
        self._thoughts: dict[Future[Any], str] = {}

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

    def start(self, id: str, jobs: Sequence[Callable[[], Answer]]) -> Future[list[Answer]]:
        """The answers to jobs about a stored match, without waiting. A job is pickled, with its states as positions."""
        thought = self._pool.gather(jobs)
        with self._lock:
            self._thoughts[thought] = id.strip().lower()
        thought.add_done_callback(self._forget)
        return thought

    def _forget(self, thought: Future[Any]) -> None:
        with self._lock:
            del self._thoughts[thought]

    def run(self, id: str, jobs: Sequence[Callable[[], Answer]]) -> list[Answer]:
        """Waits for `start`, and puts whatever ends it early in the player's words."""
        try:
            return result_of(self.start(id, jobs), _heed_stopping)
        except CancelledError:
            raise OutOfTurn(
                "The match has changed meanwhile, so that was not finished; look at the table again."
            ) from None
        except TooSlow:
            raise Stopped(
                f"The search was given up after {_MOST_SECONDS:g} seconds; this game needs a quicker player."
            ) from None
        except WorkerError as error:
            raise Stopped(f"{error} Try again.") from None

    def cancel(self, id: str) -> None:
        """Stops all thought about a match, which has changed or gone."""
        with self._lock:
            thoughts = [thought for thought, about in self._thoughts.items() if about == id.strip().lower()]
        for thought in thoughts:
            thought.cancel()
