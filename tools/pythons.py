"""Runs the main job and the quick tests on the oldest and the newest Python, and with the lowest dependencies.

    python3 -m tools.pythons [oldest] [newest] [lowest] [ARGUMENTS FOR PYTEST]

Each trial installs the source distribution, as a user would, into an environment of its own in build/pythons.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass

from tools.bootstrap import ROOT, find_uv, in_venv, say

OLDEST, NEWEST = "3.11", "3.15"
FOLDER = ROOT / "build" / "pythons"
MAIN_JOB = "tests/test_main_job.py"
QUICK = ("-n", "auto", "--dist", "worksteal", "-m", "not browser and not packaging")


@dataclass(frozen=True)
class Trial:
    python: str
    lowest: bool = False
    """Whether it has the lowest dependencies that pyproject.toml allows, and not those of uv.lock."""


TRIALS = {"oldest": Trial(OLDEST), "newest": Trial(NEWEST), "lowest": Trial(OLDEST, lowest=True)}


def run(*command, **environment):
    subprocess.run(command, cwd=ROOT, env=os.environ | environment, check=True)


def lowest_requirements():
    """Each dependency and extra at exactly its lower bound, and the developers' tools at whatever suits those."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = [declared["project"]["dependencies"], *declared["project"]["optional-dependencies"].values()]
    tools = [
        tool for tool in declared["dependency-groups"]["dev"] if not tool.startswith(("emptychair", "import-linter"))
    ]
    return [requirement.replace(">=", "==") for group in groups for requirement in group] + tools


def install(trial, venv, sdist):
    uv = find_uv()
    run(uv, "venv", "--quiet", "--clear", "--python", trial.python, venv)
    add = (uv, "pip", "install", "--quiet", "--python", venv)
    if trial.lowest:
        run(*add, *lowest_requirements())
    else:
        locked = ("--frozen", "--no-install-project", "--python", trial.python)
        run(uv, "sync", "--quiet", *locked, UV_PROJECT_ENVIRONMENT=str(venv))
    run(*add, "--no-deps", sdist)


def passes(name, sdist, arguments):
    trial, venv = TRIALS[name], FOLDER / name
    say(f"\n== {name}: Python {trial.python}")
    # Old libraries warn of their own use of newer ones, which is nothing that we can mend.
    errors = [] if trial.lowest else ["error::DeprecationWarning", "error::PendingDeprecationWarning"]
    pytest = (in_venv("pytest", venv), "-q", *(f"-W{error}" for error in errors))
    try:
        install(trial, venv, sdist)
        for tests in ([MAIN_JOB], [*QUICK, f"--ignore={MAIN_JOB}", *arguments]):
            run(*pytest, *tests, PYTHONWARNINGS=",".join(errors))
    except subprocess.CalledProcessError:
        return False
    return True


def main(arguments):
    names = [name for name in TRIALS if name in arguments] or list(TRIALS)
    shutil.rmtree(FOLDER / "dist", ignore_errors=True)
    run(find_uv(), "build", "--quiet", "--sdist", "--out-dir", FOLDER / "dist")
    [sdist] = FOLDER.glob("dist/*.tar.gz")
    for_pytest = [argument for argument in arguments if argument not in TRIALS]
    if failed := [name for name in names if not passes(name, sdist, for_pytest)]:
        sys.exit(f"\nFailed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
