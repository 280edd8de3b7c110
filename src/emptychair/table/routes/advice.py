"""The routes of hints, reviews and a person's record."""

from fastapi import APIRouter, Response

from emptychair.matches.store import Store
from emptychair.table.advice import Advice
from emptychair.table.routes.body import Body
from emptychair.table.routes.reply import Reply
from emptychair.table.routes.waiting import patiently
from emptychair.table.thinking import Thinking


def routes(store: Store, thinking: Thinking) -> APIRouter:
    router, advice = APIRouter(), Advice(store, thinking)

    @router.post("/api/matches/{id}/hint")
    async def hint(id: str, body: Body) -> Response:
        return Reply(await patiently(advice.hint, id, body))

    @router.post("/api/matches/{id}/review")
    async def review(id: str, body: Body) -> Response:
        return Reply(await patiently(advice.review, id, body))

    @router.post("/api/matches/{id}/retry")
    def retry(id: str, body: Body) -> Response:
        return Reply(advice.retry(id, body))

    @router.get("/api/matches/{id}/record")
    def record(id: str) -> Response:
        return Reply(advice.record(id))

    return router
