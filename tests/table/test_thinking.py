"""A real server while its computer players think."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

import emptychair
from emptychair.matches.files import save_text
from emptychair.matches.match import Match
from emptychair.table.server import thinker
from emptychair.table.thinking import Stopped
from emptychair.workers.cores import cores
from tests.helpers import awaited, wait_until


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if is_alive(child)]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def start_thinking(server, pool):
    """A person has moved, and a long search is under way in a worker."""
    table = server.post("matches", game="connect4", players=["you", "uct:30s"])
    table = server.post(f"matches/{table['id']}/actions", step=0, action="drop 4")
    reply = pool.submit(server.client.post, f"/api/matches/{table['id']}/advance", json={"step": 1})
    return table["id"], reply, wait_until(lambda: workers_of(server))[0]


def test_undo_and_delete_stop_the_thought_and_no_worker_outlives_the_server(server):
    with ThreadPoolExecutor(1) as pool:
        id, reply, worker = start_thinking(server, pool)
        assert server.post(f"matches/{id}/undo", step=1)["length"] == 0
        assert "has changed meanwhile" in reply.result().json()["detail"]
        assert not is_alive(worker)

        id, reply, worker = start_thinking(server, pool)
        server.client.delete(f"/api/matches/{id}")
        assert reply.result().status_code == 409
        assert not is_alive(worker)

        _, _, worker = start_thinking(server, pool)
        server.process.kill()
        wait_until(lambda: not is_alive(worker))


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_stops_the_server_while_a_player_thinks(server):
    with ThreadPoolExecutor(1) as pool:
        _, reply, _ = start_thinking(server, pool)
        server.process.send_signal(signal.SIGINT)
        assert reply.result().status_code == 503
        assert server.process.wait() == 0


def test_a_turn_played_by_a_worker_is_the_turn_that_the_match_would_play(server):
    here = Match(emptychair.load("tokaido").new_state(), ["search:40", "greedy"], 5)
    here.settle()
    there = server.post("matches", game="tokaido", players=["search:40", "greedy"], seed=5)
    for step in range(12):
        here.advance()
        there = server.post(f"matches/{there['id']}/advance", step=step)
    assert server.client.get(f"/api/matches/{there['id']}/save").json()["log"] == json.loads(save_text(here))["log"]
    assert there["position"] == here.state.position()


def test_a_thought_that_is_given_up_says_why(monkeypatch):
    with pytest.raises(Stopped, match=r"died 2 times.*Try again"):
        awaited(thinker.Thinker().think([partial(os._exit, 1)]))
    monkeypatch.setattr(thinker, "_MOST_SECONDS", 0.1)
    with pytest.raises(Stopped, match=r"given up after 0\.1 seconds; this game needs a quicker player"):
        awaited(thinker.Thinker().think([partial(time.sleep, 600)]))


def test_where_python_has_neither_processes_nor_threads_all_is_done_in_the_one_that_there_is():
    script = """
import subprocess, sys, threading
sys.platform, subprocess.Popen, threading.Thread.start = "emscripten", None, None
import emptychair
from emptychair.matches.match import Match
match = Match(emptychair.load("connect4").new_state(), ["search:0.1s", "you"], 0)
match.advance()
print(match.waiting, len(emptychair.simulate("connect4", "search:5,random", 3, workers=2).rows))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "person 3\n", done.stderr


def test_fifty_matches_at_once_share_a_few_workers_and_trivial_players_need_none(server):
    def play(player):
        table = server.post("matches", game="connect4", players=[player, "you"])
        return server.post(f"matches/{table['id']}/advance", step=0)["length"]

    assert play("random") == 1
    assert workers_of(server) == []
    with ThreadPoolExecutor(50) as pool:
        assert list(pool.map(play, ["search:50"] * 50)) == [1] * 50
    assert 1 <= len(workers_of(server)) <= cores() + 2
