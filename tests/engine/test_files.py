"""Files as people really save and type them."""

import os
import signal
import subprocess
import sys

import pytest

import emptychair
from emptychair import InputError, StorageError
from emptychair.inputs.files import decode, is_same_place, writing
from emptychair.inputs.syntax import line_of, parse_json, parse_toml

CLEAN = '{"game": "imhotep",\n "note": "café"}\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decode(CLEAN.replace("\n", line_end).encode(encoding)) == CLEAN


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1250"),
        lambda text: text.encode().replace("ó".encode(), b"\xf3"),
        lambda text: text.encode("utf-8-sig").replace("ó".encode(), b"\xf3"),
        lambda text: text.replace("ó", "\ud83d").encode("utf-16", "surrogatepass"),
    ],
    ids=["a code page", "one bad byte", "after a byte order mark", "half a pair in UTF-16"],
)
def test_text_that_cannot_be_decoded_is_refused_with_its_line(saved, line_end):
    with pytest.raises(InputError, match="at line 3; save it as UTF-8"):
        decode(saved(line_end.join(["# one", "# two", 'name = "Łódź"', ""])))


def test_curly_quotes_are_straightened_only_where_they_must_be():
    assert parse_json("{“game”:\u00a0“imhotep”}") == {"game": "imhotep"}
    assert parse_json('{"note": "the “bot”"}') == {"note": "the “bot”"}
    assert parse_json('{"game”: "imhotep", “solo”: TRUE}') == {"game": "imhotep", "solo": True}
    mended = parse_json('{“a”:\u200b Null, "note": "the “bot’s”\u00a0True"}')
    assert mended == {"a": None, "note": "the “bot’s”\u00a0True"}
    assert parse_toml("# It's True\na = True\nb = ‘x’") == {"a": True, "b": "x"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ('{"a": 1,\n "b" 2}', "line 2, column 6"),
        ('{"a": "the “bot”",\n "b" 2}', "line 2, column 6"),
        ('{“a”: 1,\n "b" 2}', "line 2, column 6"),
        ('{"a": 1,\n "b": {"a": "}"},\n "a": 2}', 'key "a" twice .* line 3'),
        ('{"a": [1,\n 2,]}', "line 2.* comma may not follow the last"),
        ("{'a': 1}", "need double quotes"),
        ('{"a": drop 4}', "need double quotes"),
        ('{"a": 1 // one\n}', "no comments"),
        ('{"a": [1', "cut short"),
        ("9" * 10_000, "thousands of digits"),
        ("{\\rtf1 {}}", "rich text"),
    ],
    ids=range(12),
)
def test_bad_json_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_json(decode(text.encode()))


@pytest.mark.parametrize(
    ("text", "message"), [("a = 1\na = 2\n", "line 2.* set twice"), ("a = 1\nb = gold", "line 2.* text in quotes")]
)
def test_bad_toml_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_toml(text)


JSON_LINES = """{"note": "steps: [{", "a": {"steps": []},
 “ Steps ”: [
   "one", [2,
   3],
   {"key":
     5}]}"""
TOML_LINES = """[sea]
melt = 1
[[maps.2.cells]]
name = "a"
[[maps.2.cells]]
# the second
name = "b"
"""


@pytest.mark.parametrize(
    ("text", "place", "line"),
    [
        (JSON_LINES, ("steps",), 2),
        (JSON_LINES, ("steps", 1, 1), 4),
        (JSON_LINES, ("steps", 2, "key"), 5),
        (JSON_LINES, ("steps", 2, "missing"), 5),
        (JSON_LINES, ("missing",), None),
        ('{"steps": []}\n', ("steps",), None),
        (TOML_LINES, ("sea", "melt"), 2),
        (TOML_LINES, ("maps", "2", "cells", 0, "name"), 4),
        (TOML_LINES, ("maps", "2", "cells", 1, "name"), 7),
    ],
    ids=range(9),
)
def test_the_line_of_a_value(text, place, line):
    assert line_of(text, place) == line


def test_a_data_file_from_a_word_processor(tmp_path):
    path = tmp_path / "box.toml"
    path.write_bytes("[ Bonus ]\r\n  MEEPLE = “4” \r\n".encode("utf-16"))
    assert emptychair.load("imhotep", data=path).state_from({"meeples": [[1], []]}).scores() == [4, 0]


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "save.json"
    path.write_text("old")

    def fail():
        with writing(path) as file:
            file.write("half")
            raise OSError(28, "No space left on device")

    with pytest.raises(StorageError, match="cannot be written: No space left"):
        fail()
    assert [(found, found.read_text()) for found in tmp_path.iterdir()] == [(path, "old")]


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_signal_in_mid_write_leaves_the_old_file_and_no_other(stop, tmp_path):
    (path := tmp_path / "save.json").write_text("old")
    script = (
        "import pathlib, signal\nfrom emptychair.inputs.files import writing\n"
        f"signal.signal(signal.{stop}, signal.SIG_DFL)\n"
        f"with writing(pathlib.Path('save.json')):\n    signal.raise_signal(signal.{stop})"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == -getattr(signal, stop)
    assert [(found, found.read_text()) for found in tmp_path.iterdir()] == [(path, "old")]


def test_two_names_of_one_file_are_one_place(tmp_path):
    """A hard link is what a second spelling is to a disk that ignores case."""
    assert is_same_place(tmp_path / "New.csv", tmp_path / "new.csv")
    for name in ("a", "b"):
        (tmp_path / name).touch()
    (tmp_path / "c").hardlink_to(tmp_path / "a")
    assert [is_same_place(tmp_path / "a", tmp_path / name) for name in "abcd"] == [True, False, True, False]


def test_a_file_that_is_written_anew_keeps_its_mode_whatever_the_length_of_its_name(tmp_path):
    path = tmp_path / ("n" * 250)
    path.touch(0o600)
    mode = path.stat().st_mode
    with writing(path) as file:
        file.write("new")
    assert (path.read_text(), path.stat().st_mode) == ("new", mode)


def test_a_typeset_minus_is_a_minus():
    assert parse_toml('side = [−6, –1]\nname = "−6"') == {"side": [-6, -1], "name": "−6"}


@pytest.mark.parametrize(("parse", "text"), [(parse_json, "{}"), (parse_toml, "a = 1")])
def test_a_markdown_fence_is_named(parse, text):
    with pytest.raises(InputError, match="Markdown fence at line 2"):
        parse(f"\n```\n{text}\n```\n")
