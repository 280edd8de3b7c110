"""Ctrl-C, resuming, workers that die, and games that raise errors."""

import json
import os
import re
import signal
from pathlib import Path

import pytest

import emptychair
from emptychair import BatchError, InputError, compare, load, simulate
from emptychair.engine.game import ruleset_of
from emptychair.matches.files import open_file
from emptychair.players.tuning import Tuning
from tests.cli.running import run
from tests.helpers import wait_until
from tests.lab.players import ROOT, Cheat, Moody, Quitter, crasher, unmade

SOLO = load("imhotep", solo=True)
posix = pytest.mark.skipif(os.name != "posix", reason="sends signals")


def without_time(results):
    return results.summary | {"seconds": 0}


@posix
@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_a_stopped_batch_keeps_its_rows_and_is_resumed(workers, stop, stall, start):
    batch = start("emptychair", *stall.arguments, "--workers", workers, env=stall.environment, process_group=0)
    stall.process_id()
    wait_until(lambda: stall.csv.exists() and stall.csv.stat().st_size)
    os.killpg(batch.pid, stop)
    _, errors = batch.communicate(timeout=120)
    kept = stall.csv.read_bytes()
    rows = kept.count(b"\n") - 1
    assert (batch.returncode, "Traceback" in errors) == (128 + stop, False)
    assert f"{rows} of the 60 games are finished" in errors
    assert 0 < rows <= 40
    assert stall.whole.startswith(kept)
    assert run(*stall.arguments, "--resume", "--workers", 1, cwd=ROOT).returncode == 0
    assert stall.csv.read_bytes() == stall.whole


@posix
def test_a_dead_workers_games_are_played_again(stall, start):
    batch = start("emptychair", *stall.arguments, "--workers", 2, env=stall.environment)
    os.kill(stall.process_id(), signal.SIGKILL)
    assert (batch.communicate(timeout=120)[1], batch.returncode) == ("", 0)
    assert stall.csv.read_bytes() == stall.whole


def test_a_player_that_always_ends_its_process_stops_the_batch():
    with pytest.raises(BatchError, match="died 3 times"):
        simulate("connect4", [crasher, "random"], 2, workers=2)


@pytest.mark.parametrize("study", [simulate, lambda *given, **more: compare(*given, against={"sides": "B"}, **more)])
def test_a_file_cut_anywhere_is_completed(study, tmp_path):
    path = tmp_path / "a.csv"
    whole = without_time(study(SOLO, "random", 4, csv=path, resume=True))
    written = path.read_bytes()
    for length in [*range(0, len(written), 23), written.index(b"\n") + 1, len(written) - 1, len(written)]:
        path.write_bytes(written[:length])
        assert without_time(study(SOLO, "random", 4, csv=path, resume=True)) == whole
        assert path.read_bytes() == written


def test_resuming_plays_only_what_is_missing_and_can_extend_a_batch(tmp_path):
    simulate(SOLO, "random", 4, csv=tmp_path / "a.csv")
    longer = simulate(SOLO, "random", 6, csv=tmp_path / "a.csv", resume=True, saves=tmp_path / "saves")
    assert longer.rows == simulate(SOLO, "random", 6).rows
    assert sorted(path.name for path in (tmp_path / "saves").iterdir()) == ["000004.json", "000005.json"]


@pytest.mark.parametrize(
    ("change", "edit", "message"),
    [
        ({"seed": 1}, bytes, "line 2: This is not game 0"),
        ({"players": "greedy"}, bytes, "line 2: This is not game 0"),
        ({"game": load("imhotep", solo=True, place_two=True)}, bytes, "line 2: This is not game 0"),
        ({"game": load("imhotep", solo=True, data={"tomb": {"per_group": 5}})}, bytes, "line 2: This is not game 0"),
        ({"games": 3}, bytes, "line 5: It has more than the 3 games"),
        ({}, lambda text: text.replace(b"\n2,", b"\n3,"), "line 4: This is not game 2"),
        ({}, lambda text: re.sub(rb"\n1,\d+", b"\n1,7.8E+13", text), 'line 3: Its seed is "7.8E.13".* rounded'),
        ({}, lambda text: text.replace(b"batch", b"batch,notes"), 'line 1: .* it also has "notes"'),
        ({}, lambda text: text.replace(b"rounds,", b""), "line 1: .* it lacks rounds"),
        ({}, lambda text: text + b"my own note, with no line end", "line 6: It has 2 cells"),
        ({}, lambda text: b"my notes", "not this batch’s columns"),
    ],
)
def test_another_batchs_file_is_refused_and_left_alone(change, edit, message, tmp_path):
    path = tmp_path / "a.csv"
    batch = {"game": SOLO, "players": "random", "games": 4, "csv": path}
    simulate(**batch)
    path.write_bytes(held := edit(path.read_bytes()))
    with pytest.raises(InputError, match=message):
        simulate(**(batch | change), resume=True)
    assert path.read_bytes() == held


def test_a_batch_of_a_level_that_has_since_been_retuned_is_not_resumed(tmp_path, monkeypatch):
    for player in ("novice", "random"):
        simulate(SOLO, player, 2, csv=tmp_path / f"{player}.csv", workers=1)
    monkeypatch.setattr("emptychair.lab.batch.tuning_for", lambda core: Tuning(checksum=1))
    assert len(simulate(SOLO, "random", 3, csv=tmp_path / "random.csv", resume=True, workers=1).rows) == 3
    with pytest.raises(InputError, match="line 2: This is not game 0"):
        simulate(SOLO, "novice", 3, csv=tmp_path / "novice.csv", resume=True, workers=1)


def test_a_players_error_is_reported_and_the_batch_goes_on(tmp_path):
    batch = ("simulate", "connect4", "--players", "tests.lab.players:Moody,random", "--games", 10, "--json")
    done = run(*batch, "--csv", tmp_path / "a.csv", "--workers", 1, cwd=ROOT)
    seeds = [row["seed"] for row in simulate("connect4", "random,random", 10).rows]
    summary, even = json.loads(done.stdout), [seed for seed in seeds if seed % 2 == 0]
    assert (done.returncode, summary["games"], summary["failed"]) == (1, 10, len(even))
    assert [failure["seed"] for failure in summary["failures"]] == even
    first = summary["failures"][0]
    assert all(part in done.stderr for part in (f"seed {even[0]}: LookupError", "players.py, line", first["save"]))
    with pytest.raises(LookupError):
        Moody(even[0]).choose(open_file(Path(first["save"])).state)
    assert "LookupError" in run(*first["command"].split()[1:], cwd=ROOT).stderr
    again = run(*batch, "--csv", tmp_path / "a.csv", "--resume", cwd=ROOT)
    assert (again.returncode, json.loads(again.stdout)["failures"][0]["save"]) == (1, first["save"])


@pytest.mark.parametrize(("player", "error"), [(Cheat, "IllegalAction"), (Quitter, "SystemExit"), (unmade, "OSError")])
def test_a_batch_in_which_every_game_fails_still_ends(player, error, tmp_path):
    with pytest.warns(RuntimeWarning, match=f"30 of the games raised an error.*{error}"):
        results = simulate("connect4", [player, player], 30, workers=1, report=tmp_path / "report.html")
    assert {(row["error"], row["score_0"]) for row in results.rows} == {(error, None)}
    assert (results.summary["players"][0]["win_rate"], len(results.summary["failures"])) == (None, 20)
    assert "30 of the games raised an error" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_games_error_leaves_a_save_that_raises_it(tmp_path, monkeypatch):
    def broken(ruleset, core):
        raise ZeroDivisionError

    monkeypatch.setattr(type(ruleset_of(SOLO)), "score_sheet", broken)
    with pytest.warns(RuntimeWarning):
        results = simulate(SOLO, "random", 1, saves=tmp_path)
    with pytest.raises(ZeroDivisionError):
        open_file(tmp_path / "000000.json")
    monkeypatch.undo()
    assert results.summary["failures"][0]["save"] == str(tmp_path / "000000.json")
    assert open_file(tmp_path / "000000.json").state.to_move == emptychair.OVER
