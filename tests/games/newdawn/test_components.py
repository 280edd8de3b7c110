"""Options and an owner's corrections to components.toml."""

import re

import pytest

import emptychair
from tests.games.newdawn.tables import offered, resolving


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"leaders": ["Rome", "rome"]}, "options.leaders[1] is Rome, which seat 0 has already"),
        ({"leaders": "Rome,Egypt,Japan"}, "options.leaders has 3 values and may have at most 2"),
        ({"leaders": ["Greece"]}, 'options.leaders[0] is "Greece"'),
        ({"seats": 5}, "options.seats is 5"),
        ({"automas": [None, 1, 1]}, "options.automas has 3 values and needs 2, one for each seat; the option seats"),
        ({"first": 3}, "options.first is 3"),
        ({"max_rounds": 0}, "options.max_rounds is 0"),
        ({"map": "alternative"}, "is for 4 seats"),
        ({"map": "7A@0,0/0 9A@1,0/0"}, "options.map lays 9A@1,0/0 over another tile, at 1,0"),
        ({"map": "7A@0,0/0 7B@9,0/0"}, "options.map uses tile 7 twice"),
        ({"map": "17A@0,0/0"}, 'options.map has "17A@0,0/0"'),
        ({"map": "7A@0,0/0"}, "options.map needs a capital icon for each of 2 seats, and has 1"),
        ({"map": ["G:cap X"]}, 'options.map has the space "X" at 1,0'),
        ({"map": ["G:cap " + "G:oi " * 9]}, "options.map has one oil too many at 9,0"),
        ({"map": ["G:Kabul G G:Kabul"]}, "the same icon at 0,0 and 2,0"),
        ({"map": ["G G", "r=0 q=1 G"]}, "the space 1,0 twice"),
        ({"map": ["G " * 30] * 7}, "at most 200"),
        ({"data": {"wonders": {"Petra": {"cost": 99}}}}, "wonders.Petra.cost is 99"),
        ({"data": {"tiles": {"1A": "G G"}}}, "tiles.1A has 2 spaces and needs 10"),
        ({"data": {"tiles": {"5A": "G:bA" + " G" * 9}}}, "tiles.5A has G:bA, whose icon is also on tile 1"),
        ({"data": {"cores": {"A": "@0,0/0 " * 4}}}, "cores.A lays"),
        ({"data": {"dials": {"events": []}}}, "dials.events is empty"),
        ({"data": {"automa": {"preferences": {"token": ["cheapest"]}}}}, 'automa.preferences.token[0] is "cheapest"'),
    ],
)
def test_bad_options_and_data(options, message):
    with pytest.raises(emptychair.InputError, match=re.escape(message)):
        emptychair.load("newdawn", **options)


def test_a_correction_changes_the_game():
    data = {"cards": {"Foreign Trade": {"reach": 1}}}
    state = resolving("Foreign Trade", 1, "G G G", data=data)
    state.play("caravan card")
    assert offered(state, "move") == {"1,0"}
