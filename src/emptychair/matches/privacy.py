"""Keeps the home folder, and what is in it, from the machine's other users."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.files import writing


def keep_private(path: Path) -> None:
    """Takes all rights to a file or a folder from everyone but its owner.

    Another user's is left alone, and so is a folder that is made for sharing, as the system's temporary one is.
    """
    if sys.platform != "win32":
        # A read-only disk, or one that has no modes, can still be played from.
        with suppress(OSError):
            found = path.stat()
            if found.st_uid == os.geteuid() and found.st_mode & 0o077 and not found.st_mode & stat.S_ISVTX:
                path.chmod(stat.S_IMODE(found.st_mode) & ~0o077)


def make_private(*folders: Path) -> None:
    """Makes the folders that are missing, in this order, and keeps each private."""
    for folder in folders:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        keep_private(folder)


def write_private(home: Path, path: Path, text: str) -> None:
    """Writes a file that lies in a folder beneath the home folder."""
    try:
        make_private(home, *reversed(path.parents[: len(path.relative_to(home).parents) - 1]))
        with writing(path) as file:
            file.write(text)
    except OSError as error:
        raise StorageError(f"{path.parent} cannot be made: {error.strerror}.") from None
    except InputError as error:
        raise StorageError(str(error)) from None
