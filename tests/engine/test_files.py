"""Files as people really save and type them."""

import pytest

import emptychair
from emptychair import InputError
from emptychair.engine.files import MAX_FILE_BYTES, decode, parse_json, writing

CLEAN = '{"game": "imhotep",\n "note": "café"}\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert decode(CLEAN.replace("\n", line_end).encode(encoding)) == CLEAN


def test_curly_quotes_are_straightened_only_where_they_must_be():
    assert parse_json("{“game”:\u00a0“imhotep”}") == {"game": "imhotep"}
    assert parse_json('{"note": "the “bot”"}') == {"note": "the “bot”"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ('{"a": 1,\n "b" 2}', "line 2, column 6"),
        ('{"a": 1, "a": 2}', 'key "a" twice'),
        ("[" * 40 + "]" * 40, "nested more than 32"),
        ("[" * 100_000, "nested more than 32"),
        ("9" * 10_000, "thousands of digits"),
    ],
    ids=range(6),
)
def test_bad_json_names_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_json(text)


def test_a_huge_file_is_refused():
    with pytest.raises(InputError, match="limit of 16 MB"):
        decode(bytes(MAX_FILE_BYTES + 1))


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

    with pytest.raises(InputError, match="cannot be written: No space left"):
        fail()
    assert [(found, found.read_text()) for found in tmp_path.iterdir()] == [(path, "old")]
