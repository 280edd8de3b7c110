"""Worker processes, and the thinking that the table does in them."""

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
from emptychair.matches.match import Match
from emptychair.players.search import Stopped
from emptychair.table.thinking import Thinking
from emptychair.table.workers import Workers


@pytest.fixture(scope="module")
def workers():
    workers = Workers(2)
    yield workers
    workers.close()


def test_answers_come_in_order_from_a_bounded_number_of_other_processes(workers):
    assert workers.run([partial(pow, 2, power) for power in range(9)]) == [2**power for power in range(9)]
    with ThreadPoolExecutor(12) as pool:
        found = {pid for pids in pool.map(workers.run, [[os.getpid] * 2] * 12) for pid in pids}
    assert 1 <= len(found) <= 2
    assert os.getpid() not in found


def test_an_error_in_a_job_comes_back_as_it_was(workers):
    with pytest.raises(emptychair.InputError, match="There is no game"):
        workers.run([partial(emptychair.load, "chess")])


def test_a_check_that_fails_ends_the_process(workers):
    [pid] = workers.run([os.getpid])
    checks = iter(range(3))
    with pytest.raises(StopIteration):
        workers.run([partial(time.sleep, 600)], lambda: next(checks))
    assert not psutil.pid_exists(pid)


def test_a_job_that_takes_too_long_is_given_up():
    with pytest.raises(Stopped, match=r"given up after 0\.1 seconds"):
        Workers(1, seconds=0.1).run([partial(time.sleep, 600)])


def test_a_dead_worker_is_replaced_but_a_deadly_job_is_given_up(workers):
    [pid] = workers.run([os.getpid])
    os.kill(pid, signal.SIGTERM)
    assert workers.run([partial(abs, -3)]) == [3]
    with pytest.raises(Stopped, match="died twice"):
        workers.run([partial(os._exit, 1)])


def test_a_turn_played_by_a_worker_is_the_turn_that_the_match_would_play():
    here, there = (Match(emptychair.load("tokaido").new_state(), ["search:40", "greedy"], 5) for _ in range(2))
    thinking = Thinking()
    for _ in range(12):
        here.advance()
        thinking.advance("id", there)
    assert there.entries == here.entries
    assert there.state.position() == here.state.position()


def test_the_table_thinks_where_python_has_no_processes():
    script = """
import sys
sys.modules["_multiprocessing"] = None
import emptychair
from emptychair.matches.match import Match
from emptychair.table.thinking import Thinking
match = Match(emptychair.load("connect4").new_state(), ["search:0.01s", "you"], 0)
Thinking().advance("id", match)
print(match.waiting, "emptychair.table.workers" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "person False\n", done.stderr
