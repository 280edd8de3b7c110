"""The commands use the corrections that the table remembers."""

import shlex

import pytest

import emptychair
from emptychair.lab.batch import plan_batch
from emptychair.table.corrections import Corrections
from tests.cli.running import json_of, output, run

SOLO = "imhotep --set solo=true"


@pytest.fixture(autouse=True)
def box(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Corrections(home).load("imhotep", "box.toml", b"bot.action_tile = 7\nobelisk.majority = 60")


@pytest.mark.parametrize(
    "command",
    [
        "card imhotep",
        f"play {SOLO} --players random --seed 1",
        f"simulate {SOLO} --players random --games 5 --workers 1 --csv a.csv --force",
        f"compare {SOLO} --players random --games 5 --workers 1 --against sides=B --csv a.csv --force",
    ],
)
def test_they_are_used_and_named_unless_they_are_left_out(command, tmp_path):
    def told(*more):
        done = run(*command.split(), *more)
        return (tmp_path / "a.csv").read_text() if "csv" in command else done.stdout, done.stderr

    (used, notice), (plain, silence) = told(), told("--built-in")
    assert plain != used == told("--built-in", "--set", "bot.action_tile=7", "--set", "obelisk.majority=60")[0]
    assert ("Your box" in notice, "bot.action_tile" in notice, "Your box" in silence) == (True, True, False)


def test_a_data_file_is_laid_over_them(tmp_path):
    (tmp_path / "mine.toml").write_text('[bot]\npriorities = ["unload", "place", "play"]\n')
    card = output("card", "imhotep", "--data", "mine.toml")
    assert ("1. Unload a line" in card, "scores it 7." in card) == (True, True)
    (tmp_path / "mine.toml").write_text("[bot]\naction_tile = 2\n")
    assert "scores it 2." in output("card", "imhotep", "--data", "mine.toml")
    (tmp_path / "mine.toml").write_text("[bot]\naction_tile = 'many'\n")
    assert "mine.toml, line 2: " in run("card", "imhotep", "--data", "mine.toml").stderr


def test_they_stay_under_a_data_file_that_is_compared(tmp_path):
    (tmp_path / "same.toml").write_text("# nothing\n[bot]\n")
    found = json_of(*f"compare {SOLO} --players random --games 9 --workers 1 --against-data same.toml".split())
    assert found["against"][0]["players"] == found["baseline"]["players"]


def test_python_and_the_command_that_replays_its_game_leave_them_out():
    game = emptychair.load("imhotep", solo=True)
    assert not game.data
    assert "Your box" not in run(*shlex.split(plan_batch(game, ["random"], 1, 0).play_command(0))[1:]).stderr


def test_a_spoilt_file_is_named_with_the_way_round_it(home):
    (home / "corrections/imhotep.toml").write_text("bot.action_tile = many")
    done = run("card", "imhotep")
    assert (done.returncode, "imhotep.toml" in done.stderr, "--built-in" in done.stderr) == (2, True, True)
    output("card", "imhotep", "--built-in")
