"""What the page asks of today's deal. The page says which day it is, so that the deal changes at its midnight."""

import json
import zlib
from contextlib import suppress
from functools import partial
from typing import TypedDict

from emptychair.advice.daily import Attempt, Deal, deal_of, line, play_on, read_day
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import ruleset_of
from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.fields import Field
from emptychair.matches.match import PERSON, Match, OutOfTurn
from emptychair.matches.store import Store, Stored
from emptychair.players.tuning import tuning_of
from emptychair.table import shelf
from emptychair.table.daybook import Daybook
from emptychair.table.matches import add_match, as_of
from emptychair.table.request import request
from emptychair.table.shapes import MatchView
from emptychair.table.thinking import Thought, Thoughtful

PLAYER = "master"
# The computer's game may last longer than the person's, by which its progress is guessed.
_NEARLY_DONE = 0.95


class DailyDeal(TypedDict):
    game: str
    title: str
    against: str
    under_way: str | None
    """The id of the latest try that is not finished."""
    finished: str | None
    line: str | None
    """Both of the first try that is."""


class DailyResult(TypedDict):
    date: str
    line: str
    progress: float
    """Of the computer's game. At 1 the line tells of it."""
    round: int


def _player_of(deal: Deal) -> str:
    game = deal.game()
    facts = json.dumps([game.options, ruleset_of(game).revision, tuning_of(deal.name).checksum])
    return f"{PLAYER} {zlib.crc32(facts.encode())}"


class Daily:
    def __init__(self, store: Store) -> None:
        self._store, self._book = store, Daybook(store.path.parent)

    def _tries(self, deal: Deal) -> dict[str, str]:
        """Any match with the deal's number has shown its luck, whoever the opponent was."""
        return {**self._book.page(deal).tries, **self._store.with_seed(deal.name, deal.seed)}

    def _attempt(self, deal: Deal) -> Attempt:
        page = self._book.page(deal)
        return page.attempt if page.player == _player_of(deal) else Attempt()

    def _result(self, deal: Deal, stored: Stored) -> DailyResult:
        tries, attempt = self._tries(deal) | {stored.id: stored.created}, self._attempt(deal)
        place = list(tries).index(stored.id)
        # So has a later one, if it was begun before this one ended.
        number = place + 1 + sum(began < stored.updated for began in list(tries.values())[place + 1 :])
        guess = min((attempt.round - 1) / stored.match.state.round, _NEARLY_DONE)
        return {
            "date": str(deal.day),
            "line": line(deal, stored.match, number, attempt.ending),
            "progress": 1 if attempt.ending else round(guess, 2),
            "round": attempt.round,
        }

    def _listed(self, deal: Deal) -> DailyDeal:
        tries = []
        for id in self._store.with_seed(deal.name, deal.seed):
            # A damaged match hides no deal.
            with suppress(InputError):
                if deal_of((stored := self._store.get(id)).match):
                    tries.append(stored)
        finished = next((stored for stored in tries if stored.match.result), None)
        return {
            "game": deal.name,
            "title": ruleset_class(deal.name).title,
            "against": deal.opponent(),
            "under_way": next((stored.id for stored in reversed(tries) if not stored.match.result), None),
            "finished": finished.id if finished else None,
            "line": self._result(deal, finished)["line"] if finished else None,
        }

    def deals(self, date: str) -> list[DailyDeal]:
        day = read_day(Field(date, ("date",)))
        return [self._listed(Deal(game["name"], day)) for game in shelf.list_games() if game["automa"]]

    def start(self, name: str, body: object) -> MatchView:
        kind, day = ruleset_class(name), read_day(request(body).record(["date"])["date"])
        if not kind.automa_name:
            raise InputError(f"{kind.title} has no solo opponent, and so no deal of the day.")
        deal = Deal(kind.name, day)
        match = Match(deal.game().new_state(), [PERSON], deal.seed)
        match.settle()
        view = add_match(self._store, match)
        # The match is stored, so the reply must be a success.
        with suppress(StorageError):
            self._book.note(deal, self._tries(deal))
        return view

    def result(self, id: str) -> DailyResult | None:
        """Null unless the match is a finished try at a day's deal."""
        stored = self._store.get(id)
        deal = deal_of(stored.match) if stored.match.result else None
        return self._result(deal, stored) if deal else None

    def play_on(self, id: str, body: object) -> Thoughtful[DailyResult]:
        """Has the computer play one more turn of the deal. It is asked again until `progress` is 1."""
        stored = as_of(self._store, id, request(body).record(["step"])["step"])
        if not (stored.match.result and (deal := deal_of(stored.match))):
            raise OutOfTurn("The computer plays a day’s deal only once you have finished a match of it.")
        if not (earlier := self._attempt(deal)).ending:
            [attempt] = yield Thought(stored.id, [partial(play_on, deal, PLAYER, earlier)])
            self._book.note(deal, self._tries(deal), (_player_of(deal), attempt))
        return self._result(deal, stored)
