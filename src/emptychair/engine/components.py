"""A game's components.toml, with an owner's corrections laid over it."""

import functools
import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from emptychair.engine.ruleset import Ruleset
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json
from emptychair.inputs.files import naming
from emptychair.inputs.repairs import respelt
from emptychair.inputs.syntax import check_nesting, parse_json, parse_toml

_FILE = "components.toml"


@functools.cache
def built_in(folder: Path) -> Json:
    path = folder / _FILE
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def template(kind: type[Ruleset[Any]]) -> str:
    """The built-in components with their comments, for an owner to correct."""
    if not built_in(kind.folder):
        raise InputError(f"{kind.title} has no components to correct.")
    return (kind.folder / _FILE).read_text(encoding="utf-8")


def overlay(base: Any, corrections: Field) -> Any:
    """Tables merge key by key; any other value is replaced whole. The game's reader refuses unknown keys."""
    if not isinstance(base, dict) or not isinstance(corrections.value, Mapping):
        return corrections.value
    merged = dict(base)
    pairs = corrections.pairs()
    for key, (_, field) in zip(respelt((typed for typed, _ in pairs), base), pairs, strict=True):
        merged[key] = overlay(base.get(key), field)
    return merged


def read_components(folder: Path, corrections: Json) -> Field:
    return Field(overlay(built_in(folder), Field(corrections)), whole="The data")


def parse_corrections(source: str, text: str) -> Json:
    """The corrections in the text of a file, which is TOML unless its name says JSON."""
    with naming(source):
        parse = parse_json if source.lower().endswith(".json") else parse_toml
        return by_value(Field(parse(text), whole="The data"))


def by_value(data: Field) -> Json:
    """A copy of an owner's corrections as plain JSON data."""
    data.pairs()
    try:
        copied: Json = json.loads(json.dumps(dict(data.value) if data.given else {}, default=_plain))
    except (TypeError, ValueError, RecursionError):
        raise InputError(f"{data.where} may hold only tables, lists, numbers, text, true and false.") from None
    check_nesting(copied)
    return copied


def _plain(value: object) -> object:
    """Other mappings become tables. Anything else, such as a date, becomes text for its reader to refuse."""
    return dict(value) if isinstance(value, Mapping) else str(value)
