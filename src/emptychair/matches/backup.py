"""A stored match as one line of a backup, and back into a store without doubling it (docs/app.md)."""

import json
import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from emptychair.inputs.fields import Field, Json
from emptychair.matches.match import MAX_STEPS, Match
from emptychair.matches.rows import read_match
from emptychair.matches.store import Rows, Store, Stored

Outcome = Literal["added", "updated", "unchanged", "both"]

# When a match has gone two ways, both are kept, under ids that share this many digits. So they stay kin everywhere.
_KIN_DIGITS = 8


def _parsed(text: Any) -> Any:
    """What is damaged is backed up as null."""
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return None


def _steps(log: list[Any]) -> list[Any]:
    return [entry.get("step") if isinstance(entry, dict) else None for entry in log]


def line_of(rows: Rows) -> Json:
    """Its `save` is one that can be imported by itself."""
    head = _parsed(rows.head)
    played = min(max(rows.length, 0), MAX_STEPS) if isinstance(rows.length, int) else 0
    entries = [_parsed(rows.entries.get(number)) for number in range(max(played, len(rows.entries)))]
    log = entries[:played]
    return {
        "id": rows.id,
        "created": rows.created,
        "updated": rows.updated,
        "save": head | {"steps": _steps(log), "log": log} if isinstance(head, dict) else None,
        "undone": entries[played:],
    }


def _time(field: Field) -> str:
    try:
        return datetime.fromisoformat(field.text()).astimezone(UTC).isoformat(timespec="seconds")
    except (ValueError, OverflowError):
        field.reject("a time such as 2026-05-01T18:30:00+00:00")


@dataclass(frozen=True)
class _Copy:
    """One device's copy of a match."""

    id: str
    created: str
    updated: str
    head: Json
    log: list[Any]
    undone: list[Any]

    @classmethod
    def read(cls, line: Field) -> "_Copy":
        fields = line.record(["id", "created", "updated", "save", "undone"])
        if not re.fullmatch("[0-9a-f]{12}", fields["id"].text()):
            fields["id"].reject("twelve hexadecimal digits")
        if not fields["save"].given:
            fields["save"].fail("is missing; the match was damaged before it was backed up.")
        head = {key: field.value for key, field in fields["save"].pairs() if key not in ("steps", "log")}
        if not fields["save"].peek("log").given:
            fields["save"].peek("log").reject("the match’s log")
        log, undone = fields["save"].peek("log").items(most=MAX_STEPS), fields["undone"].items(most=MAX_STEPS)
        times = _time(fields["created"]), _time(fields["updated"])
        return cls(fields["id"].text(), *times, head, [each.value for each in log], [each.value for each in undone])

    def is_kin_of(self, other: "_Copy") -> bool:
        same = all(self.head.get(key) == other.head.get(key) for key in ("game", "seed", "players"))
        return same and self.created == other.created

    def holds(self, other: "_Copy") -> bool:
        """Whether all that the other has played is here too, if only to be redone."""
        return _steps(self.log + self.undone)[: len(other.log)] == _steps(other.log)

    def outdoes(self, other: "_Copy") -> bool:
        return self.holds(other) and (self.updated >= other.updated or not other.holds(self))

    def match(self) -> Match:
        return read_match(
            json.dumps(self.head), len(self.log), dict(enumerate(map(json.dumps, self.log + self.undone)))
        )


def restore(store: Store, line: Field) -> Outcome:
    """No move that either side has is lost: the copy that has gone further wins, and if they have parted both stay."""
    theirs = _Copy.read(line)
    taken = store.ids(theirs.id[:_KIN_DIGITS])
    lines = (line_of(store.rows(id)) for id in sorted(taken, key=lambda id: id != theirs.id))
    kin = [ours for each in lines if each["save"] and (ours := _Copy.read(Field(each))).is_kin_of(theirs)]
    if any(ours.outdoes(theirs) for ours in kin):
        return "unchanged"
    match = theirs.match()
    if behind := next(filter(theirs.holds, kin), None):
        old = store.get(behind.id)
        match.assisted |= old.match.assisted
        store.update(old, Stored(old.id, old.step + 1, match, old.created, theirs.updated))
        return "updated"
    id = theirs.id
    while id in taken:
        id = id[:_KIN_DIGITS] + secrets.token_hex(2)
    store.insert(Stored(id, 0, match, theirs.created, theirs.updated))
    return "both" if kin else "added"
