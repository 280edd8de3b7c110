"""The routes that start, show and change matches."""

from fastapi import APIRouter, Response

from emptychair.matches.store import Store
from emptychair.table.beside import ways
from emptychair.table.routes.body import Body
from emptychair.table.routes.reply import Reply
from emptychair.table.routes.waiting import patiently
from emptychair.table.tables import Tables
from emptychair.table.thinking import Thinking


def routes(store: Store, thinking: Thinking) -> APIRouter:
    router, tables = APIRouter(), Tables(store, thinking)

    @router.post("/api/matches")
    def start(body: Body) -> Response:
        return Reply(tables.start(body))

    @router.get("/api/games/{name}/beside")
    def beside(name: str) -> Response:
        return Reply(ways(name))

    @router.post("/api/imports")
    def import_save(body: Body) -> Response:
        return Reply(tables.import_save(body))

    @router.get("/api/matches")
    def page(before: str | None = None) -> Response:
        return Reply(tables.page(before))

    @router.get("/api/matches/{id}")
    def table(id: str) -> Response:
        return Reply(tables.table(id))

    @router.delete("/api/matches/{id}")
    def delete(id: str) -> Response:
        return Reply(tables.delete(id))

    @router.get("/api/matches/{id}/save")
    def save(id: str) -> Response:
        name, text = tables.save(id)
        return Response(text, 200, {"Content-Disposition": f'attachment; filename="{name}"'}, "application/json")

    @router.get("/api/matches/{id}/history/{steps}")
    def history(id: str, steps: str) -> Response:
        return Reply(tables.history(id, steps))

    @router.get("/api/matches/{id}/log")
    def log(id: str, before: str | None = None) -> Response:
        return Reply(tables.log(id, before))

    @router.post("/api/matches/{id}/actions")
    def act(id: str, body: Body) -> Response:
        return Reply(tables.act(id, body))

    @router.post("/api/matches/{id}/advance")
    async def advance(id: str, body: Body) -> Response:
        return Reply(await patiently(tables.advance, id, body))

    @router.get("/api/matches/{id}/fixes")
    def fixes(id: str, spot: str = "") -> Response:
        return Reply(tables.fixes(id, spot))

    @router.post("/api/matches/{id}/fixes")
    def fix(id: str, body: Body) -> Response:
        return Reply(tables.fix(id, body))

    @router.post("/api/matches/{id}/undo")
    def undo(id: str, body: Body) -> Response:
        return Reply(tables.undo(id, body))

    @router.post("/api/matches/{id}/redo")
    def redo(id: str, body: Body) -> Response:
        return Reply(tables.redo(id, body))

    return router
