"""`state.fast()`, held against `State` and the adapters."""

import collections
import copy
import itertools
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import emptychair
from emptychair import CHANCE, OVER, IllegalAction, InputError
from emptychair.adapters import pettingzoo
from tests.adapters.games import GAMES
from tests.helpers import play, skip_chance

SEARCH = Path(__file__).parents[2] / "examples" / "search.py"


def connect4(*columns):
    fast = emptychair.load("connect4").new_state().fast()
    for column in columns:
        fast.apply(column)
    return fast


def keeps_step_with(state, seed):
    """Plays one random game on both faces, and returns each position's key."""
    fast, chooser, keys = state.fast(), random.Random(seed), []
    while True:
        ids = fast.legal_actions()
        names = [fast.action_name(id) for id in ids]
        assert (fast.to_move, fast.scores(), fast.winners()) == (state.to_move, state.scores(), state.winners())
        assert (ids, sorted(names)) == (sorted(set(ids)), sorted(state.actions()))
        assert dict(zip(names, fast.weights(), strict=False)) == dict(
            zip(state.actions(), state.weights(), strict=False)
        )
        keys.append(fast.key())
        if len(keys) % 25 == 0 or not ids:
            assert state.game.state_from(state.position()).fast().key() == keys[-1]
            chances = fast.evaluate()
            assert (sum(chances), min(chances) >= 0) == (pytest.approx(1, abs=1e-3), True)
            assert fast.state().position() == state.position()
        if not ids:
            return keys
        pick = chooser.randrange(len(ids))
        fast.apply(ids[pick])
        state.play(names[pick])


@pytest.mark.parametrize("sample", GAMES)
def test_it_plays_the_same_game_as_a_state(sample):
    name, options = GAMES[sample]
    keys = keeps_step_with(emptychair.load(name, **options).new_state(), seed=1)
    assert all(0 <= key < 2**64 for key in keys)
    assert all(key != after for key, after in itertools.pairwise(keys))


@pytest.mark.parametrize("sample", GAMES)
def test_its_ids_and_observations_are_the_adapters(sample):
    name, options = GAMES[sample]
    env, chooser = pettingzoo.env(name, **options), random.Random(2)
    env.reset(seed=2)
    for _ in range(7):
        fast, seen = env.game_state().fast(), env.observe(env.agent_selection)
        assert fast.legal_actions() == np.flatnonzero(seen["action_mask"]).tolist()
        np.testing.assert_array_equal(fast.observe(fast.to_move), seen["observation"], strict=True)
        env.step(chooser.choice(fast.legal_actions()))
        if env.game_state().to_move == OVER:
            env.reset()


def test_all_seats_may_be_automas():
    assert keeps_step_with(emptychair.load("floods", automas=[1, 3]).new_state(), seed=3)


def test_move_orders_that_meet_share_a_key_and_no_others_do():
    """Connect Four has 1, 7, 49, 238 and 1,120 positions after up to four moves."""
    level, counts = [connect4()], []
    for _ in range(5):
        counts.append(len(level))
        after = [(fast.clone(), id) for fast in level for id in fast.legal_actions()]
        for fast, id in after:
            fast.apply(id)
        level = list({fast.key(): fast for fast, _ in after}.values())
    assert counts == [1, 7, 49, 238, 1120]


def test_copies_are_independent():
    state = emptychair.load("connect4").new_state()
    play(state, *["drop 1"] * 5)
    fast = state.fast()
    assert fast.legal_actions() == list(range(7))
    copies = [fast.clone(), copy.copy(fast), copy.deepcopy(fast), pickle.loads(pickle.dumps(fast))]
    fast.apply(0)
    fast.legal_actions().clear()
    fast.observe(0).fill(1)
    assert (fast.legal_actions(), fast.observe(0).sum(), len(state.actions())) == ([1, 2, 3, 4, 5, 6], 6, 7)
    assert [each.legal_actions() for each in copies] == [list(range(7))] * 4
    fast.state().play("drop 2")
    assert fast.to_move == 0


def draws(fast, count=18):
    return [fast.draw() for _ in range(count)]


def test_a_seed_fixes_the_draws_and_each_clone_has_its_own():
    state = emptychair.load("imhotep").new_state()
    fast = state.fast(5)
    clones = [fast.clone(), fast.clone()]
    restored = pickle.loads(pickle.dumps(fast))
    assert draws(fast) == draws(state.fast(5)) == draws(restored) != draws(state.fast(6))
    assert draws(clones[0]) == draws(state.fast(5).clone()) != draws(clones[1])


def test_draws_follow_the_weights_and_return_what_they_played():
    fast = emptychair.load("imhotep", first=0).new_state().fast()
    weights = dict(zip(fast.legal_actions(), fast.weights(), strict=True))
    drawn = collections.Counter(fast.clone().draw() for _ in range(6000))
    expected = {id: 6000 * weight / sum(weights.values()) for id, weight in weights.items()}
    assert all(abs(drawn[id] - mean) < 4.5 * mean**0.5 for id, mean in expected.items())
    twin = fast.clone()
    twin.apply(fast.draw())
    assert twin.state().position() == fast.state().position()


def test_the_evaluator_favours_the_seat_that_is_far_ahead_and_knows_a_result():
    for seat in (0, 1):
        tiles = [[], []]
        tiles[seat] = ["O"] * 8 + ["T4", "T3", "L", "L", "L"]
        state = skip_chance(emptychair.load("imhotep").state_from({"tiles": tiles}))
        assert state.fast().evaluate()[seat] > 0.8
    assert connect4(0, 1, 0, 1, 0, 1, 0).evaluate() == [1, 0]


@pytest.mark.parametrize(
    "id",
    [0, 7, -1, 2**24 + 1, 2**64 + 1, -(2**70), None, True, 1.0, "1", [1], np.array([1, 2]), np.array([1.0])],
    ids=repr,
)
def test_an_illegal_id_is_refused_and_changes_nothing(id):
    fast = connect4(*[0] * 6)
    before = fast.key()
    with pytest.raises(IllegalAction, match=r"must be 1 \(drop 2\), 2"):
        fast.apply(id)
    assert (fast.key(), fast.legal_actions()) == (before, [1, 2, 3, 4, 5, 6])


@pytest.mark.parametrize("id", [np.int64(3), np.uint8(3), np.array(3), np.array([3]), np.array([[3]])], ids=repr)
def test_numpy_may_give_the_id(id):
    assert connect4(id).key() == connect4(3).key()
    env = pettingzoo.env("connect4")
    env.step(id)
    assert env.game_state().fast().key() == connect4(3).key()


def test_other_misuse_raises_an_error():
    over, fast = connect4(0, 1, 0, 1, 0, 1, 0), connect4()
    assert (over.to_move, over.legal_actions(), over.weights(), over.winners()) == (OVER, [], [], [0])
    for misuse, message in [
        (lambda: over.apply(2), "the game is over"),
        (over.draw, "the game is over"),
        (fast.draw, "seat 0 is to move"),
        *((lambda seat=seat: fast.observe(seat), "seats run from 0 to 1") for seat in (2, CHANCE, OVER, None, 2**70)),
        (lambda: fast.action_name(7), "ids run from 0 to 6"),
        (lambda: fast.state().fast("one"), "seed"),
        (emptychair.load("imhotep", solo=True, light=True).new_state().fast, "leave out the option light"),
    ]:
        with pytest.raises(InputError, match=message):
            misuse()
    with pytest.raises(AttributeError):
        fast.to_move = 5
    with pytest.raises(TypeError):
        type(fast)()


@pytest.mark.parametrize("name", emptychair.game_names())
def test_any_calls_in_any_order_leave_a_game_that_can_be_read_back(name):
    chooser = random.Random(4)
    pool = [emptychair.load(name).new_state().fast()]
    for _ in range(1500):
        fast, number = chooser.choice(pool), chooser.randrange(-3, 90)
        legal = fast.legal_actions() if chooser.random() < 0.5 else []
        try:
            match chooser.randrange(12):
                case 0:
                    pool = [*pool[-2:], fast.clone()]
                case 1:
                    fast.observe(number % 5)
                case 2:
                    fast.evaluate()
                case 3 | 4:
                    fast.draw()
                case _:
                    fast.apply(chooser.choice(legal or [number]))
        except InputError:
            continue
    for fast in pool:
        again = pickle.loads(pickle.dumps(fast))
        assert (again.key(), again.legal_actions()) == (fast.key(), fast.legal_actions())


def test_only_an_observation_needs_numpy():
    program = (
        "import sys; sys.modules['numpy'] = None; import emptychair\n"
        "for name in emptychair.game_names():\n"
        "    fast = emptychair.load(name).new_state().fast(); fast.apply(fast.legal_actions()[0])\n"
        "    fast.key(), fast.evaluate(), fast.clone().state()"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_example_search_is_short_and_beats_random_play():
    assert len(SEARCH.read_text(encoding="utf-8").splitlines()) < 100
    printed = subprocess.check_output([sys.executable, SEARCH, "imhotep", "4", "60"], text=True)
    assert printed.startswith("The search won 4 of 4 games of Imhotep")
