import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts, minimax
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.observation import make_observation

import emptychair
from emptychair.adapters import openspiel
from tests.adapters.games import GAMES, USUAL


def load(sample):
    name, options = GAMES[sample]
    return openspiel.load(name, **options)


def play(state, *names):
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


def play_randomly(state, chooser, steps=10**6):
    while not state.is_terminal() and len(state.history()) < steps:
        state.apply_action(chooser.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("sample", USUAL)
def test_random_sim_test(sample):
    pyspiel.random_sim_test(load(sample), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("sample", USUAL)
def test_mcts_bots_play_the_last_moves_of_a_game(sample):
    game = load(sample)
    history = play_randomly(game.new_initial_state(), random.Random(1)).history()
    for bot in (
        pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, 4, 10, False, 1, False),
        mcts.MCTSBot(game, 2.0, 4, mcts.RandomRolloutEvaluator(1, np.random.RandomState(1)), solve=False),
    ):
        state = game.new_initial_state()
        for action in history[:-12]:
            state.apply_action(action)
        while not state.is_terminal() and len(state.history()) < len(history):
            action = state.legal_actions()[0] if state.is_chance_node() else bot.step_with_policy(state)[1]
            assert action in state.legal_actions()
            state.apply_action(action)


def test_our_search_beats_a_weak_mcts_bot_over_a_whole_game():
    game = openspiel.load("connect4")
    theirs = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, 10, 10, False, 1, False)
    assert pyspiel.evaluate_bots(game.new_initial_state(), [theirs, openspiel.bot("search:2000")], 1) == [-1, 1]


def test_our_players_play_a_game_with_chance():
    bots = [openspiel.bot("greedy"), openspiel.bot("random")]
    assert evaluate_bots(openspiel.load("imhotep").new_initial_state(), bots, np.random.RandomState(1)) == [1, -1]


def test_connect_four_agrees_with_openspiels_own():
    chooser, games = random.Random(2), (openspiel.load("connect4"), pyspiel.load_game("connect_four"))
    for _ in range(30):
        ours, theirs = (game.new_initial_state() for game in games)
        while not theirs.is_terminal():
            assert (ours.current_player(), ours.legal_actions()) == (theirs.current_player(), theirs.legal_actions())
            action = chooser.choice(theirs.legal_actions())
            ours.apply_action(action)
            theirs.apply_action(action)
        assert (ours.is_terminal(), ours.returns()) == (True, theirs.returns())


def test_alpha_beta_finds_the_winning_drop():
    game = openspiel.load("connect4")
    state = play(game.new_initial_state(), *["drop 3", "drop 4"] * 3)
    assert minimax.alpha_beta_search(game, state, lambda _: 0, maximum_depth=1) == (1, 2)


def test_a_solo_game_has_one_player_who_wins_or_loses():
    game = openspiel.load("imhotep", solo=True)
    assert (game.num_players(), game.get_type().utility) == (1, pyspiel.GameType.Utility.GENERAL_SUM)
    state = play_randomly(game.new_initial_state(), random.Random(3))
    assert state.returns() == [1 if openspiel.game_state(state).winners() == [0] else -1]


def test_players_are_numbered_past_the_automas():
    state = openspiel.load("floods", seats=3, automas=[1, None, None]).new_initial_state()
    assert (state.num_players(), state.current_player(), openspiel.game_state(state).to_move) == (2, 0, 1)


def test_a_capped_game_is_worth_nothing():
    assert openspiel.game_state(openspiel.load("newdawn").new_initial_state()).game.options["max_rounds"] == 100
    state = play_randomly(openspiel.load("newdawn", max_rounds=2).new_initial_state(), random.Random(4))
    assert (state.returns(), openspiel.game_state(state).capped) == ([0, 0], True)


def test_chance_follows_the_bag():
    state = openspiel.load("imhotep").new_initial_state()
    chances = {state.action_to_string(outcome): chance for outcome, chance in state.chance_outcomes()}
    assert (chances["draw O"], chances["draw G1"]) == (pytest.approx(12 / 60), pytest.approx(1 / 60))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("imhotep", {"solo": True, "sides": "BABA", "first": 0, "data": {"obelisk": {}}}),
        ("floods", {"seats": 3, "automas": [None, 2, None], "data": {"pieces": {"boats": 2}}}),
        ("newdawn", {"leaders": ["Rome", "none"], "map": "build", "max_rounds": 3}),
    ],
)
def test_a_game_is_registered_and_its_string_holds_every_option(name, options):
    game, wanted = openspiel.load(name, **options), emptychair.load(name, **options)
    assert game.get_type().short_name in pyspiel.registered_names()
    state = play_randomly(game.new_initial_state(), random.Random(5), steps=30)
    for again in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        found = openspiel.game_state(again.new_initial_state()).game
        assert (found.options, found.data) == (wanted.options, wanted.data)
    twin = pickle.loads(pickle.dumps(state))
    assert (str(twin), twin.history(), twin.legal_actions()) == (str(state), state.history(), state.legal_actions())


def test_plain_options_are_parameters():
    assert pyspiel.load_game("emptychair_floods(seats=4)").num_players() == 4
    assert pyspiel.load_game("emptychair_tokaido", {"solo": True, "level": 5}).num_players() == 1


def test_the_observer_names_its_parts():
    game = openspiel.load("connect4")
    state, observer = play(game.new_initial_state(), "drop 2"), make_observation(game)
    observer.set_from(state, 1)
    assert np.argwhere(observer.dict["discs"]).tolist() == [[5, 1, 1]]
    assert (game.observation_tensor_shape(), state.observation_tensor(1)) == ([6, 7, 2], observer.tensor.tolist())


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = play(openspiel.load("connect4").new_initial_state(), *["drop 1"] * 6)
    with pytest.raises(emptychair.IllegalAction, match=r"must be 1 \(drop 2\), 2"):
        state.apply_action(0)
    assert (len(state.history()), state.action_to_string(0, 0)) == (6, "drop 1")
