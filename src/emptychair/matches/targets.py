"""The files that a user asks us to write. What is there is replaced only by force, and the store never is."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from emptychair.inputs.errors import InputError
from emptychair.inputs.files import check_writable, is_same_place, is_stream, writing, writing_to
from emptychair.matches.store import home

_STORE_FILES = tuple(f"matches.sqlite{ending}" for ending in ("", "-journal", "-wal", "-shm"))
# How the reports of `simulate`, `compare`, `tournament` and `review` begin.
_REPORT = re.compile(
    rb'<!doctype html>\s*<html lang="en"><head>(<meta [^<>]*>)+'
    rb"<title>(A (simulation|comparison|tournament) of [^<]+|[^<]+: a review)</title>(<link [^<>]*>)?<style>"
)
_LENGTH_OF_A_HEAD = 2000

Expendable = Callable[[Path], bool]
"""Whether a file that exists may be replaced without force."""


def is_our_report(path: Path) -> bool:
    with path.open("rb") as file:
        return bool(_REPORT.match(file.read(_LENGTH_OF_A_HEAD)))


def holding(text: str) -> Expendable:
    """A file that holds just what would be written loses nothing."""
    raw = text.encode()
    return lambda path: path.stat().st_size == len(raw) and path.read_bytes() == raw


def spare_the_store(path: Path) -> None:
    """A store is known by its name too, since it may be that of another home folder."""
    named = any(part.casefold() in _STORE_FILES for part in Path(os.path.realpath(path)).parts)
    if named or any(is_same_place(path, home() / name) for name in _STORE_FILES):
        raise InputError(f"{path} belongs to the store itself, which holds your matches; write to another file.")
    if is_same_place(path, home() / "phone-token"):
        raise InputError(f"{path} keeps your phones paired; write to another file.")
    if is_same_place(Path(os.path.realpath(path)).parent, home() / "corrections"):
        raise InputError(f"{path} is where Your box keeps its corrections; write to another file.")


def already_there(path: Path) -> InputError:
    return InputError(f"{path} exists, so it was left as it is. Choose another name, or add --force to replace it.")


def _spare(path: Path, force: bool, expendable: Expendable | None) -> None:
    if force or is_stream(path):
        return
    with writing_to(path):
        if path.is_file() and path.stat().st_size and not (expendable and expendable(path)):
            raise already_there(path)


def check_target(path: Path, force: bool, expendable: Expendable | None = None) -> None:
    """Refuses before the work what `writing_target` would refuse after it."""
    spare_the_store(path)
    _spare(path, force, expendable)
    check_writable(path)


@contextmanager
def writing_target(path: Path, force: bool, expendable: Expendable | None = None) -> Iterator[TextIO]:
    """As `writing`, for a file that a user has named."""
    spare_the_store(path)
    with writing(path) as file:
        yield file
        _spare(path, force, expendable)


def write_target(path: Path, text: str, force: bool) -> None:
    with writing_target(path, force, holding(text)) as file:
        file.write(text)
