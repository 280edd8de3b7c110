import json
import subprocess
import sys


def run(*arguments, input="", cwd=None):
    command = [sys.executable, "-m", "emptychair", *map(str, arguments)]
    return subprocess.run(command, input=input, cwd=cwd, capture_output=True, encoding="utf-8")


def output(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def json_of(*arguments, **options):
    return json.loads(output(*arguments, "--json", **options))
