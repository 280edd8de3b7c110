"""What a request gets back: a status, a content type and bytes."""

import json
import traceback
from dataclasses import dataclass

from emptychair.inputs.blame import culprit
from emptychair.inputs.characters import without_halves
from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.fields import show
from emptychair.matches.match import OutOfTurn
from emptychair.matches.store import NotFound
from emptychair.table.plain import plainly
from emptychair.table.shapes import Refused
from emptychair.table.thinking import Stopped

JSON = "application/json"
_STATUSES = {InputError: 400, NotFound: 404, OutOfTurn: 409, StorageError: 503, Stopped: 503}
_OWN_FAULT = "Empty Chair met a fault of its own, so nothing was changed. The terminal that runs it has the details."
_THEIR_FAULT = "met a fault in its own code, so nothing was changed. The terminal has the details, for its maker."


@dataclass(frozen=True)
class Reply:
    status: int
    content_type: str
    content: bytes
    file_name: str = ""
    """For a download."""

    @property
    def headers(self) -> dict[str, str]:
        download = {"Content-Disposition": f'attachment; filename="{self.file_name}"'} if self.file_name else {}
        return {"Content-Type": self.content_type} | download


def json_reply(value: object, status: int = 200) -> Reply:
    """A path that is not UTF-8 comes to Python with halves of characters in it."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return Reply(status, JSON, without_halves(text).encode())


def file_reply(content_type: str, text: str, name: str = "") -> Reply:
    return Reply(200, content_type, text.encode(), name)


def refusal(status: int, detail: str, for_player: str = "") -> Reply:
    return json_reply(Refused(detail=detail, plainly=for_player or detail), status)


def no_route(method: str, path: str) -> Reply:
    detail = f"There is no route {show(f'{method} {path}')}; the table is at /, and docs/http.md lists the routes."
    return refusal(404 if method in ("GET", "HEAD") else 405, detail, "Empty Chair has changed. Reload the page.")


def failure(error: Exception) -> Reply:
    """The error's own sentence. A fault of ours is printed instead."""
    for kind in type(error).__mro__:
        if kind in _STATUSES:
            return refusal(_STATUSES[kind], str(error), plainly(error))
    traceback.print_exception(error)
    who = culprit(error)
    return refusal(500, f"{who} {_THEIR_FAULT}" if who else _OWN_FAULT)
