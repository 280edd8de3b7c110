"""The log as the page tells it: turn by turn."""

from collections.abc import Iterator, Sequence

from emptychair.engine.core import CHANCE
from emptychair.engine.events import Event
from emptychair.engine.game import ruleset_of
from emptychair.engine.rulebook import read_rulebook
from emptychair.matches.log import Entry, is_between_turns, turn_start
from emptychair.matches.match import Match
from emptychair.table.shapes import LogEntry, Reason, Told, Turn
from emptychair.table.summary import Happening, in_short


def _comes_before_any_deed(entry: Entry) -> bool:
    return entry.starts_turn and not entry.fix and (entry.seat == CHANCE or not (entry.events and entry.events[0].gist))


def _heading_at(entries: Sequence[Entry], index: int) -> str:
    """The heading under which a step begins: that of a round's opening runs on until the round's first deed."""
    round = entries[index].round
    while index > 0 and _comes_before_any_deed(entries[index]):
        index -= 1
        if entries[index].round < round:
            return next((event.heading for event in reversed(entries[index].events) if event.heading), "")
    return ""


def _happenings(entries: Sequence[Entry], index: int) -> Iterator[Happening]:
    heading = _heading_at(entries, index)
    for event in entries[index].events:
        heading = event.heading or heading
        yield Happening(event, index + 1, heading)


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

    lines: list[LogEntry] = []
    reasons: list[Reason] = []
    happenings: list[Happening] = []
    for index, entry in enumerate(entries, start):
        reasons += [{**told(reason, index), "verdict": reason.verdict} for reason in entry.reasons]
        # A step's first line names the deed that changed the scores.
        for place, each in enumerate(_happenings(match.entries, index)):
            gains, is_deed = () if place else entry.gains, bool(each.event.gist)
            lines.append({**told(each.event, each.at), "gains": gains, "deed": is_deed, "heading": each.heading})
            happenings.append(each)
    seat = None if is_between_turns(entries[0]) else entries[0].owner
    summary, news = in_short(happenings, entries[0].owner, [each.name for each in ruleset.seats])
    return {
        "start": start,
        "end": end,
        "round": entries[0].round,
        "seat": seat,
        "summary": "" if seat is None else summary,
        "news": news,
        "decisions": [{"seat": entry.seat, "at": at} for at, entry in enumerate(entries, start + 1) if entry.chosen],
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
