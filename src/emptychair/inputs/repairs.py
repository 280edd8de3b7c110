"""The repairs to typed text that docs/formats.md promises. Each changes how a value is written, never the value."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from emptychair.inputs.errors import InputError

_MINUS = "−–‐‑‒"
_UNSEEN = "\u200b\u2060\ufeff"
_DOUBLE = '"“”„'
_SINGLE = "'‘’"

# Names and numbers

_PLAIN_SIGNS = str.maketrans(_MINUS, "-" * len(_MINUS), _UNSEEN)
# No name is longer, and the time to put a letter's accents in order grows with the square of their number.
_LONGEST_NAME = 1000
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,30})(\.0*)?")


def plain_signs(text: str) -> str:
    """A number or a code with the keyboard's minus sign, and with no space round it or unseen within it."""
    return (text if text.isascii() else text.translate(_PLAIN_SIGNS)).strip()


def tidy(text: str) -> str:
    """The form in which names are compared: case, stray spaces and the way of typing an accent or dash do not count."""
    if not text.isascii() and len(text) <= _LONGEST_NAME:
        # Folding the case can take an accent off its letter again.
        text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", plain_signs(text)).casefold())
    return " ".join(text.lower().split())


def tidied(value: object) -> object:
    """JSON data in a form that is equal however it was typed."""
    if isinstance(value, Mapping):
        return {tidy(str(key)): tidied(inner) for key, inner in value.items()}
    return [tidied(inner) for inner in value] if isinstance(value, list | tuple) else tidy(str(value))


def composed(text: str) -> str:
    """The text with each accent joined to its letter, so that the two count as one character."""
    return min(unicodedata.normalize("NFC", text), text, key=len) if len(text) <= _LONGEST_NAME else text


def find_name(typed: str, names: Sequence[str]) -> int | None:
    if typed in names:
        return names.index(typed)
    wanted = tidy(typed)
    return next((index for index, name in enumerate(names) if tidy(name) == wanted), None)


def respelt(typed: Iterable[Any], ours: Iterable[object]) -> list[Any]:
    """Each of the typed names as we spell it. What we do not know stays as it is."""
    spellings = {tidy(name): name for name in ours if isinstance(name, str)}
    return [spellings.get(tidy(name), name) if isinstance(name, str) else name for name in typed]


def as_integer(value: Any) -> Any:
    """3 for "3", "3.0" or 3.0. What is no whole number stays as it is."""
    if isinstance(value, str):
        return int(found[1]) if (found := _WHOLE_NUMBER.fullmatch(plain_signs(value))) else value
    is_whole = value.is_integer() if isinstance(value, float) else hasattr(value, "__index__")
    return int(value) if is_whole and not isinstance(value, bool) else value


def as_flag(value: Any) -> Any:
    """True for "TRUE". What is no flag stays as it is."""
    return {"true": True, "false": False}.get(tidy(value), value) if isinstance(value, str) else value


def as_read(ours: Any, typed: Any) -> Any:
    """A correction in the form of the value that it corrects: 2 for "2", and our spelling of keys and names.

    What fits no such form stays as it was typed, for the game's reader to take or refuse.
    """
    if isinstance(ours, dict) and isinstance(typed, Mapping):
        keys = respelt(map(str, typed), ours)
        if len(set(keys)) == len(keys):
            return {key: as_read(ours.get(key), value) for key, value in zip(keys, typed.values(), strict=True)}
    if isinstance(ours, list) and isinstance(typed, list) and ours:
        return [as_read(ours[min(index, len(ours) - 1)], item) for index, item in enumerate(respelt(typed, ours))]
    if isinstance(ours, str):
        return respelt([typed], [ours])[0]
    if isinstance(ours, bool):
        return as_flag(typed)
    if isinstance(ours, int) and type(number := as_integer(typed)) is int and abs(number) <= 2**53:
        return number
    return typed


# JSON and TOML from a word processor

_PLAIN = rf"(?: [^{_DOUBLE}\\\n]++ | \\. )*+"
# The limit keeps the search for a string's end from going over a long line again and again.
_WITH_QUOTATIONS = rf"{_PLAIN} (?: (?: “ {_PLAIN} ” | „ {_PLAIN} [“”] ) {_PLAIN} ){{0,20}}"
_THREE_MARKS = f"[{_DOUBLE}]" * 3
_AFTER_A_STRING = rf"(?= (?:[^\S\n]|[{_UNSEEN}])*+ (?: [,:=.\]}}\#\n] | \Z ) )"
# Every string and comment is one token, so that nothing within it is taken for something to mend.
_TOKEN = re.compile(
    rf"""
      "{{3}} (?: [^"\\]++ | \\[\s\S] | "(?!"") )*+ "{{0,5}}
    | '{{3}} (?: [^']++ | '(?!'') )*+ '{{0,5}}
    | " (?: [^"\\\n]++ | \\. )*+ " {_AFTER_A_STRING}
    | {_THREE_MARKS} (?P<long> (?: \\[\s\S] | (?!{_THREE_MARKS}) [^\\] )*+ ) {_THREE_MARKS}
    | ' [^'\n]*+ '
    | [{_DOUBLE}] (?P<double> {_WITH_QUOTATIONS} (?= [{_DOUBLE}] {_AFTER_A_STRING} ) | {_PLAIN} ) [{_DOUBLE}]
    | [‘’] (?P<single> [^{_SINGLE}\n]*+ ) [{_SINGLE}]
    | [{_DOUBLE}{_SINGLE}] .*
    | (?P<comment> \# .* )
    | (?P<space> [^\S \t\n]++ | [{_UNSEEN}]++ )
    | (?P<minus> [{_MINUS}] ) (?=\d)
    | (?<![\w.-]) (?P<word> (?ai: true|false|null ) ) (?! [\w-] | \s*+[=.] )
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(.)")
_PAIR_OF_MARKS = re.compile(r'“[^“”]*+”|„[^„“”]*+[“”]|"[^"]*+"|‘[^‘’]*+’')
_MATCHED = ("“”", "„“", "„”", "‘’")


def _mend(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "double" | "long" as kind:
            marks = '"' if kind == "double" else '"""'
            return marks + _ESCAPE.sub(lambda found: '\\"' if found[1] in _DOUBLE else found[0], token[kind]) + marks
        case "single":
            return f"'{token['single']}'"
        case "space":
            return " " * len(token[0])
        case "minus":
            return "-"
        case "word":
            return token[0].lower()
    return token[0]


def _may_end_in(comment: str, string: str) -> bool:
    """Whether what looks like a comment may be the rest of a string before it, as in `“6” #2 nails”`."""
    if string[0] + string[-1] in _MATCHED:
        comment = _PAIR_OF_MARKS.sub("", comment)
    marks = _DOUBLE if string[0] in _DOUBLE else _SINGLE
    return bool(re.search(f"[{marks}] {_AFTER_A_STRING}", comment, re.VERBOSE))


def mended(text: str) -> str:
    """JSON or TOML as its parser wants it. Its length stays, and so do the columns in the parser's errors."""
    string: re.Match[str] | None = None

    def mend(token: re.Match[str]) -> str:
        nonlocal string
        if token.lastgroup in ("double", "single"):
            string = token
        elif token.lastgroup == "comment" and string:
            if text.find("\n", string.end(), token.start()) < 0 and _may_end_in(token[0], string[0]):
                line = text.count("\n", 0, token.start()) + 1
                raise InputError(
                    f"The text in curly quotes at line {line} may end before the # or after it; "
                    'put straight quotes (") round it.'
                )
            string = None
        return _mend(token)

    return _TOKEN.sub(mend, text)


def bare_key(typed: str) -> str:
    """A key as it stands in a line of TOML, in the form in which names are compared."""
    return tidy(typed).strip(_DOUBLE + _SINGLE + " ")


# Values on the command line

_QUOTED = re.compile(
    rf"[{_DOUBLE}] ([^{_DOUBLE}]*+) [{_DOUBLE}] | [{_SINGLE}] ((?: [^{_SINGLE}] | \b[{_SINGLE}]\b )*+) [{_SINGLE}]",
    re.VERBOSE,
)


def loose_value(typed: str, nothing: Sequence[str]) -> object:
    """JSON, or else plain words; several with commas between them are a list. The words in `nothing` are null."""
    try:
        return json.loads(typed)
    except (ValueError, RecursionError):
        if typed.isalpha():
            return None if typed.lower() in nothing else typed
    try:
        return json.loads(mended(typed))
    except (ValueError, RecursionError):
        if quoted := _QUOTED.fullmatch(typed):
            # Windows' shell passes on the straight single quotes that others take off, as from round a list.
            if not typed.startswith("'"):
                return quoted[1] or quoted[2] or ""
            typed = quoted[2] or ""
    if "," in typed or (typed.startswith("[") and typed.endswith("]")):
        parts = typed.split(",") if typed.strip("[] ") else []
        return [loose_value(part.strip().strip(" []"), nothing) for part in parts]
    return typed
