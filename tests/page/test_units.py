"""The parts of the page that have no DOM, under Node's own test runner."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.browser
@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.mjs")), ids=lambda path: path.name)
def test_under_node(path):
    node = shutil.which("node")
    assert node, "These tests need Node 20.10 or later on PATH."
    command = [node, "--experimental-detect-module", "--test", "--test-reporter=tap", path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"^# pass [1-9]", run.stdout, re.MULTILINE)
