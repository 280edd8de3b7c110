"""An author's game through `fast` and Gymnasium."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from emptychair.adapters import gymnasium
from tests.authoring.test_rules import changed
from tests.helpers import play, skip_chance
from tests.players.test_fast import keeps_step_with

PLANTINGS = [f"plant {y} {x}" for y in range(3) for x in range(3)]


@pytest.mark.parametrize("members", [{}, {"all_actions": lambda self: PLANTINGS[::-1]}])
@pytest.mark.parametrize("options", [{}, {"solo": True, "seats": 3, "rain": True}])
def test_fast_plays_the_same_game_as_a_state(load, members, options):
    keys = keeps_step_with(load(changed(**members), **options).new_state(), seed=1)
    assert len(set(keys)) == len(keys)


def test_the_key_sees_what_an_authors_observation_leaves_out(load):
    state = skip_chance(load(changed(observation=lambda self, seat: [[0.25, -1000.5]])).new_state())
    before = state.fast()
    play(state, "plant 0 0")
    assert before.observe(0).tolist() == state.fast().observe(0).tolist() == [0.25, -1000.5]
    assert before.key() != state.fast().key()


def test_an_observation_that_changes_size_is_the_authors_mistake(load):
    fast = load(changed(observation=lambda self, seat: [0] * (1 + seat))).new_state().fast()
    with pytest.raises(RuntimeError, match="observation gave 2 numbers, and at first 1"):
        fast.observe(1)


def test_both_environments(load):
    load()
    check_env(gymnasium.env("orchard", "greedy", seats=3))
    many, ends = gymnasium.vector_env("orchard", 3, solo=True), 0
    seen, _ = many.reset(seed=1)
    np.testing.assert_array_equal(seen[2], many.game_state(2).fast().observe(0))
    for _ in range(12):
        ends += many.step(many.action_space.sample())[2].sum()
    assert ends >= 3
