"""Who may use the table: only its own page and, if phones are let in, only a paired device or the token's holder."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from emptychair.inputs.errors import StorageError
from emptychair.table.reply import refusal
from emptychair.table.server.messages import response_of
from emptychair.table.server.pairing import CODE_SECONDS
from emptychair.table.server.phone import LOOPBACK, Phone

PAIRING_ROUTE = "/api/phone/pair"
_OWN_HOSTS = (LOOPBACK, "localhost", "[::1]")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; media-src 'self' blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_NOT_PAIRED = (
    "This device is not paired with the table. Scan the QR code that the computer shows now, or open the last link "
    f"that Empty Chair printed in its terminal; each works once, within {CODE_SECONDS // 60} minutes. "
    "If it was paired already, reload this page first."
)
_FOR_PROGRAMS = "A program sends the text of the file phone-token as `Authorization: Bearer TOKEN`."

Answer = Callable[[Request], Awaitable[Response]]


def port_of(request: Request) -> int:
    return int(request.scope["server"][1])


def is_route(request: Request) -> bool:
    return bool(request.scope["path"].startswith("/api/"))


def _refusal(request: Request, status: int, detail: str) -> Response:
    return response_of(refusal(status, detail)) if is_route(request) else PlainTextResponse(detail, status)


def not_paired(request: Request) -> Response:
    detail = f"{_NOT_PAIRED} {_FOR_PROGRAMS}" if "token" in request.query_params else _NOT_PAIRED
    response = response_of(refusal(401, detail))
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def old_cookie(request: Request) -> str:
    """The name under which a browser that the first release paired holds the token. No cookie is ever set now."""
    return f"emptychair-{port_of(request)}"


class Guard:
    def __init__(self, phone: Phone | None) -> None:
        self._phone = phone
        self._hosts = (*_OWN_HOSTS, *(phone.addresses if phone else ()))

    async def __call__(self, request: Request, answer: Answer) -> Response:
        response = self._refuse(request) or await answer(request)
        if not self._phone and old_cookie(request) in request.cookies:
            response.delete_cookie(old_cookie(request))
        response.headers.update(_HEADERS)
        return response

    def _refuse(self, request: Request) -> Response | None:
        if not self._is_own(request):
            return _refusal(request, 403, "The table answers only its own page, at the address that it printed.")
        # The page's files are the same for everyone, and a browser needs them to pair and to send its secret.
        if not self._phone or not is_route(request) or request.scope["path"] == PAIRING_ROUTE:
            return None
        scheme, _, offered = request.headers.get("authorization", "").partition(" ")
        try:
            admitted = scheme.lower() == "bearer" and self._phone.pairing.admits(offered.strip())
        except StorageError as error:
            return _refusal(request, 503, str(error))
        return None if admitted else not_paired(request)

    def _is_own(self, request: Request) -> bool:
        """Another web page must not drive the table, directly or by pointing its own name at this machine."""
        host = request.headers.get("host", "").lower()
        name = host.rpartition(":")[0] if host.rpartition(":")[2].isdigit() else host
        return name in self._hosts and request.headers.get("origin", f"http://{host}") == f"http://{host}"
