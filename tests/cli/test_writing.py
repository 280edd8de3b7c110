"""No command replaces a file unless it is told to, and none replaces the store."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from emptychair import InputError, compare, simulate
from tests.cli.running import json_of, output, run

RED_WINS = {"game": "connect4", "options": {}, "steps": [*["drop 1", "drop 2"] * 3, "drop 1"]}
BATCH = "imhotep --players random,random --games 2 --workers 1"
WRITERS = [
    f"simulate {BATCH} --csv",
    f"simulate {BATCH} --report",
    f"compare {BATCH} --against sides=B --csv",
    "review save.json --effort 0.01 --report",
    "export ID",
    "data imhotep",
    "card imhotep --html",
    "fit connect4 --games 22 --hidden 0 --workers 1",
]
posix = pytest.mark.skipif(os.name != "posix", reason="sends signals, or limits the size of files")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("save.json").write_text(json.dumps(RED_WINS))


def words(command):
    return command.replace("ID", output("import", "save.json").split()[0]).split()


def batch(games=2, **more):
    return simulate("imhotep", "random,random", games, workers=1, **more)


@pytest.mark.parametrize("command", WRITERS)
def test_a_file_is_replaced_only_by_force_and_the_store_never(command, home):
    command, mine = words(command), Path("mine")
    mine.write_text("my notes\n")
    done = run(*command, mine)
    assert (done.returncode, done.stdout, "--force" in done.stderr, mine.read_text()) == (2, "", True, "my notes\n")
    output(*command, mine, "--force")
    assert "my notes" not in mine.read_text(encoding="utf-8")
    done = run(*command, home / "matches.sqlite", "--force")
    assert (done.returncode, "the store itself" in done.stderr, len(json_of("matches"))) == (2, True, 1)


@pytest.mark.parametrize("keyword", ["csv", "report", "saves"])
def test_the_store_is_known_by_any_name_and_with_its_journal(keyword, home):
    home.mkdir()
    (home / "matches.sqlite").write_text("matches")
    Path("link").hardlink_to(home / "matches.sqlite")
    for target in ("link", home / "matches.sqlite-journal", home / "Matches.SQLite", "other/matches.sqlite"):
        with pytest.raises(InputError, match="the store itself"):
            batch(force=True, **{keyword: target})
    assert [(path.name, path.read_text()) for path in home.iterdir()] == [("matches.sqlite", "matches")]


def test_the_same_batch_goes_on_from_its_rows_and_another_is_refused():
    batch(4, csv="a.csv")
    held = Path("a.csv").read_bytes()
    for other in ({"games": 2}, {"games": 4, "seed": 1}):
        with pytest.raises(InputError, match="add --force"):
            batch(csv="a.csv", **other)
    assert Path("a.csv").read_bytes() == held
    assert batch(6, csv="a.csv", saves="saves").rows == batch(6).rows
    assert len(list(Path("saves").iterdir())) == 6
    assert len(batch(2, csv="a.csv", force=True).rows) == 2
    assert len(compare("imhotep", "random,random", 3, against={"sides": "B"}, csv="a.csv", force=True).rows) == 6


@pytest.mark.parametrize("more", [{}, {"resume": True}, {"force": True}])
def test_a_second_batch_cannot_write_to_the_csv_of_one_under_way(more):
    def intrude(*_):
        with pytest.raises(InputError, match="Another batch is writing"):
            batch(5, csv="a.csv", **more)

    assert batch(5, csv="a.csv", progress=intrude).rows == batch(5).rows


def test_saves_of_other_games_are_refused_before_any_is_written():
    batch(3, saves="saves")
    batch(3, saves="saves")
    Path("saves/000000.json").unlink()
    held = {path: path.read_bytes() for path in Path("saves").iterdir()}
    with pytest.raises(InputError, match="json exists"):
        batch(3, saves="saves", seed=1)
    assert {path: path.read_bytes() for path in Path("saves").iterdir()} == held
    batch(3, saves="saves", seed=1, force=True)
    assert all(path.read_bytes() != old for path, old in held.items())


def test_a_report_replaces_one_of_ours_and_no_other_page():
    batch(report="a.html")
    output("review", "save.json", "--effort", 0.01, "--report", "a.html")
    compare("imhotep", "random,random", 2, against={"sides": "B"}, report="a.html", workers=1)
    batch(report="a.html")
    Path("a.html").write_text("<!doctype html>\n<html><head><title>A simulation of mine</title>")
    with pytest.raises(InputError, match="--force"):
        batch(report="a.html")


def test_a_report_never_replaces_its_save_under_another_name():
    """A hard link is what a second spelling is to a disk that ignores case."""
    Path("other.json").hardlink_to("save.json")
    assert "is the save itself" in run("review", "save.json", "--report", "other.json", "--force").stderr


def test_fit_plays_the_new_weights_against_those_that_they_would_replace():
    fit = WRITERS[-1].split()
    assert "weights.json, the new ones won" in output(*fit, "new.json")
    assert json.loads(Path("new.json").read_text())["game"] == "connect4"
    # The same seed fits the same weights, and each deal is played from both seats.
    assert "decided games: 50%" in output(*fit, "new.json", "--force").partition("weights in new.json")[2]


@posix
@pytest.mark.parametrize("command", [*WRITERS, f"simulate {BATCH} --saves"])
def test_a_full_disk_exits_with_1(command):
    import resource

    line = [sys.executable, "-B", "-m", "emptychair", *words(command), "out"]
    if "review" in command:
        # Its workers need semaphores, which the limit on files would refuse first.
        line[-1], limit = "/dev/full", None
        if not Path("/dev/full").exists():
            pytest.skip("needs /dev/full")
    else:
        limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (150, 150))  # noqa: E731
    done = subprocess.run(line, capture_output=True, encoding="utf-8", preexec_fn=limit)
    assert (done.returncode, "cannot be written" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert list(Path().rglob("*.part")) == []


@posix
def test_sigterm_during_a_fit_leaves_nothing():
    line = [sys.executable, "-m", "emptychair", "fit", "connect4", "new.json", "--workers", "1", "--games", "4000"]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as fit:
        fit.stdout.readline()
        fit.terminate()
    assert (fit.returncode, [path.name for path in Path().iterdir()]) == (128 + signal.SIGTERM, ["save.json"])


@pytest.mark.parametrize("name", ["corrections/imhotep.toml", "phone-token"])
def test_force_does_not_reach_what_the_table_keeps(name, home):
    (home / "corrections").mkdir(parents=True)
    (home / name).write_text("[bot]\naction_tile = 2\n")
    with pytest.raises(InputError, match="write to another file"):
        batch(csv=home / name, force=True)
    assert (home / name).read_text() == "[bot]\naction_tile = 2\n"
