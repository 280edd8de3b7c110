"""Every diplomacy card. Each test also shows what happens without the power."""

import pytest

from tests.games.newdawn.powers import both, cost, gain, mature_cities
from tests.games.newdawn.tables import (
    offered,
    resolving,
    seat,
    table,
    trade,
    turn_is_over,
    values,
)
from tests.helpers import play


def test_carthage():
    land = "G G G G:Kabul G G:Carthage"
    assert gain("Carthage", land) == (2, 1)
    assert gain("Carthage", land, "3,0")[0] == 2
    assert gain("Carthage", land, "5,0")[0] == 0


def test_kumasi():
    assert both("Kumasi", lambda me: offered(resolving("Early Empire", 1, "G F", me), "place")) == ({"1,0"}, set())
    assert both("Kumasi", lambda me: offered(resolving("Pottery", 1, "G F F", me), "city")) == ({"2,0"}, set())
    state = resolving("Foreign Trade", 1, "G F", {"has": ["Kumasi"]})
    state.play("caravan card")
    assert state.actions() == ["done"]


def test_brussels():
    assert both("Brussels", lambda me: cost(me | {"cities": ["2,0", "4,0"]}, "G W G W G G")) == (5, 7)


def test_seoul():
    state = table("G G G:bA G:oi", {"has": ["Seoul"]})
    play(state, "use Seoul", "select 2,0")
    assert offered(state, "move") == {"1,0"}
    state.play("move 1,0")
    assert state.position()["barbarians"] == {"A": "1,0"}


def test_geneva():
    state = table("G", {"has": ["Geneva", "Embassy 1"]}, third={"has": ["Joint War 1"]})
    state.play("use Geneva")
    assert offered(state, "pact") == {"Defensive Pact 1", "Open Borders 1"}
    state.play("pact Open Borders 1")
    assert seat(state)["diplomacy"] == ["Geneva", "Open Borders 1"]


def test_mohenjo_daro():
    land = "r=0 q=-1 F G H G"
    assert both("Mohenjo Daro", lambda me: offered(resolving("Early Empire", 1, land, me), "place")) == ({"1,0"}, set())
    assert offered(resolving("Pottery", 1, land, {"has": ["Mohenjo Daro"]}), "city") == set()


def test_buenos_aires():
    assert both("Buenos Aires", cost) == (5, 7)
    assert cost({"has": ["Buenos Aires", "Hanging Gardens"]}) == 7


@pytest.mark.parametrize(
    ("land", "piece", "bonus"),
    [("G G G", "cities", 3), ("G G G", "tokens", 0), ("G G G:Seoul", "", 3), ("G G G:Kabul", "", 0)],
)
def test_kabul(land, piece, bonus):
    assert gain("Kabul", land, rival={piece: ["2,0"]} if piece else {}) == (bonus, 0)


@pytest.mark.parametrize(("owner", "bonus"), [(2, 2), (1, 0)])
def test_joint_war(owner, bonus):
    state = resolving("Masonry", 1, "G G", {"has": [f"Joint War {owner}"]}, {"tokens": ["1,0"]}, third={})
    assert values(state, "1,0") == (1 + bonus, 1)


@pytest.mark.parametrize(("owner", "bonus"), [(2, 2), (0, 0)])
def test_defensive_pact(owner, bonus):
    state = resolving("Masonry", 1, "G G", rival={"tokens": ["1,0"], "has": [f"Defensive Pact {owner}"]}, third={})
    assert values(state, "1,0") == (1, 1 + bonus)


def test_open_borders():
    assert both("Open Borders 1", lambda me: mature_cities(me, {"tokens": ["1,0"]})) == (1, 0)


@pytest.mark.parametrize(
    ("held", "taken", "pays"), [([], "pact Embassy 1", True), (["Embassy 1"], "done", True), ([], "done", False)]
)
def test_embassy(held, taken, pays):
    state = resolving("Foreign Trade", 1, "G G G", {"has": held}, {"capital": "2,0"})
    play(state, "caravan card", "move 2,0", "trade culture", "trade culture", taken)
    if pays:
        play(state, "trade science", "gain oil")
        assert (trade(state, 1), seat(state)["resources"]) == ({"science": 1}, {"oil": 1})
    assert turn_is_over(state)
