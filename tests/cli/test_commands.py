import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import emptychair
from tests.cli.running import json_of, output, run
from tests.lab.players import ROOT

CASE_22 = {
    "game": "imhotep",
    "options": {"solo": True},
    "meeples": [[6, 8], [9]],
    "boats": {"R3": ["T3", "T4", "T2"], "C3": ["T2", "T1", "T2"]},
}
RED_WINS = {"game": "connect4", "options": {}, "steps": [*["drop 1", "drop 2"] * 3, "drop 1"]}


@pytest.fixture
def file(tmp_path):
    def write(contents, name="file.json", encoding="utf-8"):
        (tmp_path / name).write_text(json.dumps(contents), encoding=encoding)
        return tmp_path / name

    return write


def test_games(server):
    games = json_of("games")
    assert sorted(game["name"] for game in games) == emptychair.game_names()
    assert games == server.client.get("/api/games").json()
    assert "swap_boat=priority (priority or best)" in output("games")


def test_explain(file):
    explained = json_of("explain", file(CASE_22, encoding="utf-16"))
    assert explained["action"] == "unload C3"
    assert len(explained["drawn"]) == 12
    assert "IMH-S13" in [reason["rule"] for reason in explained["reasons"]]
    assert "our ruling" in output("explain", file(CASE_22))


def test_replay(file):
    replayed = json_of("replay", file(RED_WINS))
    assert [replayed[key] for key in ("steps", "over", "scores", "winners")] == [7, True, [1, 0], [0]]
    assert replayed["position"]["columns"][:2] == [[0] * 4, [1] * 3]


def test_import_then_export(file, tmp_path):
    id = output("import", file(RED_WINS)).split()[0]
    assert id in output("matches")
    output("export", id, tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text())["steps"] == RED_WINS["steps"]
    assert output("export", id, "-") == (tmp_path / "out.json").read_text()


def test_one_bad_file_imports_none(file):
    done = run("import", file(RED_WINS), file(RED_WINS | {"steps": ["drop 8"]}, "bad.json"))
    assert done.returncode == 2
    assert "bad.json: Step 1 is illegal" in done.stderr
    assert json_of("matches") == []


def test_play_takes_names_numbers_mistakes_and_undo():
    typed = "drop 9\n1\n3\nundo\nDROP 2\n1\n2\n1\n2\n1\n"
    done = run("play", "connect4", "--players", "you,you", input=typed)
    assert done.returncode == 0
    assert '"drop 9" cannot be played now' in done.stderr
    assert "Red wins." in done.stdout
    assert json_of("matches")[0]["winners"] == [0]


@pytest.mark.parametrize(
    ("player", "stand_in"),
    [("search:31s", "search:30s"), ("uct:200001", "uct:200000"), ("tests.lab.players:Leftmost", "you")],
)
def test_play_stores_a_match_whose_player_the_table_may_not_run(player, stand_in):
    typed, steps = ("4\n", ["drop 4", "drop 1"]) if stand_in == "you" else ("", [])
    assert f"{stand_in} in place of {player}" in output(
        "play", "connect4", "--players", f"you,{player}", input=typed, cwd=ROOT
    )
    save = json.loads(output("export", json_of("matches")[0]["id"], "-"))
    assert (save["players"], save["steps"]) == (["you", stand_in], steps)


def test_play_takes_a_byte_that_is_no_text_for_a_mistake():
    command = [sys.executable, "-m", "emptychair", "play", "connect4", "--players", "you,you"]
    typed, strict = b"\xff\n" + b"1\n2\n" * 4, os.environ | {"PYTHONIOENCODING": "utf-8:strict"}
    done = subprocess.run(command, input=typed, capture_output=True, env=strict)
    assert (done.returncode, b"Red wins." in done.stdout, b"cannot be played" in done.stderr) == (0, True, True)


@pytest.mark.skipif(os.name != "posix", reason="closes a descriptor of the child")
def test_play_ends_when_it_has_no_input():
    command = [sys.executable, "-m", "emptychair", "play", "connect4"]
    done = subprocess.run(command, capture_output=True, preexec_fn=lambda: os.close(0))
    assert (done.returncode, b"Traceback" in done.stderr, len(json_of("matches"))) == (0, False, 1)


def test_a_hint_in_the_terminal_marks_the_match_as_assisted():
    told = output("play", "connect4", "--players", "you,you", input="1\n7\n" * 3 + "hint\n")
    assert re.search(r"drop 1 +100%", told)
    assert json_of("matches")[0]["assisted"]


def test_replay_and_hint_say_what_no_longer_replays():
    save = Path(__file__).parents[1] / "saves/format-1/connect4-after-a-rules-fix.json"
    assert "went unchecked" in output("replay", save)
    assert "do not replay" in run("hint", save, "--effort", 0.01).stderr


def test_a_setting_of_the_components_stays_whichever_data_file_is_compared(tmp_path):
    (tmp_path / "same.toml").write_text("bot.action_tile = 3")
    arguments = "compare imhotep --set solo=true --set obelisk.majority=60 --players random --games 5 --workers 1"
    found = json_of(*arguments.split(), "--against-data", tmp_path / "same.toml")
    assert (found["baseline"]["setting"], found["against"][0]["changed"]) == ("built-in data", 0)


def test_play_says_why_the_bot_moved():
    assert "[IMH-S4]" in output("play", "imhotep", "--set", "solo=true", "--seed", "1", input="why\nquit\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play chess", 'no game "chess"'),
        ("play imhotep --set colour=red", 'unknown key "colour"'),
        ("play imhotep --set solo", "needs a value"),
        ("play imhotep --set die_map=1,1,2,3,4,5,6,7,8", "lacks 9"),
        ("play imhotep --players you", "--players has 1 value and needs 2"),
        ("play imhotep --players master", "For example: --players you,casual."),
        ("play imhotep --players you,bot", "--set solo=true"),
        ("simulate imhotep --data box.toml --csv box.toml", "box.toml is a data file of this batch"),
        ("compare imhotep --against-data box.toml --report ./box.toml", "box.toml is a data file of this batch"),
        ("simulate imhotep --players random,wizard", 'no player "wizard"'),
        ("simulate imhotep --players random,you", "no seat for a person"),
        ("simulate imhotep --players random,random --csv no/such/folder.csv", "cannot be written"),
        ("simulate imhotep --games 0", "--games"),
        ("--port 8000 games", "belong to serve"),
        ("replay missing.json", "missing.json: It cannot be read"),
        ("export nothing out.json", 'no stored match "nothing"'),
    ],
)
def test_bad_input_exits_with_2_and_a_message(arguments, message, tmp_path):
    done = run(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [({"turn": 0}, "Akhenaten is to move"), ({"options": {}}, "no automa")],
)
def test_explain_says_when_it_is_not_the_automas_move(file, change, message):
    done = run("explain", file(CASE_22 | change))
    assert done.returncode == 2
    assert message in done.stderr


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert done.returncode == 2
    assert "is in use" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("simulate tokaido --players random,random --set Level=6", "level does nothing without an automa"),
        ("compare imhotep --players random,random --against place_two=true", "place_two does nothing without"),
        ("compare floods --players random --set automas=[null,3] --against level=1", "automas gives each seat’s level"),
        ("simulate tokaido --players random --set solo=true --set level=6", None),
    ],
)
def test_an_option_that_no_automa_heeds_is_pointed_out(arguments, said):
    done = run(*arguments.split(), "--games", 2, "--workers", 1)
    assert done.returncode == 0
    assert said in done.stderr if said else "does nothing" not in done.stderr
