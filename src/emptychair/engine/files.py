"""Reads files as people really save them, and writes them whole or not at all."""

import errno
import json
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from emptychair.engine.errors import InputError
from emptychair.engine.fields import FieldError
from emptychair.engine.syntax import line_of, parse_json

MAX_FILE_BYTES = 16_000_000

_OTHER_FILES = {
    b"{\\rtf": "rich text; save it as plain text",
    b"PK\x03\x04": "a zip archive or an office document; unpack it, or save it as plain text",
    b"SQLite format 3": "a whole store; name its folder in EMPTYCHAIR_HOME, and export a match from it",
}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"It is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB.")


def decode(raw: bytes) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with plain line ends."""
    check_size(len(raw))
    for start, what in _OTHER_FILES.items():
        if raw.startswith(start):
            raise InputError(f"It is {what}.")
    try:
        return _with_plain_line_ends(raw.decode(json.detect_encoding(raw)))
    except UnicodeDecodeError as error:
        line = _with_plain_line_ends(error.object[: error.start].decode(error.encoding)).count("\n") + 1
        raise InputError(f"It is not UTF-8 text at line {line}; save it as UTF-8.") from None


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def naming(source: object, text: str = "") -> Iterator[None]:
    """Puts a file's name before the errors raised while it is read, and the line if its parsed text is given."""
    try:
        yield
    except InputError as error:
        line = line_of(text, error.place) if isinstance(error, FieldError) else None
        raise InputError(f"{source}{f', line {line}' if line else ''}: {error}") from None


@contextmanager
def reading(path: Path) -> Iterator[Any]:
    """A JSON file's contents. An error raised while they are in use names the file and the line."""
    with naming(path):
        text = read_text(path)
        document = parse_json(text)
    with naming(path, text):
        yield document


def is_same_place(path: Path, other: Path) -> bool:
    """Whether writing to one would replace the other, which need not exist yet."""
    return os.path.realpath(path) == os.path.realpath(other)


def is_standard_output(path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except OSError:
        return False


@contextmanager
def _drafting(target: Path) -> Iterator[TextIO]:
    # Renaming would replace a file that its owner has made read-only.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".emptychair-{secrets.token_hex(6)}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """A file that takes its place only once it is complete. A stream or a device is written to directly."""
    if is_standard_output(path):
        yield sys.stdout
        return
    try:
        is_stream, target = path.exists() and not path.is_file(), Path(os.path.realpath(path))
        with path.open("w", encoding="utf-8", newline="") if is_stream else _drafting(target) as file:
            yield file
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
