"""Reads files as people really save them, and writes them whole or not at all."""

import errno
import io
import json
import os
import secrets
import shutil
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.fields import FieldError
from emptychair.inputs.syntax import line_of, parse_json

MAX_FILE_BYTES = 16_000_000

_FAULTS_OF_THE_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)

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
    """Whether writing to one would replace the other, which need not exist yet.

    Only the disk knows whether it ignores letter case, so names of files that are not there yet are taken to.
    """
    if os.path.exists(path) or os.path.exists(other):  # noqa: PTH110
        try:
            return path.samefile(other)
        except OSError:
            return False
    return os.path.realpath(path).casefold() == os.path.realpath(other).casefold()


def is_standard_output(path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except OSError:
        return False


def is_stream(path: Path) -> bool:
    """Whether it is a pipe or a device, which holds nothing that could be replaced."""
    return is_standard_output(path) or (os.path.exists(path) and not path.is_file() and not path.is_dir())  # noqa: PTH110


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Names the file in an error. A full disk is no fault of the input."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        kind = StorageError if error.errno in _FAULTS_OF_THE_DISK else InputError
        raise kind(f"{path} cannot be written: {error.strerror}.") from None


def check_writable(path: Path) -> None:
    """Finds out now, and not after hours of work, while leaving the file as it is."""
    with writing_to(path):
        if not is_stream(path):
            is_new = not path.exists()
            path.open("ab").close()
            if is_new:
                path.resolve().unlink()


@contextmanager
def _temporary(draft: Path) -> Iterator[None]:
    """Removes a draft in the end, even if a signal ends the process without any exception."""

    def remove() -> None:
        with suppress(OSError):
            draft.unlink()

    def end(number: int, _: object) -> None:
        remove()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    may_handle = threading.current_thread() is threading.main_thread()
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if may_handle and hasattr(signal, name)]
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, end)
    try:
        yield
    finally:
        remove()
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def _drafting(target: Path) -> Iterator[TextIO]:
    # Renaming would replace a file that its owner has made read-only.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".emptychair-{secrets.token_hex(6)}.part")
    with _temporary(draft):
        with draft.open("x", encoding="utf-8", newline="") as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """A file that takes its place only once it is complete. A stream or a device is written to directly."""
    if is_standard_output(path):
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A file is UTF-8 wherever it goes, since that is how it will be read.
            sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
        yield sys.stdout
        return
    with writing_to(path):
        is_direct, target = path.exists() and not path.is_file(), Path(os.path.realpath(path))
        with path.open("w", encoding="utf-8", newline="") if is_direct else _drafting(target) as file:
            yield file
