"""The example game, installed as a package of its own, gets everything without a change to ours."""

import csv
import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.browser.driving import PHONE, click_through, match_id, ready, scrolls_sideways, violations
from tests.installing import needs_openspiel, pip_install, run
from tests.serving import serving

pytestmark = pytest.mark.packaging

EXAMPLE = Path(__file__).parents[2] / "examples" / "low-tide"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    pip_install(shutil.copytree(EXAMPLE, folder / "source"), folder / "site")
    return folder / "site"


@pytest.fixture(autouse=True)
def installed(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)


def command(*arguments):
    return json.loads(run(sys.executable, "-m", "emptychair", *arguments, "--json").stdout)


def test_it_is_short_and_passes_its_own_tests():
    assert len((EXAMPLE / "lowtide" / "__init__.py").read_text(encoding="utf-8").splitlines()) < 150
    assert "passed" in run(sys.executable, "-m", "pytest", "-q", shutil.copy(EXAMPLE / "test_lowtide.py", ".")).stdout


def test_it_gets_search_and_the_lab():
    batch = ("lowtide", "--players", "search:20,random", "--games", "30", "--set", "goal=20", "--workers", "2")
    found = command("simulate", *batch, "--csv", "games.csv", "--report", "report.html")
    assert found["players"][0]["win_rate"] > 0.6
    with Path("games.csv").open(encoding="utf-8", newline="") as file:
        assert all(max(int(row["score_0"]), int(row["score_1"])) >= 20 for row in csv.DictReader(file))
    assert "Low Tide" in Path("report.html").read_text(encoding="utf-8")
    compared = ("lowtide", "--set", "solo=true", "--players", "random", "--games", "20", "--against", "nerve=1")
    assert "nerve=1" in json.dumps(command("compare", *compared, "--workers", "1"))


@needs_openspiel
def test_it_gets_the_adapters():
    code = """
import emptychair, pyspiel, pettingzoo.test
pyspiel.random_sim_test(emptychair.adapters.openspiel.load("lowtide", solo=True), 2, True, False)
pettingzoo.test.api_test(emptychair.adapters.pettingzoo.env("lowtide"))
"""
    assert "Passed API test" in run(sys.executable, "-c", code).stdout


@pytest.mark.browser
def test_it_gets_the_table_and_saves(make_page, home):
    page = make_page(PHONE)
    with serving(home) as server:
        page.goto(server.url)
        page.click('[data-game="lowtide"]')
        page.get_by_label("Goal").fill("10")
        page.get_by_role("button", name="Start the game").click()
        ready(page)
        assert (violations(page), scrolls_sideways(page)) == ([], False)
        while (table := server.table(match_id(page)))["actions"]:
            assert bool(table["actions"][-1]["taps"]) == bool(table["position"]["dice"])
            click_through(page, table["actions"][-1])
        assert max(table["scores"]) >= 10
        assert {reason["rule"] for turn in table["log"] for reason in turn["reasons"]} == {"GULL-1", "GULL-2"}
        Path("save.json").write_bytes(server.client.get(f"/api/matches/{table['id']}/save").content)
    replayed = command("replay", "save.json")
    assert (replayed["over"], replayed["scores"]) == (True, table["scores"])
