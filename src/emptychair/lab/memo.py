"""A batch's details so far, kept in the home folder so that a batch that goes on need not play for them again."""

import ast
import hashlib
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import metadata

from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.files import read_text, writing
from emptychair.lab.batch import Batch, Row
from emptychair.lab.details import MOST_DETAILED, Details
from emptychair.matches.privacy import make_private
from emptychair.matches.store import home

_SECONDS_BETWEEN_WRITES = 10


class Memo:
    """It only saves time, so one that cannot be read or written is done without."""

    def __init__(self, batches: Sequence[Batch], is_for_report: bool) -> None:
        name = " ".join(
            [
                metadata.version("emptychair"),
                "report" if is_for_report else "actions",
                *(batch.code for batch in batches),
            ]
        )
        self._path = home() / "reports" / f"{hashlib.sha256(name.encode()).hexdigest()[:16]}.txt"
        self._written = time.monotonic()
        self._games, self._proof = 0, 0
        self._details: list[Details] = []
        # The sums of the courses tell whether the details are of the very games that the rows are.
        self._courses: Counter[int] = Counter()
        with suppress(ValueError, SyntaxError, TypeError, AttributeError):
            games, proof, found = ast.literal_eval(read_text(self._path))
            details = [Details(each.pop("games"), **{key: Counter(each[key]) for key in each}) for each in found]
            self._games, self._proof, self._details = int(games), proof, details

    def note(self, rows: Iterable[Row]) -> None:
        self._courses.update({row.number: row.course for row in rows if row.number < MOST_DETAILED})

    def recall(self) -> tuple[int, list[Details]]:
        """How many of the games noted so far it has details of, and those details for each batch."""
        proof = sum(self._courses[number] for number in range(min(self._games, MOST_DETAILED)))
        return (self._games, self._details) if self._games <= len(self._courses) and proof == self._proof else (0, [])

    def is_due(self) -> bool:
        return time.monotonic() - self._written > _SECONDS_BETWEEN_WRITES

    def write(self, details: Iterable[Details]) -> None:
        """`details` are those of all the games noted so far."""
        self._written = time.monotonic()
        plain = [{key: own if key == "games" else dict(own) for key, own in vars(each).items()} for each in details]
        with suppress(OSError, InputError, StorageError):
            make_private(home(), self._path.parent)
            with writing(self._path) as file:
                file.write(repr((len(self._courses), self._courses.total(), plain)))
