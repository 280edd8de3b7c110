"""Any reply but a success changes nothing, and half of a character spoils nothing."""

import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from emptychair.matches.files import open_file, save_text
from emptychair.matches.store import Store
from emptychair.table import matches
from emptychair.table.matches import Matches
from tests.cli.running import output
from tests.safety.hostile import HOSTILE, hostile_save
from tests.serving import serving

HERE = Path(__file__).parent
HALF_EMOJI = (HERE / "half-emoji.json").read_text(encoding="utf-8")
MENDED = {"maps": {"2": {"name": "a\ufffd"}}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


def halved_save():
    return json.dumps(hostile_save()).replace(json.dumps(HOSTILE), '"a\\ud83d"')


def assert_opens_and_exports(server, id):
    assert server.table(id)["data"] == MENDED
    assert server.post("imports", **server.client.get(f"/api/matches/{id}/save").json())["data"] == MENDED


@pytest.mark.parametrize("route", ["matches", "imports"])
def test_half_an_emoji_in_a_name_becomes_the_replacement_character(server, route):
    reply = server.client.post(f"/api/{route}", content=HALF_EMOJI)
    assert reply.status_code == 200
    assert_opens_and_exports(server, reply.json()["id"])


def test_so_it_does_in_every_text_of_a_save(server, tmp_path):
    save = halved_save()
    assert_opens_and_exports(server, server.client.post("/api/imports", content=save).json()["id"])
    for text in (save, HALF_EMOJI):
        (file := tmp_path / "half.json").write_text(text, encoding="utf-8")
        assert json.loads(save_text(open_file(file)).encode())["data"] == MENDED


def test_and_in_a_data_file_whose_batch_writes_a_report_into_a_private_home(home, tmp_path):
    (data := tmp_path / "box.json").write_text(json.dumps(json.loads(HALF_EMOJI)["data"]))
    report = tmp_path / "report.html"
    flags = ("--games", 1, "--workers", 1, "--data", data, "--report", report, "--csv", tmp_path / "games.csv")
    output("simulate", "floods", "--players", "random,random", *flags)
    assert "a\ufffd" in report.read_text(encoding="utf-8")
    assert os.name == "nt" or home.stat().st_mode & 0o077 == 0


def test_and_in_corrections(server):
    route, data = "/api/games/floods/corrections", json.loads(HALF_EMOJI)["data"]
    assert server.client.put(route, params={"file": "mine.json"}, content=json.dumps(data)).json()["data"] == MENDED
    server.client.delete(route)
    assert server.client.patch(route, content=json.dumps({"data": data})).json()["data"] == MENDED
    server.client.delete(route)


def test_such_a_match_that_the_first_release_stored_opens_and_exports(home):
    home.mkdir()
    shutil.copy(HERE / "half-emoji.sqlite", home / "matches.sqlite")
    with serving(home) as server:
        (listed,) = server.client.get("/api/matches").json()["matches"]
        assert_opens_and_exports(server, listed["id"])
        table = server.table(listed["id"])
        assert (table["notice"], table["first"]) == ("", 0)
        server.post(f"matches/{table['id']}/actions", step=table["step"], action=table["actions"][0]["name"])


CHANGES = {
    "start": lambda at, id, step: at.start({"game": "connect4"}),
    "import": lambda at, id, step: at.import_save({"game": "connect4"}),
    "act": lambda at, id, step: at.act(id, step | {"action": "drop 1"}),
    "undo": lambda at, id, step: at.undo(id, step),
    "redo": lambda at, id, step: at.redo(id, step),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("fault", [lambda stored: int("no table"), lambda stored: {"score": float("nan")}])
def test_a_change_whose_reply_cannot_be_made_is_not_stored(home, monkeypatch, change, fault):
    with closing(Store(home)) as store:
        at = Matches(store)
        id = at.import_save({"game": "connect4", "steps": ["drop 1", "drop 2"]})["id"]
        table, before = at.undo(id, {"step": 0}), store.path.read_bytes()
        with monkeypatch.context() as patch:
            patch.setattr(matches, "view_of", fault)
            with pytest.raises(ValueError, match=r"no table|not JSON compliant"):
                CHANGES[change](at, id, {"step": table["step"]})
        assert (store.path.read_bytes(), at.view(id)) == (before, table)
