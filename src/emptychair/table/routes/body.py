"""A request's JSON, read as leniently and as strictly as a file."""

from typing import Annotated, Any

from fastapi import Depends, Request

from emptychair.engine.files import MAX_FILE_BYTES, decode, naming, parse_json


async def _json_body(request: Request) -> Any:
    raw = bytearray()
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > MAX_FILE_BYTES:
            break
    with naming("What was sent"):
        return parse_json(decode(bytes(raw)))


Body = Annotated[Any, Depends(_json_body)]
