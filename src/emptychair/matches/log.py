"""A match's log: each step with the words that were shown for it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from emptychair.engine.core import CHANCE, MAX_SOURCES
from emptychair.engine.events import MAJOR, MINOR, ORDINARY, TURN_OWNER, Event, Tally
from emptychair.inputs.fields import Field, Json
from emptychair.matches.fixes import Fix, read_fix

FIX = "fix"
_LONGEST_TEXT = 4000
_MOST_POINTS = 10**9


@dataclass(frozen=True)
class Entry:
    step: str
    """The name of the action or outcome; "fix" for a fix of the table."""
    seat: int
    """Who played it. `CHANCE` stands for a fix too."""
    owner: int
    """Whose turn it was."""
    round: int
    starts_turn: bool = False
    chosen: bool = False
    """Whether a person decided it. Undo goes back to such a step."""
    source: int = 0
    """For chance, the bag or die that it came from."""
    gains: tuple[int, ...] = ()
    """The change in each seat's score; empty if there was none."""
    events: tuple[Event, ...] = ()
    reasons: tuple[Event, ...] = ()
    fix: Fix | None = None

    @property
    def is_luck(self) -> bool:
        return self.seat == CHANCE and not self.fix

    def step_to_json(self) -> str | Json:
        return self.fix.to_json() if self.fix else self.step

    def to_json(self) -> Json:
        optional = {
            "starts_turn": self.starts_turn,
            "chosen": self.chosen,
            "source": self.source,
            "gains": list(self.gains),
            "events": [event_to_json(event) for event in self.events],
            "reasons": [event_to_json(reason) for reason in self.reasons],
        }
        always = {"step": self.step_to_json(), "seat": self.seat, "owner": self.owner, "round": self.round}
        return always | {key: value for key, value in optional.items() if value}


def event_to_json(event: Event) -> Json:
    optional = {
        "marks": list(event.marks),
        "gist": event.gist,
        "verdict": event.verdict,
        "order": event.order,
        "weight": event.weight,
        "befalls": list(event.befalls),
        "tally": event.tally and asdict(event.tally),
        "heading": event.heading,
    }
    doer = {} if event.doer is None else {"doer": event.doer}
    return {"text": event.text, "rule": event.rule} | doer | {key: value for key, value in optional.items() if value}


def _read_tally(field: Field) -> Tally:
    words, count, name = field.record(Tally.__dataclass_fields__).values()
    return Tally(
        words.text(_LONGEST_TEXT), count.integer(0, _MOST_POINTS, default=1), name.text(_LONGEST_TEXT, default="")
    )


def _read_events(field: Field, seats: int) -> tuple[Event, ...]:
    records = (item.record(Event.__dataclass_fields__) for item in field.items())
    return tuple(
        Event(
            record["text"].text(_LONGEST_TEXT),
            record["rule"].text(default=""),
            tuple(mark.text() for mark in record["marks"].items()),
            record["gist"].text(_LONGEST_TEXT, default=""),
            record["verdict"].text(default=""),
            record["order"].text(_LONGEST_TEXT, default=""),
            record["doer"].integer(0, seats - 1) if record["doer"].given else None,
            record["weight"].integer(MINOR, MAJOR, default=ORDINARY),
            tuple(seat.integer(TURN_OWNER, seats - 1) for seat in record["befalls"].items(most=seats + 1)),
            _read_tally(record["tally"]) if record["tally"].given else None,
            record["heading"].text(default=""),
        )
        for record in records
    )


def read_points(field: Field, seats: int) -> list[int]:
    return [item.integer(-_MOST_POINTS, _MOST_POINTS) for item in field.items(seats, why="one for each seat")]


def read_step(field: Field) -> str | Fix:
    """A name, or the object that stands for a fix."""
    if isinstance(field.value, Mapping):
        return read_fix(*field.record(["fix", "label"]).values())
    if not isinstance(field.value, str):
        field.reject("an action’s whole name in quotes, or a fix")
    return field.text()


def read_entry(field: Field, seats: int) -> Entry:
    fields = field.record(key for key in Entry.__dataclass_fields__ if key != "fix")
    step = read_step(fields["step"])
    return Entry(
        step=FIX if isinstance(step, Fix) else step,
        fix=step if isinstance(step, Fix) else None,
        seat=fields["seat"].integer(CHANCE, CHANCE if isinstance(step, Fix) else seats - 1),
        owner=fields["owner"].integer(0, seats - 1),
        round=fields["round"].integer(0, 10**7),
        starts_turn=fields["starts_turn"].flag(default=False),
        chosen=fields["chosen"].flag(default=False),
        source=fields["source"].integer(0, MAX_SOURCES - 1, default=0),
        gains=tuple(read_points(fields["gains"], seats)) if fields["gains"].given else (),
        events=_read_events(fields["events"], seats),
        reasons=_read_events(fields["reasons"], seats),
    )


def is_between_turns(entry: Entry) -> bool:
    """Whether it is chance that comes before a turn: set-up, or the roll that opens a round."""
    return entry.starts_turn and entry.seat == CHANCE


def turn_start(entries: Sequence[Entry], end: int) -> int:
    """Where the turn that `entries[end - 1]` belongs to begins. Chance between turns counts as a turn."""
    index = end - 1
    if is_between_turns(entries[index]):
        while index > 0 and is_between_turns(entries[index - 1]):
            index -= 1
    while index > 0 and not entries[index].starts_turn:
        index -= 1
    return index
