"""Options, data and positions that are refused, and that whatever is accepted can be played out."""

import copy
import random
import re

import pytest

import emptychair
from emptychair.games.newdawn import pending
from tests.games.newdawn.tables import (
    offered,
    resolving,
    table,
)
from tests.helpers import walk

TRIES = 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"leaders": ["Rome", "rome"]}, "options.leaders[1] is Rome, which seat 0 has already"),
        ({"leaders": "Rome,Egypt,Japan"}, "options.leaders has 3 values and may have at most 2"),
        ({"leaders": ["Greece"]}, 'options.leaders[0] is "Greece"'),
        ({"seats": 5}, "options.seats is 5"),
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


@pytest.mark.parametrize(
    ("me", "keys", "message"),
    [
        ({"tokens": ["2,0"]}, {}, 'players[0].tokens[0] is "2,0", which is water'),
        ({"tokens": ["9,9"]}, {}, 'players[0].tokens[0] is "9,9", which is off the map'),
        ({"cities": ["0,0"]}, {}, 'players[0].cities[0] is "0,0", which has another city or token'),
        ({"capital": "3,0"}, {}, 'players[0].capital is "3,0"'),
        ({"caravans": ["3,0"]}, {}, "a caravan never stays on a city-state"),
        ({"caravans": ["1,0"]}, {"barbarians": {"A": "1,0"}}, 'caravans[0] is "1,0", which has a barbarian'),
        ({"caravans": ["card", "card"]}, {}, "the economy card allows 1"),
        ({"leader": "Rome"}, {"rival": {"leader": "Rome"}}, "players[1].leader is Rome, which seat 0 has already"),
        ({"row": ["culture"] * 5}, {}, "players[0].row has a card twice"),
        ({"trade": [4]}, {}, "players[0].trade[0] is 4"),
        ({"resources": {"oil": 8}}, {}, "players[0].resources.oil is too many"),
        ({"diplomacy": ["Embassy 0"]}, {}, 'players[0].diplomacy[0] is "Embassy 0"'),
        ({"diplomacy": ["Embassy 1", "Joint War 1"]}, {}, "needs Potala Palace"),
        ({"diplomacy": ["Kabul"], "cities": ["3,0"]}, {}, "is Kabul, which is conquered"),
        ({"claims": ["Populous"]}, {}, "players[0].claims has a card that is not among those in victory"),
        ({"stored": 1}, {}, "players[0].stored is 1"),
        ({}, {"barbarians": {"A": "0,0"}}, 'barbarians.A is "0,0", which has a city or a token'),
        ({}, {"resources": ["0,0"]}, "has no resource icon"),
        ({}, {"wonders": {"Petra": "0,0", "Oracle": "0,0"}}, "has another wonder"),
        ({}, {"face_up": ["Petra", "Pentagon"]}, "face_up[1] is Pentagon"),
        ({}, {"pending": {"frames": [{"kind": "build"}]}}, 'pending.frames[0].kind must lie above a "finish" frame'),
        ({}, {"pending": {"frames": [{"kind": "choose"}], "lot": 1}}, "no tie to break"),
        ({}, {"pending": {"set_up": ["leader Rome", "leader Rome"]}}, 'pending.set_up[1] is "leader Rome"'),
    ],
)
def test_impossible_positions(me, keys, message):
    with pytest.raises(emptychair.InputError, match=re.escape(message)):
        table("G G:oi W G:Kabul", me, **keys)


def test_a_correction_changes_the_game():
    data = {"cards": {"Foreign Trade": {"reach": 1}}}
    state = resolving("Foreign Trade", 1, "G G G", data=data)
    state.play("caravan card")
    assert offered(state, "move") == {"1,0"}


def tampered(position, luck):
    """The position with one more frame, or with one changed, at random."""
    position = copy.deepcopy(position)
    frames = position["pending"]["frames"]
    spaces = [space for player in position["players"] for space in (player["capital"], *player["tokens"])]
    frame = {"kind": luck.choice(pending.KINDS), "left": luck.randrange(4)}
    optional = {
        "seat": luck.randrange(2),
        "item": luck.choice([0, 1, 2, luck.randrange(34)]),
        "space": luck.choice([*spaces, "0,0", "-3,2", "-1,1"]),
        "detail": luck.randrange(5),
    }
    frame |= {key: value for key, value in optional.items() if luck.random() < 0.4}
    index = luck.randrange(len(frames))
    frames[index : index + luck.randrange(2)] = [frame]
    return position


@pytest.mark.parametrize("solo", [False, True])
def test_a_tampered_turn_is_refused_or_can_be_played_out(solo):
    game, luck, accepted = emptychair.load("newdawn", solo=solo, max_rounds=25), random.Random(1), 0
    for state, _ in walk(game.new_state(), seed=2):
        position = state.position()
        for _ in range(TRIES if position.get("pending", {}).get("frames") else 0):
            try:
                changed = game.state_from(tampered(position, luck))
            except emptychair.InputError:
                continue
            accepted += 1
            for later, _ in walk(changed, seed=accepted):
                later.explain()
                if later.round > state.round:
                    break
            assert game.state_from(changed.position()).actions() == changed.actions()
    assert accepted > 40
