"""An owner's copy of a game: the built-in components, and where the owner's box differs from them."""

import functools
import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from emptychair.engine.catalogue import load_game
from emptychair.engine.components import built_in, by_value, overlay, parse_corrections
from emptychair.engine.game import ruleset_of
from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import naming
from emptychair.inputs.repairs import as_read

if TYPE_CHECKING:
    from tomlkit.items import Item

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


# tomlkit is imported where it is used, since few commands write TOML and all would start more slowly.


def _dotted(keys: Keys) -> str:
    import tomlkit

    return tomlkit.key(keys).as_string()


def _item(value: Any) -> "Item":
    """A value on one line."""
    import tomlkit

    if value is None:
        raise InputError("Corrections that are kept cannot hold null, which TOML lacks; give a value instead.")
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array
    # UTF-8 cannot hold half of a surrogate pair, which JSON can.
    found: Item = tomlkit.item(value.encode(errors="replace").decode() if isinstance(value, str) else value)
    return found


def _toml(value: object) -> str:
    return _item(value).as_string()


@functools.lru_cache(maxsize=16)
def _ruleset(name: str, settings: str) -> Ruleset[Any]:
    options, data = json.loads(settings)
    return ruleset_of(load_game(name, Field(options, ("options",)), data))


class OwnersCopy:
    """It holds only the values that differ, so that a later fix to any other reaches the owner too."""

    def __init__(self, kind: type[Ruleset[Any]], corrections: Json) -> None:
        self.kind = kind
        self._ours = built_in(kind.folder)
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
        import tomlkit

        tables: Json = {}
        for keys, value in _leaves(self.corrections):
            table = functools.reduce(lambda above, key: above.setdefault(key, {}), keys[:-1], tables)
            table[keys[-1]] = _item(value)
        heading = f"# {self.kind.title}: where one owner's box differs from our data."
        return f"{heading}\n\n{tomlkit.dumps(tables)}".rstrip() + "\n"
