"""Whether the table slows down as the store fills and as a game goes on. Each pair is timed in turns, over HTTP.

uv run python -m benchmarks.store

Its figures are in docs/measurements.md.
"""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import emptychair
from emptychair.matches.match import Match
from emptychair.matches.store import Store
from tests.safety.long_game import passing_game
from tests.serving import Running, serving

REPEATS = 100
Job = Callable[[], float]


def finished_match() -> Match:
    match = Match(emptychair.load("imhotep", solo=True).new_state(), ["random"], seed=1)
    while match.waiting:
        match.advance()
    return match


@contextmanager
def table_with(*matches: Match) -> Iterator[tuple[Running, list[str]]]:
    with tempfile.TemporaryDirectory() as home:
        with closing(Store(Path(home))) as store:
            ids = [stored.id for stored in store.add(*matches)]
        with serving(home) as server:
            yield server, ids


def first_screen(server: Running) -> Job:
    def job() -> float:
        began = time.perf_counter()
        for path in ("/api/games", "/api/matches"):
            server.client.get(path).raise_for_status()
        return time.perf_counter() - began

    return job


def move(server: Running, id: str) -> Job:
    """A person's move, which is taken back untimed."""

    def job() -> float:
        table = server.table(id)
        began = time.perf_counter()
        table = server.post(f"matches/{id}/actions", step=table["step"], action=table["actions"][0]["name"])
        took = time.perf_counter() - began
        server.post(f"matches/{id}/undo", step=table["step"])
        return took

    return job


def compare(label: str, small: Job, large: Job) -> None:
    times = zip(*((small(), large()) for _ in range(REPEATS)), strict=True)
    before, after = (1000 * statistics.median(each) for each in times)
    print(f"| {label} | {before:.1f} | {after:.1f} | {after / before:.2f} |")


def main() -> None:
    print(f"| Median of {REPEATS} | First, ms | Second, ms | Ratio |\n|---|--:|--:|--:|")
    finished = finished_match()
    with table_with(*[finished] * 4) as (few, _), table_with(*[finished] * 4999) as (many, _):
        moves = [move(server, server.post("matches", game="imhotep", seed=1)["id"]) for server in (few, many)]
        compare("The first screen, with 5 and with 5,000 stored", first_screen(few), first_screen(many))
        compare("A move, with 5 and with 5,000 stored", *moves)
    with table_with(*map(passing_game, (50, 500, 5000))) as (server, ids):
        early, late, very_late = (move(server, id) for id in ids)
        compare("A move in New Dawn, after 50 and after 500 steps", early, late)
        compare("A move in New Dawn, after 50 and after 5,000 steps", early, very_late)


if __name__ == "__main__":
    main()
