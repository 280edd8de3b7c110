"""A pipe on Windows has the encoding cp1252, and other places have narrower ones."""

import json
import os
import re
import subprocess
import sys

import pytest

SAVE = {"game": "connect4", "options": {}, "steps": [f"drop {column}" for column in "4433555727262"]}
POSITION = {"game": "imhotep", "options": {"solo": True}, "meeples": [[6, 8], [9]]}
BATCH = ("connect4", "--players", "greedy,random", "--games", "40", "--workers", "1")
COMPARISON = ("compare", "imhotep", "--players", "random,random", "--against", "sides=BBBB,ABAB", "--games", "40")


@pytest.fixture
def piped(tmp_path):
    def piped(encoding, *arguments):
        command, environment = [sys.executable, "-m", "emptychair"], os.environ | {"PYTHONIOENCODING": encoding}
        done = subprocess.run([*command, *arguments], cwd=tmp_path, env=environment, input=b"1\n", capture_output=True)
        assert b"Traceback" not in done.stderr
        return (done.stdout + done.stderr).decode(encoding)

    (tmp_path / "save.json").write_text(json.dumps(SAVE))
    (tmp_path / "position.json").write_text(json.dumps(POSITION))
    return piped


@pytest.mark.parametrize(
    "arguments",
    [
        ["games"],
        ["matches"],
        ["data", "tokaido", "mine.toml"],
        ["play", "connect4", "--players", "you,you"],
        ["explain", "position.json"],
        ["replay", "save.json"],
        ["import", "save.json"],
        ["hint", "position.json", "--effort", "0.1"],
        ["review", "save.json", "--effort", "0.1"],
        ["simulate", *BATCH],
        COMPARISON,
        *(["card", game, "--set", "solo=true"] for game in ("imhotep", "tokaido", "floods", "newdawn")),
    ],
    ids=lambda arguments: " ".join(arguments[:2]),
)
def test_every_sign_of_ours_has_a_plain_form(arguments, piped):
    said = piped("ascii", *arguments)
    assert said.strip()
    assert "Usage:" not in said
    assert "?" not in said
    escaped = [chr(int(code[1:], 16)) for code in re.findall(r"\\(x\w{2}|u\w{4})", said)]
    assert [sign for sign in escaped if not sign.isalpha()] == []


def test_a_minus_stays_a_minus_and_what_the_encoding_has_stays_as_it_is(piped):
    whole, narrow = (piped(encoding, *COMPARISON).splitlines() for encoding in ("utf-8", "cp1252"))
    with_minus = [line for line in whole if "−" in line]
    assert with_minus
    assert {line.replace("−", "-") for line in with_minus} <= set(narrow)


@pytest.mark.skipif(os.name != "posix", reason="has no /dev/stdout")
def test_a_file_sent_to_standard_output_is_utf_8(piped):
    report = piped("latin-1", *COMPARISON, "--report", "/dev/stdout").encode("latin-1").partition(b"</html>")[0]
    assert "−".encode() in report


def test_a_users_letters_are_not_lost(piped):
    assert "\\u0141ód\\u017a.json" in piped("cp1252", "replay", "Łódź.json")
