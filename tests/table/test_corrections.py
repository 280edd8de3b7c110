"""An owner's corrections: the command `data`, and the ones that the table remembers."""

import json
import re
import tomllib

import pytest

import emptychair
from emptychair import InputError
from emptychair.cli.data import check_data, write_data
from emptychair.inputs.errors import StorageError
from emptychair.table.corrections import Corrections
from tests.cli.running import run

GAMES = ["imhotep", "tokaido", "floods", "newdawn"]
SIDE_B = [-6, 0, 4, 10, 15, 30, 45]
MINE = f"# From my box\n[pyramid]\nside_b = {SIDE_B}\n"


@pytest.mark.parametrize("game", GAMES)
def test_the_written_file_is_commented_and_changes_nothing(tmp_path, capsys, game):
    write_data(game, file := tmp_path / "box.toml", force=False)
    assert "our stand-in" in file.read_text(encoding="utf-8")
    ours, theirs = (emptychair.load(game, data=data).new_state().playouts(2, 1) for data in (None, file))
    assert ours == theirs
    check_data(game, file)
    assert "changes nothing" in capsys.readouterr().out


def test_the_command_never_writes_over_edits_unasked(tmp_path):
    file = tmp_path / "box.toml"
    assert run("data", "imhotep", file).returncode == 0
    write_data("imhotep", file, force=False)
    file.write_text(edited := file.read_text().replace("10, 18, 30", "10, 15, 30"))
    refused = run("data", "imhotep", file)
    assert (refused.returncode, "--force" in refused.stderr, file.read_text()) == (2, True, edited)
    assert run("data", "imhotep", file, "--check").stdout.startswith(f"pyramid.side_b = {SIDE_B}\n")
    write_data("imhotep", file, force=True)
    assert "10, 18, 30" in file.read_text()
    assert [path.name for path in tmp_path.iterdir()] == ["box.toml"]


@pytest.mark.parametrize(
    ("game", "name", "message"),
    [
        ("connect4", "box.toml", "no components"),
        ("imhotep", "box.json", "name it box.toml"),
        ("imhotep", "missing/box.toml", "cannot be written"),
        ("imhotep", "", "cannot be written"),
    ],
)
def test_a_file_that_cannot_be_written(tmp_path, game, name, message):
    with pytest.raises(InputError, match=message):
        write_data(game, tmp_path / name, force=False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "content",
    [
        MINE.encode(),
        MINE.replace("\n", "\r\n").encode("utf-16"),
        MINE.replace("pyramid", " Pyramid ").replace("side_b", "SIDE_B").encode("utf-8-sig"),
        (MINE + "[obelisk]\nmajority = 6\nfirst = '12'\n").encode(),
    ],
)
def test_only_what_differs_is_remembered(home, content):
    Corrections(home).load("imhotep", "mine.toml", content)
    assert Corrections(home).show("imhotep")["data"] == {"pyramid": {"side_b": SIDE_B}}


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("imhotep", "[pyramid]\n\nside_c = 1", "mine.toml, line 3: pyramid has an unknown key .*Did you mean side_"),
        ("imhotep", "[pyramid]\nside_b = [1, 2]", "line 2: pyramid.side_b has 2 values and needs 7"),
        ("imhotep", "[pyramid]\nside_b = [1, 2", "mine.toml.* not valid TOML"),
        ("tokaido", '[starts.purple]\nmerchant = "M1"', "line 2: starts.purple.merchant is M1; Automa keeps to"),
    ],
)
def test_a_faulty_file_is_refused_and_the_earlier_ones_stay(home, game, text, message):
    corrections = Corrections(home)
    before = corrections.load("imhotep", "mine.toml", MINE.encode())
    with pytest.raises(InputError, match=message):
        corrections.load(game, "mine.toml", text.encode())
    assert Corrections(home).show("imhotep") == before


def test_what_is_remembered_is_a_file_for_data(home):
    cells = [
        {"name": "cape", "ore": "gold", "altitude": 5, "start": 0, "at": [0, 0.5], "neighbours": ["isle"]},
        {"name": "isle", "ore": "marble", "altitude": 5, "start": 1, "at": [6, 0]},
    ]
    floods = {"trade": {"needs_contact": False}, "maps": {"2": {"name": 'Île "🌊"\\\n\x7f#', "cells": cells}}}
    for game, data in (("floods", floods), ("newdawn", {"natural_wonders": {"Mt. Everest": "marble"}})):
        path = Corrections(home).change(game, {"data": data})["path"]
        assert emptychair.load(game, data=path).data == data


def test_a_spoilt_file_is_reported_and_can_be_forgotten(home):
    corrections = Corrections(home)
    corrections.load("imhotep", "mine.toml", MINE.encode())
    (home / "corrections" / "imhotep.toml").write_text("[tomb]\nper_grup = 1\n")
    assert "imhotep.toml, line 2" in corrections.show("imhotep")["fault"]
    with pytest.raises(InputError, match="per_grup"):
        corrections.change("imhotep", {})
    assert [corrections.forget("imhotep")[key] for key in ("fault", "checked", "data")] == [None, False, None]


def test_a_folder_that_cannot_be_made_is_a_storage_error(tmp_path):
    (tmp_path / "corrections").write_text("")
    with pytest.raises(StorageError, match="cannot be made"):
        Corrections(tmp_path).change("imhotep", {})


def test_the_routes_and_a_match_that_keeps_its_copy(server):
    route = "/api/games/imhotep/corrections"
    data = server.client.put(route, params={"file": "mine.toml"}, content=MINE).json()["data"]
    assert tomllib.loads(server.client.get(f"{route}.toml").text) == data
    assert "# second-hand" in server.client.get("/api/games/imhotep/components.toml").text
    match = server.post("matches", game="imhotep", data=data)
    for body in ({"data": {"tomb": {"per_group": None}}}, {"data": {"tomb": 1}}, {"data": "box.toml"}, []):
        assert server.client.patch(route, json=body).status_code == 400
    assert server.client.delete(route).json()["data"] is None
    assert server.table(match["id"])["data"] == {"pyramid": {"side_b": SIDE_B}}
    assert server.client.get("/api/games/chess/corrections").status_code == 400


def test_corrections_are_shown_and_carried_as_they_were_read(tmp_path, capsys):
    typed = {"Bot": {"ACTION_TILE ": " 2", "priorities": ["Unload", " play", "PLACE"]}, "obelisk": {"majority": 7.0}}
    read = {"bot": {"action_tile": 2, "priorities": ["unload", "play", "place"]}, "obelisk": {"majority": 7}}
    assert json.dumps(emptychair.load_position({"game": "imhotep", "data": typed}).position()["data"]) == json.dumps(
        read
    )
    assert emptychair.load("floods", data={"trade": {"needs_contact": "False"}}).data["trade"]["needs_contact"] is False
    (file := tmp_path / "box.toml").write_text('[bot]\naction_tile = "2"\npriorities = ["Play", "Unload", "Place"]')
    check_data("imhotep", file)
    assert capsys.readouterr().out == "bot.action_tile = 2\n    ours: 3\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *(("mine.toml", text) for text in (b"", b" \r\n", b"\xef\xbb\xbf", b"# To do\n", b"[pyramid]\n")),
        *(("mine.json", text) for text in (b"", b"{}", b"null", b'{"pyramid": {}}')),
    ],
)
def test_a_file_with_no_values_is_refused_and_the_earlier_ones_stay(home, name, content):
    before = Corrections(home).load("imhotep", "mine.toml", MINE.encode())
    with pytest.raises(InputError, match=f"{name}: It holds no values.*Reset to ours"):
        Corrections(home).load("imhotep", name, content)
    assert Corrections(home).show("imhotep") == before


def test_a_new_match_has_the_remembered_corrections_unless_it_says_otherwise(server, home):
    def started(**body):
        table = server.post("matches", game="imhotep", **body)
        return "Your box" in table.get("corrections", ""), table["data"]

    plain, other = server.post("matches", game="imhotep"), {"tomb": {"per_group": 5}}
    assert ("corrections" in plain, plain["data"]) == (False, None)
    server.client.put("/api/games/imhotep/corrections", content=MINE)
    for options in ({}, {"solo": True, "light": True}):
        assert started(options=options, built_in=False) == (True, {"pyramid": {"side_b": SIDE_B}})
    assert started() == (True, {"pyramid": {"side_b": SIDE_B}})
    assert started(built_in=True) == started(data=None) == started(position=plain["position"]) == (False, None)
    assert started(data=other) == started(data=other, built_in=True) == (False, other)

    (home / "corrections" / "imhotep.toml").write_text("[tomb]\nper_grup = 1\n")
    for route in ("matches", "previews"):
        refusal = server.client.post(f"/api/{route}", json={"game": "imhotep"})
        assert refusal.status_code == 400
        assert re.search(r"imhotep\.toml, line 2.*built_in", refusal.json()["detail"])
    assert started(built_in=True) == (False, None)
