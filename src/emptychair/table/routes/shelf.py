"""The routes that need no match."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from emptychair.matches.store import Store
from emptychair.table import shelf
from emptychair.table.routes.body import Body


def routes(store: Store) -> APIRouter:
    router = APIRouter()

    @router.get("/api/games")
    def games() -> Response:
        return JSONResponse(shelf.list_games())

    @router.get("/api/games/{name}/cover")
    def cover(name: str) -> Response:
        return Response(shelf.cover(name), media_type="image/svg+xml")

    @router.get("/api/games/{name}/rules")
    def rules(name: str) -> Response:
        return JSONResponse(shelf.rules(name))

    @router.post("/api/previews")
    def preview(body: Body) -> Response:
        return JSONResponse(shelf.preview(body))

    return router
