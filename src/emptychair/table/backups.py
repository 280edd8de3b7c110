"""All matches, corrections and designs as one file, and back (docs/app.md)."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import TypedDict

from emptychair.engine.catalogue import game_names, ruleset_class
from emptychair.engine.components import by_value
from emptychair.engine.game import read_format
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import MAX_FILE_BYTES, decode, naming
from emptychair.inputs.syntax import parse_json
from emptychair.kit.owner import OwnersCopy
from emptychair.matches import backup
from emptychair.matches.match import OutOfTurn
from emptychair.matches.store import NotFound, Store
from emptychair.table.corrections import Corrections
from emptychair.table.designs import Designs
from emptychair.table.reply import Reply
from emptychair.table.screens import survey_of

BACKUP_FORMAT = 1
_KEY = "emptychair_backup"
_GZIP = b"\x1f\x8b"
_MOST_LINES = 10_000


class Restored(TypedDict):
    added: int
    updated: int
    unchanged: int
    both: int
    """Matches that had gone another way here, and now stand twice."""
    corrections: list[str]
    """The titles of the games whose corrections changed."""
    designs: list[str]
    """The names of the automas that were added."""
    notes: list[str]


def _text_of(content: bytes) -> str:
    if content.startswith(_GZIP):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError("It is damaged, or was cut short.") from None
    return decode(content)


def _check_heading(line: str) -> None:
    format = Field(None)
    with suppress(InputError):
        format = Field(parse_json(line)).peek(_KEY)
    if not format.given:
        raise InputError("It is not a backup of Empty Chair. For a single match, press “Import a save”.")
    read_format(format, BACKUP_FORMAT)


class Backups:
    def __init__(self, store: Store, corrections: Corrections, designs: Designs) -> None:
        self._store, self._corrections, self._designs = store, corrections, designs

    def _checked(self, game: str) -> list[str]:
        """The steps of the survey that the owner has confirmed."""
        unchecked = self._corrections.show(game)["unchecked"]
        return [step.name for step in survey_of(ruleset_class(game)) if step.name not in unchecked]

    def _lines(self) -> Iterator[Json]:
        ids = self._store.ids()
        yield {_KEY: BACKUP_FORMAT, "matches": len(ids)}
        for game in game_names():
            # Neither a game that fails to load nor a spoilt file of corrections may stop the matches' backup.
            with suppress(InputError):
                data, checked = self._corrections.copy_of(game).corrections, self._checked(game)
                if data or checked:
                    yield {"corrections": game, "data": data, "checked": checked}
            with suppress(InputError):
                yield from ({"design": game, "data": data} for data in self._designs.kept(game))
        for id in ids:
            with suppress(NotFound):
                yield backup.line_of(self._store.rows(id))

    def write(self) -> Reply:
        content = io.BytesIO()
        with gzip.GzipFile(fileobj=content, mode="wb", compresslevel=4) as file:
            for line in self._lines():
                file.write(json.dumps(line, separators=(",", ":")).encode() + b"\n")
        return Reply(200, "application/gzip", content.getvalue(), f"emptychair-{date.today()}.jsonl.gz")

    def restore(self, content: bytes) -> Restored:
        """Takes a backup, or its first line with any of the others. A line that is refused stops no other."""
        with naming("The backup"):
            lines = [line for line in _text_of(content).split("\n") if line.strip()] or [""]
            _check_heading(lines[0])
            if len(lines) > _MOST_LINES:
                raise InputError(f"It has more than the limit of {_MOST_LINES:,} lines; send it in parts.")
        done = Restored(added=0, updated=0, unchanged=0, both=0, corrections=[], designs=[], notes=[])
        for text in lines[1:]:
            what = "A line"
            try:
                line = Field(parse_json(text), whole="The line")
                if line.peek("corrections").given:
                    what = "One game’s corrections"
                    self._merge(line, done)
                elif line.peek("design").given:
                    what = "An automa of your own"
                    self._add_design(line, done)
                else:
                    what = f"The match {line.peek('id').text(12)}"
                    done[backup.restore(self._store, line)] += 1
            except OutOfTurn:
                done["notes"].append(f"{what} was being played just then; restore the backup again.")
            except InputError as error:
                done["notes"].append(f"{what} could not be restored. {error}")
        return done

    def _add_design(self, line: Field, done: Restored) -> None:
        game, data = line.record(["design", "data"]).values()
        try:
            name, is_new = self._designs.keep(game.text(), by_value(data), replace=False)
            done["designs"] += [name] * is_new
        except OutOfTurn as taken:
            done["notes"].append(f"{taken.plainly} It stays, and the backup’s is left out.")

    def _merge(self, line: Field, done: Restored) -> None:
        """Corrections that only the backup has are added. Where both have a value, this device's stays."""
        fields = line.record(["corrections", "data", "checked"])
        kind = ruleset_class(fields["corrections"].value)
        before, ours = self._corrections.show(kind.name), self._corrections.copy_of(kind.name)
        theirs = OwnersCopy(kind, {}).corrected(fields["data"])
        merged = theirs.corrected(Field(ours.corrections))
        confirmed = {step.text() for step in fields["checked"].items()}
        checked = [step for step in before["unchecked"] if step in confirmed]
        if merged.corrections != ours.corrections or checked:
            self._corrections.change(kind.name, {"data": merged.corrections, "checked": checked})
            done["corrections"].append(kind.title)
        kept = merged.changes()
        if lost := [f"{each['key']} = {each['yours']}" for each in theirs.changes() if each not in kept]:
            done["notes"].append(
                f"{kind.title}: this device’s own corrections stay, where the backup has {'; '.join(lost)}."
            )
