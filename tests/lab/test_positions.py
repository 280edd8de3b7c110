import signal
import tracemalloc

import numpy as np
import pytest

from emptychair import InputError, load, simulate
from emptychair.adapters import pettingzoo
from tests.cli.running import json_of
from tests.lab.players import Leftmost, Moody


def read(path):
    with np.load(path) as file:
        return dict(file)


def test_a_known_game(tmp_path):
    """Both fill the columns from the left, so the first player has the bottom row on its tenth move."""
    simulate("connect4", [Leftmost, Leftmost], 1, positions=tmp_path / "a.npz")
    found = read(tmp_path / "a.npz")
    assert found["action"].tolist() == [0] * 6 + [1] * 6 + [2] * 6 + [3]
    assert found["seat"].tolist() == [0, 1] * 9 + [0]
    assert found["result"].tolist() == [1, -1] * 9 + [1]
    assert found["mask"].sum(1).tolist() == [7] * 6 + [6] * 6 + [5] * 6 + [4]


@pytest.mark.parametrize(
    ("name", "options", "players"),
    [
        ("connect4", {}, 2),
        ("imhotep", {"solo": True}, 1),
        ("tokaido", {}, 2),
        ("floods", {"seats": 3, "automas": [1, None, None]}, 2),
        ("newdawn", {"max_rounds": 2, "seats": 2}, 2),
    ],
)
def test_the_adapter_sees_and_pays_the_same_for_these_actions(name, options, players, tmp_path):
    [row] = simulate(load(name, **options), ["random"] * players, 1, positions=tmp_path / "a.npz").rows
    found, env, paid = read(tmp_path / "a.npz"), pettingzoo.env(name, **options), {}
    env.reset(seed=row["seed"])
    agents = []
    for observation, mask, action in zip(found["observation"], found["mask"], found["action"], strict=True):
        seen, *_ = env.last()
        assert seen["observation"].dtype == observation.dtype
        assert np.array_equal(seen["observation"], observation)
        assert np.array_equal(seen["action_mask"], mask)
        agents.append(env.agent_selection)
        env.step(action)
    for agent in env.agent_iter():
        paid[agent] = env.last()[1]
        env.step(None)
    assert found["result"].tolist() == pytest.approx([paid[agent] for agent in agents])
    assert set(found["capped"]) == {name == "newdawn"}


def test_workers_and_going_on_from_a_csv_change_nothing(tmp_path):
    asked = ("simulate", "connect4", "--players", "uct:3,random", "--games", 60, "--workers", 2)
    told = json_of(*asked, "--positions", tmp_path / "a.npz")
    simulate("connect4", "uct:3,random", 25, workers=1, csv=tmp_path / "b.csv")
    simulate("connect4", "uct:3,random", 60, workers=1, csv=tmp_path / "b.csv", positions=tmp_path / "b.npz")
    one, other = read(tmp_path / "a.npz"), read(tmp_path / "b.npz")
    assert told["positions"] == told["steps"] == len(one["action"])
    assert all(np.array_equal(one[name], other[name]) for name in one)


def test_rows_of_players_that_think_by_the_clock_give_no_positions(tmp_path):
    simulate("connect4", "uct:0.001s,random", 1, csv=tmp_path / "a.csv")
    with pytest.raises(InputError, match="positions of its rows cannot be had"):
        simulate("connect4", "uct:0.001s,random", 2, csv=tmp_path / "a.csv", positions=tmp_path / "a.npz")
    assert [path.name for path in tmp_path.glob("*.*")] == ["a.csv"]


def test_failed_games_are_left_out(tmp_path, home):
    with pytest.warns(RuntimeWarning):
        rows = simulate("connect4", [Moody, "random"], 10, workers=1, positions=tmp_path / "a.npz").rows
    assert set(read(tmp_path / "a.npz")["game"]) == {row["index"] for row in rows if row["seed"] % 2}


def test_a_stop_keeps_the_finished_games(tmp_path):
    finished = []

    def stop(done, _):
        if done > 5:
            finished.append(done)
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        simulate("connect4", "random,random", 10**6, workers=1, positions=tmp_path / "a.npz", progress=stop)
    assert set(read(tmp_path / "a.npz")["game"]) == set(range(*finished))


def test_a_file_that_is_there_is_replaced_only_by_force(tmp_path):
    (path := tmp_path / "a.npz").write_text("mine")
    with pytest.raises(InputError, match="--force"):
        simulate("connect4", "random,random", 1, positions=path)
    with pytest.raises(InputError, match="The CSV and the positions cannot both"):
        simulate("connect4", "random,random", 1, positions=path, csv=path, force=True)
    with pytest.raises(InputError, match="cannot be loaded"):
        simulate("connect4", "no.such:player,random", 1, positions=path, force=True)
    assert path.read_text() == "mine"
    simulate("connect4", "random,random", 1, positions=path, force=True)
    assert set(read(path)["game"]) == {0}


def test_the_data_set_is_never_whole_in_memory(tmp_path):
    game = load("floods", seats=2)
    tracemalloc.start()
    try:
        simulate(game, "random,random", 70, workers=1, positions=tmp_path / "a.npz")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < read(tmp_path / "a.npz")["observation"].nbytes / 2
