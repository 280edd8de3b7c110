"""A killed server, a full disk and a read-only folder."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from emptychair import InputError
from emptychair.inputs.errors import StorageError
from emptychair.matches.files import write_file
from emptychair.matches.store import Store
from tests.matches.playing import decide, solo, steps

resource = pytest.importorskip("resource", reason="These tests need POSIX signals, limits and users.")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="This needs prlimit or /dev/full.")
NOBODY = 65534


def test_every_answered_move_survives_200_kills():
    command = [sys.executable, "-m", "tests.safety.killing", "200"]
    tally = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    assert tally["kills"] == 200
    assert tally["answered"] > 100
    assert tally["stored but not answered"] + tally["left a journal"] > 0


@on_linux
@pytest.mark.parametrize("room", ["for nothing", "for the journal only"])
def test_with_a_full_disk_a_move_is_refused_and_can_be_played_once_there_is_room(server, home, room):
    for _ in range(5):
        table = server.post("matches", game="imhotep", players=["you", "you"], seed=1)
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = 0 if room == "for nothing" else (home / "matches.sqlite").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, most))
    while True:
        move = {"action": table["actions"][0]["name"], "step": table["step"]}
        reply = server.client.post(f"/api/matches/{table['id']}/actions", json=move)
        if not reply.is_success:
            break
        table = reply.json()
    assert reply.status_code == 503
    assert "nothing was changed. Check that the disk has room" in reply.json()["detail"]
    assert server.table(table["id"]) == table
    with closing(Store(home)) as store:
        assert store.get(table["id"]).match.state.position() == table["position"]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (most, most))
    assert server.post(f"matches/{table['id']}/actions", **move)["step"] == table["step"] + 1


def export(id, target, **options):
    command = [sys.executable, "-B", "-m", "emptychair", "export", id, str(target)]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)


@on_linux
def test_an_export_to_a_full_disk_leaves_the_earlier_file_whole(home, tmp_path):
    with closing(Store(home)) as store:
        (stored,) = store.add(decide(solo(), 10))
    target = tmp_path / "saves" / "game.json"
    target.parent.mkdir()
    target.write_text("earlier")
    done = export(stored.id, target, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))
    assert (done.returncode, done.stderr) == (1, f"emptychair: {target} cannot be written: File too large.\n")
    assert [(path, path.read_text()) for path in target.parent.iterdir()] == [(target, "earlier")]
    with Path("/dev/full").open("w") as full:
        done = export(stored.id, "/dev/stdout", stdout=full)
    assert (done.returncode, done.stderr) == (1, "emptychair: The output cannot be written: No space left on device.\n")


@contextmanager
def unprivileged():
    """Permissions do not bind root."""
    if os.geteuid() != 0:
        yield
        return
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.parametrize("file_mode", [0o444, 0o666], ids=["with its file", "alone"])
def test_a_read_only_folder_shows_its_matches_and_refuses_changes(file_mode):
    with tempfile.TemporaryDirectory() as name:
        folder, match = Path(name), decide(solo(), 3)
        with closing(Store(folder)) as store:
            id = store.add(match)[0].id
        before, moved = store.path.read_bytes(), decide(match.copy(), 1)
        store.path.chmod(file_mode)
        folder.chmod(0o555)
        with unprivileged(), closing(Store(folder)) as store:
            with pytest.raises(StorageError, match=r"nothing was changed.* the folder can be written"):
                store.replace(store.get(id), moved)
            assert steps(store.get(id).match) == steps(match)
            with pytest.raises(StorageError, match="Permission denied"):
                Store(folder / "another")
            with pytest.raises(InputError, match="cannot be written: Permission denied"):
                write_file(match, folder / "save.json")
        assert [path.read_bytes() for path in folder.iterdir()] == [before]
