"""What each kind of user comes for, end to end. `tools.pythons` runs this first on every Python."""

import csv

from tests.cli.running import json_of


def test_a_person_plays_a_whole_game_at_the_table_with_a_hint_and_a_review(server, tmp_path):
    assert "<title>" in server.client.get("/").text
    table = server.post("matches", game="connect4", players=["you", "casual"], seed=1)
    match = f"matches/{table['id']}"
    table = server.post(f"{match}/hint", step=table["step"])["table"]
    while table["waiting"]:
        if table["waiting"] == "person":
            table = server.post(f"{match}/actions", step=table["step"], action=table["actions"][0]["name"])
        else:
            table = server.post(f"{match}/advance", step=table["step"])
    assert table["assisted"]
    (tmp_path / "save.json").write_bytes(server.client.get(f"/api/{match}/save").content)
    review = json_of("review", "save.json", "--effort", 0.1, "--report", "review.html", cwd=tmp_path)
    assert len(review["turns"]) == table["length"]
    assert "<svg" in (tmp_path / "review.html").read_text(encoding="utf-8")


def test_a_designer_compares_two_levels_of_an_automa(tmp_path):
    batch = ("tokaido", "--set", "solo=true", "--players", "search:5", "--games", 4, "--workers", 2)
    summary = json_of("compare", *batch, "--against", "level=1", "--csv", "a.csv", "--report", "a.html", cwd=tmp_path)
    assert (summary["games"], summary["failed"]) == (4, 0)
    assert len(list(csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()))) == 2 * 4
    assert "<svg" in (tmp_path / "a.html").read_text(encoding="utf-8")
