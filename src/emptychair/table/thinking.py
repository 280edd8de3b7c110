"""Thought, which is awaited so that the page stays alive, and which a change to its match stops."""

import asyncio
from collections.abc import Awaitable, Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from emptychair.matches.match import OutOfTurn

Answer = TypeVar("Answer")


class Stopped(Exception):
    """A thought was given up. The message is a sentence for the player."""


Jobs = Sequence[Callable[[], Any]]
"""Each can be pickled, with its states as positions, and so can its answer."""
Think = Callable[[Jobs], Awaitable[list[Any]]]
"""Does jobs somewhere, and returns their answers in order. It stops them if it is cancelled.

It raises what a job raises, or `Stopped` with a sentence for the player if it gives up.
"""


@dataclass(frozen=True)
class Thought:
    id: str
    """Of the stored match that it is about."""
    jobs: Jobs


Thoughtful = Generator[Thought, list[Any], Answer]
"""Work that pauses at each thought, and is sent the answers. If a thought fails, it is not resumed."""


class Thinking:
    def __init__(self, think: Think) -> None:
        self._think = think
        self._under_way: dict[asyncio.Future[list[Any]], str] = {}
        self._is_stopping = False

    async def answers(self, thought: Thought) -> list[Any]:
        if not self._is_stopping:
            task = asyncio.ensure_future(self._think(thought.jobs))
            self._under_way[task] = thought.id
            try:
                await asyncio.wait([task])
                if not task.cancelled():
                    return task.result()
            finally:
                del self._under_way[task]
                task.cancel()
        if self._is_stopping:
            raise Stopped("Empty Chair is stopping, so that was not finished; start it again to go on.")
        raise OutOfTurn("The match has changed meanwhile, so that was not finished; look at the table again.")

    def cancel(self, id: str) -> None:
        """Stops all thought about a match, which has changed or gone. Any thread may call it."""
        for task, about in self._under_way.copy().items():
            if about == id.strip().lower():
                task.get_loop().call_soon_threadsafe(task.cancel)

    def stop(self) -> None:
        self._is_stopping = True
        for task in self._under_way:
            task.cancel()
