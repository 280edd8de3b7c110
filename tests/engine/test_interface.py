"""The public Python interface, and what it says about bad input."""

import json
import pickle

import numpy as np
import pytest

import emptychair
from emptychair import CHANCE, OVER, IllegalAction, InputError
from tests.helpers import play


def test_constants_and_errors():
    assert (CHANCE, OVER) == (-1, -2)
    assert issubclass(IllegalAction, InputError)
    assert issubclass(InputError, ValueError)


def test_names_and_options_forgive_letter_case_spaces_and_quoted_numbers():
    game = emptychair.load(" Imhotep ", SOLO="True", first="0", sides=" b")
    assert game.options == emptychair.load("imhotep", solo=True, first=0, sides="BBBB").options
    assert (game.seats, game.automa_seats) == (2, [1])


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("imotep", {}, r'no game "imotep"; choose .*connect4.*Did you mean imhotep\?'),
        (None, {}, "no game null"),
        ("imhotep", {"slo": True}, r'unknown key "slo"; it may have solo, light, level, first.*Did you mean solo\?'),
        ("imhotep", {"solo": 1}, "options.solo is 1; it must be true or false"),
        ("imhotep", {"first": True}, "options.first is true; it must be 0, 1 or random"),
        ("imhotep", {"first": 10**5000}, "options.first is a huge number"),
        ("connect4", {"solo": True}, 'unknown key "solo"; it takes none'),
        ("imhotep", {"data": 7}, "data is 7; it must be an object"),
        ("imhotep", {"data": "no-such-file.toml"}, "no-such-file.toml: It cannot be read"),
        ("imhotep", {"data": {"piramid": {}}}, r"unknown key \"piramid\".*Did you mean pyramid\?"),
    ],
)
def test_a_bad_game_or_option_names_the_cause_and_what_would_do(name, options, message):
    with pytest.raises(InputError, match=message):
        emptychair.load(name, **options)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ([], "The position is a list; it must be an object"),
        (None, "The position is null"),
        ({"game": "connect4"}, 'game is "connect4"; it must be imhotep'),
        ({"options": {"solo": True}}, "options.solo is true, but this game was loaded with false"),
        ({"format": 2, "new": 1}, "format is 2, .* upgrade"),
        ({"data": {"bonus": {"meeple": 2}}}, "data differs from this game's"),
        ({"turn": 0, "TURN ": 1}, 'has the key "TURN" twice'),
    ],
)
def test_a_position_must_be_this_games(position, message):
    with pytest.raises(InputError, match=message):
        emptychair.load("imhotep").state_from(position)


def test_changing_what_a_game_returns_does_not_change_it():
    game = emptychair.load("imhotep")
    game.options["die_map"].clear()
    game.new_state().position()["options"]["die_map"].clear()
    assert emptychair.load("imhotep").options["die_map"] == game.options["die_map"] == list(range(1, 10))


def test_corrections_travel_by_value(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text("[bonus]\nmeeple = 5\n")
    state = emptychair.load("imhotep", data=path).state_from({"meeples": [[1], []]})
    path.unlink()
    assert state.position()["data"] == {"bonus": {"meeple": 5}}
    assert pickle.loads(pickle.dumps(state)).scores() == emptychair.load_position(state.position()).scores() == [5, 0]


def test_nothing_is_played_after_the_end():
    state = emptychair.load("connect4").new_state()
    play(state, *["drop 1", "drop 2"] * 3, "drop 1")
    with pytest.raises(IllegalAction, match="the game is over"):
        state.play("drop 3")
    assert state.playouts(3, seed=0) == emptychair.Playouts(steps=0, wins=[3, 0], capped=0)


@pytest.mark.parametrize("name", [3, None, b"drop 1", "\ud800", "drop " * 10**6], ids=range(5))
def test_what_is_no_name_is_an_illegal_action(name):
    with pytest.raises(IllegalAction, match="must be drop 1") as refusal:
        emptychair.load("connect4").new_state().play(name)
    assert len(str(refusal.value).encode()) < 400


def test_a_notebook_shows_the_board():
    assert emptychair.load("imhotep").new_state()._repr_svg_().startswith('<svg xmlns="http://www.w3.org/2000/svg"')


def test_numpys_values_are_options_like_pythons():
    typed = emptychair.load("floods", seats=np.int64(3), solo=np.True_, automas=None, level=np.arange(4)[3])
    assert json.dumps(typed.options) == json.dumps(emptychair.load("floods", seats=3, solo=True, level=3).options)
