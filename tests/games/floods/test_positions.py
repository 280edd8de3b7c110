"""Positions: their defaults, and what is refused."""

import re

import pytest

from emptychair import OVER, InputError
from tests.games.floods.tables import cell, phase, table
from tests.helpers import play, play_to_end

BASIC = {"advanced": False}


def b3(**keys):
    return {"cells": {"b3": keys}}


def test_a_position_is_written_in_full_without_defaults():
    cells = {
        "b3": {"workers": [4, 1], "warriors": [1], "trees": 2, "cut": 1, "mine": True},
        "b2": {"boats": [1]},
        "f3": {"workers": [0, 2], "monument": 1, "fanatics": 0},
        "g3": {"trees": 3},
    }
    state = table(cells, round=4, phase="building", to_move=0, stock=[{"wood": 5, "gold": 4}])
    play(state, "pay wood gold", "build dolmen b3")
    assert "pending" in state.position()
    state.play("done")
    position = state.position()
    assert position.pop("options")["seats"] == 2
    assert position == {
        "game": "floods",
        "round": 5,
        "phase": "movement",
        "to_move": 0,
        "level": 0,
        "cells": {
            "b2": {"boats": [1, 0]},
            "b3": {"workers": [5, 1], "warriors": [1, 0], "dolmens": [1, 0], "mine": True},
            "f3": {"workers": [0, 2], "monument": 1},
        },
        "stock": [{"wood": 1}, {}],
        "dead": [{}, {}],
        "ruins": [{}, {}],
    }


def test_an_empty_board_runs_on_to_the_end():
    state = table({})
    assert (state.to_move, state.round, phase(state), state.winners()) == (OVER, 12, "over", [0, 1])


def test_earlier_seats_have_had_their_births():
    state = table({"b3": {"workers": [3]}, "f3": {"workers": [0, 3]}}, phase="growth", to_move=1)
    assert (cell(state, "b3"), cell(state, "f3")) == ({"workers": [3, 0]}, {"workers": [0, 4]})


def test_a_key_at_its_default_counts_as_left_out():
    cells = {
        "b3": {
            "workers": [1, 1],
            "warriors": [1],
            "slaves": [0, 1],
            "boats": [0],
            "quarried": 0,
            "port": False,
            "wonder": None,
        },
        "b2": {"trees": 0, "workers": [0, 0], "lost": False},
        "c3": {"lost": True, "trees": 0},
    }
    assert table(cells, advanced=False, phase="building", stock=[{"copper": 0, "gold": 10}]).actions()[0] == "pay gold"


@pytest.mark.parametrize(
    ("position", "place"),
    [
        ({"tide": 1}, "tide"),
        ({"cells": {"z9": {}}}, "z9"),
        (b3(castle=True), "castle"),
        ({"stock": [{"iron": 1}]}, "stock[0]"),
        ({"phase": "lunch"}, "phase"),
        (b3(workers=3), "cells.b3.workers"),
        (b3(mine=[]), "cells.b3.mine"),
        (b3(fanatics=-1), "cells.b3.fanatics"),
        ({"stock": [{"wood": 10000}]}, "stock[0].wood"),
        ({"round": 0}, "round"),
        ({"round": 100}, "round"),
        ({"to_move": 2}, "to_move"),
        (b3(monument=2), "cells.b3.monument"),
        (b3(workers=[1, 1, 1]), "cells.b3.workers"),
        ({"dead": [{}, {}, {}]}, "dead"),
        ({"game": "imhotep"}, "game"),
        ({"options": {"seats": 3}}, "options.seats"),
        ({"level": 5}, "level"),
        ({"level": 4}, "level"),
        ({"to_move": -2}, "to_move"),
        ({"phase": "over", "level": 3}, "level"),
        ({"phase": "over", "to_move": 0}, "to_move"),
        ({"cells": {"b2": {"workers": [1]}}}, "cells.b2.workers"),
        ({"cells": {"b2": {"trees": 3}}}, "cells.b2.trees"),
        ({"level": 1, "cells": {"b4": {"lost": True}}}, "cells.b4.lost"),
        (b3(boats=[1]), "cells.b3.boats"),
        (b3(lost=True, fanatics=1), "cells.b3.fanatics"),
        (b3(lost=True, wonder=0), "cells.b3.wonder"),
        (b3(trees=4), "cells.b3.trees"),
        (b3(cut=1) | {"phase": "trade"}, "cells.b3.cut"),
        (b3(quarried=2) | {"phase": "harvest"}, "cells.b3.quarried"),
        (b3(dolmens=[0, 3]), "cells.b3.dolmens[1]"),
        (b3(workers=[1], slaves=[2]), "cells.b3.slaves"),
        (b3(workers=[25]), "cells.b3.workers"),
        (b3(warriors=[0, 5]) | {"dead": [{}, {"warriors": 4}]}, "dead[1].warriors"),
        ({"dead": [{"workers": 19}]}, "dead[0].workers"),
        ({"cells": {"a1": {"boats": [3]}, "b1": {"boats": [4]}}}, "cells.b1.boats"),
        (b3(workers=[1], slaves=[1]) | {"phase": "combat"}, "cells.b3.slaves"),
        (b3(quarried=1) | {"phase": "trade"}, "cells.b3.quarried"),
        *[(b3(trees=2, cut=1) | {"phase": name}, "cells.b3.cut") for name in ("movement", "combat", "over")],
        (b3(warriors=[1, 1]) | {"phase": "harvest"}, "cells.b3.warriors"),
        ({"phase": "nature", "cells": {"b2": {"boats": [1, 1]}}}, "cells.b2.boats"),
        (BASIC | {"stock": [{"copper": 1}]}, "stock[0].copper"),
        *[(BASIC | b3(**{name: True}), f"cells.b3.{name}") for name in ("port", "barracks", "granary")],
        *[(BASIC | b3(**{name: 0}), f"cells.b3.{name}") for name in ("monument", "wonder")],
        *[(BASIC | {"ruins": [{name: 1}]}, f"ruins[0].{name}") for name in ("monuments", "wonders")],
        ({"phase": "nature", "pending": {}}, "pending"),
        ({"pending": {"pieces": "workers", "moved": {"b3": 7}}}, "pending.moved.b3"),
        ({"pending": {"begun": ["move workers b3 f3"]}}, "pending.begun[0]"),
        ({"phase": "trade", "pending": {"begun": ["trade 1"]}}, "pending.begun[0]"),
        ({"phase": "building", "cells": {}, "pending": {"placements": 1}}, "pending.placements"),
        ({"phase": "growth", "pending": {"due": {"b3": 2}}}, "pending.due"),
    ],
)
def test_an_invalid_position_names_the_place(position, place):
    with pytest.raises(InputError, match=re.escape(place)):
        table(**position)


@pytest.mark.parametrize("automas", [None, [3, 1]])
@pytest.mark.parametrize(
    "position",
    [
        {"round": 99},
        {"phase": "trade", "stock": [{"gold": 9999}, {"wood": 9999}], "cells": {"b3": {"workers": [2, 1]}}},
        b3(workers=[24], fanatics=9999, granary=True),
        {"pending": {"begun": ["move workers b3 b4"]}},
        {"phase": "building", "pending": {"placements": 2}},
        {"phase": "building", "pending": {"placements": 1, "wonder": True}},
        {"phase": "trade", "stock": [{"gold": 1}, {"wood": 1}], "pending": {"begun": ["trade 1"]}} | b3(workers=[1, 1]),
    ],
)
def test_an_odd_position_can_be_played_to_the_end(position, automas):
    assert play_to_end(table(**position, automas=automas), seed=1).winners()
