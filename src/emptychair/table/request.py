"""A request's JSON, read as leniently and as strictly as a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, FieldError
from emptychair.inputs.files import decode, naming
from emptychair.inputs.syntax import line_of, parse_json
from emptychair.table.plain import BROKEN_SAVE, NOT_A_SAVE, explaining, plainly

SENT = "What was sent"


@contextmanager
def reading_body(content: bytes) -> Iterator[object]:
    """An error raised while it is in use names its line, since it may be an uploaded file."""
    # All else that the page sends is JSON of its own making.
    with explaining(lambda _: BROKEN_SAVE if content.lstrip().startswith(b"{") else NOT_A_SAVE), naming(SENT):
        text = decode(content)
        body = parse_json(text)
    try:
        yield body
    except FieldError as error:
        line = line_of(text, error.place)
        raise InputError(f"Line {line}: {error}" if line else str(error), plainly(error)) from None


def request(body: object) -> Field:
    """To be read key by key."""
    return Field(body, whole="The request")
