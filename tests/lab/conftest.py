import subprocess
import sys

import pytest

from tests.lab.players import ROOT, Stall


@pytest.fixture
def stall(tmp_path, home):
    return Stall(tmp_path)


@pytest.fixture
def start():
    """Starts a Python module in a process that ends with the test."""
    started = []

    def start(module, *arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        command = [sys.executable, "-m", module, *map(str, arguments)]
        started.append(subprocess.Popen(command, cwd=ROOT, **(pipes | options)))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()
