import copy
import pickle
import tracemalloc

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import emptychair
from emptychair import IllegalAction, InputError
from emptychair.adapters import gymnasium, pettingzoo
from emptychair.engine.game import core_of
from emptychair.players.game_loop import play_game
from emptychair.players.roster import chooser_for
from tests.adapters.games import GAMES, USUAL
from tests.helpers import play

RED_WINS = [0, 1, 0, 1, 0, 1, 0]


def after(*columns):
    state = emptychair.load("connect4").new_state()
    play(state, *(f"drop {column + 1}" for column in columns))
    return state


def finish(env):
    """Plays at random, and returns each step's reward, and how the game ended."""
    rewards = []
    while True:
        _, reward, terminated, truncated, _ = env.step(env.action_space.sample())
        rewards.append(reward)
        if terminated or truncated:
            return rewards, (terminated, truncated)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("sample", GAMES)
def test_gymnasiums_own_check_passes_with_no_warning(sample):
    name, options = GAMES[sample]
    check_env(gymnasium.env(name, **options))


@pytest.mark.parametrize("sample", USUAL)
def test_with_no_opponent_it_is_the_game_that_pettingzoo_plays(sample):
    name, options = USUAL[sample]
    ours, zoo = gymnasium.env(name, None, **options), pettingzoo.env(name, **options)
    (seen, info), ended = ours.reset(seed=3), False
    zoo.reset(seed=3)
    ours.action_space.seed(3)
    while not ended:
        assert f"player_{info['seat']}" == zoo.agent_selection
        assert data_equivalence({"observation": seen, "action_mask": info["action_mask"]}, zoo.last()[0], exact=True)
        assert ours.action_masks().tolist() == info["action_mask"].tolist()
        action, mover = ours.action_space.sample(ours.action_masks()), zoo.agent_selection
        zoo.step(action)
        seen, reward, terminated, truncated, info = ours.step(action)
        ended = terminated or truncated
        assert (reward, terminated, truncated) == (zoo.rewards[mover], zoo.terminations[mover], zoo.truncations[mover])


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(
    ("name", "settings", "steps"),
    [
        ("connect4", {"opponent": None}, 60),
        ("connect4", {"opponent": "novice", "seat": "random"}, 25),
        ("imhotep", {"opponent": "random", "solo": True, "reward": "margin"}, 80),
        ("tokaido", {"opponent": "greedy"}, 150),
        ("floods", {"opponent": "random", "seats": 3, "seat": 1}, 200),
        ("newdawn", {"opponent": None, "max_rounds": 2}, 60),
    ],
)
def test_the_vector_form_is_what_gymnasium_makes_of_single_ones(name, settings, steps, mode):
    ours = gymnasium.vector_env(name, 3, autoreset_mode=mode, **settings)
    theirs = SyncVectorEnv([lambda: gymnasium.env(name, **settings)] * 3, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=7), theirs.reset(seed=7), exact=True)
    ours.action_space.seed(1)
    ends = 0
    for _ in range(steps):
        actions = ours.action_space.sample()
        (*got, info), (*wanted, their_info) = ours.step(actions), theirs.step(actions)
        assert data_equivalence(got, wanted, exact=True)
        ended = got[2] | got[3]
        if mode is AutoresetMode.NEXT_STEP:
            their_info["action_mask"][ended] = 1
        elif ended.any():
            assert data_equivalence(list(info["final_obs"]), list(their_info["final_obs"]), exact=True)
        assert ours.action_masks().tolist() == info["action_mask"].tolist() == their_info["action_mask"].tolist()
        assert info["seat"].tolist() == their_info["seat"].tolist()
        ends += ended.sum()
    assert ends


def test_a_seed_deals_and_moves_the_opponent_as_in_a_match():
    game, env = emptychair.load("imhotep"), gymnasium.env("imhotep", "greedy")
    state = game.new_state()
    first_action = chooser_for(f"{__name__}:FirstAction", game, 0)
    play_game(core_of(state), [first_action, chooser_for("greedy", game, 0)], 11)
    env.reset(seed=11)
    while not env.step(env.action_id(env.game_state().actions()[0]))[2]:
        pass
    assert env.game_state().position() == state.position()


class FirstAction:
    def choose(self, state):
        return state.actions()[0]


def test_a_win_pays_1_and_a_loss_costs_1():
    env = gymnasium.env("connect4", f"{__name__}:FirstAction")
    for columns, reward in (([3, 3, 3, 3], 1), ([1, 2, 4, 5], -1)):
        env.reset()
        steps = [env.step(column) for column in columns]
        assert [step[1:4] for step in steps] == [(0, False, False)] * 3 + [(reward, True, False)]
        assert steps[-1][4]["rewards"].tolist() == [reward, -reward]
    with pytest.raises(IllegalAction, match=r"the game is over\. Call reset"):
        env.step(3)


@pytest.mark.parametrize(("name", "options"), [("imhotep", {"solo": True}), ("floods", {"seats": 4, "seat": 2})])
def test_margins_add_up_to_the_change_in_the_lead_over_the_best_rival(name, options):
    def lead():
        scores = env.game_state().scores()
        return scores.pop(options.get("seat", 0)) - max(scores)

    env = gymnasium.env(name, reward="margin", **options)
    env.reset(seed=1)
    env.action_space.seed(1)
    at_first = lead()
    rewards, _ = finish(env)
    assert sum(rewards) == lead() - at_first
    assert np.count_nonzero(rewards) > 1


def test_the_round_limit_is_a_truncation():
    env = gymnasium.env("newdawn", max_rounds=2)
    env.reset(seed=1)
    rewards, end = finish(env)
    assert (set(rewards), end) == ({0}, (False, True))


def test_a_random_seat_is_each_of_them():
    seats = gymnasium.vector_env("floods", 40, "random", seat="random", seats=3).reset(seed=1)[1]["seat"]
    assert set(seats.tolist()) == {0, 1, 2}


def test_a_reset_to_a_position():
    env, near_a_win = gymnasium.env("connect4"), after(*RED_WINS[:-1])
    for position in (near_a_win, near_a_win.position()):
        assert env.reset(options={"position": position})[0].sum() == 6
        assert env.step(0)[1:3] == (1, True)
    assert env.reset()[0].sum() == 0
    endless = emptychair.load("newdawn").new_state()
    assert gymnasium.env("newdawn").reset(options={"position": endless})[1]["action_mask"].any()


def test_each_row_starts_again_from_its_own_position():
    env = gymnasium.vector_env("connect4", 2, autoreset_mode="same_step")
    env.reset(options={"position": [after(*RED_WINS[:-1]), after(3)]})
    seen, rewards, terminated, _, info = env.step([0, 0])
    assert (seen.sum(axis=(1, 2, 3)).tolist(), rewards.tolist(), terminated.tolist()) == ([6, 2], [1, 0], [True, False])
    assert (info["final_obs"][0].sum(), info["final_obs"][1], info["rewards"].tolist()) == (7, None, [[1, -1], [0, 0]])


def test_without_autoreset_a_mask_chooses_the_rows_to_reset():
    env = gymnasium.vector_env("connect4", 2, autoreset_mode="disabled")
    env.reset(options={"position": [after(3), after(*RED_WINS[:-1])]})
    terminated = env.step([0, 0])[2]
    with pytest.raises(IllegalAction, match="Row 1: the game is over"):
        env.step([0, 0])
    env.reset(options={"reset_mask": terminated})
    assert env.step([0, 0])[0].sum(axis=(1, 2, 3)).tolist() == [3, 1]


@pytest.mark.parametrize("id", [0, 7, -1, 2**62, 2**70, 1.5, None, "1"])
def test_an_illegal_id_names_its_row_and_changes_no_game(id):
    many, one = gymnasium.vector_env("connect4", 3), gymnasium.env("connect4")
    full = after(*[0] * 6)
    many.reset(options={"position": full})
    one.reset(options={"position": full})
    with pytest.raises(IllegalAction, match=r"Row 2: Action .* must be 1 \(drop 2\)"):
        many.step(np.array([1, 2, id]) if isinstance(id, int) else [1, 2, id])
    with pytest.raises(IllegalAction, match=r"must be 1 \(drop 2\)"):
        one.step(id)
    assert [state.position() for state in (one.game_state(), *map(many.game_state, range(3)))] == [full.position()] * 4
    assert many.step(np.array([[1], [2], [3]]))[0].sum() == 21
    assert one.step(np.array([1]))[0].sum() == 8


def test_what_it_returns_is_the_callers_own():
    env = gymnasium.vector_env("connect4", 2)
    seen, info = env.reset(options={"position": after(*[0] * 6)})
    for array in (info["action_mask"], env.action_masks()):
        array.fill(1)
    with pytest.raises(IllegalAction):
        env.step([0, 0])
    assert all(array.flags.writeable for array in env.step([1, 1])[:4])
    assert seen.sum() == 12


def reset(env, **arguments):
    env.reset(**arguments)
    return env


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: gymnasium.env("imhotep", "grredy"), "Did you mean greedy"),
        (lambda: gymnasium.env("imhotep", reward="points"), "win or margin"),
        (lambda: gymnasium.env("imhotep", solo=True, seat=1), 'choose 0 or "random"'),
        (lambda: gymnasium.vector_env("imhotep", 2, seat=1), "name an opponent"),
        (lambda: gymnasium.vector_env("imhotep", 0), "count is 0"),
        (lambda: gymnasium.vector_env("newdawn", 10**6), "count is 1000000"),
        (lambda: gymnasium.vector_env("imhotep", 2, autoreset_mode="later"), "NextStep, SameStep or Disabled"),
        (lambda: gymnasium.env("imhotep").step(0), "call reset"),
        (lambda: gymnasium.vector_env("imhotep", 2).action_masks(), "call reset"),
        (lambda: gymnasium.env("imhotep").reset(options={"positon": {}}), "Did you mean position"),
        (lambda: gymnasium.env("imhotep").reset(options={"position": after()}), "connect4"),
        (lambda: gymnasium.env("connect4").reset(options={"position": after(*RED_WINS)}), "game that is over"),
        (
            lambda: gymnasium.env("connect4", "club", seat=1).reset(options={"position": after(*RED_WINS[:-1])}),
            "before the agent has a move",
        ),
        (lambda: gymnasium.vector_env("connect4", 2).reset(options={"position": [after(), 5]}), "Row 1: "),
        (lambda: gymnasium.vector_env("connect4", 2).reset(seed=[1]), "2 games, and 1 seeds"),
        (lambda: reset(gymnasium.vector_env("connect4", 2)).step([1]), "2 games, and 1 actions"),
        (lambda: reset(gymnasium.vector_env("connect4", 2)).step(1), "the shape"),
    ],
)
def test_misuse_says_what_is_wrong(misuse, message):
    with pytest.raises(InputError, match=message):
        misuse()


class Fails:
    def choose(self, state):
        raise KeyboardInterrupt


def test_a_step_that_was_cut_short_is_not_played_on_from():
    env = reset(gymnasium.vector_env("connect4", 2, f"{__name__}:Fails"))
    with pytest.raises(KeyboardInterrupt):
        env.step([0, 0])
    with pytest.raises(InputError, match="cut short; call reset"):
        env.step([0, 0])


@pytest.mark.parametrize("make", [gymnasium.env, lambda name, **rest: gymnasium.vector_env(name, 2, **rest)])
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike(make, copied):
    env = reset(make("imhotep", opponent="random", seat="random", reward="margin"), seed=1)
    env.action_space.seed(1)
    env.step(env.action_space.sample())
    twin = copied(env)
    for _ in range(8):
        assert data_equivalence(env.step(env.action_space.sample()), twin.step(twin.action_space.sample()), exact=True)
    assert b"emptychair" not in pickle.dumps(env.action_space)


def test_gymnasium_makes_them_by_name_and_wraps_them():
    one = gym.make("emptychair/imhotep-v0", solo=True, reward="margin")
    many = gym.make_vec("emptychair/imhotep-v0", 2, solo=True, reward="margin")
    many = gym.wrappers.vector.RecordEpisodeStatistics(many)
    np.testing.assert_array_equal(one.reset(seed=6)[0], many.reset(seed=5)[0][1])
    assert any("episode" in many.step(many.action_space.sample())[4] for _ in range(80))


def test_memory_is_in_proportion_to_the_games_and_stays_level():
    def held(count, steps):
        tracemalloc.start()
        env = reset(gymnasium.vector_env("connect4", count), seed=1)
        for _ in range(steps):
            env.step(env.action_space.sample())
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size / count

    assert max(held(10_000, 1), held(100, 50)) < 1.2 * held(100, 1)
