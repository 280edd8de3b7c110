"""The log as the page tells it: turn by turn."""

from collections.abc import Sequence

from emptychair.engine.events import Event
from emptychair.engine.game import ruleset_of
from emptychair.engine.rulebook import read_rulebook
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import sentence
from emptychair.matches.log import Entry, is_between_turns, turn_start
from emptychair.matches.match import Match
from emptychair.table.shapes import Line, Reason, Told, Turn

_MOST_GISTS = 4


def _summary(name: str, entries: Sequence[Entry]) -> str:
    """One sentence on what the turn's owner did."""
    gists = list(dict.fromkeys(event.gist for entry in entries for event in entry.events if event.gist))
    if len(gists) > _MOST_GISTS:
        gists[_MOST_GISTS - 1 :] = [f"does {len(gists) - _MOST_GISTS + 1} things more"]
    if gists:
        return sentence(f"{name} {join_words(gists)}.")
    return next((event.text for entry in entries for event in entry.events), "")


def _turn(match: Match, start: int, end: int) -> Turn:
    ruleset = ruleset_of(match.game)
    book = read_rulebook(ruleset.folder)
    entries = match.entries[start:end]

    def told(event: Event, at: int) -> Told:
        return {
            "text": event.text,
            "rule": event.rule,
            "ours": book.is_ours(event.rule),
            "marks": event.marks,
            "at": at,
        }

    lines: list[Line] = []
    reasons: list[Reason] = []
    for index, entry in enumerate(entries, start):
        reasons += [{**told(reason, index), "verdict": reason.verdict} for reason in entry.reasons]
        # A step's first line names the deed that changed the scores.
        lines += [
            {**told(event, index + 1), "gains": () if place else entry.gains, "deed": bool(event.gist)}
            for place, event in enumerate(entry.events)
        ]
    seat = None if is_between_turns(entries[0]) else entries[0].owner
    summary = "" if seat is None else _summary(ruleset.seats[seat].name, entries)
    return {
        "start": start,
        "end": end,
        "round": entries[0].round,
        "seat": seat,
        "summary": summary,
        "lines": lines,
        "reasons": reasons,
    }


def turns_before(match: Match, end: int, count: int) -> list[Turn]:
    """The last `count` turns of the first `end` steps, oldest first.

    A line's `at` is the number of steps after which it is true; a reason's, the number before its decision.
    """
    turns: list[Turn] = []
    while end > 0 and len(turns) < count:
        start = turn_start(match.entries, end)
        turns.append(_turn(match, start, end))
        end = start
    return turns[::-1]
