"""The server thinks in worker processes."""

import asyncio
from typing import Any

from emptychair.table.thinking import Jobs, Stopped
from emptychair.workers.cores import cores
from emptychair.workers.pool import Pool, TooSlow, WorkerError

# More workers than cores, so that a long search in one match does not hold up a hint in another.
_SPARE_WORKERS = 2
_MOST_WORKERS = 10
# A save from elsewhere may name a search that would take hours over one turn.
_MOST_SECONDS = 300


class Thinker:
    def __init__(self) -> None:
        self._pool = Pool(min(cores() + _SPARE_WORKERS, _MOST_WORKERS), seconds=_MOST_SECONDS, cores_each=cores())

    async def think(self, jobs: Jobs) -> list[Any]:
        try:
            return await asyncio.wrap_future(self._pool.gather(jobs))
        except TooSlow:
            raise Stopped(
                f"The search was given up after {_MOST_SECONDS:g} seconds; this game needs a quicker player."
            ) from None
        except WorkerError as error:
            raise Stopped(f"{error} Try again.") from None
