import csv

import pandas as pd
import pytest

from emptychair import InputError, compare, load, simulate
from emptychair.lab.csv_format import as_text
from emptychair.lab.settings import read_values
from tests.cli.running import json_of
from tests.lab.players import Leftmost

SOLO = load("imhotep", solo=True)


def test_each_setting_plays_the_batch_that_simulate_plays():
    rows = pd.DataFrame(compare(SOLO, "random", 10, against={"sides": "B"}, seed=4).rows)
    assert list(rows.setting[:2]) == ["sides=AAAA", "sides=BBBB"]
    for setting, game in [("sides=AAAA", SOLO), ("sides=BBBB", load("imhotep", solo=True, sides="B"))]:
        assert rows[rows.setting == setting].drop(columns="setting").to_dict("records") == (
            simulate(game, "random", 10, seed=4).rows
        )


def test_the_difference_is_the_mean_of_the_pairs():
    results = compare(load("imhotep"), "random,random", 200, against={"obelisk.majority": 60})
    rows, (found,) = pd.DataFrame(results.rows), results.summary["against"]
    first_won = rows.won_0.where(rows["index"] % 2 == 0, rows.won_1).to_numpy()
    assert found["difference"] == pytest.approx((first_won[1::2] - first_won[::2]).mean())
    assert found["low"] < found["difference"] < found["high"]


def test_a_plain_effect_is_said_plainly():
    """A bot that never unloads and loses 50 for each action tile is weaker than any."""
    results = compare(SOLO, "random", 100, against_data={"bot": {"action_tile": -50, "classes": []}})
    assert results.summary["against"][0]["evident"]
    assert "random wins more often" in str(results)


def test_a_name_changes_no_game():
    (found,) = compare(SOLO, "random", 50, against={"persona": "nefertiti"}).summary["against"]
    assert (found["changed"], found["difference"], found["evident"]) == (0, 0, False)
    assert "no evidence of a difference" in found["verdict"]


def test_a_fair_change_gives_no_evidence():
    """The players are alike and change seats, so it cannot matter which seat starts."""
    (found,) = compare("imhotep", "random,random", 100, against={"first": 1}).summary["against"]
    assert found["changed"] == 100
    assert found["verdict"].startswith("There is no evidence of a difference in who wins")


def test_identical_players_stay_level_when_a_setting_caps_more_games():
    results = compare(load("newdawn"), "random,random", 200, against={"max_rounds": 70}, workers=1)
    baseline, (found,) = results.summary["baseline"], results.summary["against"]
    assert 0 < baseline["capped"] < found["capped"]
    assert sum(player["win_rate"] for player in found["players"]) == pytest.approx(1)
    assert found["difference"] == pytest.approx(found["players"][0]["win_rate"] - baseline["players"][0]["win_rate"])
    assert found["verdict"].startswith("There is no evidence of a difference in who wins")
    assert f"{found['capped']} of 200" in str(results)


def test_identical_games_are_no_evidence_however_many():
    (found,) = compare(load("floods", automas=[1, 3]), games=10, against={"automas": [[3, 1]]}).summary["against"]
    assert (found["distinct_pairs"], found["evident"], found["low"], found["high"]) == (1, False, -1, 1)
    assert "the sample is 1 and not 10" in found["verdict"]


def test_a_sweep_does_not_play_the_baseline_twice():
    summary = compare(load("tokaido", solo=True), "random", 2, against={"Level": range(1, 4)}).summary
    assert [each["setting"] for each in [summary["baseline"], *summary["against"]]] == ["level=2", "level=1", "level=3"]


def test_a_setting_can_be_compared_with_itself():
    assert compare(SOLO, "random", 9, against={"bot.action_tile": 3}).summary["against"][0]["changed"] == 0


def test_settings_may_differ_in_their_automas():
    rows = compare(load("newdawn", solo=True, max_rounds=2), "random", 1, against={"seats": 3}).rows
    assert [row["player_2"] for row in rows] == [None, "automa"]


def test_a_files_name_stays_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "=1+1,\n'.toml").write_text("bot.action_tile = 1")
    compare(SOLO, "random", 1, against_data="=1+1,\n'.toml", csv="a.csv")
    rows = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    assert [row["setting"] for row in rows] == ["built-in data", "data =1+1, '.toml"]


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@A", " \t=1", "1E5"])
def test_no_cell_is_a_formula_or_a_number(name):
    assert as_text(name) == f"'{name.strip()}"


@pytest.mark.parametrize(
    ("key", "typed", "values"),
    [
        ("first", "0, 1,random", [0, 1, "random"]),
        ("automas", "[1,none],[2,3]", [[1, None], [2, 3]]),
        ("leaders", "none,[Japan,none]", ["none", ["Japan", "none"]]),
        ("map", '"1A@0,0/0",build', ["1A@0,0/0", "build"]),
    ],
)
def test_values_as_typed(key, typed, values):
    assert read_values("newdawn", key, typed) == values


@pytest.mark.parametrize(
    ("against", "message"),
    [
        ({}, "nothing to compare"),
        ({"side": "B"}, "Did you mean sides"),
        ({"bot.action_tiles": 2}, "Did you mean action_tile"),
        ({"bot.action_tile": 10**6}, "from -999 to 999"),
        ({"solo": False}, "needs 2 players and not 1"),
        ({"bot.action_tile": range(10**12)}, "limit is 64"),
    ],
)
def test_bad_settings(against, message):
    with pytest.raises(InputError, match=message):
        compare(SOLO, "random", against=against)


def test_another_player_takes_the_first_ones_place_on_the_same_seeds():
    results = compare("connect4", "random,greedy", 40, against_player=["Greedy", "random", Leftmost], workers=1)
    found = results.summary
    assert found["baseline"]["setting"] == "player random"
    assert [each["setting"] for each in found["against"]] == ["player greedy", "player tests.lab.players:Leftmost"]
    alone = simulate("connect4", "greedy,greedy", 40, workers=1)
    courses = [(row["seed"], row["course"]) for row in results.rows if row["setting"] == "player greedy"]
    assert courses == [(row["seed"], row["course"]) for row in alone.rows]
    assert found["against"][0]["verdict"].startswith("greedy in place of random wins more often")
    assert "Wins of the first player" in str(results)


def test_the_command_compares_players_beside_settings():
    asked = "compare imhotep --set solo=true --players random --games 4 --against bot.action_tile=5"
    found = json_of(*asked.split(), "--against-player", "greedy,uct:2", "--against-player", "uct:3")
    names = [each["players"][0]["name"] for each in found["against"]]
    assert names == ["random", "greedy", "uct:2", "uct:3"]


def test_only_a_player_can_be_replaced_and_only_by_a_player():
    with pytest.raises(InputError, match="no player to replace"):
        compare(load("floods", seats=2, automas=[1, 1]), against_player="random")
    with pytest.raises(InputError, match="no seat for a person"):
        compare("connect4", "random,random", against_player="you")
