"""An owner's corrections to components.toml."""

import pickle
import re

import pytest

import emptychair
from emptychair import InputError
from tests.games.imhotep.tables import ONLY_R1_AND_R2, solo, table
from tests.helpers import walk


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
