"""What the manual promises of work in other processes."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial

import psutil
import pytest

import emptychair
from emptychair.workers.cores import cores
from emptychair.workers.pool import Pool, TooSlow, WorkerError, result_of
from tests.helpers import awaited, wait_until

posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")


@pytest.fixture(scope="module")
def pool():
    with closing(Pool(2)) as pool:
        yield pool


def stall(path):
    """A job that hangs the first time that it is done, after writing down its process."""
    script = """
import os, time
if not path.exists():
    path.with_suffix(".part").write_text(str(os.getpid()))
    path.with_suffix(".part").rename(path)
    time.sleep(600)
"""
    return partial(exec, script, {"path": path})


def stalled(path):
    wait_until(path.exists)
    return psutil.Process(int(path.read_text()))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_answers_come_in_order_from_a_bounded_number_of_other_processes(pool):
    assert pool.run([partial(pow, 2, power) for power in range(9)]) == [2**power for power in range(9)]
    assert pool.run([]) == []
    with ThreadPoolExecutor(12) as threads:
        found = {pid for pids in threads.map(pool.run, [[os.getpid] * 2] * 12) for pid in pids}
    assert 1 <= len(found) <= 2
    assert os.getpid() not in found


def test_a_pool_of_any_size_starts_only_the_workers_that_it_needs():
    """On Windows, the standard library's pool takes 61 at most."""
    with closing(Pool(256)) as pool:
        assert len({pool.submit(os.getpid).result() for _ in range(20)}) == 1


def test_workers_share_the_cores_unless_told_otherwise(monkeypatch):
    monkeypatch.setattr("emptychair.workers.cores._share", 7)
    with closing(Pool(2)) as sharing, closing(Pool(2, cores_each=5)) as greedy:
        assert (sharing.submit(cores).result(), greedy.submit(cores).result()) == (3, 5)


def test_an_error_comes_back_as_it_was_and_so_does_what_cannot_be_sent(pool):
    with pytest.raises(emptychair.InputError, match="There is no game"):
        pool.run([os.getpid, partial(emptychair.load, "chess")])
    for job in (threading.Lock, partial(id, threading.Lock())):
        with pytest.raises(TypeError, match="cannot pickle"):
            pool.run([job])


def test_what_a_job_prints_or_reads_does_not_mix_with_the_answers(capfd, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('starting', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Pool(1)) as pool:
        assert pool.run([partial(print, "one"), partial(os.write, 1, b"two"), partial(os.read, 0, 9)]) == [None, 3, b""]
    assert capfd.readouterr() == ("", "one\ntwo")


def test_cancelling_kills_that_jobs_worker_and_no_other(pool, tmp_path):
    one, other = (pool.submit(stall(tmp_path / name)) for name in "ab")
    never = pool.submit(stall(tmp_path / "c"))
    workers = [stalled(tmp_path / name) for name in "ab"]
    assert never.cancel()
    assert one.cancel()
    assert [has_ended(worker) for worker in workers] == [True, False]
    assert wait([one, other], timeout=0).done == {one}
    assert pool.submit(abs, -3).result() == 3
    assert other.cancel()
    assert not (tmp_path / "c").exists()


def test_a_failed_check_or_a_cancelled_coroutine_kills_the_worker(pool, tmp_path):
    with pytest.raises(ZeroDivisionError):
        result_of(pool.gather([stall(tmp_path / "a")]), lambda: 1 / (not (tmp_path / "a").exists()))
    assert not psutil.pid_exists(int((tmp_path / "a").read_text()))

    async def give_up():
        thought = asyncio.wrap_future(pool.gather([stall(tmp_path / "b")]))
        worker = stalled(tmp_path / "b")
        thought.cancel()
        await asyncio.wait([thought])
        return worker

    assert has_ended(awaited(give_up()))


def test_many_jobs_of_one_caller_leave_the_spare_workers_to_others(monkeypatch):
    monkeypatch.setattr("emptychair.workers.cores._share", 1)
    with closing(Pool(2)) as pool:
        many = pool.gather([partial(time.sleep, 600)] * 5)
        assert pool.submit(abs, -3).result(timeout=120) == 3
    assert many.cancelled()


def test_closing_ends_every_worker_and_job(tmp_path):
    with closing(Pool(2)) as pool:
        long = pool.submit(stall(tmp_path / "a"))
        workers = [stalled(tmp_path / "a"), psutil.Process(pool.submit(os.getpid).result())]
    assert all(map(has_ended, workers))
    assert long.cancelled()
    assert pool.submit(os.getpid).cancelled()


def test_a_job_that_takes_too_long_is_given_up_and_frees_its_place():
    with closing(Pool(1, seconds=0.1)) as pool:
        for _ in range(2):
            with pytest.raises(TooSlow, match=r"given up after 0\.1 seconds"):
                pool.run([partial(time.sleep, 600)])


def test_a_dead_workers_job_is_done_again_but_a_deadly_job_is_given_up(pool, tmp_path):
    psutil.Process(pool.submit(os.getpid).result()).kill()
    assert pool.run([partial(abs, -3)]) == [3]
    again = pool.submit(stall(tmp_path / "a"))
    stalled(tmp_path / "a").kill()
    assert again.result() is None
    with pytest.raises(WorkerError, match="died 2 times"):
        pool.run([partial(sys.exit, 1)])


@pytest.mark.parametrize("lacking", ["process", "thread"])
def test_a_worker_that_cannot_start_is_an_error_that_passes(lacking, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    with closing(Pool(1)) as pool:
        with monkeypatch.context() as patch:
            if lacking == "process":
                patch.setattr(sys, "executable", "/no/such/python")
            else:
                patch.setattr(threading.Thread, "start", refuse)
            with pytest.raises(WorkerError, match="No worker process could be started"):
                pool.run([os.getpid])
        assert pool.run([partial(abs, -3)]) == [3]


UNGUARDED = """
import sys, time
from emptychair.workers.pool import Pool
pool = Pool(2)
pool.submit(time.sleep, 600)
if sys.argv[1] != "ctrl-c":
    pool.submit(abs, 0).result()
print("once", flush=True)
try:
    sys.stdin.read()
except KeyboardInterrupt:
    print(pool.submit(abs, -3).result())
"""


@pytest.mark.parametrize("end", ["exit", "kill", pytest.param("ctrl-c", marks=posix)])
def test_a_script_with_no_guard_runs_once_and_no_worker_outlives_it(end, tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with psutil.Popen([sys.executable, "script.py", end], cwd=tmp_path, start_new_session=True, **pipes) as script:
        assert script.stdout.readline().strip() == b"once"
        wait_until(script.children)
        workers = script.children()
        if end == "kill":
            script.kill()
        elif end == "ctrl-c":
            # The worker is still starting, and so has not yet learnt to ignore it.
            os.killpg(script.pid, signal.SIGINT)
            assert script.stdout.readline() == b"3\n"
        assert script.communicate(timeout=120) == (b"", b"")
    wait_until(lambda: all(map(has_ended, workers)))
