"""Each way of installing gives a working program outside the checkout. Nothing is downloaded."""

import os
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

import emptychair
from tests.installing import pip_install, run
from tests.serving import serving

pytestmark = pytest.mark.packaging

ROOT = Path(__file__).parents[1]
BUILT = ("*.so", "*.pyd", "*.egg-info", "_build_stamp.txt", "__pycache__")


@pytest.fixture
def sdist(tmp_path):
    """The source distribution, built from a copy of the project with nothing compiled in it."""
    folder = tmp_path / "project"
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns(*BUILT))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    run(sys.executable, "-c", "from setuptools.build_meta import build_sdist; build_sdist('dist')", cwd=folder)
    return next(folder.glob("dist/*.tar.gz"))


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs something where it hides the checkout, and returns that folder."""
    site = tmp_path / "site"

    def install(what):
        pip_install(what, site)
        monkeypatch.setenv("PYTHONPATH", str(site))
        monkeypatch.chdir(tmp_path)
        assert python("print(emptychair.__file__)").startswith(str(site))
        return site

    monkeypatch.delenv("EMPTYCHAIR_PURE", raising=False)
    return install


def python(code):
    return run(sys.executable, "-c", f"import emptychair; {code}").stdout.strip()


def sources(folder):
    files = (path.relative_to(folder) for path in folder.glob("emptychair/**/*") if path.is_file())
    return {path for path in files if not any(Path(part).match(built) for part in path.parts for built in BUILT)}


@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler on Windows")
def test_without_a_c_compiler_the_sdist_installs_whole_and_says_that_it_is_slower(sdist, install, monkeypatch, home):
    monkeypatch.setenv("CC", "no-such-compiler")
    site = install(sdist)
    assert sources(site) == sources(ROOT / "src")
    done = run(site / "bin/emptychair", "simulate", "imhotep", "--players", "random,random", "--games", "2")
    assert "2 games" in done.stdout
    assert "slower" in done.stderr
    assert "C compiler" in done.stderr
    with serving(home) as server:
        assert server.client.get("/js/app.js").is_success
        for name in emptychair.game_names():
            assert server.post("matches", game=name)["actions"]


def test_a_git_url_is_compiled_and_an_edited_rule_is_never_ignored(sdist, install, tmp_path):
    """Only one game is compiled, as ./check has compiled them all. So a game is also a folder that can be removed."""
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path / "unpacked", filter="data")
    source = next((tmp_path / "unpacked").iterdir())
    for name in set(emptychair.game_names()) - {"connect4"}:
        shutil.rmtree(source / "src/emptychair/games" / name)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        run("git", *command, cwd=source)
    site = install(f"git+{source.as_uri()}")
    moves = "print(emptychair.COMPILED, len(emptychair.load('connect4').new_state().actions()))"
    assert python(moves) == "True 7"
    pieces = site / "emptychair/games/connect4/rules/constants.py"
    pieces.write_text(pieces.read_text().replace("COLUMNS: Final = 7", "COLUMNS: Final = 5"))
    assert python(moves) == "False 5"
