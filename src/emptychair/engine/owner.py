"""An owner's copy of a game: the built-in components, and where the owner's box differs from them."""

import functools
import json
import re
from collections.abc import Iterator
from typing import Any

from emptychair.engine.catalogue import load_game
from emptychair.engine.components import built_in, by_value, overlay, parse_corrections
from emptychair.engine.errors import InputError
from emptychair.engine.fields import Field, Json
from emptychair.engine.files import naming
from emptychair.engine.game import ruleset_of
from emptychair.engine.repairs import as_read
from emptychair.engine.ruleset import Ruleset

Keys = tuple[str, ...]


def _differences(ours: Json, theirs: Json) -> Json:
    found = {}
    for key, value in theirs.items():
        if ours.get(key) != value:
            are_tables = isinstance(value, dict) and isinstance(ours.get(key), dict)
            found[key] = _differences(ours[key], value) if are_tables else value
    return found


def _leaves(table: Json, above: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    for key, value in table.items():
        yield from _leaves(value, (*above, key)) if isinstance(value, dict) else [((*above, key), value)]


def _dotted(keys: Keys) -> str:
    return ".".join(key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _toml(key) for key in keys)


def _toml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_dotted((key,))} = {_toml(inner)}" for key, inner in value.items()) + " }"
    if value is None:
        raise InputError("Corrections that are kept cannot hold null, which TOML lacks; give a value instead.")
    # JSON's numbers, flags and strings are TOML's too, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f").encode(errors="replace").decode()


@functools.lru_cache(maxsize=16)
def _ruleset(name: str, settings: str) -> Ruleset[Any]:
    options, data = json.loads(settings)
    return ruleset_of(load_game(name, Field(options, ("options",)), data))


class OwnersCopy:
    """It holds only the values that differ, so that a later fix to any other reaches the owner too."""

    def __init__(self, kind: type[Ruleset[Any]], corrections: Json) -> None:
        self.kind = kind
        self._ours = built_in(kind.folder())
        self.components: Json = overlay(self._ours, Field(as_read(self._ours, corrections)))
        self.corrections = _differences(self._ours, self.components)

    @classmethod
    def from_text(cls, kind: type[Ruleset[Any]], source: str, text: str) -> "OwnersCopy":
        corrections = parse_corrections(source, text)
        with naming(source, text):
            return cls(kind, {}).corrected(Field(corrections))

    def corrected(self, change: Field) -> "OwnersCopy":
        """The copy with more corrections, if it can then be played both with and without an automa."""
        components = overlay(self.components, Field(by_value(change)))
        has_solo = any(option.name == "solo" for option in self.kind.OPTIONS)
        for options in [{}, {"solo": True}] if has_solo else [{}]:
            load_game(self.kind.name, Field(options, ("options",)), Field(components, change.place, "The data"))
        return OwnersCopy(self.kind, components)

    def ruleset(self, data: Json | None = None, **options: object) -> Any:
        """The game with these options, and any further `data`. It is shared, and must not be changed."""
        corrections = overlay(self.corrections, Field(data or {}))
        return _ruleset(self.kind.name, json.dumps([options, corrections]))

    def changes(self) -> list[Json]:
        """Each corrected key with our value and the owner's, as TOML writes them."""
        ours = dict(_leaves(self._ours))
        return [
            {"key": _dotted(keys), "ours": _toml(ours[keys]) if keys in ours else "none", "yours": _toml(value)}
            for keys, value in _leaves(self.corrections)
        ]

    def toml(self) -> str:
        """A file of the corrections alone."""
        tables: dict[Keys, list[str]] = {(): [f"# {self.kind.title}: where one owner's box differs from our data."]}
        for keys, value in _leaves(self.corrections):
            lines = tables.setdefault(keys[:-1], [f"[{_dotted(keys[:-1])}]"])
            lines.append(f"{_dotted(keys[-1:])} = {_toml(value)}")
        return "\n\n".join("\n".join(lines) for lines in tables.values()) + "\n"
