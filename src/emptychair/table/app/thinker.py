"""What the app's second worker does."""

import pickle
import traceback
from typing import Protocol


class Buffer(Protocol):
    """JavaScript's bytes."""

    def to_bytes(self) -> bytes: ...


def work(jobs: Buffer) -> bytes:
    """From pickled jobs to their pickled answers, or the first error."""
    try:
        return pickle.dumps([job() for job in pickle.loads(jobs.to_bytes())])
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps(error)
