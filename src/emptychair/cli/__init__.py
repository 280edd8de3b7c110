"""The command line. Internal, but for the commands and flags themselves."""

import errno
import os
import sys
from concurrent.futures import BrokenExecutor

from emptychair.cli.commands import app
from emptychair.engine.errors import InputError, StorageError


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
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        _run()
    except (InputError, StorageError) as error:
        print(f"emptychair: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except BrokenExecutor:
        sys.exit("emptychair: A worker process died, so the work was stopped; --workers 1 does it in this one.")
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise
        _drop_output()
        sys.exit(f"emptychair: The output cannot be written: {error.strerror}.")
