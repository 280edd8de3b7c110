"""From a request to its reply, with no HTTP, threads or processes of its own."""

import asyncio
from collections.abc import Generator
from concurrent.futures import Executor
from contextlib import nullcontext
from typing import Any
from urllib.parse import parse_qsl

from emptychair.matches.store import Store
from emptychair.table.reply import Reply, failure, json_reply, no_route
from emptychair.table.request import reading_body
from emptychair.table.routes import routes
from emptychair.table.thinking import Think, Thinking, Thought, Thoughtful


def _resume(work: Thoughtful[Reply], answers: Any) -> Thought | Reply:
    try:
        return work.send(answers)
    except StopIteration as end:
        reply: Reply = end.value
        return reply


class Dispatcher:
    def __init__(self, store: Store, think: Think, threads: Executor | None = None) -> None:
        """With `threads`, all work between thoughts is done on them, so that a wait for the disk holds up no other."""
        self._thinking, self._threads = Thinking(think), threads
        self.routes = routes(store, self._thinking.cancel)

    async def dispatch(self, method: str, path: str, query: str = "", content: bytes = b"") -> Reply:
        """The path is decoded, and the query is as in an address, without its `?`. Every error becomes a reply."""
        work = self._work(method, path, query, content)
        try:
            outcome = await self._go_on(work, None)
            while isinstance(outcome, Thought):
                outcome = await self._go_on(work, await self._thinking.answers(outcome))
        except Exception as error:
            return failure(error)
        return outcome

    def stop(self) -> None:
        """Ends every thought, and refuses more."""
        self._thinking.stop()

    async def _go_on(self, work: Thoughtful[Reply], answers: list[Any] | None) -> Thought | Reply:
        if not self._threads:
            return _resume(work, answers)
        return await asyncio.get_running_loop().run_in_executor(self._threads, _resume, work, answers)

    def _work(self, method: str, path: str, query: str, content: bytes) -> Thoughtful[Reply]:
        for route in self.routes:
            if found := route.pattern.fullmatch(f"{method} {path}"):
                break
        else:
            return no_route(method, path)
        with reading_body(content) if "body" in route.wants else nullcontext() as body:
            given = dict(parse_qsl(query, keep_blank_values=True)) | {"body": body, "content": content}
            answer = route.answer(*found.groups(), **{key: given[key] for key in route.wants if key in given})
            if isinstance(answer, Generator):
                answer = yield from answer
        return answer if isinstance(answer, Reply) else json_reply(answer)
