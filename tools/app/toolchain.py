"""Fetches what the app is built with and of, into build/app. Each part is pinned, and is fetched once."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
from functools import cache
from pathlib import Path

from tools.bootstrap import ROOT, find_uv, in_venv, say

WORK = ROOT / "build" / "app"
VENV = WORK / "venv"
PYODIDE = WORK / "pyodide"
LIBRARIES = WORK / "libraries"

# Pyodide's own Python. The compiled rules need its headers, and the bytecode its compiler.
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
PYODIDE_PACKAGE = "pyodide@314.0.8"
_PYODIDE_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
ZIG = "ziglang==0.17.1"
# The versions of these are those of uv.lock.
_TOOLS = ("mypy", "ast-serialize", "librt", "mypy-extensions", "pathspec", "typing-extensions", "pip", "setuptools")
_SHIPPED = ("librt", "markdown-it-py", "mdurl", "mypy-extensions", "platformdirs", "tomlkit")


@cache
def _locked() -> dict[str, dict]:
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    return {package["name"]: package for package in lock["package"]}


def _pinned(name: str) -> str:
    return f"{name}=={_locked()[name]['version']}"


def tool_pins() -> list[str]:
    return [ZIG, *map(_pinned, _TOOLS)]


def _output(*command: object) -> str | None:
    """What a program prints, or None if it fails, whose complaint is then shown."""
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, cwd=WORK)
    if done.returncode:
        say((done.stderr or done.stdout).strip()[-1000:])
    return None if done.returncode else done.stdout.strip()


def _must(what: str, *command: object) -> str:
    if (output := _output(*command)) is None:
        sys.exit(f"{what} could not be fetched; the cause is above. Check the connection, and try again.")
    return output


def _has_headers(python: str | Path | None) -> bool:
    probe = "import os, sysconfig; assert os.path.exists(sysconfig.get_path('include') + '/Python.h')"
    return bool(python and shutil.which(python)) and not subprocess.call(
        [python, "-c", probe], stderr=subprocess.DEVNULL
    )


def _installed_python() -> str:
    find = [find_uv(), "python", "find", "--no-project", "--system", f"cpython{PYTHON}+gil"]
    return subprocess.run(find, capture_output=True, text=True).stdout.strip()


def _python() -> str | Path:
    from_conda = WORK / "python" / ("python.exe" if os.name == "nt" else "bin/python")
    for python in (_installed_python(), from_conda):
        if _has_headers(python):
            return python
    say(f"Fetching Python {PYTHON}…")
    if micromamba := shutil.which("micromamba"):
        shutil.rmtree(WORK / "python", ignore_errors=True)
        channel = ["--override-channels", "--channel", "conda-forge"]
        _output(micromamba, "create", "--yes", "--quiet", "--prefix", WORK / "python", *channel, f"python={PYTHON}")
        if _has_headers(from_conda):
            return from_conda
    if _output(find_uv(), "python", "install", "--no-bin", PYTHON) is not None and _has_headers(_installed_python()):
        return _installed_python()
    sys.exit(
        f"The app is built with Python {PYTHON} and its headers, which this machine lacks and could not fetch. Install "
        f"it from https://www.python.org/downloads/ (on Debian or Ubuntu: sudo apt install python{PYTHON}-dev), or put "
        "micromamba on the path, and try again."
    )


def _make_venv() -> None:
    python = _python()
    say("Fetching the compilers…")
    _must(f"Python {PYTHON}", find_uv(), "venv", "--quiet", "--no-project", "--python", python, VENV)
    _must("The compilers", find_uv(), "pip", "install", "--quiet", "--python", in_venv("python", VENV), *tool_pins())


def _fetch_pyodide() -> None:
    if not (npm := shutil.which("npm")):
        sys.exit(
            "The app's build needs Node.js. On Debian or Ubuntu: sudo apt install npm\nElsewhere: https://nodejs.org/"
        )
    say("Fetching Pyodide…")
    archive = WORK / _must("Pyodide", npm, "pack", "--loglevel=error", PYODIDE_PACKAGE)
    if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        sys.exit(f"{archive} is not the {PYODIDE_PACKAGE} that was published; check npm's registry.")
    PYODIDE.mkdir()
    with tarfile.open(archive) as package:
        for member in filter(tarfile.TarInfo.isfile, package):
            (PYODIDE / Path(member.name).name).write_bytes(package.extractfile(member).read())
    archive.unlink()


def _fetch_libraries() -> None:
    lines = [[_pinned(name), *(f"--hash={each['hash']}" for each in _locked()[name]["wheels"])] for name in _SHIPPED]
    (listing := WORK / "libraries.txt").write_text("".join(" ".join(line) + "\n" for line in lines))
    pip = [in_venv("python", VENV), "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
    target = ["--target", LIBRARIES, "--platform", PLATFORM, "--only-binary", ":all:"]
    _must("The app's libraries", *pip, *target, "--require-hashes", "--requirement", listing)


def fetch() -> str:
    """Brings build/app up to date, and returns the Python that builds the app."""
    WORK.mkdir(parents=True, exist_ok=True)
    python = in_venv("python", VENV)
    if not shutil.which(python):
        shutil.rmtree(VENV, ignore_errors=True)
    parts = (
        (VENV, [PYTHON, *tool_pins()], _make_venv),
        (PYODIDE, [PYODIDE_PACKAGE], _fetch_pyodide),
        (LIBRARIES, [PLATFORM, *map(_pinned, _SHIPPED)], _fetch_libraries),
    )
    for folder, pins, make in parts:
        mark = folder / ".pins"
        if not mark.exists() or mark.read_text() != " ".join(pins):
            shutil.rmtree(folder, ignore_errors=True)
            make()
            mark.write_text(" ".join(pins))
    return python
