"""Reads JSON and TOML as people really save them, and writes files whole or not at all."""

import codecs
import json
import os
import re
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from emptychair.engine.errors import InputError
from emptychair.engine.fields import Json, Place, show, tidy

MAX_FILE_BYTES = 16_000_000
MAX_NESTING = 32

_STRAIGHTEN = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None


def decode(raw: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    if len(raw) > MAX_FILE_BYTES:
        raise InputError(f"It is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or raw.startswith(codecs.BOM_UTF8):
            raise InputError(f"It starts as {encoding.upper()} text but is damaged.") from None
        text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def _parse(text: str, parser: Callable[[str], Any], language: str) -> Any:
    """Parses text as it is or, failing that, with a word processor's quotes and spaces straightened."""
    if not text.strip() and language == "JSON":
        raise InputError("It is empty; it must hold a JSON object.")
    try:
        try:
            value = parser(text)
        except (json.JSONDecodeError, tomllib.TOMLDecodeError):
            value = parser(text.translate(_STRAIGHTEN))
    except InputError:
        raise
    except RecursionError:
        raise InputError(f"It is nested more than {MAX_NESTING} deep.") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"It is not valid JSON at {place}: {error.msg.removesuffix(' at')}.") from None
    except ValueError as error:
        raise InputError(f"It is not valid {language}: {str(error)[:200]}.") from None
    check_nesting(value)
    return value


def check_nesting(value: object) -> None:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    if level:
        raise InputError(f"It is nested more than {MAX_NESTING} deep.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"It has the key {show(key)} twice in one object; keep one.")
        found[key] = value
    return found


def parse_json(text: str) -> Any:
    return _parse(text, lambda text: json.loads(text, object_pairs_hook=_without_repeats), "JSON")


def parse_toml(text: str) -> Json:
    tables: Json = _parse(text, tomllib.loads, "TOML")
    return tables


def toml_line(text: str, place: Place) -> int | None:
    """The line of a TOML text that sets the most of a key's path."""
    wanted = [tidy(part) for part in place if isinstance(part, str)]
    table: list[str] = []
    best, best_depth = None, 0
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"\s*(\[+)?([^=#\[\]]+)[=\]]", line):
            keys = [tidy(key).strip("\"'") for key in found[2].split(".")]
            if found[1]:
                table, keys = keys, []
            path = table + keys
            if len(path) > best_depth and path == wanted[: len(path)]:
                best, best_depth = number, len(path)
    return best


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Puts a file's name before the errors raised while it is read."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def _is_standard_output(path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except OSError:
        return False


@contextmanager
def _drafting(target: Path) -> Iterator[TextIO]:
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        if draft.exists():
            draft.unlink()


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """A file that takes its place only once it is complete. A stream or a device is written to directly."""
    if _is_standard_output(path):
        yield sys.stdout
        return
    try:
        is_stream = path.exists() and not path.is_file()
        with path.open("w", encoding="utf-8", newline="") if is_stream else _drafting(path.resolve()) as file:
            yield file
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
