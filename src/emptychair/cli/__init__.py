"""The command line. Internal, but for the commands and flags themselves."""

import os
import sys
from concurrent.futures import BrokenExecutor

from emptychair.cli.commands import app
from emptychair.engine.errors import InputError, StorageError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="emptychair")
    except (InputError, StorageError) as error:
        print(f"emptychair: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except BrokenExecutor:
        sys.exit("emptychair: A worker process died, so the batch was stopped; --workers 1 plays it in this one.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
