"""Requests that wait for thought have threads of their own, so that they never keep an undo or the page waiting."""

from collections.abc import Callable
from typing import Any

from anyio import CapacityLimiter, to_thread

from emptychair.inputs.fields import Json

_THREADS = CapacityLimiter(200)


async def patiently(answer: Callable[..., Json], *arguments: Any) -> Json:
    return await to_thread.run_sync(answer, *arguments, limiter=_THREADS)
