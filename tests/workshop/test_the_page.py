"""docs/workshop.md, followed to the letter but for the number of games."""

import re
import shlex
import sys
from pathlib import Path

import emptychair
from emptychair.kit.reference import reference_cards
from tests.installing import run

PAGE = (Path(__file__).parents[2] / "docs/workshop.md").read_text(encoding="utf-8")
FEWER = {"simulate": ["--games", 4], "compare": ["--games", 4], "tune": ["--games", 8, "--tries", 3]}


def test_it_leads_from_an_idea_to_a_tuned_and_printed_automa(tmp_path):
    (tmp_path / "mason.toml").write_text(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    for line in re.findall(r"\./run (\w+ imhotep[^`\n]*)", PAGE):
        words = shlex.split(line)
        more = [*FEWER[words[0]], "--workers", 1] if words[0] in FEWER else []
        run(sys.executable, "-m", "emptychair", *words, *more, cwd=tmp_path)
    assert reference_cards(emptychair.load("imhotep", data=tmp_path / "tuned.toml"))[0].title == "The Mason"
    for written in ("mason.html", "mason-card.html"):
        assert "The Mason" in (tmp_path / written).read_text(encoding="utf-8")
    assert "[levels.4]" in (tmp_path / "imhotep.toml").read_text(encoding="utf-8")
