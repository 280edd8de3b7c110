"""Installs packages into a folder of their own. Nothing is downloaded."""

import subprocess
import sys

import pytest

OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--no-compile")

HAS_OPENSPIEL = sys.version_info < (3, 15)
needs_openspiel = pytest.mark.skipif(not HAS_OPENSPIEL, reason="OpenSpiel has no wheel for this Python")


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def pip_install(what, folder):
    run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", folder, what)
