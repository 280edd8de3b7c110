import csv
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import json_of, output, run
from tests.lab.players import ROOT


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_the_summary_adds_up_the_rows_and_seats_rotate(tmp_path):
    summary = json_of("simulate", "imhotep", "--players", "greedy,random", "--games", 30, "--csv", tmp_path / "a.csv")
    rows = rows_of(tmp_path / "a.csv")
    assert [row["index"] for row in rows] == [str(index) for index in range(30)]
    assert [row["player_0"] for row in rows] == ["greedy", "random"] * 15
    assert (summary["games"], summary["capped"], summary["steps"]) == (30, 0, sum(int(row["steps"]) for row in rows))
    greedy = summary["players"][0]
    assert greedy["name"] == "greedy"
    assert greedy["win_rate"] == pytest.approx(sum(int(row[f"won_{i % 2}"]) for i, row in enumerate(rows)) / 30)
    assert greedy["mean_score"] == pytest.approx(sum(int(row[f"score_{i % 2}"]) for i, row in enumerate(rows)) / 30)
    assert greedy["low"] < greedy["win_rate"] <= greedy["high"]


def test_any_number_of_workers_writes_the_same_bytes(tmp_path):
    batch = ("simulate", "imhotep", "--set", "solo=true", "--players", "random", "--games", 8000, "--seed", 5)
    for workers in (1, 3):
        summary = json_of(*batch, "--workers", workers, "--csv", tmp_path / f"{workers}.csv")
        assert [player["name"] for player in summary["players"]] == ["random", "automa"]
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "3.csv").read_bytes()


def test_a_rows_seed_replays_its_game(tmp_path):
    game = ("imhotep", "--players", "search:20,greedy")
    output("simulate", *game, "--games", 1, "--csv", tmp_path / "a.csv")
    (row,) = rows_of(tmp_path / "a.csv")
    assert f"Scores: White {row['score_0']}, Black {row['score_1']}" in output("play", *game, "--seed", row["seed"])


def test_ones_own_player_from_the_current_folder(tmp_path):
    (tmp_path / "mine.py").write_text("class First:\n    def choose(self, state):\n        return state.actions()[0]\n")
    summary = json_of("simulate", "connect4", "--players", "mine:First,mine:First", "--games", 2, cwd=tmp_path)
    # Both fill the columns from the left, so the first player completes the bottom row with the 19th disc.
    assert summary["steps"] == 2 * 19


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="needs /dev/stdout")
def test_rows_sent_to_standard_output_do_not_replace_the_file_behind_it(tmp_path):
    log = tmp_path / "log.txt"
    log.write_text("earlier\n")
    arguments = ["simulate", "connect4", "--players", "random,random", "--games", "2", "--csv", "/dev/stdout"]
    with log.open("a") as appended:
        subprocess.run([sys.executable, "-m", "emptychair", *arguments], stdout=appended, check=True)
    assert log.read_text().startswith("earlier\nindex,seed,")


def test_what_a_player_prints_stays_out_of_the_json():
    players = ("--players", "tests.lab.players:Talkative,random")
    for workers in (1, 2):
        assert json_of("simulate", "connect4", *players, "--games", 2, "--workers", workers, cwd=ROOT)["games"] == 2


def test_compare_takes_sweeps_and_data_files(tmp_path):
    (tmp_path / "mine.toml").write_text("[bot]\naction_tile = 1\n")
    against = ("--against", "sides=B,ABAB", "--against", "bot.take_by=[gain],[]", "--against-data", "mine.toml")
    summary = json_of(
        "compare", "imhotep", "--set", "solo=true", "--players", "random", *against, "--games", 9, cwd=tmp_path
    )
    settings = ["sides=BBBB", "sides=ABAB", 'bot.take_by=["gain"]', "bot.take_by=[]", "data mine.toml"]
    assert [each["setting"] for each in summary["against"]] == settings


def test_a_card_follows_the_data_file_and_dotted_settings(tmp_path):
    (tmp_path / "mine.toml").write_text('[bot]\npriorities = ["unload", "place", "play"]\n')
    card = output("card", "imhotep", "--data", tmp_path / "mine.toml", "--set", "bot.action_tile=7")
    assert "1. Unload a line" in card
    assert "Each unplayed action tile scores it 7." in card


def test_a_game_with_no_automa_has_no_card():
    done = run("card", "connect4")
    assert (done.returncode, "has no automa" in done.stderr) == (2, True)
