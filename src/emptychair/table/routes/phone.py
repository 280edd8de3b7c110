"""The routes that show the link for phones, pair a device, and unpair them all."""

import re

from fastapi import APIRouter, Request, Response

from emptychair.inputs.fields import Json
from emptychair.table.phone import LOOPBACK, Phone, link, qr_picture
from emptychair.table.request import request as fields_of
from emptychair.table.routes.body import SmallBody
from emptychair.table.routes.guard import PAIRING_ROUTE, not_paired, old_cookie, port_of
from emptychair.table.routes.reply import Reply

_NO_LINK = {"detail": "There is no link; start with `emptychair serve --phone`."}


def _is_host(request: Request) -> bool:
    """Whether it comes from the machine that serves. A guest's phone neither hands the link on nor resets it."""
    return bool(request.scope["server"][0] == LOOPBACK)


def _invitation(phone: Phone | None, request: Request) -> Json:
    links = []
    if phone and _is_host(request):
        code = phone.pairing.code_on_screen()
        links = [link(address, port_of(request), code) for address in phone.addresses]
    pictures = [{"link": each, "svg": qr_picture(each)} for each in links]
    return {"on": phone is not None, "host": _is_host(request), "links": pictures}


def routes(phone: Phone | None) -> APIRouter:
    router = APIRouter()

    @router.get("/api/phone")
    def show(request: Request) -> Response:
        return Reply(_invitation(phone, request))

    @router.post(PAIRING_ROUTE)
    def pair(request: Request, body: SmallBody) -> Response:
        """Gives a secret for a code, or for a cookie with the token, which would go to every port of this host."""
        if not phone:
            return Reply(_NO_LINK, 409)
        pairing, code = phone.pairing, fields_of(body).record(["code"])["code"].text(default="")
        cookies = {name: value for name, value in request.cookies.items() if re.fullmatch(r"emptychair-[0-9]+", name)}
        with_token = [name for name, value in cookies.items() if pairing.is_token(value)]
        secret = pairing.redeem(code) or (with_token and pairing.new_secret())
        response = Reply({"secret": secret}) if secret else not_paired(request)
        for name in cookies.keys() & {*with_token, old_cookie(request)}:
            response.delete_cookie(name)
        return response

    @router.post("/api/phone/reset")
    def reset(request: Request) -> Response:
        if not phone:
            return Reply(_NO_LINK, 409)
        if not _is_host(request):
            return Reply({"detail": "The link is reset on the computer that runs Empty Chair."}, 403)
        phone.pairing.reset()
        return Reply(_invitation(phone, request) | {"secret": phone.pairing.new_secret()})

    return router
