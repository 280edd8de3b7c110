"""Reads the values of positions, options, saves and data files, with errors that name the place."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from emptychair.inputs.errors import InputError, join_words, one_of, suggestion
from emptychair.inputs.repairs import as_flag, as_integer, composed, find_name, plain_signs, tidy

Json = dict[str, Any]
Place = tuple[str | int, ...]

_MISSING: Any = object()
MAX_KEYS = 1000
_LONGEST_KEY = 200
# What a terminal would obey, or XML or UTF-8 cannot hold: control codes but for white space, and non-characters.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def show(value: object) -> str:
    """A value as an error message quotes it."""
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    text = printable(json.dumps(value[:60] if isinstance(value, str) else value, ensure_ascii=False, default=str))
    return text if len(text) <= 60 else text[:59] + "…"


class FieldError(InputError):
    """An error at a known place, which a file's reader can turn into a line."""

    def __init__(self, message: str, place: Place = (), plainly: str = "") -> None:
        super().__init__(message, plainly)
        self.place = place


class UnknownName(FieldError):
    """A value that is none of `names`, from which `tune` learns what a list may hold."""

    names: Sequence[str] = ()


class Field:
    """A value and the place where it stands. Readers with a `default` give it for a missing or null value."""

    def __init__(self, value: Any, place: Place = (), whole: str = "The value") -> None:
        # NumPy's numbers and arrays, as from a pandas table, are read as Python's own.
        self.value = value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "tolist") else value
        self.place = place
        self._whole = whole

    @property
    def missing(self) -> bool:
        return self.value is _MISSING

    @property
    def given(self) -> bool:
        return self.value is not _MISSING and self.value is not None

    @property
    def where(self) -> str:
        parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.place)
        return printable("".join(parts).removeprefix(".")) or self._whole

    @contextmanager
    def within(self, lead: str = "") -> Iterator[None]:
        """Places here the errors of a reader that takes this value for a whole. `lead` is said before them."""
        try:
            yield
        except InputError as error:
            inner = error.place if isinstance(error, FieldError) else ()
            raise FieldError(f"{lead} {error}".lstrip(), self.place + inner) from None

    def fail(self, fault: str, plainly: str = "") -> NoReturn:
        """Raises an error whose sentence starts with the place, as in `fail("has 6 values and needs 7.")`."""
        raise FieldError(f"{self.where} {fault}", self.place, plainly)

    def _fault(self, allowed: str) -> str:
        return f"{'is missing' if self.missing else f'is {show(self.value)}'}; it must be {allowed}."

    def reject(self, allowed: str, advice: str = "", plainly: str = "") -> NoReturn:
        self.fail(self._fault(allowed) + advice, plainly)

    def integer(self, low: int, high: int, default: int | None = None) -> int:
        if default is not None and not self.given:
            return default
        value = self.value if type(self.value) is int else as_integer(self.value)
        if type(value) is not int or not low <= value <= high:
            self.reject(f"a whole number from {low} to {high}" if high - low > 1 else one_of(range(low, high + 1)))
        return value

    def number(self, low: float, high: float) -> float:
        try:
            value = float(plain_signs(self.value) if isinstance(self.value, str) else self.value)
        except (TypeError, ValueError, OverflowError):
            value = float("nan")
        if isinstance(self.value, bool) or not low <= value <= high:
            self.reject(f"a number from {low} to {high}")
        return value

    def flag(self, default: bool | None = None) -> bool:
        if default is not None and not self.given:
            return default
        value = as_flag(self.value)
        if not isinstance(value, bool):
            self.reject("true or false")
        return value

    def text(self, longest: int = 200, default: str | None = None) -> str:
        if default is not None and not self.given:
            return default
        if not isinstance(self.value, str) or len(text := composed(self.value.strip())) > longest:
            self.reject(f"text of at most {longest} characters")
        return printable(text)

    def choice(self, names: Sequence[str], default: int | None = None) -> int:
        """The index of the value among `names`. The number 3 matches the name "3"."""
        if default is not None and not self.given:
            return default
        typed = self.value if isinstance(self.value, str) else show(self.value) if type(self.value) is int else ""
        index = find_name(typed, names)
        if index is None:
            error = UnknownName(f"{self.where} {self._fault(one_of(names))}{suggestion(typed, names)}", self.place)
            error.names = names
            raise error
        return index

    def items(self, length: int | None = None, most: int = 10_000, why: str = "") -> list["Field"]:
        """A list's values; none if it is missing and no `length` is needed. `why` explains the length."""
        if not self.given and length is None:
            return []
        if not isinstance(self.value, list | tuple):
            self.reject("a list" if length is None else f"a list of {length} values")
        found = f"has {len(self.value)} value{'' if len(self.value) == 1 else 's'}"
        reason = f", {why}" if why else ""
        if length is not None and len(self.value) != length:
            self.fail(f"{found} and needs {length}{reason}.")
        if len(self.value) > most:
            self.fail(f"{found} and may have at most {most}{reason}.")
        return [Field(value, (*self.place, index)) for index, value in enumerate(self.value)]

    def ordering(self, names: Sequence[str]) -> list[int]:
        """A list that holds each of the names once, as their indices."""
        order = [item.choice(names) for item in self.items(len(names), why=f"each of {join_words(names)} once")]
        if missing := [name for index, name in enumerate(names) if index not in order]:
            self.fail(f"lacks {join_words(missing)}; it must hold each of {join_words(names)} once.")
        return order

    def padded(self, length: int, why: str = "") -> list["Field"]:
        """A list that may be short, filled up with missing values."""
        found = self.items(most=length, why=why)
        return found + [Field(_MISSING, (*self.place, index)) for index in range(len(found), length)]

    def pairs(self) -> list[tuple[str, "Field"]]:
        """An object's keys and values, whatever the keys are; none if it is missing."""
        if not self.given:
            return []
        if not isinstance(self.value, Mapping):
            self.reject("an object of keys and values")
        if len(self.value) > MAX_KEYS:
            self.fail(f"has {len(self.value)} keys and may have at most {MAX_KEYS}.")
        found: dict[str, tuple[str, Field]] = {}
        for key, value in self.value.items():
            name = str(key).strip()
            if len(name) > _LONGEST_KEY:
                self.fail(f"has the key {show(name)}, which is longer than {_LONGEST_KEY} characters.")
            if tidy(name) in found:
                raise FieldError(f"{self.where} has the key {show(name)} twice.", (*self.place, name))
            found[tidy(name)] = name, Field(value, (*self.place, name))
        return list(found.values())

    def entries(self, names: Sequence[str]) -> list[tuple[int, "Field"]]:
        """An object's values, each with the index of its key among `names`, in that order."""
        found = {}
        for key, field in self.pairs():
            index = find_name(key, names)
            if index is None:
                allowed = f"it may have {one_of(names)}" if names else "it takes none"
                message = f"{self.where} has an unknown key {show(key)}; {allowed}.{suggestion(key, names)}"
                raise FieldError(message, field.place)
            found[index] = Field(field.value, (*self.place, names[index]))
        return sorted(found.items())

    def record(self, keys: Iterable[str]) -> dict[str, "Field"]:
        """A field for each of `keys`, missing or not. Any other key is an error."""
        names = list(keys)
        if type(self.value) is dict and not self.value.keys() - names:
            # The keys are spelt as we write them, as in each of a long log's entries.
            return {name: Field(self.value.get(name, _MISSING), (*self.place, name)) for name in names}
        found = dict(self.entries(names))
        return {name: found.get(index) or Field(_MISSING, (*self.place, name)) for index, name in enumerate(names)}

    def peek(self, key: str) -> "Field":
        """One key of an object, whatever other keys it has."""
        found = (field.value for name, field in self.pairs() if tidy(name) == key)
        return Field(next(found, _MISSING), (*self.place, key))
