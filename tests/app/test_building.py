"""./build-app, and what it writes."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

import emptychair
from tests.app.hosting import build_app, built, hosting, started

pytestmark = pytest.mark.browser


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_download_is_under_ten_megabytes_and_carries_its_licences():
    files = files_of(built())
    assert sum(len(gzip.compress(content, 6)) for content in files.values()) < 10_000_000
    licences = files["licences.txt"].decode()
    pack = gzip.decompress(next(content for name, content in files.items() if name.endswith(".pack")))
    packed = {re.split(r"[/.-]", name)[0] for name, _ in json.loads(pack.partition(b"\n")[0])} - {"emptychair"}
    for name in ("Pyodide", "Python", "musl", *packed):
        assert re.search(f"=\n{name.replace('_', '[-_]')}.*\n=+\n\n.+", licences), name


def test_a_game_is_left_out_and_only_the_apps_own_files_are_replaced(tmp_path, blank):
    (folder := tmp_path / "my site").mkdir()
    (folder / "CNAME").write_text("mine")
    refused = build_app(folder)
    assert (refused.returncode, list(files_of(folder))) == (2, ["CNAME"])
    assert "holds other files" in refused.stderr
    assert "invalid choice: 'chess'" in build_app(folder, "--without", "chess").stderr

    assert build_app(folder, "--force").returncode == 0
    assert files_of(folder) == files_of(built()) | {"CNAME": b"mine"}
    assert build_app(folder, "--without", "NewDawn").returncode == 0
    [pack] = folder.glob("python-*/*")
    assert b"games/newdawn" not in gzip.decompress(pack.read_bytes())
    assert (folder / "CNAME").read_text() == "mine"
    with hosting(folder) as host:
        blank.goto(f"{host.url}/")
        expect(started(blank).locator("[data-game]")).to_have_count(len(emptychair.game_names()) - 1)
