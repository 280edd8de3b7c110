"""Under `serve --phone`: the routes that show the link for phones, pair a device, and unpair them all."""

import asyncio
import re

from starlette.requests import Request
from starlette.responses import Response

from emptychair.inputs.errors import InputError
from emptychair.table.reply import json_reply, refusal
from emptychair.table.request import SENT, reading_body
from emptychair.table.request import request as fields_of
from emptychair.table.server.guard import PAIRING_ROUTE, not_paired, old_cookie, port_of
from emptychair.table.server.messages import content_of, response_of
from emptychair.table.server.phone import LOOPBACK, Phone, link, qr_picture
from emptychair.table.shapes import Invitation, Paired, Reset

_SMALL_BYTES = 1000


def _is_host(request: Request) -> bool:
    """Whether it comes from the machine that serves. A guest's phone neither hands the link on nor resets it."""
    return bool(request.scope["server"][0] == LOOPBACK)


def _invitation(phone: Phone, request: Request) -> Invitation:
    links = []
    if _is_host(request):
        code = phone.pairing.code_on_screen()
        links = [link(address, port_of(request), code) for address in phone.addresses]
    return {"on": True, "host": _is_host(request), "links": [{"link": each, "svg": qr_picture(each)} for each in links]}


async def _show(phone: Phone, request: Request) -> Response:
    return response_of(json_reply(_invitation(phone, request)))


async def _code(request: Request) -> str:
    """Anyone on the network can send this, and must not keep the table busy with parsing."""
    if int(request.headers.get("content-length", 0)) > _SMALL_BYTES or "transfer-encoding" in request.headers:
        raise InputError(f"{SENT} must state its length, which may be at most {_SMALL_BYTES} bytes.")
    with reading_body(await content_of(request)) as body:
        return fields_of(body).record(["code"])["code"].text(default="")


async def _pair(phone: Phone, request: Request) -> Response:
    """Gives a secret for a code, or for a cookie with the token, which would go to every port of this host."""
    pairing, code = phone.pairing, await _code(request)
    cookies = {name: value for name, value in request.cookies.items() if re.fullmatch(r"emptychair-[0-9]+", name)}
    with_token = [name for name, value in cookies.items() if pairing.is_token(value)]
    # Redeeming prints the next link, and a terminal that is paused must hold up nobody else.
    secret = await asyncio.to_thread(pairing.redeem, code) or (pairing.new_secret() if with_token else None)
    response = response_of(json_reply(Paired(secret=secret))) if secret else not_paired(request)
    for name in cookies.keys() & {*with_token, old_cookie(request)}:
        response.delete_cookie(name)
    return response


async def _reset(phone: Phone, request: Request) -> Response:
    if not _is_host(request):
        return response_of(refusal(403, "The link is reset on the computer that runs Empty Chair."))
    await asyncio.to_thread(phone.pairing.reset)
    reset: Reset = {**_invitation(phone, request), "secret": phone.pairing.new_secret()}
    return response_of(json_reply(reset))


PHONE_ROUTES = {"GET /api/phone": _show, f"POST {PAIRING_ROUTE}": _pair, "POST /api/phone/reset": _reset}
