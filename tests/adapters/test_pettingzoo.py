import copy
import functools
import pickle
import random

import numpy as np
import pytest
from gymnasium.spaces import Discrete
from pettingzoo import AECEnv
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import wrappers

import emptychair
from emptychair.adapters import pettingzoo
from emptychair.matches.match import Match
from tests.adapters.games import GAMES, USUAL

# An empty grid is all zeros, and so is the mask of an agent that has finished.
pytestmark = pytest.mark.filterwarnings("ignore:.*is all zeros")


def maker(sample):
    name, options = GAMES[sample]
    return functools.partial(pettingzoo.env, name, **options)


def finish(env, choose):
    """Plays to the end, and returns each agent's reward, termination and truncation."""
    ends = {}
    for agent in env.agent_iter():
        seen, *ends[agent], _ = env.last()
        env.step(None if any(ends[agent][1:]) else choose(np.flatnonzero(seen["action_mask"])))
    return ends


@pytest.mark.parametrize("sample", GAMES)
def test_api_test_and_seed_test(sample):
    assert isinstance(maker(sample)(), AECEnv)
    api_test(maker(sample)(), num_cycles=1000 if sample in USUAL else 30)
    seed_test(maker(sample), num_cycles=30)


@pytest.mark.parametrize("name", emptychair.game_names())
def test_render_test(name, capsys):
    render_test(functools.partial(pettingzoo.env, name), {"svg": lambda picture: picture.startswith("<svg")})
    assert capsys.readouterr().out


@pytest.mark.parametrize("sample", USUAL)
def test_the_mask_holds_the_legal_actions_of_the_agent_to_move_alone(sample):
    env = maker(sample)()
    env.reset(seed=1)
    for agent in env.agent_iter(7):
        masks = {each: np.flatnonzero(env.observe(each)["action_mask"]).tolist() for each in env.agents}
        ids, names = masks.pop(agent), env.game_state().actions()
        assert sorted(map(env.action_name, ids)) == sorted(names)
        assert sorted(map(env.action_id, names)) == ids
        assert not any(masks.values())
        env.step(ids[-1])


def test_a_win_in_connect_four():
    env = pettingzoo.env("connect4", render_mode="ansi")
    env.reset()
    for action in (0, 1, 0, 1, 0, 1, np.int32(0)):
        env.step(action)
    assert env.render().splitlines()[2:6] == ["R . . . . . .", *["R Y . . . . ."] * 3]
    assert finish(env, None) == {"player_0": [1, True, False], "player_1": [-1, True, False]}
    with pytest.raises(emptychair.InputError, match="call reset"):
        env.step(None)


def test_the_rewards_of_three_seats_add_up_to_nothing():
    env = pettingzoo.env("floods", seats=3)
    env.reset(seed=2)
    rewards = [reward for _, (reward, *_) in sorted(finish(env, random.Random(2).choice).items())]
    by_winners = {1: 1, 2: 0.25, 3: 0}
    winners = env.game_state().winners()
    assert rewards == [by_winners[len(winners)] if seat in winners else -0.5 for seat in range(3)]


def test_the_round_limit_truncates():
    env = pettingzoo.env("newdawn", solo=True, max_rounds=2)
    env.reset(seed=3)
    assert finish(env, random.Random(3).choice) == {"player_0": [0, False, True]}


def test_a_seed_deals_as_in_a_match_and_leads_to_other_games():
    env = pettingzoo.env("imhotep")
    match = Match(emptychair.load("imhotep").new_state(), ["you", "you"], seed=7)
    match.settle()
    deals = []
    for seed in (7, None, None, np.int64(7), None):
        env.reset(seed=seed)
        deals.append(env.game_state().position())
    assert deals[0] == match.state.position()
    assert deals[0] != deals[1] != deals[2]
    assert deals[3:] == deals[:2]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike(duplicate):
    env = pettingzoo.env("tokaido", solo=True)
    env.reset(seed=4)
    twin = duplicate(env)
    assert finish(twin, min) == finish(env, min)
    assert twin.game_state().position() == env.game_state().position()


@pytest.mark.parametrize("action", [0, 7, -1, None, 1.0, "drop 2", [1]])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = pettingzoo.env("connect4")
    for _ in range(6):
        env.step(0)
    before = env.game_state().position()
    with pytest.raises(emptychair.IllegalAction, match=r"must be 1 \(drop 2\), 2"):
        env.step(action)
    assert (env.game_state().position(), env.agent_selection) == (before, "player_0")


def test_pettingzoos_wrapper_can_punish_an_illegal_action_instead():
    env = wrappers.OrderEnforcingWrapper(wrappers.TerminateIllegalWrapper(pettingzoo.env("connect4"), -1))
    env.reset()
    ends = finish(env, lambda _: 0)
    assert (ends["player_0"][0], ends["player_1"][0]) == (-1, 0)


def test_masked_draws_are_those_of_gymnasium():
    ours, theirs = pettingzoo.env("connect4").action_space("player_0"), Discrete(7, seed=5)
    ours.seed(5)
    masks = np.random.default_rng(5).integers(0, 2, (300, 7), dtype=np.int8)
    assert [ours.sample(mask) for mask in masks] == [theirs.sample(mask) for mask in masks]
    assert ours == theirs
