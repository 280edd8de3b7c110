import pickle

import pytest

import emptychair
from emptychair import InputError
from tests.helpers import play, walk


class Leftmost:
    def choose(self, state):
        return state.actions()[0]


@pytest.mark.parametrize("name", ["random", "greedy", "uct:30", "search:30"])
def test_a_seed_repeats_a_game(name):
    def game(seed):
        return [step for _, step in walk(emptychair.load("imhotep").new_state(), seed, name)]

    assert game(1) == game(1) != game(2)


@pytest.mark.parametrize(
    ("game", "stronger", "weaker"),
    [
        ("imhotep", "greedy", "random"),
        ("imhotep", "uct:100", "random"),
        ("imhotep", "search:400", "uct:30"),
        ("connect4", "search:400", "greedy"),
    ],
)
def test_thinking_wins(game, stronger, weaker):
    summary = emptychair.simulate(game, [stronger, weaker], 40, seed=1, workers=1).summary
    assert summary["players"][0]["win_rate"] >= 0.75


def test_greedy_sees_the_whole_turn():
    """Playing TAKE costs a point at once, and then joins two tombs into a run of five for 17 more."""
    position = {"tiles": [["G1", "G2", "G4", "G5", "TAKE"], []], "gone": ["R2", "R3", "C1", "C2"]}
    state = emptychair.load("imhotep").state_from(position | {"boats": {"R1": ["O", "G3", "L"], "C3": ["T1"] * 3}})
    greedy = emptychair.player("greedy")
    assert greedy.choose(state) == "play TAKE"
    play(state, "play TAKE")
    assert greedy.choose(state) == "take R1 2"


def test_a_timed_search_takes_a_win():
    state = emptychair.load("connect4").new_state()
    play(state, *["drop 1", "drop 2"] * 3)
    assert emptychair.player(" Search:0.05S ").choose(state) == "drop 1"


def test_ones_own_player():
    assert emptychair.player(f"{__name__}:Leftmost").choose(emptychair.load("connect4").new_state()) == "drop 1"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("search:0", "needs from 1 to"),
        ("search:abc", "as in search:1000"),
        ("uct", "as in uct:1000"),
        ("gredy", r"choose random, greedy.*Did you mean greedy\?"),
        ("no_such_module:make", "cannot be loaded"),
        ("math:pi", "must be a factory"),
        ("builtins:object", "a method choose"),
        (7, "no player 7"),
    ],
)
def test_a_bad_player_names_what_would_do(name, message):
    with pytest.raises(InputError, match=message):
        emptychair.player(name)


def test_a_pickled_player_goes_on_as_the_original_does():
    state, original = emptychair.load("connect4").new_state(), emptychair.player("uct:3", seed=4)
    original.choose(state)
    twin = pickle.loads(pickle.dumps(original))
    assert [twin.choose(state) for _ in range(20)] == [original.choose(state) for _ in range(20)]
