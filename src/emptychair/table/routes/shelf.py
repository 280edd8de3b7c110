"""The routes that need no match."""

from fastapi import APIRouter, Response

from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.components import template
from emptychair.matches.store import Store
from emptychair.table import screens, shelf
from emptychair.table.corrections import Corrections
from emptychair.table.request import request
from emptychair.table.routes.body import Body, Upload
from emptychair.table.routes.reply import Reply


def _toml_file(name: str, text: str) -> Response:
    return Response(text, 200, {"Content-Disposition": f'attachment; filename="{name}.toml"'}, "application/toml")


def routes(store: Store) -> APIRouter:
    router, corrections = APIRouter(), Corrections(store.path.parent)

    @router.get("/api/games")
    def games() -> Response:
        return Reply(shelf.list_games())

    @router.get("/api/games/{name}/cover")
    def cover(name: str) -> Response:
        return Response(shelf.cover(name), media_type="image/svg+xml")

    @router.get("/api/games/{name}/rules")
    def rules(name: str) -> Response:
        return Reply(shelf.rules(name))

    @router.post("/api/previews")
    def preview(body: Body) -> Response:
        return Reply(shelf.preview(corrections.game_for(request(body))[0]))

    @router.post("/api/games/{name}/helpers/{helper}")
    def helper(name: str, helper: str, body: Body) -> Response:
        return Reply(screens.helper(corrections.copy_of(name), helper, body))

    @router.post("/api/games/{name}/survey/{step}")
    def survey_step(name: str, step: str, body: Body) -> Response:
        return Reply(screens.survey_step(corrections.copy_of(name), step, body))

    @router.get("/api/games/{name}/components.toml")
    def components(name: str) -> Response:
        kind = ruleset_class(name)
        return _toml_file(kind.name, template(kind))

    @router.get("/api/games/{name}/corrections.toml")
    def download_corrections(name: str) -> Response:
        copy = corrections.copy_of(name)
        return _toml_file(f"{copy.kind.name}-corrections", copy.toml())

    @router.get("/api/games/{name}/corrections")
    def show_corrections(name: str) -> Response:
        return Reply(corrections.show(name))

    @router.put("/api/games/{name}/corrections")
    def load_corrections(name: str, content: Upload, file: str = "The file") -> Response:
        return Reply(corrections.load(name, file, content))

    @router.patch("/api/games/{name}/corrections")
    def change_corrections(name: str, body: Body) -> Response:
        return Reply(corrections.change(name, body))

    @router.delete("/api/games/{name}/corrections")
    def forget_corrections(name: str) -> Response:
        return Reply(corrections.forget(name))

    return router
