"""Many players, two servers, a large store and a long game. Work is counted here; benchmarks/store.py times it."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from emptychair.inputs.syntax import parse_json
from emptychair.matches.files import open_document
from emptychair.matches.match import Match
from emptychair.matches.store import Store
from emptychair.table.matches import Matches
from tests.safety.long_game import passing_game
from tests.serving import serving


def test_fifty_matches_at_once_with_every_move_raced_on_two_servers(home):
    def play(seed):
        chooser, played = random.Random(seed), []
        id = chooser.choice(servers).post("matches", game="connect4", players=["you", "you"])["id"]
        for step in range(3):
            moves = [f"drop {column}" for column in chooser.sample(range(1, 8), 2)]
            sent = [
                rivals.submit(server.client.post, f"/api/matches/{id}/actions", json={"action": move, "step": step})
                for server, move in zip(servers, moves, strict=True)
            ]
            statuses = [reply.result().status_code for reply in sent]
            assert sorted(statuses) == [200, 409]
            played.append(moves[statuses.index(200)])
        assert [server.client.get(f"/api/matches/{id}/save").json()["steps"] for server in servers] == [played] * 2
        return id

    with (
        serving(home) as one,
        serving(home) as other,
        ThreadPoolExecutor(50) as pool,
        ThreadPoolExecutor(100) as rivals,
    ):
        servers = [one, other]
        assert len(set(pool.map(play, range(50)))) == 50


def test_an_import_never_overwrites_a_match(home):
    with closing(Store(home)) as store:
        matches = Matches(store)
        id = matches.start({"game": "connect4"})["id"]
        _, backup = matches.save(id)
        played = matches.act(id, {"action": "drop 4", "step": 0})
        ids = {id, *(matches.import_save(parse_json(backup))["id"] for _ in range(2))}
        assert len(ids) == 3
        assert matches.view(id) == played


def work(store, job):
    """How many instructions SQLite runs for a job, and how many functions Python calls."""
    counts = [0, 0]

    def count(index):
        counts[index] += 1

    store._database._db.set_progress_handler(lambda: count(0), 1)
    sys.setprofile(lambda *_: count(1))
    try:
        job()
    finally:
        sys.setprofile(None)
        store._database._db.set_progress_handler(None, 1)
    return counts


def test_with_5000_stored_the_first_screen_and_a_move_take_no_more_work(home):
    with closing(Store(home)) as store:
        matches, finished = Matches(store), open_document({"game": "connect4", "steps": ["drop 1", "drop 2"] * 3})
        finished.play(["drop 1"])

        def measure():
            id = matches.start({"game": "connect4"})["id"]
            move = work(store, lambda: matches.act(id, {"action": "drop 4", "step": 0}))
            return [*move, *work(store, lambda: matches.page(None))]

        store.add(*[finished] * 25)
        few = measure()
        store.add(*[finished] * 5000)
        assert all(now <= 1.2 * then for now, then in zip(measure(), few, strict=True))


def test_a_late_move_of_a_long_game_takes_no_more_work_than_it_would_with_a_short_history(home):
    long = passing_game(steps=3000)
    recent = Match(long.state_at(len(long.entries) - 300), long.players, long.seed)
    for entry in long.entries[-300:]:
        recent.replay(entry)
    with closing(Store(home)) as store:
        matches, move = Matches(store), {"action": long.state.actions()[-1], "step": 0}

        def measure(match):
            id = store.add(match)[0].id
            return work(store, lambda: (matches.act(id, move), matches.undo(id, {"step": 1})))

        measure(recent)
        assert all(late <= 1.2 * early for late, early in zip(measure(long), measure(recent), strict=True))
