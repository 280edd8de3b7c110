"""A match as the texts that the store keeps, and back from them even when some are damaged."""

import json
from collections.abc import Mapping
from typing import Any

from emptychair.engine.catalogue import game_of
from emptychair.engine.core import CHANCE
from emptychair.engine.events import Event
from emptychair.engine.game import ruleset_of
from emptychair.inputs.characters import with_whole_characters
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.kit.wording import sentence
from emptychair.matches.log import Entry, read_entry
from emptychair.matches.match import MAX_STEPS, Match
from emptychair.matches.saves import SaveReader, save_head

DAMAGED_SUMMARY = {"title": "A damaged match", "damaged": True}
_SUMMARY_KEYS = ("game", "title", "seats", "round", "scores", "waiting", "winners", "assisted")
_OUTCOME_KEYS = ("options", "players", "winners", "assisted", "from_opening")
_LOST = Event("The record of this step is damaged.", "")


def _summary(match: Match) -> Json:
    seats = zip(ruleset_of(match.game).seats, match.seat_players, strict=True)
    return {
        "game": match.game.name,
        "title": match.game.title,
        "seats": [{"name": sentence(seat.name), "colour": seat.colour, "player": player} for seat, player in seats],
        "round": match.state.round,
        "scores": match.scores,
        "waiting": match.waiting,
        "winners": match.result.winners if match.result else [],
        "assisted": match.assisted,
    } | ({"design": ruleset_of(match.game).automa_name} if "design" in match.game.data else {})


def columns(match: Match) -> Json:
    """What the table `matches` holds of a match itself."""
    head, outcome = save_head(match), None
    if match.result:
        from_opening = head["start"] is None or match.first > 0
        values = (head["options"], match.players, match.result.winners, match.assisted, from_opening)
        outcome = json.dumps(dict(zip(_OUTCOME_KEYS, values, strict=True)))
    texts = {"outcome": outcome, "summary": json.dumps(_summary(match)), "head": json.dumps(head)}
    return {"game": match.game.name, "length": len(match.entries)} | texts


def _parsed(text: Any) -> Any:
    try:
        value = json.loads(text)
        # Every half of a character was written as an escape that starts so.
        return with_whole_characters(value) if "\\ud" in text else value
    except (ValueError, TypeError, RecursionError):
        return None


def read_summary(text: Any) -> Json:
    """A summary that a listing can rely on, or one that says that it is damaged."""
    summary = _parsed(text)
    try:
        fields = Field(summary).record([*_SUMMARY_KEYS, "design"])
        fields["design"].text(default="")
        names = [seat.record(["name", "colour", "player"])["name"].text() for seat in fields["seats"].items()]
        for winner in fields["winners"].items():
            winner.integer(0, len(names) - 1)
        if fields["scores"].given:
            fields["scores"].items(len(names))
    except InputError:
        return DAMAGED_SUMMARY
    return summary if names and all(key in summary for key in _SUMMARY_KEYS) else DAMAGED_SUMMARY


def read_outcome(text: Any) -> Json | None:
    outcome = _parsed(text)
    return outcome if isinstance(outcome, dict) and tuple(outcome) == _OUTCOME_KEYS else None


def read_options(text: Any) -> Json:
    options = _parsed(text)
    return options if isinstance(options, dict) else {}


def read_step_name(text: Any) -> str:
    """What an entry of the log played, whatever its words are."""
    entry = _parsed(text)
    return json.dumps(entry.get("step") if isinstance(entry, dict) else None)


def _entry(written: Any, seats: int) -> Entry | None:
    try:
        return read_entry(Field(written), seats)
    except InputError:
        return None


def _patched(log: list[Any], seats: int) -> list[Json]:
    """A log with a line that says so in place of each entry that cannot be read."""
    patched: list[Entry] = []
    for written in log:
        round = patched[-1].round if patched else 1
        patched.append(_entry(written, seats) or Entry("(damaged)", CHANCE, 0, round, events=(_LOST,)))
    return [entry.to_json() for entry in patched]


def _opened(head: Json, log: list[Any]) -> Match:
    steps = [entry.get("step") if isinstance(entry, dict) else None for entry in log]
    return SaveReader(head | {"steps": steps, "log": log}).opened(trusted=True)


def read_match(head: Any, length: Any, entries: Mapping[int, Any]) -> Match:
    """The match of a head and its entries, which are by number. A damaged entry costs only its line of the log."""
    save = _parsed(head)
    if not isinstance(save, dict):
        raise InputError("Its record is damaged.")
    played = Field(length, ("length",)).integer(0, MAX_STEPS)
    log = [_parsed(entries.get(number)) for number in range(played)]
    try:
        match = _opened(save, log)
    except InputError:
        match = _opened(save, _patched(log, game_of(save, to_read=True).seats))
        if match.notice != save.get("notice"):
            match.notice = (
                "Part of this match’s log is damaged, so it goes on from where it was left, and undo stops there."
            )
    # What was undone can be redone only from the very state that it was played in.
    if match.first < played or match.notice == save.get("notice"):
        while entry := _entry(_parsed(entries.get(played + len(match.undone))), match.game.seats):
            match.undone.append(entry)
    return match
