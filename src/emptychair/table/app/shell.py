"""The dispatcher in the app's worker. Each stretch of work between thoughts is one turn at the browser's storage."""

import asyncio
import os
import pickle
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from pyodide.ffi import to_js

from emptychair.inputs.errors import StorageError
from emptychair.matches.store import Store
from emptychair.table.app.thinker import Buffer
from emptychair.table.dispatcher import Dispatcher, _resume
from emptychair.table.reply import Reply, refusal
from emptychair.table.thinking import Jobs, Stopped, Thought, Thoughtful

Answer = TypeVar("Answer")

# A save from elsewhere may name a search that would take hours over one turn.
_MOST_SECONDS = 300
_OWN_FAULT = "Empty Chair met a fault of its own, so nothing was changed. The browser’s console has the details."


class Folder(Protocol):
    """js/workers/folder.js"""

    mark: str

    def turn(self, work: Callable[[bool], None]) -> Awaitable[str]: ...


class UnderWay(Protocol):
    answers: Awaitable[Buffer | None]

    def stop(self) -> None: ...


class Thinking(Protocol):
    """js/workers/table.js"""

    def start(self, jobs: object) -> UnderWay: ...


class Shell(Dispatcher):
    def __init__(self, home: str, folder: Folder, thinking: Thinking) -> None:
        # Pyodide has one user, and only one way of asking for it.
        vars(os).setdefault("geteuid", vars(os)["getuid"])
        self._folder, self._thinker, self._store = folder, thinking, Store(Path(home))
        super().__init__(self._store, self._think)

    async def open(self) -> None:
        """Reads the stored matches. If that fails, each request tries again, and says why."""
        with suppress(StorageError):
            await self._in_turn(lambda: None)

    async def answer(self, method: str, path: str, query: str, content: Buffer) -> dict[str, object]:
        """`mark` names the stored folder as it was before the request, so the reply is at least as new."""
        mark = self._folder.mark
        reply = await self.dispatch(method, path, query, content.to_bytes())
        reply = refusal(500, _OWN_FAULT) if reply.status == 500 else reply
        return {"status": reply.status, "headers": reply.headers, "content": reply.content, "mark": mark}

    async def _go_on(self, work: Thoughtful[Reply], answers: list[Any] | None) -> Thought | Reply:
        return await self._in_turn(lambda: _resume(work, answers))

    async def _in_turn(self, work: Callable[[], Answer]) -> Answer:
        """What the work gives counts only once the browser has stored what it wrote."""
        outcome: Future[Answer] = Future()

        def in_turn(afresh: bool) -> None:
            try:
                if afresh:
                    self._store.reopen()
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        if fault := await self._folder.turn(in_turn):
            raise StorageError(fault, fault)
        return outcome.result()

    async def _think(self, jobs: Jobs) -> list[Any]:
        under_way = self._thinker.start(to_js(pickle.dumps(jobs)))
        try:
            pickled = await asyncio.wait_for(asyncio.shield(under_way.answers), _MOST_SECONDS)
        except TimeoutError:
            raise Stopped(
                f"The search was given up after {_MOST_SECONDS} seconds; this game needs a quicker player."
            ) from None
        finally:
            under_way.stop()
        if pickled is None:
            raise Stopped("The search broke off; this device may be short of memory. Try again.")
        answers: list[Any] | Exception = pickle.loads(pickled.to_bytes())
        if isinstance(answers, Exception):
            raise answers
        return answers
