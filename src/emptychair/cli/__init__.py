"""The command line. Internal, but for the commands and flags themselves."""

import codecs
import errno
import os
import sys

from emptychair.cli.commands import app
from emptychair.inputs.errors import InputError, StorageError
from emptychair.workers.pool import WorkerError

# Our signs, for an encoding that lacks them, as that of a pipe on Windows lacks the minus.
_PLAIN_SIGNS = str.maketrans("−–‘’“”„×·", '--\'\'"""x-') | str.maketrans({"→": "->", "±": "+/-", "…": "..."})


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    """Any other character is written as its escape, so that nothing is lost."""
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return plain.encode("ascii", "backslashreplace").decode(), error.end


def _run() -> None:
    try:
        app(prog_name="emptychair")
    finally:
        # Left to Python's own exit, a full disk would be reported as an ignored exception.
        if sys.stdout:
            sys.stdout.flush()


def _drop_output() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main() -> None:
    codecs.register_error("emptychair.plain", _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="emptychair.plain")
    try:
        _run()
    except (InputError, StorageError) as error:
        print(f"emptychair: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except WorkerError as error:
        sys.exit(f"emptychair: {error}")
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise
        _drop_output()
        sys.exit(f"emptychair: The output cannot be written: {error.strerror}.")
