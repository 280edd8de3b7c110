"""The routes that show and reset the link for phones."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from emptychair.table.phone import LOOPBACK, Phone, qr_picture
from emptychair.table.routes.guard import hand_token, port_of


def _is_host(request: Request) -> bool:
    """Whether it comes from the machine that serves. A guest's phone neither hands the link on nor resets it."""
    return bool(request.scope["server"][0] == LOOPBACK)


def routes(phone: Phone | None) -> APIRouter:
    router = APIRouter()

    @router.get("/api/phone")
    def show(request: Request) -> Response:
        addresses = phone.addresses if phone and _is_host(request) else []
        links = [phone.link(address, port_of(request)) for address in addresses if phone]
        codes = [{"link": link, "svg": qr_picture(link)} for link in links]
        return JSONResponse({"on": phone is not None, "host": _is_host(request), "links": codes})

    @router.post("/api/phone/reset")
    def reset(request: Request) -> Response:
        if not phone:
            return JSONResponse({"detail": "There is no link; start with `emptychair serve --phone`."}, 409)
        if not _is_host(request):
            return JSONResponse({"detail": "The link is reset on the computer that runs Empty Chair."}, 403)
        token = phone.reset()
        response = show(request)
        hand_token(request, response, token)
        return response

    return router
