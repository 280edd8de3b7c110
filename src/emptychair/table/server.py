"""The HTTP shell around `Tables` and the shelf (docs/http.md)."""

import errno
import mimetypes
import os
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from emptychair.engine.errors import InputError, StorageError
from emptychair.engine.files import MAX_FILE_BYTES, decode, naming, parse_json
from emptychair.matches.match import OutOfTurn
from emptychair.matches.store import NotFound, Store
from emptychair.players.search import STOPPING, Stopped
from emptychair.table import shelf
from emptychair.table.tables import Tables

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


async def _json_body(request: Request) -> Any:
    raw = bytearray()
    async for chunk in request.stream():
        raw += chunk
        if len(raw) > MAX_FILE_BYTES:
            break
    with naming("What was sent"):
        return parse_json(decode(bytes(raw)))


Body = Annotated[Any, Depends(_json_body)]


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


def _add_shelf(app: FastAPI) -> None:
    @app.get("/api/games")
    def games() -> Response:
        return JSONResponse(shelf.list_games())

    @app.get("/api/games/{name}/cover")
    def cover(name: str) -> Response:
        return Response(shelf.cover(name), media_type="image/svg+xml")

    @app.get("/api/games/{name}/rules")
    def rules(name: str) -> Response:
        return JSONResponse(shelf.rules(name))

    @app.post("/api/previews")
    def preview(body: Body) -> Response:
        return JSONResponse(shelf.preview(body))


def _add_matches(app: FastAPI, tables: Tables) -> None:
    @app.post("/api/matches")
    def start(body: Body) -> Response:
        return JSONResponse(tables.start(body))

    @app.post("/api/imports")
    def import_save(body: Body) -> Response:
        return JSONResponse(tables.import_save(body))

    @app.get("/api/matches")
    def page(before: str | None = None) -> Response:
        return JSONResponse(tables.page(before))

    @app.get("/api/matches/{id}")
    def table(id: str) -> Response:
        return JSONResponse(tables.table(id))

    @app.delete("/api/matches/{id}")
    def delete(id: str) -> Response:
        return JSONResponse(tables.delete(id))

    @app.get("/api/matches/{id}/save")
    def save(id: str) -> Response:
        name, text = tables.save(id)
        return Response(text, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, "application/json")

    @app.get("/api/matches/{id}/history/{steps}")
    def history(id: str, steps: str) -> Response:
        return JSONResponse(tables.history(id, steps))

    @app.get("/api/matches/{id}/log")
    def log(id: str, before: str | None = None) -> Response:
        return JSONResponse(tables.log(id, before))

    @app.post("/api/matches/{id}/actions")
    def act(id: str, body: Body) -> Response:
        return JSONResponse(tables.act(id, body))

    @app.post("/api/matches/{id}/advance")
    def advance(id: str, body: Body) -> Response:
        return JSONResponse(tables.advance(id, body))

    @app.post("/api/matches/{id}/undo")
    def undo(id: str, body: Body) -> Response:
        return JSONResponse(tables.undo(id, body))

    @app.post("/api/matches/{id}/redo")
    def redo(id: str, body: Body) -> Response:
        return JSONResponse(tables.redo(id, body))


def create_app(store: Store) -> FastAPI:
    app = FastAPI(title="Empty Chair", openapi_url=None)
    app.middleware("http")(_guard)
    for kind in _STATUSES:
        app.add_exception_handler(kind, _refuse)
    _add_shelf(app)
    _add_matches(app, Tables(store))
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
