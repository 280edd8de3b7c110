"""Matches that were played under revision 1 of New Dawn's rules, with moves that revision 2 plays differently.

test_released_formats.py opens these files and their store too, and plays on.
"""

import json
from pathlib import Path

import pytest

from emptychair.matches.files import open_document, open_file
from emptychair.matches.saves import write_save
from tests.helpers import play

FOLDER = Path(__file__).parent / "newdawn-revision-1"


def kept(name):
    path = FOLDER / f"{name}.json"
    return open_file(path), json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("attack-on-the-farther-barbarian", "Step 2 is illegal"),
        ("caravan-on-a-held-city-state", "Its steps now lead to another position"),
        ("caravan-there-a-round-ago", "Step 4 is illegal"),
        ("city-beside-a-held-city-state", "Step 2 is illegal"),
    ],
)
def test_a_match_that_would_now_play_differently_goes_on_from_where_it_was_left(name, why):
    match, save = kept(name)
    assert match.state.position() == save["position"]
    assert f"from where it was left, and undo stops there. {why}" in match.notice
    again = open_document(write_save(match))
    assert (again.state.position(), again.entries) == (save["position"], match.entries)


def test_a_caravan_that_was_left_on_a_held_city_state_moves_on():
    state = kept("caravan-on-a-held-city-state")[0].state
    play(state, "focus culture", "done", "focus economy", "caravan 2,0", "move 1,0")
    assert state.position()["players"][0]["caravans"] == ["1,0"]


def test_a_lot_that_fell_on_a_site_which_is_now_barred_is_forgotten():
    match, save = kept("lot-for-a-site-now-barred")
    assert save["position"]["pending"].pop("lot") == 2
    assert (match.state.position(), match.state.actions()) == (save["position"], ["city 2,0"])


def test_a_match_that_plays_alike_can_still_be_undone():
    match, save = kept("played-alike")
    assert (match.notice, match.state.position()) == ("", save["position"])
    match.undo()
    assert "move 1,0" in match.state.actions()
