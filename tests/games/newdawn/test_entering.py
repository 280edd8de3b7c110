"""Entering the map as it lies on a real table."""

import pytest

import emptychair
from emptychair import IllegalAction
from tests.helpers import play, play_to_end, skip_chance

# The two-player map of DAWN-251.
TILES = "13A@0,0/0 15A@-3,2/2 14A@-5,1/3 1A@-2,-1/5 16A@-3,5/5 4A@0,4/0 11A@-2,-4/2 6A@-5,-3/3 8A@3,0/3 2A@-8,1/0"


def entered(tiles, **options):
    state = emptychair.load("newdawn", map="table", leaders="none", first=0, **options).new_state()
    for placement in tiles.split():
        face, place, turns = placement.replace("@", "/").split("/")
        play(state, f"tile {face}", f"turn {turns}", f"lay {place}")
    return state


def test_an_entered_map_plays_as_the_same_map_ready_made():
    state = entered(TILES)
    play(state, "done", "city -2,-4", "city -3,5")
    ready = emptychair.load("newdawn", leaders="none", first=0).new_state()
    assert skip_chance(state).position() | {"options": None} == skip_chance(ready).position() | {"options": None}


def test_the_map_is_whole_only_with_a_capital_for_each_seat():
    assert "done" not in entered("13A@0,0/0 15A@-3,2/2 16A@-3,5/5").actions()


def test_a_tile_is_entered_once_and_beside_the_others():
    state = entered("13A@0,0/0")
    assert not {"tile 13A", "tile 13B"} & set(state.actions())
    play(state, "tile 15A", "turn 2")
    for place in ("0,0", "9,9"):
        with pytest.raises(IllegalAction):
            state.play(f"lay {place}")


@pytest.mark.parametrize("steps", [[], ["tile 3B", "turn 4"], ["done"], ["done", "city -3,5"]])
def test_a_half_entered_map_is_a_position(steps):
    state = entered(TILES)
    play(state, *steps)
    assert state.game.state_from(state.position()).actions() == state.actions()


def test_a_map_that_chance_enters_can_be_played():
    game = emptychair.load("newdawn", map="table", seats=4, solo=True, max_rounds=3)
    assert play_to_end(game.new_state(), 1).round == 3
