"""Hints, reviews, retries and the record, on a real server."""

import pytest

from tests.advice.games import THROWN_AWAY, WIN_IN_ONE
from tests.serving import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


def refusal(server, table, route, **body):
    response = server.client.post(f"/api/matches/{table['id']}/{route}", json={"step": table["step"]} | body)
    return response.status_code, response.json()["detail"]


def test_a_hint_marks_the_match_as_assisted_once(server):
    table = server.post("imports", **WIN_IN_ONE)
    first = server.post(f"matches/{table['id']}/hint", step=0)
    assert (first["actions"][0]["name"], table["assisted"], first["table"]["assisted"]) == ("drop 1", False, True)
    assert first["figures"][0] == {"chance": "100%", "lead": "", "short_lead": ""}
    assert server.post(f"matches/{table['id']}/hint", step=1) == first
    assert server.table(table["id"]) == first["table"]
    assert refusal(server, table, "hint")[0] == 409


def test_advice_that_is_refused_leaves_the_match_unassisted(server):
    computers_turn = server.post("matches", game="connect4", players=["greedy", "you"])
    dealing = server.post("matches", game="imhotep", dealer="person")
    over = server.post("imports", **THROWN_AWAY)
    for table, route, body, why in [
        (computers_turn, "hint", {}, "No person is to move"),
        (dealing, "hint", {}, "chance step"),
        (over, "hint", {}, "game is over"),
        (dealing, "review", {}, "Only a finished match"),
        (dealing, "retry", {"at": 0}, "Only a finished match"),
        (over, "retry", {"at": 8}, "from 0 to 7"),
        (over, "review", {"step": None}, "step is null"),
    ]:
        status, detail = refusal(server, table, route, **body)
        assert status in (400, 409)
        assert why in detail
        assert server.table(table["id"]) == table


def test_a_retry_is_a_new_assisted_match_and_the_record_tells_it_apart(server):
    lost = server.post("imports", **THROWN_AWAY, players=["you", "search:77"])
    again = server.post(f"matches/{lost['id']}/retry", step=0, at=6)
    assert (again["length"], again["assisted"], again["waiting"]) == (6, True, "person")
    server.post(f"matches/{again['id']}/actions", step=0, action="drop 1")
    assert server.table(lost["id"]) == lost
    record = server.client.get(f"/api/matches/{again['id']}/record").json()
    [row] = [row for row in record["opponents"] if row["opponent"] == "search:77"]
    assert (row["won"], row["lost"], row["assisted"]) == (0, 1, {"won": 1, "drawn": 0, "lost": 0})
    assert server.post("matches", **record["next"]["match"])["players"] == ["you", record["next"]["opponent"]]
