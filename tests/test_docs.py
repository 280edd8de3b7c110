"""The manual's examples run, and its links lead somewhere.

A comment on the line before a block changes what is done with it: `<!-- not run -->`, or `<!-- from PATH -->`
for an excerpt, which must match that file.
"""

import re
import shlex
import sys
import textwrap
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
import typer

from emptychair.cli.commands import app
from emptychair.engine import catalogue
from tests.installing import HAS_OPENSPIEL

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
BLOCK = re.compile(r"(?:<!-- ([^\n]*?) -->\n)?^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
COMMAND = re.compile(r"^(?:\$ )?(?:\./run|(?:uv run )?emptychair) +([^\s#].*?)(?: +[#&|>].*)?$", re.MULTILINE)


def blocks(name, *languages):
    found = BLOCK.findall(PAGES[name])
    return [textwrap.dedent(code) for remark, language, code in found if language in languages and not remark]


def commands(name):
    return COMMAND.findall("\n".join(blocks(name, "", "sh", "bash", "console")).replace("\\\n", ""))


def excerpts(name):
    found = BLOCK.findall(PAGES[name])
    return [(remark.removeprefix("from "), code) for remark, _, code in found if remark.startswith("from ")]


@pytest.fixture
def example_game(monkeypatch):
    """As if the example game were installed. tests/browser/test_example_game.py really installs it."""
    monkeypatch.syspath_prepend(ROOT / "examples/low-tide")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setitem(catalogue._entry_points(), "lowtide", EntryPoint("lowtide", "lowtide:LowTide", ""))


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "python")])
def test_the_python_examples_run(name, tmp_path, monkeypatch, request):
    if "lowtide" in PAGES[name]:
        request.getfixturevalue("example_game")
    if not HAS_OPENSPIEL and any("spiel" in code for code in blocks(name, "python")):
        pytest.skip("OpenSpiel has no wheel for this Python")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for number, code in enumerate(blocks(name, "python"), 1):
        exec(compile(code, f"{name}, example {number}", "exec"), names)


@pytest.mark.parametrize("name", [name for name in PAGES if commands(name)])
def test_the_commands_exist_and_take_their_arguments(name):
    program = typer.main.get_command(app)
    for line in commands(name):
        word, *arguments = shlex.split(re.sub(r"\[(--[^]]*)\]", r"\1", line))
        if not word.startswith("-") and "--help" not in arguments:
            assert word in program.commands, line
            program.commands[word].make_context(word, arguments)


@pytest.mark.parametrize("name", [name for name in PAGES if blocks(name, "toml")])
def test_the_toml_examples_parse(name):
    assert all(map(tomllib.loads, blocks(name, "toml")))


@pytest.mark.parametrize("name", [name for name in PAGES if excerpts(name)])
def test_excerpts_match_their_files(name):
    for path, code in excerpts(name):
        assert code in (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_files(name):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", PAGES[name])
    assert [target for target in targets if not (ROOT / name).parent.joinpath(target).exists()] == []


def anchors(text):
    """The ids that GitHub gives to the headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_headings(name):
    page = ROOT / name
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", PAGES[name]):
        text = (page.parent / target if target else page).read_text(encoding="utf-8")
        assert anchor in anchors(text), f"{target}#{anchor}"
