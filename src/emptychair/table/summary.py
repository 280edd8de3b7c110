"""A turn in short: one sentence of its weightiest deeds, and the news that must not be missed."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

from emptychair.engine.events import MAJOR, MINOR, TURN_OWNER, Event
from emptychair.inputs.errors import join_words
from emptychair.kit.wording import sentence
from emptychair.table.shapes import News

_MOST_DEEDS = 3
_MOST_NAMES = 4


@dataclass(frozen=True)
class Happening:
    """An event at its place in the log."""

    event: Event
    at: int
    """The number of steps after which it is true."""
    heading: str
    """Empty if it belongs to the turn itself."""


def _times(words: str, count: int) -> str:
    return words + {1: "", 2: " twice"}.get(count, f" {count} times")


def _together(events: Sequence[Event], doer: str) -> Event:
    """Repeats as one event."""
    last = events[-1]
    if len(events) == 1:
        return last
    if last.tally:
        tallies = [event.tally for event in events if event.tally]
        names = [_times(name, count) for name, count in Counter(tally.name for tally in tallies).items()]
        if len(names) > _MOST_NAMES:
            names[_MOST_NAMES - 1 :] = [f"{len(names) - _MOST_NAMES + 1} more"]
        count = sum(tally.count for tally in tallies)
        words = last.tally.words.replace("{count}", str(count)).replace("{names}", join_words(names))
    else:
        words = _times(last.gist, len(events)) if last.gist else f"{_times(last.text.rstrip('.'), len(events))}."
    return replace(
        last,
        text=sentence(f"{doer} {words}." if last.gist else words),
        gist=last.gist and words,
        marks=tuple(dict.fromkeys(mark for event in events for mark in event.marks)),
        weight=max(event.weight for event in events),
    )


def _counted(happenings: Iterable[Happening], owner: int, names: Sequence[str]) -> list[Happening]:
    """Each set of repeats stands where its last did. Every event names its doer, and its seats by number."""
    repeats: dict[Hashable, list[Happening]] = {}
    for happening in happenings:
        event = happening.event
        seats = tuple(sorted({owner if seat == TURN_OWNER else seat for seat in event.befalls}))
        event = replace(event, doer=owner if event.doer is None else event.doer, befalls=seats)
        key = event.tally.words if event.tally else event.gist or event.text, event.doer, seats, happening.heading
        repeats[key] = [*repeats.pop(key, []), replace(happening, event=event)]
    return [
        replace(same[-1], event=_together([each.event for each in same], names[same[-1].event.doer or 0]))
        for same in repeats.values()
    ]


def _leads_up_to(earlier: Event, later: Event) -> bool:
    """Whether the later deed, in the same place, leaves nothing to be said of the earlier."""
    outweighed = later.weight > earlier.weight and (earlier.weight == MINOR or later.weight == MAJOR)
    return outweighed and bool(earlier.marks) and set(earlier.marks) <= set(later.marks)


def _weightiest(deeds: Sequence[Happening]) -> list[Happening]:
    """Major deeds first, and the rest in their order. Of equal deeds the later is kept, as it tells the outcome."""
    deeds = [
        deed
        for place, deed in enumerate(deeds)
        if not any(_leads_up_to(deed.event, later.event) for later in deeds[place + 1 :])
    ]
    ranked = sorted(range(len(deeds)), key=lambda place: (deeds[place].event.weight, place), reverse=True)
    kept = [deeds[place] for place in sorted(ranked[:_MOST_DEEDS])]
    major = [deed for deed in kept if deed.event.weight == MAJOR]
    rest = [deed for deed in kept if deed.event.weight < MAJOR]
    return major + [deed for deed in rest if not major or deed.event.weight > MINOR]


def in_short(happenings: Sequence[Happening], owner: int, names: Sequence[str]) -> tuple[str, list[News]]:
    """A turn's summary, which is empty if all of it lies under headings, and its news."""
    counted = _counted(happenings, owner, names)
    own = [each for each in counted if not each.heading]
    kept = _weightiest([each for each in own if each.event.gist and each.event.doer == owner])
    if kept:
        summary = sentence(f"{names[owner]} {join_words(deed.event.gist for deed in kept)}.")
    else:
        kept = own[:1]
        summary = "".join(each.event.text for each in kept)
    news: list[News] = [
        {
            "text": each.event.text,
            "marks": each.event.marks,
            "at": each.at,
            "seats": list(range(len(names)) if each.event.weight == MAJOR else each.event.befalls),
            "major": each.event.weight == MAJOR,
            "in_summary": each in kept,
            "heading": each.heading,
        }
        for each in counted
        if each.event.befalls or each.event.weight == MAJOR
    ]
    return summary, news
