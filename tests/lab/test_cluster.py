"""A real Dask scheduler and its workers, on loopback."""

import json
import os
import re
import socket
import subprocess

import pytest

from emptychair import BatchError, InputError, simulate, tournament, tune
from emptychair.lab import cluster
from tests.helpers import wait_until
from tests.lab.players import ROOT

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


def keeps_to_loopback(command):
    return "--host 127.0.0.1" in command and "--dashboard-address 127.0.0.1:0" in command


def advised(message):
    """The one command that an error advises, which must keep to loopback and say why."""
    [command] = re.findall(r"`(dask .*?)`", message)
    assert keeps_to_loopback(command)
    assert "runs any code" in message
    return command.split()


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


def test_a_cluster_from_before_its_first_worker_to_its_death(stall, start, scheduler, environment, monkeypatch):
    """One test, since Dask's processes are slow to start."""
    process, address = scheduler
    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0)
    with pytest.raises(BatchError, match="has had no worker") as refusal:
        simulate("connect4", "random,random", scheduler=address)

    worker = (*advised(str(refusal.value)), "--no-nanny")
    workers = {each.pid: each for each in (start(*worker, env=environment, **_QUIET) for _ in range(2))}
    batch = start("emptychair", *stall.arguments, "--scheduler", address, env=environment)
    workers[stall.process_id()].kill()
    _, errors = batch.communicate(timeout=120)
    assert batch.returncode == 0, errors
    assert stall.csv.read_bytes() == stall.whole
    here, there = (
        tournament("connect4", "random,greedy,uct:5", 6, **how) for how in ({"workers": 1}, {"scheduler": address})
    )
    assert there.rows == here.rows
    here, there = (
        tune("tokaido", "random", "level", games=10, **how).summary for how in ({"workers": 1}, {"scheduler": address})
    )
    assert (there["candidates"], there["win_rate"]) == (here["candidates"], here["win_rate"])

    stall.file.unlink()
    stall.csv.unlink()
    batch = start("emptychair", *stall.arguments, "--scheduler", address, env=environment)
    stall.process_id()
    wait_until(lambda: stall.csv.exists() and stall.csv.stat().st_size)
    process.kill()
    _, errors = batch.communicate(timeout=120)
    assert batch.returncode == 1
    assert re.search(r"is lost\. \d+ of the 60 games are finished .* --resume", errors)
    assert "Traceback" not in errors
    assert stall.whole.startswith(stall.csv.read_bytes())


@pytest.mark.parametrize("is_open", [False, True])
def test_a_closed_or_silent_port_is_an_error_that_loses_nothing(is_open, tmp_path):
    (tmp_path / "a.csv").write_text("earlier")
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if is_open:
            port.listen()
        address = f"127.0.0.1:{port.getsockname()[1]}"
        with pytest.raises(InputError, match=f"No Dask scheduler answers at {address}") as refusal:
            simulate("connect4", "random,random", scheduler=address, csv=tmp_path / "a.csv", force=True)
    assert (tmp_path / "a.csv").read_text() == "earlier"
    assert advised(str(refusal.value))[:4] == ["dask", "scheduler", "--port", address.partition(":")[2]]


def test_every_dask_command_in_the_manual_keeps_to_loopback():
    pages = [path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]]
    commands = re.findall(r"\bdask (?:scheduler|worker)[^`\n]*", "\n".join(pages))
    assert commands
    assert [command for command in commands if not keeps_to_loopback(command)] == []
