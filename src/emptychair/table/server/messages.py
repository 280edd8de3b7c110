"""From HTTP to bytes, and from a reply to HTTP."""

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from emptychair.inputs.errors import InputError
from emptychair.inputs.files import check_size, naming
from emptychair.table.reply import Reply
from emptychair.table.request import SENT


async def content_of(request: Request) -> bytes:
    raw = bytearray()
    with naming(SENT):
        check_size(int(request.headers.get("content-length", 0)))
        try:
            async for chunk in request.stream():
                raw += chunk
                check_size(len(raw))
        except ClientDisconnect:
            raise InputError("It was cut short.") from None
    return bytes(raw)


def response_of(reply: Reply) -> Response:
    return Response(reply.content, reply.status, reply.headers)
