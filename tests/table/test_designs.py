"""Automas and players of a person's own, at the table."""

import json
from contextlib import closing
from importlib.metadata import EntryPoint

import pytest

import emptychair
from emptychair.kit.workshop import python
from emptychair.matches.store import Store
from emptychair.players import installed
from emptychair.table.dispatcher import Dispatcher
from tests.helpers import awaited
from tests.workshop.samples import sample_file

MASON = sample_file("imhotep").read_bytes()
DESIGNS = "games/imhotep/designs"


class Tidy(emptychair.Automa):
    games = ("imhotep",)

    def choose(self, state, allowed):
        return allowed[0]


class First:
    def choose(self, state):
        return state.actions()[0]


class Table:
    def __init__(self, store):
        self.store = store

    async def think(self, jobs):
        return [job() for job in jobs]

    def raw(self, method, address, body=b""):
        path, _, query = f"/api/{address}".partition("?")
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        return awaited(Dispatcher(self.store, self.think).dispatch(method, path, query, content))

    def __call__(self, method, address, body=b""):
        return json.loads(self.raw(method, address, body).content)

    def advance(self, view):
        return self("POST", f"matches/{view['id']}/advance", {"step": view["step"]})


@pytest.fixture
def table(home):
    with closing(Store(home)) as store:
        yield Table(store)


@pytest.fixture
def install(monkeypatch):
    def install(automas=(), players=()):
        points = [EntryPoint(name, value, python.GROUP) for name, value in dict(automas).items()]
        monkeypatch.setattr(python, "_entry_points", lambda: points)
        monkeypatch.setattr(python, "_seated", {})
        monkeypatch.setattr(installed, "entry_points", lambda: {f"@{n}": EntryPoint(n, v, "") for n, v in players})
        python.installed.cache_clear()

    yield install
    python.installed.cache_clear()


def names(offer):
    return [automa["name"] for automa in offer["automas"]]


def test_a_design_is_remembered_played_and_listed_by_its_name(table):
    assert table("PUT", f"{DESIGNS}?file=mason.toml", MASON)["loaded"] == "The Mason"
    [mason] = table("GET", DESIGNS)["automas"]
    assert (mason["takes_level"], mason["in_light_mode"]) == (False, True)
    view = table("POST", "matches", {"game": "imhotep", "data": mason["data"]})
    assert view["seats"][1]["name"] == "The Mason"
    assert names(table("DELETE", f"{DESIGNS}?design=the%20mason")) == []
    assert table.advance(view)["log"][-1]["reasons"]
    assert table("GET", "matches")["matches"][0]["against"] == "The Mason"


def test_another_design_of_the_same_name_replaces_it_only_when_asked(table):
    other = MASON.replace(b"round >= 2", b"round >= 3")
    for _ in range(2):
        assert names(table("PUT", DESIGNS, MASON)) == ["The Mason"]
    assert table("PUT", DESIGNS, other)["plainly"] == "You already have another automa called The Mason."
    assert "round >= 2" in json.dumps(table("GET", DESIGNS))
    assert "round >= 3" in json.dumps(table("PUT", f"{DESIGNS}?replace=true", other))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (MASON.replace(b"own pairs", b"own pears"), "mine.toml, line 13: design.rules[1].prefer[0] names no measure"),
        (b"[tomb]\nper_group = 5", "mine.toml: It holds no design"),
        (b'[design]\npython = "os"', "mine.toml: It names an automa in Python"),
    ],
)
def test_a_faulty_file_is_refused_and_nothing_is_kept(table, content, said):
    assert table("PUT", f"{DESIGNS}?file=mine.toml", content)["plainly"].startswith(said)
    assert table("GET", DESIGNS) == {"automas": [], "faults": [], "loaded": None}


def test_a_design_is_not_taken_for_corrections(table):
    assert "press “Load a design”" in table("PUT", "games/imhotep/corrections", MASON)["plainly"]


def test_a_name_cannot_lead_out_of_the_folder(table, home):
    table("PUT", DESIGNS, MASON.replace(b"The Mason", b"../../x"))
    assert [path.parent for path in home.parent.rglob("*.json")] == [home / "designs" / "imhotep"]


def test_designs_go_into_a_backup_and_come_back_without_replacing_any(table):
    table("PUT", DESIGNS, MASON)
    backup = table.raw("GET", "backup").content
    table("DELETE", f"{DESIGNS}?design=The%20Mason")
    assert table("POST", "backup", backup)["designs"] == ["The Mason"]
    assert table("POST", "backup", backup)["designs"] == []
    table("PUT", f"{DESIGNS}?replace=true", MASON.replace(b"round >= 2", b"round >= 3"))
    assert "It stays" in table("POST", "backup", backup)["notes"][0]


def test_an_installed_automa_is_offered_for_its_games_and_a_broken_one_hides_no_other(table, install):
    install({"tidy": f"{__name__}:Tidy", "broken": "no_such_module:Bot"})
    offer = table("GET", DESIGNS)
    assert (names(offer), names(table("GET", "games/tokaido/designs"))) == (["Tidy"], [])
    assert "installed, but cannot be loaded" in offer["faults"][0]


@pytest.mark.parametrize(
    ("asked", "missing"),
    [
        ({"data": {"design": {"python": "Tidy"}}}, 'The automa "Tidy" is written in Python'),
        ({"players": ["@first-come", "you"]}, 'The player "First come" comes from a package that is not installed'),
    ],
)
def test_without_its_package_a_match_opens_for_reading(home, install, asked, missing):
    install({"tidy": f"{__name__}:Tidy"}, [("first-come", f"{__name__}:First")])
    with closing(Store(home)) as store:
        table = Table(store)
        assert {"name": "@first-come", "label": "First come: installed by you"} in table("GET", "games")[0]["players"]
        view = table.advance(table("POST", "matches", {"game": "imhotep", **asked}))
        assert view["position"]["meeples"] in ([[1], []], [[], [1]])
        save = table.raw("GET", f"matches/{view['id']}/save").content
        assert __name__.encode() not in save
    install()
    with closing(Store(home)) as store:
        table = Table(store)
        for opened in (table("GET", f"matches/{view['id']}"), table("POST", "imports", save)):
            assert (opened["waiting"], opened["actions"], opened["log"]) == ("package", [], view["log"])
            assert missing in opened["prompt"]
        move = {"step": view["step"], "action": "place 5"}
        assert missing in table("POST", f"matches/{view['id']}/actions", move)["plainly"]
        assert missing in table("POST", "matches", {"game": "imhotep", **asked})["plainly"]
