"""./run, with a uv that only notes what it is asked."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.installing import run

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(os.name != "posix", reason="its stand-ins are shell scripts, and it sends signals")


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Installed, but not compiled."""
    built = shutil.ignore_patterns("*.so", "_build_stamp.txt", "__pycache__")
    shutil.copytree(ROOT / "src/emptychair", tmp_path / "src/emptychair", ignore=built)
    for name in ("run", "setup.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    script(tmp_path / ".venv/bin/python", f'exec "{sys.executable}" "$@"')
    script(tmp_path / ".venv/bin/emptychair", "echo started")
    script(tmp_path / "bin/uv", 'case "$*" in *--reinstall-package*) echo compiling; exit "${BUILD_STATUS:-0}";; esac')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    return tmp_path


def test_run_compiles_once_there_is_a_compiler_and_then_no_more(project):
    def said(**environment):
        return run(sys.executable, project / "run", env=os.environ | environment).stdout.split()

    package = project / "src/emptychair"
    build = runpy.run_path(str(package / "_build.py"))
    assert said(CC="no-such-compiler") == ["started"]
    assert said() == ["compiling", "started"]
    (package / build["STAMP_FILE"]).write_text("of other sources")
    assert said(BUILD_STATUS="1") == ["compiling", "started"]
    (package / build["STAMP_FILE"]).write_text(build["stamp"](package))
    assert said() == ["started"]


def test_as_on_windows_ctrl_c_is_left_to_the_command():
    """`subprocess.call` alone would give the command a quarter of a second, and then kill it."""
    child = """
import sys, time
try:
    print("ready", flush=True)
    for _ in range(1200):
        time.sleep(0.05)
except KeyboardInterrupt:
    time.sleep(0.6)
    print("saved")
    sys.exit(130)
"""
    parent = f"import sys, tools.bootstrap as b; sys.exit(b.wait_for([sys.executable, '-c', {child!r}]))"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", parent], cwd=ROOT, start_new_session=True, **pipes) as process:
        assert process.stdout.readline() == "ready\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (*process.communicate(timeout=120), process.returncode) == ("saved\n", "", 130)
