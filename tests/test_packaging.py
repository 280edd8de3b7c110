"""Each way of installing gives a working program outside the checkout. Nothing is downloaded."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import emptychair
from tests.serving import serving

pytestmark = pytest.mark.packaging

ROOT = Path(__file__).parents[1]
OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr[-3000:]
    return done


@pytest.fixture
def source(tmp_path):
    """A copy of the project's source, with nothing built."""
    folder = tmp_path / "source"
    shutil.copytree(
        ROOT / "src",
        folder / "src",
        ignore=shutil.ignore_patterns("*.so", "*.pyd", "*.egg-info", "_build_stamp.txt", "__pycache__"),
    )
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def keep_only_connect4(source):
    """Compiling every game once is enough; this also shows that a game is one folder that can be removed."""
    for name in set(emptychair.game_names()) - {"connect4"}:
        shutil.rmtree(source / "src/emptychair/games" / name)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs something where it hides the checkout, and returns that folder."""
    site = tmp_path / "site"

    def install(what):
        run(sys.executable, "-m", "pip", "install", *OFFLINE, "--target", site, what)
        monkeypatch.setenv("PYTHONPATH", str(site))
        monkeypatch.chdir(tmp_path)
        assert python("print(emptychair.__file__)").startswith(str(site))
        return site

    monkeypatch.delenv("EMPTYCHAIR_PURE", raising=False)
    return install


def python(code):
    return run(sys.executable, "-c", f"import emptychair; {code}").stdout.strip()


def test_a_wheel_built_from_the_sdist_is_compiled_and_whole(source, install, tmp_path, home):
    run(sys.executable, "-c", "from setuptools.build_meta import build_sdist; build_sdist('dist')", cwd=source)
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "-w", tmp_path, next(source.glob("dist/*.tar.gz")))
    site = install(next(tmp_path.glob("*.whl")))
    assert python("print(emptychair.COMPILED)") == "True"
    shipped = {path.relative_to(site) for path in site.glob("emptychair/**/*")}
    files = (path for path in source.glob("src/emptychair/**/*") if path.is_file() and path.suffix != ".pyc")
    assert {path.relative_to(source / "src") for path in files} <= shipped
    with serving(home) as server:
        assert server.client.get("/js/app.js").is_success
        for name in emptychair.game_names():
            assert server.post("matches", game=name)["actions"]


def test_a_git_url_is_compiled_and_an_edited_rule_is_never_ignored(source, install):
    keep_only_connect4(source)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        run("git", *command, cwd=source)
    site = install(f"git+{source.as_uri()}")
    moves = "print(emptychair.COMPILED, len(emptychair.load('connect4').new_state().actions()))"
    assert python(moves) == "True 7"
    pieces = site / "emptychair/games/connect4/pieces.py"
    pieces.write_text(pieces.read_text().replace("COLUMNS: Final = 7", "COLUMNS: Final = 5"))
    assert python(moves) == "False 5"


@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler on Windows")
def test_without_a_c_compiler_it_works_and_says_that_it_is_slower(source, install, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    site = install(source)
    assert python("print(emptychair.COMPILED)") == "False"
    done = run(site / "bin/emptychair", "simulate", "imhotep", "--players", "random,random", "--games", "2")
    assert "2 games" in done.stdout
    assert "slower" in done.stderr
    assert "C compiler" in done.stderr
