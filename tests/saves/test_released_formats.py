"""What a release stored opens whole in every later one. These files are never written anew; only added to."""

import json
import shutil
from contextlib import closing
from itertools import zip_longest
from pathlib import Path

import pytest

import emptychair
from emptychair.engine.game import ruleset_of
from emptychair.matches.files import open_file
from emptychair.matches.store import Store

HERE = Path(__file__).parent


def by_name(path):
    return f"{path.parent.name}/{path.name}"


def play_on(match):
    someone, before = emptychair.player("random"), len(match.entries)
    for _ in range(3):
        if match.waiting == "person":
            match.play([someone.choose(match.state)])
        elif match.waiting:
            match.advance()
    assert len(match.entries) > before


def check(match, save):
    assert [entry.to_json() for entry in match.entries] == save["log"]
    assert (match.game.data, match.players, match.dealer) == (save["data"] or {}, save["players"], save["dealer"])
    if save["revision"] == ruleset_of(match.game).revision:
        assert match.notice == save["notice"]
    if save["result"]:
        assert (match.result.scores, match.result.winners) == (save["result"]["scores"], save["result"]["winners"])
    else:
        play_on(match)


@pytest.mark.parametrize("path", sorted(HERE.glob("*/*.json")), ids=by_name)
def test_a_save(path):
    check(open_file(path), json.loads(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize("path", sorted(HERE.glob("*/matches.sqlite")), ids=by_name)
def test_a_store(path, tmp_path):
    """Its oldest matches are those of the saves beside it, in the order of their names."""
    saves = [json.loads(save.read_text(encoding="utf-8")) for save in sorted(path.parent.glob("*.json"))]
    shutil.copy(path, tmp_path)
    with closing(Store(tmp_path)) as store:
        listed = store.page(None, 1000)[0][::-1]
        assert len(listed) > len(saves) > 0
        assert any(store.results(game) for game in emptychair.game_names())
        for summary, save in zip_longest(listed, saves):
            stored = store.get(summary["id"])
            match = stored.match.copy()
            assert (match.game.name, match.state.round) == (summary["game"], summary["round"])
            if save:
                check(match, save)
            elif match.undone:
                match.redo()
            else:
                play_on(match)
            assert store.replace(stored, match).step == summary["step"] + 1
