"""The HTTP shell around `Tables` and the shelf (docs/http.md)."""

import errno
import mimetypes
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from emptychair.inputs.errors import InputError, StorageError
from emptychair.inputs.fields import show
from emptychair.matches.match import OutOfTurn
from emptychair.matches.store import NotFound, Store
from emptychair.players.search import STOPPING, Stopped
from emptychair.table.phone import LOOPBACK, Phone
from emptychair.table.routes import advice, matches, shelf
from emptychair.table.routes import phone as phone_link
from emptychair.table.routes.guard import Guard
from emptychair.table.routes.reply import Reply
from emptychair.table.thinking import Thinking

USUAL_PORT = 8642
_STATUSES = {InputError: 400, NotFound: 404, OutOfTurn: 409, StorageError: 503, Stopped: 503}
# Python takes these from the system, where Windows' registry can hold others, which browsers then refuse.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _refuse(request: Request, error: Exception) -> Response:
    status = next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)
    return Reply({"detail": str(error)}, status)


def _own_fault(request: Request, error: Exception) -> Response:
    detail = "Empty Chair met a fault of its own, so nothing was changed. The terminal that runs it has the details."
    return Reply({"detail": detail}, 500)


def _no_route(request: Request, error: Exception) -> Response:
    """Whatever no route takes falls to the page's files, which answer 404 or 405."""
    asked = show(f"{request.method} {request.scope['path']}")
    detail = f"There is no route {asked}; the table is at /, and docs/http.md lists the routes."
    return Reply({"detail": detail}, getattr(error, "status_code", 404))


def create_app(store: Store, phone: Phone | None = None) -> FastAPI:
    app = FastAPI(title="Empty Chair", openapi_url=None)
    app.middleware("http")(Guard(phone))
    for kind in _STATUSES:
        app.add_exception_handler(kind, _refuse)
    for status in (404, 405):
        app.add_exception_handler(status, _no_route)
    app.add_exception_handler(Exception, _own_fault)
    thinking = Thinking()
    for routes in (shelf.routes(store), matches.routes(store, thinking), advice.routes(store, thinking)):
        app.include_router(routes)
    app.include_router(phone_link.routes(phone))
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    return app


def _bind(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """A socket for each address, all at one port, or none."""
    with ExitStack() as opened:
        listeners = []
        for address in addresses:
            # asyncio turns off Nagle's delay only on sockets that name their protocol.
            listener = opened.enter_context(socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP))
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                listener.bind((address, port))
                listener.listen()
            except OSError as error:
                if error.errno == errno.EADDRNOTAVAIL:
                    raise InputError(f"{address} is not an address of this machine; choose another.") from None
                raise
            port = listener.getsockname()[1]
            listeners.append(listener)
        opened.pop_all()
    return listeners


@contextmanager
def listening(port: int | None, addresses: Sequence[str] = ()) -> Iterator[list[socket.socket]]:
    """Sockets on loopback and these addresses: at the port given, or else at the usual one or any that is free."""
    everywhere = list(dict.fromkeys([LOOPBACK, *addresses]))
    try:
        listeners = _bind(everywhere, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            fault = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
            raise InputError(f"Port {port} {fault}; choose another with --port, or leave --port out.") from None
        listeners = _bind(everywhere, 0)
    try:
        yield listeners
    finally:
        for listener in listeners:
            listener.close()


class Server(uvicorn.Server):
    """Calls `ready` with its port once it answers."""

    def __init__(self, store: Store, ready: Callable[[int], None], phone: Phone | None = None) -> None:
        app = create_app(store, phone)
        super().__init__(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2, proxy_headers=False))
        self._ready = ready

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        STOPPING.set()
        await super().shutdown(sockets)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if sockets:
            self._ready(sockets[0].getsockname()[1])
