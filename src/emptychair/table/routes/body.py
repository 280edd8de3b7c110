"""A request's JSON, read as leniently and as strictly as a file."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import FieldError
from emptychair.inputs.files import check_size, decode, naming
from emptychair.inputs.syntax import line_of, parse_json

_SMALL_BYTES = 1000


async def _bytes(request: Request) -> bytes:
    raw = bytearray()
    with naming("What was sent"):
        check_size(int(request.headers.get("content-length", 0)))
        try:
            async for chunk in request.stream():
                raw += chunk
                check_size(len(raw))
        except ClientDisconnect:
            raise InputError("It was cut short.") from None
    return bytes(raw)


Upload = Annotated[bytes, Depends(_bytes)]


async def _json(raw: Upload) -> AsyncIterator[Any]:
    """A route's errors pass through here, so that those about an uploaded file get its line."""
    with naming("What was sent"):
        text = decode(raw)
        document = parse_json(text)
    try:
        yield document
    except FieldError as error:
        line = line_of(text, error.place)
        raise InputError(f"Line {line}: {error}" if line else str(error)) from None


Body = Annotated[Any, Depends(_json)]


async def _small_json(request: Request) -> Any:
    """For a route that anyone on the network can reach, who must not keep the table busy with parsing."""
    length = request.headers.get("content-length", "0")
    if int(length) > _SMALL_BYTES or "transfer-encoding" in request.headers:
        raise InputError(f"What was sent must state its length, which may be at most {_SMALL_BYTES} bytes.")
    raw = await _bytes(request)
    with naming("What was sent"):
        return parse_json(decode(raw))


SmallBody = Annotated[Any, Depends(_small_json)]
