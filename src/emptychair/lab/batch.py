"""Batches of seeded games. A game depends only on the batch and its index, so any worker gives the same row."""

import functools
import json
import multiprocessing
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from emptychair.engine.catalogue import game_of
from emptychair.engine.errors import IllegalAction
from emptychair.engine.game import Game, ruleset_of
from emptychair.engine.generator import derive
from emptychair.engine.processes import follow_the_parent
from emptychair.players.chooser import RandomChooser
from emptychair.players.game_loop import play_game
from emptychair.players.roster import chooser_for

AUTOMA = "automa"
# Games are handed out in runs that take about this long, so that progress is smooth and the overhead small.
_SECONDS_IN_A_RUN = 0.2
# A batch is shared among workers only once it has taken this long, since starting them takes about as much.
_SECONDS_ALONE = 0.1


class Row(NamedTuple):
    """One game. `seating` holds, for each seat, an index into the batch's `names`."""

    number: int
    seed: int
    steps: int
    rounds: int
    capped: bool
    seating: Sequence[int]
    scores: Sequence[int]
    winners: Sequence[int]


@dataclass(frozen=True)
class Batch:
    header: str
    """The game's name, options and data, as JSON."""
    players: tuple[str, ...]
    """A proper name for each seat that is not an automa's."""
    games: int
    seed: int

    @property
    def game(self) -> Game:
        return _game(self.header)

    @property
    def names(self) -> list[str]:
        """The players, then the automas."""
        return [*self.players, *[AUTOMA] * len(self.game.automa_seats)]


def plan_batch(game: Game, players: Sequence[str], games: int, seed: int) -> Batch:
    return Batch(
        json.dumps({"game": game.name, "options": game.options, "data": game.data}), tuple(players), games, seed
    )


@functools.lru_cache(maxsize=8)
def _game(header: str) -> Game:
    return game_of(json.loads(header))


def _seatings(batch: Batch) -> list[list[int]]:
    """The players take turns at the seats that are theirs; automas stay where they are."""
    count, seatings = len(batch.players), []
    for shift in range(max(count, 1)):
        players = iter((place - shift) % count for place in range(count))
        automas = iter(range(count, batch.game.seats))
        seatings.append([next(automas if seat.automa else players) for seat in ruleset_of(batch.game).seats])
    return seatings


def play_run(batch: Batch, start: int, stop: int) -> list[Row]:
    game, seatings, rows = batch.game, _seatings(batch), []
    opening, seats = ruleset_of(game).new_core(), range(game.seats)
    # An automa has one legal action, so any chooser plays it.
    automas = [RandomChooser()] * len(game.automa_seats)
    for number in range(start, stop):
        seed, seating, core = derive(batch.seed, 0, number), seatings[number % len(seatings)], opening.clone()
        choosers = [chooser_for(name, game, seed) for name in batch.players] + automas
        try:
            steps = play_game(core, [choosers[index] for index in seating], seed)
        except IllegalAction as error:
            raise IllegalAction(f"In game {number}, whose seed is {seed}: {error}") from None
        scores, winners = [core.score(seat) for seat in seats], [seat for seat in seats if core.is_winner(seat)]
        rows.append(Row(number, seed, steps, core.round, core.capped, seating, scores, winners))
    return rows


def play_batch(batch: Batch, workers: int) -> Generator[list[Row]]:
    """The batch's rows in order, a run at a time. Only a few runs are ever in memory."""
    began, done, size = perf_counter(), 0, 1
    while done < batch.games and (workers == 1 or perf_counter() - began < _SECONDS_ALONE):
        rows = play_run(batch, done, min(done + size, batch.games))
        done += len(rows)
        size = max(1, min(2 * size, int(_SECONDS_IN_A_RUN * done / (perf_counter() - began))))
        yield rows
    if done == batch.games:
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), follow_the_parent)
    try:
        running: deque[Future[list[Row]]] = deque()
        for start in range(done, batch.games, size):
            running.append(pool.submit(play_run, batch, start, min(start + size, batch.games)))
            if len(running) > 4 * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
