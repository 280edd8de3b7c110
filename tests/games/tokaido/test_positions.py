"""Positions: their defaults, and what is refused."""

import copy
import random
import re

import pytest

import emptychair
from emptychair import CHANCE, OVER, InputError
from tests.games.tokaido.tables import ROLLED, finish_turn, green, leaves, purple
from tests.helpers import walk

NO_DICE = dict.fromkeys(ROLLED)
SOLO = {"solo": True}


def test_the_default_position():
    person = {"temple": 1, "garden": 1, "coins": 0, "slabs": 0, "given": 0, "face_up": []}
    person |= {"wares": {"kimono": 0, "pottery": 0, "doll": 0, "fan": 0}}
    towns = ["C0", "C4", "C9", "C13", "C19", "C23", "C27", "C31"]
    shops = ["kimono 4", "kimono 4", "pottery 3", "pottery 4", "doll 3", "doll 3", "fan 2", "fan 3"]
    sides = {"pilgrim": "hasty", "merchant": "crafty", "artist": "proficient"}
    game = emptychair.load("tokaido", solo=True)
    expected = {
        "game": "tokaido",
        "options": game.options,
        "boutiques": dict(zip(towns, shops, strict=True)),
        "waves": {tile: {"holder": "board", "side": side} for tile, side in sides.items()},
        "spring": "board",
        "round": 1,
        "leader": 0,
        "dice": NO_DICE,
        "column": None,
        "players": [
            {
                "pilgrim": 1,
                "merchant": "C0",
                "artist": "E",
                **person,
                "face_down": {"mountain": 3, "bamboo": 3, "moon": 2, "waterfall": 2},
            },
            {"pilgrim": 22, "merchant": "C19", "artist": "NW", "tokens": dict.fromkeys(ROLLED, 0)},
        ],
    }
    assert game.state_from({}).position() == game.state_from({"dice": {}}).position() == expected
    undecided = {"boutiques": dict.fromkeys(towns), "leader": None}
    undecided["waves"] = {tile: {"holder": "board", "side": None} for tile in sides}
    assert game.new_state().position() == expected | undecided


def test_the_example_of_the_games_page():
    state = emptychair.load_position(
        {
            "game": "tokaido",
            "options": {"solo": True, "level": 3},
            "leader": 1,
            "dice": {"pilgrim": 1, "merchant": 2, "artist": 1},
            "column": ["artist", "merchant", "pilgrim"],
            "boutiques": {"C4": "fan 3"},
            "waves": {"merchant": {"holder": 1}},
            "spring": 0,
            "players": [{"pilgrim": 5, "wares": {"fan": 3}, "face_up": ["moon"]}, {"tokens": {"merchant": 7}}],
        }
    )
    assert list(state.position()["boutiques"].values())[:3] == ["kimono 4", "fan 3", "kimono 4"]
    assert finish_turn(state) == ["take merchant", "move C27"]
    assert purple(state)["tokens"]["merchant"] == 9


def test_paintings_given_use_up_the_mix_in_order():
    state = emptychair.load("tokaido").state_from({"players": [{"given": 4, "face_up": ["bamboo"]}]})
    assert green(state)["face_down"] == {"mountain": 0, "bamboo": 1, "moon": 2, "waterfall": 2}


@pytest.mark.parametrize(
    ("position", "to_move"),
    [
        ({"leader": 1, "dice": ROLLED}, 1),
        ({"leader": 1, "dice": {"pilgrim": 2, "artist": 1}}, 0),
        ({"leader": 1, "dice": {"merchant": 3}}, 1),
        ({"dice": NO_DICE | {"pilgrim": 4}}, CHANCE),
        ({"players": [{"temple": 9}]}, OVER),
        ({"players": [{"temple": 9}], "dice": NO_DICE | {"pilgrim": 4}}, CHANCE),
    ],
)
def test_whose_turn_it_is(position, to_move):
    assert emptychair.load("tokaido").state_from(position).to_move == to_move


def one(**keys):
    return {"players": [keys]}


def two(first, second):
    return {"players": [first, second]}


def midway(next, die="merchant", **more):
    return {"dice": {}, "pending": {"die": die, "number": 1, "next": next, **more}}


@pytest.mark.parametrize(
    ("options", "position", "message"),
    [
        ({}, {"weather": 1}, 'unknown key "weather"'),
        ({}, one(tokens={}), 'players[0] has an unknown key "tokens"'),
        (SOLO, two({}, {"coins": 0}), 'players[1] has an unknown key "coins"'),
        ({}, {"dice": ROLLED, "column": list(ROLLED)}, "column applies only to a solo game"),
        ({}, one(temple="many"), "players[0].temple"),
        ({}, one(garden=7), "from 1 to 6"),
        ({}, one(pilgrim=37), "from 0 to 36"),
        ({}, one(pilgrim="C4"), "players[0].pilgrim"),
        ({}, one(merchant="C5"), "C31, M1"),
        ({}, {"players": [{}, {}, {}]}, "at most 2"),
        ({}, {"round": 0}, "round is 0"),
        ({}, {"dice": {"merchant": 4}}, "dice.merchant is 4; it must be 1, 2 or 3"),
        ({}, {"waves": {"artist": {"side": "hasty"}}}, "proficient or inspired"),
        (SOLO, {"dice": ROLLED, "column": ["artist", "artist", "pilgrim"]}, "column repeats"),
        (SOLO, two({}, {"tokens": {"artist": 15}}), "from 0 to 14"),
        ({}, {"boutiques": {"C0": "fan 3", "C9": "fan 3"}}, "boutiques.C9 is one fan 3 too many"),
        ({}, {"boutiques": {"C0": "fan 4"}}, "boutiques.C0"),
        (
            {},
            two({"wares": {"kimono": 3}}, {"wares": {"kimono": 3}}),
            "players[1].wares.kimono is 3; it must be at most 2",
        ),
        ({}, one(pilgrim=22), "players[0].pilgrim is on 22, and so is players[1].pilgrim"),
        ({}, one(pilgrim=0), "so is players[0].merchant"),
        ({}, one(merchant="C19"), "so is players[1].merchant"),
        ({"merchants_share": False}, two({"merchant": "M1"}, {"merchant": "M1"}), "merchants_share"),
        ({"artists_share": False}, one(artist="NW"), "artists_share"),
        ({}, one(wares={"fan": 6}), "players[0].wares adds up to 6; this Merchant may carry at most 5"),
        ({}, one(coins=10, slabs=5), "players[0].coins is 10; it must be below 10"),
        ({}, one(face_down={"moon": 2}), "must total 10"),
        ({}, one(given=10, face_up=["moon"]), "must total 10"),
        ({}, one(face_up=["moon"] * 3), "face_up[2] makes too many moon"),
        ({}, one(given=7, face_up=["moon"], face_down={"moon": 2}), "face_down.moon makes too many"),
        (SOLO, {"spring": 1}, 'spring is 1; it must be 0 or "board"'),
        (SOLO, two({}, {"merchant": "M1"}), "players[1].merchant is M1; Automa keeps to her loop"),
        ({}, {"boutiques": {"C9": None}}, "boutiques.C9 is null, but boutiques.C13"),
        ({}, {"waves": {"artist": {"side": None}}}, "waves.artist.side is null, but leader"),
        ({}, {"leader": None, "dice": ROLLED}, "leader is null, but dice.pilgrim"),
        ({}, {"dice": ROLLED | {"merchant": None}}, "dice.merchant is null, but dice.artist"),
        (SOLO, {"column": list(ROLLED)}, "but column"),
        ({}, {"dice": {"pilgrim": 1, "artist": None}}, "dice.artist is null, but a die has been taken"),
        (SOLO, {"dice": {"pilgrim": 1}, "column": None}, "column is null, but a die has been taken"),
        ({"choose_wave_side": True}, {"waves": {"artist": {"side": None}}, "leader": None}, "choose_wave_side"),
        ({}, midway("sell"), "holding its ware"),
        ({}, midway("move") | {"dice": {"merchant": 1}}, "leave that die out"),
        ({}, midway("repeat", may_repeat=True), "does not hold the Hot Spring token"),
        (SOLO, midway("paint", "artist") | {"leader": 1}, "this is Automa’s"),
    ],
)
def test_an_invalid_position_names_the_key_and_what_is_allowed(options, position, message):
    with pytest.raises(InputError, match=re.escape(message)):
        emptychair.load("tokaido", **options).state_from(position)


@pytest.mark.parametrize("option", ["level", "pilgrim_level", "merchant_level", "artist_level"])
@pytest.mark.parametrize("level", [0, 7, "hard", True, 2.5])
def test_a_level_is_from_1_to_6(option, level):
    with pytest.raises(InputError, match=rf"{option} is .*1, 2, 3, 4, 5 or 6"):
        emptychair.load("tokaido", **{option: level})


@pytest.mark.parametrize("solo", [False, True])
def test_a_changed_position_is_refused_or_can_be_played_to_the_end(solo):
    game, dice = emptychair.load("tokaido", solo=solo), random.Random(1)
    positions = [state.position() for state, _ in walk(game.new_state(), seed=1)]
    seen = {}
    for position in positions:
        del position["game"], position["options"]
        for holder, key in leaves(position):
            seen.setdefault(key, []).append(holder[key])
    accepted = 0
    for _ in range(1500):
        position = copy.deepcopy(dice.choice(positions))
        for _ in range(3):
            turn = position["pending"] if isinstance(position.get("pending"), dict) else position
            holder, key = dice.choice(list(leaves(dice.choice([position, turn]))))
            holder[key] = copy.deepcopy(dice.choice([*dice.choices(seen[key], k=6), None, 6]))
        try:
            state = game.state_from(position)
        except InputError:
            continue
        accepted += 1
        assert game.state_from(state.position()).position() == state.position()
        if state.to_move != OVER:
            finish_turn(state)
        assert sum(game.state_from(state.position()).playouts(1).wins) >= 1
    assert accepted > 100
