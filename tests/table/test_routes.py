"""The routes, on a real server."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.serving import serving

SOLO = {"game": "imhotep", "options": {"solo": True}, "players": ["you"], "seed": 1}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


def step(server, table, route, **body):
    return server.post(f"matches/{table['id']}/{route}", step=table["step"], **body)


def asked(server):
    return step(server, server.post("matches", **SOLO), "advance")


def test_a_whole_game(server):
    table, changes = server.post("matches", **SOLO), 0
    assert (table["waiting"], table["actions"]) == ("program", [])
    while table["waiting"]:
        if table["waiting"] == "program":
            table = step(server, table, "advance")
            assert next(turn for turn in reversed(table["log"]) if turn["seat"] == 1)["reasons"]
        else:
            assert len(table["actions"]) > 1
            table = step(server, table, "actions", action=table["actions"][-1]["name"].upper())
        changes += 1
        assert table["step"] == changes
    assert table == server.table(table["id"])
    assert "wins" in table["prompt"]
    save = server.client.get(f"/api/matches/{table['id']}/save").json()
    assert sum(name.startswith("unload") for name in save["steps"]) == 18
    copy = server.post("imports", **save)
    assert copy["id"] != table["id"]
    assert [copy[key] for key in ("position", "scores", "log")] == [table[key] for key in ("position", "scores", "log")]


def test_the_log_tells_every_gain_and_can_be_read_back_to_the_set_up(server):
    table = server.post("matches", game="imhotep", players=["random", "greedy"], seed=2)
    while table["waiting"]:
        table = step(server, table, "advance")
    turns = table["log"]
    while turns[0]["start"]:
        turns = server.client.get(f"/api/matches/{table['id']}/log?before={turns[0]['start']}").json()["log"] + turns
    gains = [line["gains"] for turn in turns for line in turn["lines"] if line["gains"]]
    assert [sum(column) for column in zip(*gains, strict=True)] == table["scores"]
    assert [turn["seat"] for turn in turns[:4]] == [None, 0, 1, 0]
    assert server.client.get(f"/api/matches/{table['id']}/history/19").json()["scores"] == [1, 0]


def test_undo_and_redo_count_as_steps(server):
    before = asked(server)
    played = step(server, before, "actions", action=before["actions"][0]["name"])
    undone = step(server, played, "undo")
    redone = step(server, undone, "redo")
    assert (undone["step"], undone["position"]) == (3, before["position"])
    assert (redone["step"], redone["position"]) == (4, played["position"])


def test_a_double_tap_plays_once(server):
    table = server.post("matches", game="connect4", players=["you", "you"])

    def tap(_):
        return server.client.post(f"/api/matches/{table['id']}/actions", json={"action": "drop 1", "step": 0})

    with ThreadPoolExecutor(8) as pool:
        assert sorted(response.status_code for response in pool.map(tap, range(8))) == [200, *[409] * 7]
    assert server.table(table["id"])["position"]["columns"][0] == [0]


@pytest.mark.parametrize(
    ("route", "body", "status", "message"),
    [
        ("actions", {"action": "place 1", "step": 0}, 409, "moved on to step 1"),
        ("actions", {"action": "unload R1", "step": 1}, 400, "needs 2 meeples"),
        ("actions", {"action": 5, "step": 1}, 400, "action is 5"),
        ("actions", {"action": "place 1"}, 400, "step is missing"),
        ("advance", {"step": 1}, 409, "play an action instead"),
        ("undo", {"step": 1}, 409, "no decision to undo"),
        ("redo", [], 400, "must be an object"),
    ],
)
def test_a_refused_change_changes_nothing(server, route, body, status, message):
    table = asked(server)
    response = server.client.post(f"/api/matches/{table['id']}/{route}", json=body)
    assert response.status_code == status
    assert message in response.json()["detail"]
    assert server.table(table["id"]) == table


@pytest.mark.parametrize(
    ("route", "content", "message"),
    [
        ("matches", json.dumps(SOLO | {"game": "go"}), 'no game "go"'),
        ("matches", json.dumps(SOLO | {"options": {"sides": "C"}}), "options.sides"),
        ("matches", json.dumps(SOLO | {"players": ["os:getcwd"]}), "names code"),
        ("matches", json.dumps(SOLO | {"data": "box.toml"}), "must be an object"),
        ("matches", json.dumps(SOLO | {"dealer": "me"}), "program, person or split"),
        ("matches", json.dumps(SOLO | {"\ud800": 1}), "unknown key"),
        ("matches", "null", "game is missing"),
        ("imports", '{"game": "imhotep", "steps": ["roll"]}', "Step 1 is illegal"),
        ("imports", '{"game": "imh', "not valid JSON"),
    ],
)
def test_a_refused_match_is_not_stored(server, route, content, message):
    before = server.client.get("/api/matches").json()
    response = server.client.post(f"/api/{route}", content=content)
    assert response.status_code == 400
    assert message in response.json()["detail"]
    assert server.client.get("/api/matches").json() == before


def test_an_unknown_match_is_404(server):
    response = server.client.get("/api/matches/nothing")
    assert response.status_code == 404
    assert "no stored match" in response.json()["detail"]


def test_matches_come_in_pages_newest_first(server):
    ids = [server.post("matches", game="connect4")["id"] for _ in range(25)]
    first = server.client.get("/api/matches").json()
    listed = first["matches"] + server.client.get(first["next"]).json()["matches"]
    assert [match["id"] for match in listed[:25]] == ids[::-1]


@pytest.mark.parametrize("headers", [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}])
def test_another_web_page_cannot_drive_it(server, headers):
    assert server.client.post("/api/matches", json=SOLO, headers=headers).status_code == 403


def test_an_answered_move_survives_a_kill(home):
    with serving(home) as first:
        table = asked(first)
        table = step(first, table, "actions", action=table["actions"][0]["name"])
    with serving(home) as second:
        assert second.table(table["id"]) == table


def test_a_route_that_does_not_exist_says_so(server):
    for method, status in (("GET", 404), ("POST", 405)):
        reply = server.client.request(method, "/api/match")
        assert (reply.status_code, f'no route "{method} /api/match"' in reply.json()["detail"]) == (status, True)


def test_requests_that_wait_for_a_locked_store_hold_up_no_others(home):
    with serving(home) as server, closing(sqlite3.connect(home / "matches.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        waiting = [HTTPConnection(server.url.removeprefix("http://"), timeout=60) for _ in range(50)]
        for connection in waiting:
            connection.request("GET", "/api/matches")
        assert [server.client.get(path).status_code for path in ("/api/games", "/js/app.js")] == [200, 200]
        other.rollback()
        # Had the two waited their turn, these would have been given up first.
        for connection in waiting:
            with closing(connection):
                assert connection.getresponse().status == 200
