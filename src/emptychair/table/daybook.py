"""What is remembered of the days' deals: the person's tries, even deleted ones, and the computer's game."""

import json
import threading
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from emptychair.advice.daily import Attempt, Deal, Ending
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import read_text
from emptychair.inputs.syntax import parse_json
from emptychair.matches.privacy import write_private

# The app reads every file of the home folder at each move, so they stay few and small.
_DAYS_KEPT = 31
_LARGEST = 2**53


@dataclass(frozen=True)
class Page:
    tries: Mapping[str, str] = field(default_factory=dict)
    """When each match was started, by its id, the first one first."""
    player: str = ""
    """Tells apart the rules and the players that an attempt may have been made with."""
    attempt: Attempt = field(default_factory=Attempt)


def _numbers(listed: Field) -> list[int]:
    return [item.integer(-_LARGEST, _LARGEST) for item in listed.items()]


def _read_page(written: Field) -> Page:
    tries, player, attempt = written.record(["tries", "player", "attempt"]).values()
    choices, round, end = attempt.record(["choices", "round", "ending"]).values()
    ending = None
    if end.given:
        scores, winners, rounds = end.record(["scores", "winners", "rounds"]).values()
        if len(scores.items()) < 2:
            scores.reject("a score for each seat")
        ending = Ending(_numbers(scores), _numbers(winners), rounds.integer(0, _LARGEST))
    started = {id.text(): time.text() for id, time in (each.items(2) for each in tries.items())}
    return Page(started, player.text(), Attempt(tuple(_numbers(choices)), round.integer(0, _LARGEST), ending))


class Daybook:
    """One JSON file for each game. All of it but the deleted tries can be worked out again, so damage is no error."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "daily"
        self._changing = threading.Lock()

    def _days(self, deal: Deal) -> Json:
        try:
            days = parse_json(read_text(self._folder / f"{deal.name}.json"))
        except InputError:
            return {}
        return days if isinstance(days, dict) else {}

    def page(self, deal: Deal) -> Page:
        try:
            return _read_page(Field(self._days(deal).get(str(deal.day))))
        except InputError:
            return Page()

    def note(self, deal: Deal, tries: Mapping[str, str], made: tuple[str, Attempt] | None = None) -> None:
        """Adds tries, and perhaps an attempt with its player."""
        with self._changing:
            page = self.page(deal)
            page = replace(page, tries={**page.tries, **tries})
            if made and not (page.player == made[0] and page.attempt.ending):
                page = replace(page, player=made[0], attempt=made[1])
            others = [each for each in self._days(deal).items() if each[0] != str(deal.day)][1 - _DAYS_KEPT :]
            self._write(deal, {**dict(others), str(deal.day): asdict(page) | {"tries": list(page.tries.items())}})

    def _write(self, deal: Deal, days: Json) -> None:
        write_private(self._folder.parent, self._folder / f"{deal.name}.json", json.dumps(days))
