"""A shared save runs no code and reads no file, and its words stay words."""

import json
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from emptychair import InputError, load
from emptychair.engine.catalogue import ruleset_class
from emptychair.matches.files import open_document
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from tests.cli.running import output
from tests.safety.hostile import MARKUP, hostile_save


@pytest.mark.parametrize("key", ["players", "game", "data", "position", "start", "options"])
def test_a_save_cannot_name_code_or_a_file(key, tmp_path, monkeypatch):
    """What each names is there, and would be accepted from Python or the command line."""
    (tmp_path / "visitor.py").write_text("import emptychair\ndef make(): return emptychair.player('random')")
    (tmp_path / "box.toml").write_text("")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    named = {
        "players": ["you", "visitor:make"],
        "game": "visitor:make",
        "data": "box.toml",
        "position": {"data": "box.toml"},
        "start": {"position": {"data": "box.toml"}},
        "options": {"data": "box.toml"},
    }
    save = {"game": "imhotep", "revision": ruleset_class("imhotep").revision, "steps": [], key: named[key]}
    with pytest.raises(InputError, match=r"names code|no game|must be an object|unknown key"):
        open_document(save)
    assert "visitor" not in sys.modules


def test_names_and_notes_stay_text_in_pictures_and_headers(server):
    table = server.post("imports", **hostile_save())
    pictures = [ElementTree.fromstring(panel["svg"]) for panel in table["panels"]]
    pictures.append(ElementTree.fromstring(open_document(hostile_save()).state.svg()))
    assert MARKUP in "".join(pictures[-1].itertext())
    assert not [element for svg in pictures for element in svg.iter() if element.get("id") == "x"]
    download = server.client.get(f"/api/matches/{table['id']}/save")
    assert download.headers["Content-Disposition"] == f'attachment; filename="floods-{table["id"]}.json"'
    for reply in (download, server.client.get("/"), server.client.get("/api/games/floods/cover")):
        policy = reply.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'self';")
        assert not any(word in policy for word in ("unsafe", "*", "data:", "http"))
        assert reply.headers["X-Content-Type-Options"] == "nosniff"


def test_names_and_notes_stay_text_in_the_terminal_and_in_a_report(tmp_path):
    (tmp_path / "save.json").write_text(json.dumps(hostile_save()))
    imported = output("import", tmp_path / "save.json")
    assert MARKUP in imported
    assert "\x1b" not in imported + output("review", tmp_path / "save.json", "--report", tmp_path / "review.html")
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.add((tag, dict(attributes).get("id")))
    parser.feed((tmp_path / "review.html").read_text(encoding="utf-8"))
    assert ("html", None) in tags
    assert ("b", "x") not in tags


def test_a_log_cannot_say_that_another_played_a_step():
    """A review goes by the log's seats, and would look for a choice in a draw."""
    match = Match(load("imhotep").new_state(), ["random", "random"], 1)
    for _ in range(3):
        match.advance()
    save = write_save(match)
    forged = [entry | {"seat": 1, "owner": 1, "round": 9, "starts_turn": False, "source": 5} for entry in save["log"]]
    assert open_document(save | {"log": forged}).entries == match.entries


def test_a_player_that_could_never_move_is_refused_before_the_match_is_stored():
    with pytest.raises(InputError, match="Light mode tracks too little for the player club"):
        open_document({"game": "imhotep", "options": {"light": True}, "players": ["club"], "steps": []})
