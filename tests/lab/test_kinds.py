"""The kinds of action, winners against losers, and a ban as a setting."""

import json
import shlex
import shutil
from collections import Counter

import pytest

from emptychair import compare, load, simulate
from emptychair.cli.common import chosen_game


def counts(summary, player, side):
    (own,) = (each for each in summary["actions"]["players"] if each["name"] == player)
    return {kind["name"]: kind[side] for kind in own["kinds"]}


def test_the_counts_are_those_of_the_saved_games(tmp_path):
    results = simulate("imhotep", "random,random", 6, workers=1, saves=tmp_path / "s", report=tmp_path / "a.html")
    unloads, games = Counter(), Counter()
    for row in results.rows:
        state = load("imhotep").new_state()
        games.update([row["won_0"], row["won_1"]])
        for step in json.loads((tmp_path / "s" / f"{row['index']:06}.json").read_text(encoding="utf-8"))["steps"]:
            if step.startswith("unload"):
                unloads[row[f"won_{state.to_move}"]] += 1
            state.play(step)
    assert counts(results.summary, "random", "winners")["unload"] == pytest.approx(unloads[1] / games[1])
    assert counts(results.summary, "random", "losers")["unload"] == pytest.approx(unloads[0] / games[0])
    assert "random, 6 won" in str(results)
    assert "What winners and losers do" in (tmp_path / "a.html").read_text(encoding="utf-8")
    assert simulate("connect4", "random,random", 2).summary["actions"] is None


def test_a_ban_is_a_setting_that_the_counts_show():
    results = compare(load("imhotep", solo=True), "random", 20, against={"ban.0": "play"}, workers=1)
    baseline, (banned,) = results.summary["baseline"], results.summary["against"]
    assert counts(banned, "random", "losers")["play take"] < 0.2 * counts(baseline, "random", "losers")["play take"]
    assert counts(banned, "automa", "winners")["play take"] > 0
    batch = results._experiment.batches[1]
    words = shlex.split(batch.play_command(0))
    settings = [words[at + 1] for at, word in enumerate(words) if word == "--set"]
    assert chosen_game("imhotep", settings, None, {}).data == {"ban": {"0": "play"}}


def test_a_resumed_batch_counts_the_same(tmp_path, home):
    def actions(games, name):
        return simulate("imhotep", "random,random", games, workers=1, csv=tmp_path / name).summary["actions"]

    actions(3, "a.csv")
    resumed = actions(5, "a.csv")
    shutil.rmtree(home)
    assert resumed == actions(5, "a.csv") == actions(5, "b.csv")
    assert resumed["games"] == 5
