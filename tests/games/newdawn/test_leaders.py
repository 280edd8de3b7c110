"""Every leader. Each test also shows what happens without the power."""

import pytest

from tests.games.newdawn.powers import both, cost, gain
from tests.games.newdawn.tables import (
    FLOWER,
    beat,
    offered,
    resolving,
    seat,
    table,
    turn_is_over,
    values,
)
from tests.helpers import play


@pytest.mark.parametrize(
    ("leader", "order"),
    [
        ("America", "MAPEF"),
        ("Aztec", "AEFMP"),
        ("Egypt", "AFPME"),
        ("France", "MAFPE"),
        ("Japan", "PFMAE"),
        ("Rome", "AFMEP"),
        ("Scythia", "EMAFP"),
        ("Sumeria", "FEAMP"),
    ],
)
def test_a_leader_orders_the_row(leader, order):
    assert "".join(card[0] for card in seat(table("G", {"leader": leader}))["row"]) == order


def test_america():
    state = resolving("Early Empire", 5, "r=0 q=-1 G G N:Pantanal", {"has": ["America"]})
    play(state, "place 1,0", "put science", "done", "focus science", "focus science")
    assert offered(state, "spend") == {"0", "1"}
    play(state, "spend 1", "done", "put industry")
    assert (seat(state)["dial"], seat(state)["on_cards"]) == (3, {"Pantanal": 4})
    state = resolving("Early Empire", 5, "G N:Pantanal")
    state.play("place 1,0")
    assert state.actions() == ["done"]


def test_america_spends_a_natural_wonder_once_in_a_turn():
    me = {"has": ["America"], "tokens": ["1,0"], "on_cards": {"Pantanal": 1}}
    state = resolving("Early Empire", 1, [FLOWER[0], "r=0 q=-1 G G N:Pantanal", FLOWER[2]], me)
    play(state, "place 0,1", "place -1,0", "spend 1", "put culture", "place 0,-1")
    assert turn_is_over(state)


def test_aztec():
    def after(me, dice):
        state = resolving("Masonry", 3, "G G", me, {"tokens": ["1,0"]})
        play(state, "attack 1,0", *dice, "done")
        return state

    state = after({"has": ["Aztec"]}, ["die 6", "die 1"])
    assert len(offered(state, "exchange")) == 10
    state.play("exchange military industry")
    assert (seat(state)["row"][0], seat(state)["row"][4]) == ("Pottery", "Masonry")
    assert turn_is_over(after({"has": ["Aztec"]}, ["die 1", "die 6"]))
    assert turn_is_over(after({}, ["die 6", "die 1"]))


def test_egypt():
    assert both("Egypt", cost) == (6, 7)


@pytest.mark.parametrize(("wonders", "extra"), [([], 0), (["Petra"], 1), (["Alhambra"], 2), (["Petra", "Kremlin"], 3)])
def test_france(wonders, extra):
    def tokens(me):
        state = resolving("Early Empire", 1, FLOWER, {"has": me["has"] + wonders})
        return state.position()["pending"]["frames"][0]["left"]

    assert both("France", tokens) == (2 + extra, 2)


def test_japan():
    land = ["r=-2 q=1 G G", "r=-1 q=0 D M G", "r=0 q=-1 M G G G", "r=1 q=-1 N:Pantanal"]
    places = both("Japan", lambda me: offered(resolving("Early Empire", 3, land, me), "place"))
    assert places == ({"1,0", "0,-1", "-1,0"}, {"1,0"})
    rival = {"tokens": ["1,0"]}
    assert both("Japan", lambda me: values(resolving("Masonry", 1, "G M", me, rival), "1,0")[1]) == (3, 5)
    assert values(resolving("Masonry", 1, "G M", rival=rival | {"has": ["Japan"]}), "1,0")[1] == 5


def test_rome():
    def moves(me):
        state = resolving("Foreign Trade", 1, "G W G G", me | {"cities": ["2,0"]})
        state.play("caravan card")
        return offered(state, "move")

    assert both("Rome", moves) == ({"3,0"}, set())


@pytest.mark.parametrize(("terrain", "bonus"), [("G", 3), ("H", 3), ("F", 0)])
def test_scythia(terrain, bonus):
    assert gain("Scythia", f"G G {terrain}") == (bonus, bonus)


def test_sumeria():
    def gains(me):
        state = resolving("Masonry", 1, "G G:bA", me)
        beat(state, "1,0")
        state.play("trade culture")
        return len(offered(state, "gain"))

    assert both("Sumeria", gains) == (4, 0)
