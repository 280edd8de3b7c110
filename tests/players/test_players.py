import dataclasses
import itertools
import pickle

import pytest

import emptychair
from emptychair import InputError
from emptychair.players.tuning import Easing, tuning_of
from tests.helpers import play, walk

PAIR = ("beginner", "greedy")


class Leftmost:
    def choose(self, state):
        return state.actions()[0]


@pytest.mark.parametrize("name", ["random", "greedy", "beginner", "uct:30", "search:30"])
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


def beginners_steps(name, seed, rounds, **options):
    """The state before each of its steps against `greedy`, with the step."""
    state, players = emptychair.load(name, **options).new_state(), [emptychair.player(n, seed) for n in PAIR]
    while state.actions() and state.round <= rounds:
        step = players[max(state.to_move, 0)].choose(state)
        if state.to_move == 0:
            yield state, step
        state.play(step)


def test_beginner_sells_when_it_has_come_to_a_town_that_buys():
    sales = [(state.actions(), step) for seed in range(4) for state, step in beginners_steps("tokaido", seed, 99)]
    offered = [step for actions, step in sales if "sell 1" in actions]
    assert len(offered) > 8
    assert "sell 0" not in offered


def test_beginner_seldom_wastes_a_focus_card():
    steps = [step for seed in range(3) for _, step in beginners_steps("newdawn", seed, 15)]
    wasted = [step for step, following in itertools.pairwise(steps) if "focus" in step and following == "done"]
    assert len(wasted) <= 3


def test_only_beginners_own_batches_depend_on_its_settings():
    tuning = tuning_of("tokaido")
    other = dataclasses.replace(tuning, beginner=Easing({"other": 0.1}))
    assert other.checksum_for(["novice"]) == tuning.checksum_for(["novice"]) == tuning.checksum
    assert other.checksum_for(["beginner"]) != tuning.checksum_for(["beginner"])


def test_beginner_takes_a_win():
    state = emptychair.load("connect4").new_state()
    play(state, *["drop 1", "drop 2"] * 3)
    assert {emptychair.player("beginner", seed).choose(state) for seed in range(5)} == {"drop 1"}
