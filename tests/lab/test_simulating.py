import json
import shlex
import subprocess
import sys

import pandas as pd
import pytest

import emptychair
from emptychair import InputError, load, simulate
from emptychair.cli.common import chosen_game
from emptychair.lab.batch import plan_batch
from emptychair.matches.files import open_file
from tests.lab.players import Leftmost

SOLO = load("imhotep", solo=True)


def test_rows_go_straight_into_pandas_and_equal_the_csv(tmp_path):
    in_memory = pd.DataFrame(simulate("tokaido", "random,random", 20).rows)
    results = simulate("tokaido", "random,random", 20, csv=tmp_path / "a.csv")
    assert in_memory.equals(pd.DataFrame(results.rows))
    assert in_memory.drop(columns="error").equals(pd.read_csv(tmp_path / "a.csv").drop(columns="error"))
    assert in_memory.steps.sum() == results.summary["steps"]
    assert in_memory.seed.max() < 10**15


@pytest.mark.parametrize("name", emptychair.game_names())
def test_each_games_saves_replay_to_its_rows(name, tmp_path):
    game = load(name)
    game = load(name, max_rounds=4) if "max_rounds" in game.options else game
    for row in simulate(game, ["random"] * game.seats, 2, saves=tmp_path / "new" / "saves").rows:
        match = open_file(tmp_path / "new" / "saves" / f"{row['index']:06}.json")
        assert (match.seed, len(match.entries), match.notice) == (row["seed"], row["steps"], "")
        assert match.result.scores == [row[f"score_{seat}"] for seat in range(game.seats)]
        assert match.result.capped == row["capped"]


def test_an_endless_game_is_given_an_end():
    assert plan_batch(load("newdawn"), ["random", "random"], 1, 0).game.options["max_rounds"] == 100


def test_the_starter_is_recorded():
    assert {row["starter"] for row in simulate(SOLO, "random", 5).rows} == {1}
    assert {row["starter"] for row in simulate(load("imhotep", first="random"), "random,random", 30).rows} == {0, 1}


def test_games_between_automas_with_no_luck_are_one_game():
    results = simulate(load("floods", automas=[1, 2]), games=5)
    assert (results.summary["distinct"], results.summary["identical"]) == (1, 4)
    assert all(player["high"] - player["low"] > 0.75 for player in results.summary["players"])
    assert "All 5 games were identical" in str(results)


def test_a_class_can_be_a_player():
    summary = simulate("connect4", [Leftmost, Leftmost], 2, workers=1).summary
    assert (summary["players"][0]["name"], summary["steps"]) == ("tests.lab.players:Leftmost", 2 * 19)


def test_a_script_needs_no_guard_and_may_hold_its_own_player(tmp_path):
    (tmp_path / "study.py").write_text(
        "import emptychair\n"
        "print('begun')\n"
        "class Mine:\n"
        "    def choose(self, state): return state.actions()[0]\n"
        "for player in ('uct:2', Mine):\n"
        "    print(emptychair.simulate('connect4', [player, 'random'], 4, workers=2).summary['games'])\n"
    )
    done = subprocess.run([sys.executable, tmp_path / "study.py"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("begun\n4\n4\n", "")


def test_progress_counts_up_to_the_whole():
    seen = []
    simulate(SOLO, "random", 50, workers=1, progress=lambda *counts: seen.append(counts))
    assert (seen[0], seen[-1], seen) == ((0, 50), (50, 50), sorted(seen))


@pytest.mark.parametrize(
    "game",
    [
        load(
            "imhotep", solo=True, die_map=[9, 8, 7, 6, 5, 4, 3, 2, 1], data={"bot": {"classes": [], "action_tile": 1}}
        ),
        load("newdawn", leaders="none", max_rounds=9, data={"natural_wonders": {"Mt. Everest": "marble"}}),
        load("floods", automas=[None, 3], data={"maps": {"2": {"name": 'It\'s "mine", $HOME'}}}),
    ],
)
def test_a_replay_command_names_the_very_same_game(game):
    words = shlex.split(plan_batch(game, ["random"] * (2 - len(game.automa_seats)), 1, 0).play_command(0))
    typed = chosen_game(words[2], [words[at + 1] for at, word in enumerate(words) if word == "--set"], None, {})
    assert (typed.options, typed.data) == (game.options, game.data)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": "you"}, "no seat for a person"),
        ({"players": ["random", "random"]}, "has 2 values and needs 1"),
        ({"players": [lambda: None]}, "top level of a module"),
        ({"players": [Leftmost()]}, "players"),
        ({"games": 0}, "games is 0"),
        ({"workers": 0}, "workers is 0"),
        ({"csv": 3}, "must be a path"),
        ({"resume": True}, "name it with --csv"),
        ({"report": "no/such/report.html"}, "cannot be written"),
        ({"csv": "same", "report": "./same"}, "cannot both be written"),
        ({"csv": "."}, "cannot be written"),
        ({"saves": __file__}, "cannot be written"),
        ({"scheduler": ""}, "must be a host and a port"),
        ({"scheduler": "127.0.0.1:99999"}, "must be a host and a port"),
        ({"scheduler": "127.0.0.1:1", "workers": 2}, "either --scheduler or --workers"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=message):
        simulate(SOLO, **({"players": "random", "progress": lambda *_: pytest.fail("it began")} | arguments))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("workers", [1, 2])
def test_a_player_that_cannot_be_loaded_is_bad_input_and_writes_nothing(workers, tmp_path):
    with pytest.raises(InputError, match="cannot be loaded"):
        simulate(SOLO, "no.such:player", workers=workers, csv=tmp_path / "a.csv")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["imhotep", "tokaido"])
def test_light_mode_is_refused(name):
    with pytest.raises(InputError, match="nothing to simulate; leave out the option light"):
        simulate(load(name, light=True), "random")
    with pytest.raises(InputError, match="nothing to simulate"):
        emptychair.compare(load(name, solo=True), "random", against={"light": True})


def test_the_summary_is_plain_json():
    summary = simulate(SOLO, "random", 3).summary
    assert json.loads(json.dumps(summary, allow_nan=False)) == summary


def test_python_arguments_of_the_wrong_kind_say_what_would_do():
    with pytest.raises(emptychair.InputError, match="give the player's name, or its class"):
        emptychair.simulate("connect4", [emptychair.player("club"), "random"])
    with pytest.raises(emptychair.InputError, match="progress is true; it must be a function"):
        emptychair.simulate("connect4", "random,random", progress=True)
