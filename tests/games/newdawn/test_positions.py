"""Positions that are refused, and that whatever is accepted can be played out."""

import copy
import random
import re

import pytest

import emptychair
from emptychair.games.newdawn.formats.frame_forms import FORMS
from tests.games.newdawn.tables import table
from tests.helpers import walk

TRIES = 10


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


def tampered(position, luck):
    """The position with one more frame, or with one changed, at random."""
    position = copy.deepcopy(position)
    frames = position["pending"]["frames"]
    spaces = [space for player in position["players"] for space in (player["capital"], *player["tokens"])]
    frame = {"kind": luck.choice(list(FORMS.values())).name, "left": luck.randrange(4)}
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
