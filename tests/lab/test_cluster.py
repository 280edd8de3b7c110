"""A real Dask scheduler and its workers, on loopback."""

import json
import os
import socket
import subprocess

import pytest

from emptychair import BatchError, InputError, simulate
from emptychair.lab import cluster
from tests.lab.players import ROOT, wait_until

# Python runs this first in every process of these tests. It stops and notes any connection that leaves loopback.
_ONLY_LOOPBACK = """
import sys

def check(event, details):
    if event in ("socket.connect", "socket.sendto") and isinstance(details[1], tuple) and details[1][0] != "127.0.0.1":
        with open({log!r}, "a") as log:
            print(details[1], file=log)
        raise PermissionError(details[1])

sys.addaudithook(check)
"""
_LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@pytest.fixture
def environment(tmp_path, stall):
    (tmp_path / "sitecustomize.py").write_text(_ONLY_LOOPBACK.format(log=str(tmp_path / "outward.txt")))
    paths = {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, ROOT])), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
    yield stall.environment | paths
    assert not (tmp_path / "outward.txt").exists()


@pytest.fixture
def scheduler(tmp_path, start, environment):
    file = tmp_path / "scheduler.json"
    process = start("dask", "scheduler", *_LOCAL, "--port", 0, "--scheduler-file", file, env=environment, **_QUIET)
    wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
    return process, json.loads(file.read_text())["address"]


@pytest.fixture
def start_worker(start, scheduler, environment):
    return lambda: start(
        "dask", "worker", scheduler[1], *_LOCAL, "--no-nanny", "--nthreads", 1, env=environment, **_QUIET
    )


def test_the_csv_is_the_same_though_a_worker_is_killed(stall, start, scheduler, start_worker, environment):
    workers = {worker.pid: worker for worker in (start_worker(), start_worker())}
    batch = start("emptychair", *stall.arguments, "--scheduler", scheduler[1], env=environment)
    workers[stall.process_id()].kill()
    _, errors = batch.communicate(timeout=120)
    assert batch.returncode == 0, errors
    assert stall.csv.read_bytes() == stall.whole


def test_a_scheduler_that_has_no_workers_or_dies_stops_the_batch(
    stall, start, scheduler, start_worker, environment, monkeypatch
):
    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0)
    with pytest.raises(BatchError, match="has had no worker"):
        simulate("connect4", "random,random", scheduler=scheduler[1])
    start_worker()
    batch = start("emptychair", *stall.arguments, "--scheduler", scheduler[1], env=environment)
    stall.process_id()
    wait_until(lambda: stall.csv.exists() and stall.csv.stat().st_size)
    scheduler[0].kill()
    _, errors = batch.communicate(timeout=120)
    assert (batch.returncode, "is lost" in errors, "--resume" in errors, "Traceback" in errors) == (
        1,
        True,
        True,
        False,
    )
    assert stall.whole.startswith(stall.csv.read_bytes())


def test_an_unreachable_scheduler_is_an_error_that_loses_nothing(tmp_path):
    (tmp_path / "a.csv").write_text("earlier")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(InputError, match=f"No Dask scheduler answers at {address}"):
            simulate("connect4", "random,random", scheduler=address, csv=tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "earlier"
