"""Parses JSON and TOML as people really type them, within limits, and finds the line that a value stands on."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from emptychair.inputs.characters import with_whole_characters
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import MAX_KEYS, Json, Place, show
from emptychair.inputs.repairs import bare_key, mended, tidy

MAX_NESTING = 32
MAX_VALUES = 1_000_000
# For one string, and for a whole TOML file, whose parser is slow.
MAX_CHARACTERS = 250_000
# Nobody types a longer text, and mending it would be slow.
_LONGEST_MENDED = 2_000_000

_TOO_DEEP = f"It is nested more than {MAX_NESTING} deep."
_STRING = r""" "(?:[^"\\\n]|\\.)*+"? | '[^'\n]*+'? """
_LONG_DOTTED_KEY = re.compile(rf"(?: \. [ \t]*+ (?: [\w-]++ | {_STRING} ) [ \t]*+ ){{{MAX_NESTING}}}+", re.VERBOSE)
_GAP = re.compile(r"[\s,:]*")


class _Invalid(InputError):
    """A fault of syntax, and how far the parser came."""

    def __init__(self, language: str, fault: str, line: int, column: int) -> None:
        super().__init__(f"It is not valid {language} at line {line}, column {column}: {fault}.")
        self.reached = line, column


def _readings(text: str) -> Iterator[str]:
    """The text as it is, and then mended."""
    yield text
    if len(text) <= _LONGEST_MENDED:
        yield mended(text)


def _parse(text: str, parser: Callable[[str], Any]) -> tuple[Any, str]:
    """The value, and the reading of the text that gave it."""
    faults: dict[str, _Invalid] = {}
    for reading in _readings(text):
        if reading in faults:
            continue
        try:
            value = parser(reading)
        except _Invalid as fault:
            faults[reading] = fault.with_traceback(None)
        except InputError:
            raise
        except RecursionError:
            raise InputError(_TOO_DEEP) from None
        except ValueError:
            raise InputError("It holds a number of thousands of digits.") from None
        else:
            check_nesting(value)
            return value, reading
    if fence := re.search(r"^[ \t]*+```", text, re.MULTILINE):
        line = text.count("\n", 0, fence.start()) + 1
        raise InputError(f"It has a Markdown fence at line {line}; delete the lines that start with ```.")
    raise max(faults.values(), key=lambda fault: fault.reached) from None


def check_nesting(value: object) -> None:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        if any(type(item) is str and len(item) > MAX_CHARACTERS for item in level):
            raise InputError(f"It holds a text longer than the limit of {MAX_CHARACTERS:,} characters.")
        holders = [item for item in level if isinstance(item, (dict, list))]
        level = [item for holder in holders for item in (holder.values() if isinstance(holder, dict) else holder)]
    if holders:
        raise InputError(_TOO_DEEP)


# JSON


class _Repeated(Exception):
    """An object has a key twice, which is its argument."""


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise _Repeated(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return found


def _line_of_repeat(text: str, key: str) -> int:
    """Where an object has the key for the second time. The text is valid that far."""
    counts: list[int] = []
    for token in re.finditer(r'("(?:[^"\\]|\\.)*+")(\s*+:)?|[{}]', text):
        if token[0] == "{":
            counts.append(0)
        elif token[0] == "}":
            counts.pop()
        elif token[2] and (json.loads(token[1]) if "\\" in token[1] else token[1][1:-1]) == key:
            counts[-1] += 1
            if counts[-1] > 1:
                break
    return text.count("\n", 0, token.start()) + 1


def _json_fault(error: json.JSONDecodeError) -> str:
    """The usual slips in plain words, and otherwise the parser's own."""
    before, after = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :].lstrip()[:20]
    if not after:
        return "it ends too soon, so it is cut short or lacks a closing bracket"
    if re.match(r",\s*[\]}]", before + after) or "trailing comma" in error.msg:
        return "a comma may not follow the last value of a list or an object"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if error.msg.startswith("Expecting") and "delimiter" not in error.msg and re.match(r"'|[^\W\d]", after):
        return "keys and text need double quotes round them"
    return error.msg.removesuffix(" at")


def _load_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _Invalid("JSON", _json_fault(error), error.lineno, error.colno) from None
    except _Repeated as repeated:
        [key] = repeated.args
        line = _line_of_repeat(text, key)
        raise InputError(f"It has the key {show(key)} twice in one object, again at line {line}; keep one.") from None


def parse_json(text: str) -> Any:
    if not text or text.isspace():
        raise InputError("It is empty; it must hold a JSON object.")
    # Counted before parsing, since an empty list takes thirty times its size in memory.
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise InputError(f"It has more than the limit of {MAX_VALUES:,} values.")
    if text.count('":') > MAX_KEYS * max(text.count("{"), 1):
        raise InputError(f"It has an object with more than the limit of {MAX_KEYS:,} keys.")
    return with_whole_characters(_parse(text, _load_json)[0])


def _children(text: str, at: int) -> Iterator[tuple[str | int, int, int]]:
    """For each value in the list or object at an offset: its index or tidied key, where that is, and where it is."""

    def next_token(offset: int) -> int:
        return gap.end() if (gap := _GAP.match(text, offset)) else offset

    decode, is_object, index = json.JSONDecoder().raw_decode, text[at] == "{", 0
    at = next_token(at + 1)
    while text[at] not in "]}":
        key, end = decode(text, at) if is_object else ("", at)
        value_at = next_token(end)
        yield tidy(key[:1000]) if is_object else index, at, value_at
        at, index = next_token(decode(text, value_at)[1]), index + 1


def _json_line(text: str, place: Place) -> int | None:
    at, line = len(text) - len(text.lstrip()), None
    for part in place:
        wanted = tidy(part[:1000]) if isinstance(part, str) else part
        children = _children(text, at) if text[at] in "[{" else ()
        found = next((child for child in children if child[0] == wanted), None)
        if found is None:
            break
        line, at = text.count("\n", 0, found[1]) + 1, found[2]
    return line


# TOML


def _load_toml(text: str) -> Json:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        fault, _, where = str(error).rpartition(" (at ")
        line, column = map(int, re.findall(r"\d+", where) or (text.count("\n") + 1, 1))
        if fault == "Cannot overwrite a value":
            fault = "this key is set twice; keep one"
        elif fault == "Invalid value":
            fault = "a value must be a number, true, false, text in quotes, or a list in square brackets"
        raise _Invalid("TOML", fault[:200], line, column) from None


def parse_toml(text: str) -> Json:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"It is longer than the limit of {MAX_CHARACTERS:,} characters for a data file.")
    # The parser's time and memory grow with the square of a key's depth.
    if _LONG_DOTTED_KEY.search(text):
        raise InputError(_TOO_DEEP)
    tables: Json = _parse(text, _load_toml)[0]
    return tables


def _toml_line(text: str, place: Place) -> int | None:
    wanted = [tidy(part) for part in place if isinstance(part, str)]
    index = next((part for part in place if isinstance(part, int)), 0)
    table: list[str] = []
    best, best_depth, repeats = None, 0, 0
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"\s*+(\[++)?([^=#\[\]]++)[=\]]", line):
            keys = [bare_key(key) for key in found[2].split(".")]
            if found[1]:
                table, keys = keys, []
            if found[1] == "[[" and table == wanted[: len(table)]:
                repeats += 1
            path = table + keys
            if len(path) > best_depth and path == wanted[: len(path)] and repeats in (0, index + 1):
                best, best_depth = number, len(path)
    return best


def line_of(text: str, place: Place) -> int | None:
    """The line that holds the most of a place's path, in a text that has parsed. None if there is one line only."""
    if not text.lstrip().startswith("{"):
        return _toml_line(text, place)
    if "\n" not in text.strip():
        return None
    return _json_line(text if len(text) > _LONGEST_MENDED else _parse(text, _load_json)[1], place)
