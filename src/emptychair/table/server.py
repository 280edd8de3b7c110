"""The HTTP shell around `Tables` and the shelf (docs/http.md)."""

import errno
import mimetypes
import os
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from emptychair.engine.errors import InputError, StorageError
from emptychair.matches.match import OutOfTurn
from emptychair.matches.store import NotFound, Store
from emptychair.players.search import STOPPING, Stopped
from emptychair.table.routes import advice, matches, shelf
from emptychair.table.thinking import Thinking

HOST = "127.0.0.1"
USUAL_PORT = 8642
_OWN_HOSTS = (HOST, "localhost", "[::1]")
_STATUSES = {InputError: 400, NotFound: 404, OutOfTurn: 409, StorageError: 503, Stopped: 503}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def _is_own(request: Request) -> bool:
    """Another web page must not drive the table, directly or by pointing its own name at this machine."""
    host = request.headers.get("host", "").lower()
    name = host.rpartition(":")[0] if host.rpartition(":")[2].isdigit() else host
    return name in _OWN_HOSTS and request.headers.get("origin", f"http://{host}") == f"http://{host}"


async def _guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    if not _is_own(request):
        return JSONResponse({"detail": f"The table answers only its own page, at http://{HOST}."}, 403)
    response = await answer(request)
    response.headers.update(_HEADERS)
    return response


def _refuse(request: Request, error: Exception) -> Response:
    status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
    return JSONResponse({"detail": str(error).encode(errors="replace").decode()}, status)


def create_app(store: Store) -> FastAPI:
    app = FastAPI(title="Empty Chair", openapi_url=None)
    app.middleware("http")(_guard)
    for kind in _STATUSES:
        app.add_exception_handler(kind, _refuse)
    thinking = Thinking()
    for routes in (shelf.routes(store), matches.routes(store, thinking), advice.routes(store, thinking)):
        app.include_router(routes)
    # Windows can register another type for .js, which browsers refuse for modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    return app


def listen(port: int | None) -> socket.socket:
    """A socket on loopback: at the port given, or else at the usual one or any that is free."""
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name == "posix":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        listener.close()
        if port is None:
            return listen(0)
        fault = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise InputError(f"Port {port} {fault}; choose another with --port, or leave --port out.") from None
    return listener


class Server(uvicorn.Server):
    """Calls `ready` with its address once it answers."""

    def __init__(self, store: Store, ready: Callable[[str], None]) -> None:
        super().__init__(uvicorn.Config(create_app(store), log_level="warning", timeout_graceful_shutdown=2))
        self._ready = ready

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        STOPPING.set()
        await super().shutdown(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or []:
            self._ready(f"http://{HOST}:{listener.getsockname()[1]}/")
