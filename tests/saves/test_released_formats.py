"""What a release stored opens whole in every later one. These files are never written anew; only added to."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

import emptychair
from emptychair.matches.files import open_file
from emptychair.matches.store import Store

HERE = Path(__file__).parent


def by_name(path):
    return f"{path.parent.name}/{path.name}"


def play_on(match):
    someone = emptychair.player("random")
    before = len(match.entries)
    for _ in range(10):
        if match.waiting == "person":
            match.play([someone.choose(match.state)])
        elif match.waiting:
            match.advance()
    assert len(match.entries) > before


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.json")), ids=by_name)
def test_a_save(path):
    save, match = json.loads(path.read_text(encoding="utf-8")), open_file(path)
    assert [entry.to_json() for entry in match.entries] == save["log"]
    assert match.game.data == (save["data"] or {})
    if save["result"]:
        assert (match.result.scores, match.result.winners) == (save["result"]["scores"], save["result"]["winners"])
    else:
        play_on(match)


@pytest.mark.parametrize("path", sorted(HERE.glob("*/matches.sqlite")), ids=by_name)
def test_a_store(path, tmp_path):
    shutil.copy(path, tmp_path)
    with closing(Store(tmp_path)) as store:
        listed, _ = store.page(None, 100)
        assert len(listed) >= 6
        for summary in listed:
            stored = store.get(summary["id"])
            assert (stored.match.game.name, stored.match.state.round) == (summary["game"], summary["round"])
            match = stored.match.copy()
            play_on(match)
            assert store.replace(stored, match).step == summary["step"] + 1
