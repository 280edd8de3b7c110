"""A real server while its computer players think."""

import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import emptychair
from emptychair.engine.processes import cores
from emptychair.matches.match import Match
from emptychair.table.thinking import Thinking


def until(test):
    deadline = time.monotonic() + 60
    while not (found := test()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if is_alive(child) and "spawn_main" in " ".join(child.cmdline())]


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
    return table["id"], reply, until(lambda: workers_of(server))[0]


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
        until(lambda: not is_alive(worker))


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_stops_the_server_while_a_player_thinks(server):
    with ThreadPoolExecutor(1) as pool:
        _, reply, _ = start_thinking(server, pool)
        server.process.send_signal(signal.SIGINT)
        assert reply.result().status_code == 503
        assert server.process.wait() == 0


def test_where_python_has_no_processes_a_turn_is_thought_in_the_one_that_there_is(monkeypatch):
    monkeypatch.setitem(sys.modules, "emptychair.table.workers", None)
    here, alone = (Match(emptychair.load("connect4").new_state(), ["club", "you"], 1) for _ in range(2))
    Thinking().advance("", here)
    alone.advance()
    assert (here.state.to_move, here.entries) == (1, alone.entries)


def test_fifty_matches_at_once_share_a_few_workers_and_trivial_players_need_none(server):
    def play(player):
        table = server.post("matches", game="connect4", players=[player, "you"])
        return server.post(f"matches/{table['id']}/advance", step=0)["length"]

    assert play("random") == 1
    assert workers_of(server) == []
    with ThreadPoolExecutor(50) as pool:
        assert list(pool.map(play, ["search:50"] * 50)) == [1] * 50
    assert 1 <= len(workers_of(server)) <= cores() + 2
