"""Every option, and an owner's corrections to the components."""

import pickle
import re

import pytest

import emptychair
from emptychair import InputError
from tests.games.imhotep.tables import ONLY_R1_AND_R2, bot_turn, deal, held, solo, table
from tests.helpers import play, walk


def test_the_defaults():
    assert emptychair.load("imhotep").options == {
        "light": False,
        "solo": False,
        "first": 0,
        "sides": "AAAA",
        "die_map": [1, 2, 3, 4, 5, 6, 7, 8, 9],
        "swap_boat": "priority",
        "keep_place_unload": False,
        "place_two": False,
        "persona": "akhenaten",
    }


@pytest.mark.parametrize(
    ("options", "starter"), [({}, 0), ({"first": 1}, 1), ({"solo": True}, 1), ({"solo": True, "first": 0}, 0)]
)
def test_who_starts(options, starter):
    assert table(options=options).to_move == starter


def test_lots_for_the_start_come_before_the_deal():
    state = emptychair.load("imhotep", first="random").new_state()
    assert (state.actions(), state.weights()) == (["start 0", "start 1"], [1, 1])
    assert (state.position()["starter"], state.position()["turn"]) == (None, None)
    play(state, "start 1")
    assert (deal(state).to_move, state.position()["starter"]) == (1, 1)


@pytest.mark.parametrize(
    ("sides", "long", "points"),
    [
        ("A", "AAAA", 7 + 4 + 3 + 1),
        ("BAAA", "BAAA", 0 + 4 + 3 + 1),
        ("ABAA", "ABAA", 7 + 1 + 3 + 1),
        ("AABA", "AABA", 7 + 4 - 6 + 1),
        ("AAAB", "AAAB", 7 + 4 + 3 + 4),
        ("B", "BBBB", 0 + 1 - 6 + 4),
    ],
)
def test_each_site_has_its_own_side(sides, long, points):
    state = table(tiles=("O T4 L L G1", ""), options={"sides": sides})
    assert (state.game.options["sides"], state.scores()[0]) == (long, points)


@pytest.mark.parametrize(("taken", "roll", "square"), [([], 2, 8), ([8], 2, 9), ([8, 9], 2, 1)])
def test_a_blocked_roll_counts_down_in_die_numbers(taken, roll, square):
    state = solo(person=taken, options={"die_map": [9, 8, 7, 6, 5, 4, 3, 2, 1]})
    assert bot_turn(state, roll) == ["roll", f"place {square}"]


@pytest.mark.parametrize(
    ("reading", "steps"), [("priority", ["swap R1 1 2", "unload R1"]), ("best", ["swap R2 1 2", "unload R2"])]
)
def test_swap_boat(reading, steps):
    boats = {"R1": "T1 T1 T1", "R2": "T2 TAKE T2"}
    state = solo([5], [2, 3, 6], "", "SWAP", {"swap_boat": reading}, gone=ONLY_R1_AND_R2, **boats)
    assert bot_turn(state) == ["play SWAP", *steps]


@pytest.mark.parametrize(("keep", "tiles"), [(False, "T1 T3"), (True, "T1 T3 PLACE-UNLOAD")])
def test_keep_place_unload(keep, tiles):
    state = solo([1], [], "", "PLACE-UNLOAD", {"keep_place_unload": keep}, R1="T1 T2 T3")
    assert bot_turn(state, 2) == ["play PLACE-UNLOAD", "place 2", "unload R1", "done"]
    assert held(state)[1] == tiles


def test_place_two():
    options = {"place_two": True}
    assert bot_turn(solo([], [1, 5], "", "PLACE", options), 9, 9) == ["play PLACE", "place 9", "place 8"]
    assert solo([], [1, 5, 9], "", "PLACE", options).actions() == ["roll"]


def test_the_persona_is_only_a_name():
    games = [emptychair.load("imhotep", solo=True, persona=persona) for persona in ("akhenaten", "nefertiti")]
    first, second = ([name for _, name in walk(game.new_state(), seed=1)] for game in games)
    assert first == second
    assert solo(options={"persona": "nefertiti"}, turn=0).play("place 1")[0].text.startswith("Nefertiti places")


@pytest.mark.parametrize(
    ("option", "value", "would_do"),
    [
        ("solo", "maybe", "true or false"),
        ("first", 2, "0, 1 or random"),
        ("sides", "AB", "four such letters"),
        ("sides", "AAAC", "four such letters"),
        ("die_map", [1, 2, 3], "needs 9"),
        ("die_map", [1, 1, 3, 4, 5, 6, 7, 8, 9], "lacks 2"),
        ("swap_boat", "any", "priority or best"),
        ("keep_place_unload", 2, "true or false"),
        ("place_two", [], "true or false"),
        ("persona", "ramses", "akhenaten or nefertiti"),
    ],
)
def test_a_bad_option_is_named_with_what_would_do(option, value, would_do):
    with pytest.raises(InputError, match=f"{option}.*{would_do}"):
        emptychair.load("imhotep", **{option: value})


@pytest.mark.parametrize(
    ("sides", "tiles", "data", "points"),
    [
        ("AAAA", "O O", {"obelisk": {"per_tile": 2, "majority": 3}}, 7),
        ("BAAA", "O O O", {"obelisk": {"race_to": 3, "first": 11}}, 11),
        ("BAAA", "O " * 6, {"obelisk": {"complete_at": 6, "complete": 20}}, 20),
        ("AAAA", "T3", {"temple": {"per_symbol": 2}}, 6),
        ("ABAA", "T1 T2", {"temple": {"side_b": [1, 5, 9, 16]}}, 5),
        ("AAAA", "L L", {"pyramid": {"side_a": [0, 1, 4, 6, 10, 15, 21]}}, 4),
        ("AABA", "L D " * 4, {"pyramid": {"side_b": [-6, 0, 4, 10, 15, 30, 45]}}, 15),
        ("AAAA", "G1 G2", {"tomb": {"side_a": [1, 3, 9, 16, 25]}}, 3),
        ("AAAB", "G1 G3", {"tomb": {"per_group": 5}}, 10),
        ("AAAA", "SWAP", {"bonus": {"action_tile": 2}}, 2),
    ],
)
def test_a_corrected_table_changes_the_score(sides, tiles, data, points):
    assert table(tiles=(tiles, ""), options={"sides": sides}, data=data).scores()[0] == points


def test_corrected_bonuses_change_the_score():
    assert solo([1], [5], "SWAP", "SWAP", data={"bonus": {"meeple": 2}, "bot": {"action_tile": 5}}).scores() == [3, 7]


def test_three_more_tiles_make_one_more_unload():
    state = emptychair.load("imhotep", data={"tiles": {"O": 15}}).new_state()
    assert sum(name.startswith("unload") for _, name in walk(state, seed=1)) == 19


def test_corrections_travel_by_value(tmp_path):
    path = tmp_path / "my-box.toml"
    path.write_text("[temple]\nper_symbol = 2\n")
    state = table(tiles=("T3", ""), data=path)
    path.unlink()
    assert emptychair.load_position(state.position()).scores() == pickle.loads(pickle.dumps(state)).scores() == [6, 0]


@pytest.mark.parametrize(
    ("priorities", "action"),
    [
        (["play", "unload", "place"], "play TAKE"),
        (["unload", "play", "place"], "unload R1"),
        (["place", "play", "unload"], "roll"),
    ],
)
def test_the_bots_priorities_are_data(priorities, action):
    assert solo(bot=[1, 2], bot_has="TAKE", data={"bot": {"priorities": priorities}}).actions() == [action]


@pytest.mark.parametrize(("classes", "action"), [([[1, 2], [2, 0]], "unload C1"), ([[3, 0]], "roll")])
def test_the_bots_classes_are_data(classes, action):
    assert solo(person=[4, 7], bot=[1, 2], data={"bot": {"classes": classes}}).actions() == [action]


def test_the_bots_fixed_orders_are_data():
    data = {"bot": {"line_order": ["C3", "C2", "C1", "R3", "R2", "R1"]}}
    assert solo(person=[6, 8], bot=[9], R3="T3 T4 T2", C3="T3 T4 T2", data=data).actions() == ["unload C3"]
    data = {"bot": {"tile_order": ["PLACE", "TAKE", "SWAP", "PLACE-UNLOAD"]}}
    state = solo(bot_has="TAKE PLACE", gone=ONLY_R1_AND_R2, R1="T1 T3 T1", R2="SWAP SWAP SWAP", data=data)
    assert state.actions() == ["play PLACE"]


def test_a_table_of_the_wrong_length_is_reported_with_its_file_and_line(tmp_path):
    path = tmp_path / "my-box.toml"
    path.write_text("# From my box.\n\n[pyramid]\nside_b = [-6, 0, 4, 10, 15, 30]\n")
    with pytest.raises(InputError) as refusal:
        emptychair.load("imhotep", data=path)
    assert str(refusal.value).endswith(
        "my-box.toml, line 4: pyramid.side_b has 6 values and needs 7, one for each count from 0 to 6."
    )


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"pyramids": {}}, 'unknown key "pyramids"'),
        ({"tomb": {"per_group": 1000}}, "tomb.per_group is 1000; it must be a whole number from -999 to 999"),
        ({"tiles": {"O": 13}}, "tiles leaves 40 tiles for the supply"),
        ({"tiles": {"L": 9}}, "pyramid.side_a has 7 values and needs 10"),
        ({"bot": {"priorities": ["play", "play", "place"]}}, "bot.priorities lacks unload"),
        ({"bot": {"classes": [[0, 2]]}}, "bot.classes[0][0] is 0"),
        ({"bot": {"classes": [[1, 0]]}}, "bot.classes[0] adds up to 1"),
        ({"bot": {"classes": [[2, 0], [2, 0]]}}, "bot.classes[1] is listed twice"),
        ({"bot": {"line_order": ["R1"]}}, "bot.line_order has 1 value and needs 6"),
    ],
)
def test_bad_data_is_refused(data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        emptychair.load("imhotep", data=data)
