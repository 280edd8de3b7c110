"""An owner's corrections to components.toml."""

import random
import re
import tomllib

import pytest

import emptychair
from emptychair import InputError
from emptychair.engine.catalogue import ruleset_class
from tests.games.tokaido.tables import ROLLED, finish_turn, leaves, odds, purple, stops
from tests.helpers import play

TEXT = (ruleset_class("tokaido").folder / "components.toml").read_text(encoding="utf-8")
STATIONS = tomllib.loads(TEXT)["ring"]["stations"]


def corrected(data, solo=False, **position):
    return emptychair.load("tokaido", solo=solo, data=data).state_from(position)


def test_a_corrected_die():
    state = corrected({"dice": {"pilgrim": [1, 1, 1, 1, 6, 6]}})
    assert odds(state) == {"roll pilgrim 1": 4, "roll pilgrim 6": 2}


def test_a_corrected_station():
    state = corrected({"ring": {"stations": [*STATIONS[:2], "temple", *STATIONS[3:]]}}, dice=ROLLED)
    play(state, "take pilgrim", "move 2")
    assert state.position()["players"][0]["temple"] == 2


def test_a_corrected_route():
    state = corrected({"mountain_towns": {"M1": {"routes": ["C0", "C13", "C19", "M2"]}}}, dice=ROLLED)
    assert stops(state, "merchant") == {"M1", "M4"}


def test_her_corrected_loop_marks_and_track():
    data = {
        "automa": {"merchant_loop": ["C19", "C9", "C4"], "marked_towns": ["C4"]},
        "tracks": {"2": {"merchant": {"numbers": [5, 6, 7], "icons": [2]}}},
    }
    waves, players = {"merchant": {"holder": 1}}, [{}, {"tokens": {"merchant": 1}}]
    state = corrected(data, True, leader=1, dice={"merchant": 1}, waves=waves, players=players)
    assert finish_turn(state) == ["take merchant", "move C9"]
    assert (purple(state)["tokens"]["merchant"], state.scores()[1]) == (2, 1 + 7 + 1), "TOK-A17"


def test_an_empty_bag_gives_what_it_has():
    wares = {ware: {"count": int(ware == "fan")} for ware in ("kimono", "pottery", "doll", "fan")}
    assert finish_turn(corrected({"wares": wares}, dice={"merchant": 1})) == ["take merchant", "move M4", "draw fan"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"dice": {"artist": [1, 2, 3]}}, "dice.artist has 3 values and needs 6"),
        ({"dice": {"pilgrim": [2] * 6}}, "dice.pilgrim needs a face with 1"),
        ({"wares": {"tea": {}}}, 'unknown key "tea"'),
        ({"paintings": {"green": {"moon": 3}}}, "paintings.green adds up to 11"),
        ({"boards": {"temple": [3, 3]}}, "boards.temple[1] is 3"),
        ({"ring": {"stations": STATIONS[1:]}}, "has 7 Coastal towns and needs 8"),
        ({"ring": {"stations": [*STATIONS, "garden"]}}, "drawing.stations has 37 values and needs 38"),
        ({"mountain_towns": {"M1": {"routes": ["M4"]}}}, "mountain_towns.M4.routes must list M1"),
        ({"areas": {"E": {"adjacent": ["NE", "SE", "E"]}}}, "lists E itself"),
        ({"starts": {"green": {"pilgrim": 19}}}, "must stand apart"),
        ({"automa": {"artist_loop": ["N", "S"]}}, "starts.purple.artist is NW; Automa keeps to her loop"),
        ({"automa": {"merchant_loop": ["C19", "M1"]}}, "automa.merchant_loop[1]"),
        ({"automa": {"marked_areas": ["N", "N"]}}, "is N again"),
        ({"tracks": {"6": {"artist": {"icons": [11]}}}}, "tracks.6.artist.icons[0] is 11"),
        ({"drawing": {"M1": [500, 0]}}, "from 0 to 200"),
    ],
)
def test_a_bad_correction_names_its_place(data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        emptychair.load("tokaido", solo=True, data=data)


def test_changed_data_is_refused_or_can_be_drawn_and_played_to_the_end():
    dice, accepted = random.Random(2), 0
    for trial in range(300):
        data = tomllib.loads(TEXT)
        for _ in range(2):
            holder, key = dice.choice(list(leaves(dice.choice(list(data.values())))))
            holder[key] = dice.choice(
                [0, 1, 2, 9, 12, "C4", "N", "garden"] if not isinstance(holder[key], list) else [[], holder[key][:2]]
            )
        try:
            state = emptychair.load("tokaido", solo=trial % 2 == 0, data=data).new_state()
        except InputError:
            continue
        accepted += 1
        assert sum(state.playouts(5).wins) >= 5
        assert state.svg()
    assert accepted > 15
