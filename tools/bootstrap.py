"""Installs the project into .venv, for ./run and ./check. It needs nothing but Python."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
_OWN_UV = ROOT / ".tools"
_SCRIPTS = "Scripts" if os.name == "nt" else "bin"
_REBUILD = ("--reinstall-package", "emptychair")


def say(message):
    print(message, file=sys.stderr, flush=True)


def in_venv(program, venv=VENV):
    return str(venv / _SCRIPTS / program)


def _own_uv():
    return shutil.which("uv", path=os.pathsep.join(str(_OWN_UV / folder) for folder in ("bin", "Scripts")))


def _fetch_uv():
    """Installs uv into .tools, with Python's own pip or else with that of a new environment."""
    say("Fetching uv, which installs the rest…")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    ways = (
        [[sys.executable, *install, "--target", str(_OWN_UV)]],
        [[sys.executable, "-m", "venv", str(_OWN_UV)], [str(_OWN_UV / _SCRIPTS / "python"), *install]],
    )
    faults = []
    for commands in ways:
        for command in commands:
            done = subprocess.run(command, capture_output=True, text=True)
            if done.returncode:
                faults.append((done.stderr or done.stdout).strip()[-400:])
                break
        if _own_uv():
            return _own_uv()
    say("\n".join(faults))
    sys.exit(
        "uv could not be fetched. Check the connection, and that Python has pip (on Debian or Ubuntu: "
        "sudo apt install python3-pip), or install uv yourself: https://docs.astral.sh/uv/"
    )


def find_uv():
    return shutil.which("uv") or _own_uv() or _fetch_uv()


def _sync(*flags):
    """Whether uv brought .venv up to date. It says nothing unless that takes a while or fails."""
    command = [find_uv(), "sync", "--frozen", "--inexact", "--quiet", *flags]
    waiting = threading.Timer(2, say, ["Installing Empty Chair and compiling its rules; this takes a minute or so…"])
    waiting.start()
    environment = {key: value for key, value in os.environ.items() if key not in ("VIRTUAL_ENV", "EMPTYCHAIR_PURE")}
    try:
        return not subprocess.call(command, cwd=ROOT, env=dict(environment, UV_PROJECT_ENVIRONMENT=str(VENV)))
    finally:
        waiting.cancel()


def _could_now_compile():
    """uv builds again only when a source changes, and knows nothing of a compiler that has come since."""
    asked = subprocess.run([in_venv("python"), "-m", "tools.compiler"], cwd=ROOT, capture_output=True)
    return asked.returncode == 0


def install(*flags):
    """Brings .venv up to date, with the rules compiled if they can be."""
    first = []
    if not VENV.exists():
        # uv's cache may remember a build whose compiled files have since been deleted.
        first += _REBUILD
        if sys.version_info >= (3, 11):  # noqa: UP036
            first += ["--python", sys.executable]
    try:
        if not _sync(*flags, *first):
            sys.exit("Empty Chair could not be installed; the cause is above. It needs Python 3.11 or later.")
        if _could_now_compile() and not _sync(*flags, *_REBUILD):
            say("The rules could not be compiled, so they stay plain Python; the cause is above.")
    except KeyboardInterrupt:
        sys.exit(130)


def wait_for(command):
    """Runs a program and returns its status. Ctrl-C reaches it too, and is left to it."""
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call(command)
