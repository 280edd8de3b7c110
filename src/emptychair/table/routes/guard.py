"""Who may use the table: only its own page and, if phones are let in, only with the token."""

from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from emptychair.engine.errors import StorageError
from emptychair.table.phone import LOOPBACK, Phone

_OWN_HOSTS = (LOOPBACK, "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; media-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
# The longest that browsers keep a cookie.
_COOKIE_SECONDS = 400 * 24 * 3600
_NO_TOKEN = (
    "This table needs its link, which may have been reset. "
    "Scan the QR code again, or open the link that `emptychair serve --phone` printed."
)

Answer = Callable[[Request], Awaitable[Response]]


def port_of(request: Request) -> int:
    return int(request.scope["server"][1])


def _cookie_name(request: Request) -> str:
    """A browser shares cookies between ports, and two tables on one machine may have different tokens."""
    return f"emptychair-{port_of(request)}"


def hand_token(request: Request, response: Response, token: str) -> None:
    # Not "strict", which would withhold it when the table is opened from another app.
    response.set_cookie(_cookie_name(request), token, _COOKIE_SECONDS, httponly=True, samesite="lax")


def _refusal(request: Request, status: int, detail: str) -> Response:
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"detail": detail}, status)
    return PlainTextResponse(detail, status)


class Guard:
    def __init__(self, phone: Phone | None) -> None:
        self._phone = phone
        self._hosts = (*_OWN_HOSTS, *(phone.addresses if phone else ()))

    async def __call__(self, request: Request, answer: Answer) -> Response:
        if not self._is_own(request):
            response = _refusal(request, 403, "The table answers only its own page, at the address that it printed.")
        else:
            response = await (_with_token(self._phone, request, answer) if self._phone else answer(request))
        response.headers.update(_HEADERS)
        return response

    def _is_own(self, request: Request) -> bool:
        """Another web page must not drive the table, directly or by pointing its own name at this machine."""
        host = request.headers.get("host", "").lower()
        name = host.rpartition(":")[0] if host.rpartition(":")[2].isdigit() else host
        return name in self._hosts and request.headers.get("origin", f"http://{host}") == f"http://{host}"


async def _with_token(phone: Phone, request: Request, answer: Answer) -> Response:
    """The link's token is left in a cookie, which the page's later requests carry."""
    linked = request.query_params.get("token", "")
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    carried = [request.cookies.get(_cookie_name(request), ""), bearer.strip() if scheme.lower() == "bearer" else ""]
    try:
        by_link = bool(linked) and phone.admits([linked])
        admitted = by_link or phone.admits(carried)
    except StorageError as error:
        return _refusal(request, 503, str(error))
    if not admitted:
        refusal = _refusal(request, 401, _NO_TOKEN)
        refusal.headers["WWW-Authenticate"] = "Bearer"
        return refusal
    response = await answer(request)
    if by_link and "set-cookie" not in response.headers:
        hand_token(request, response, linked)
    return response
