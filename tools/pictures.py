"""Takes the pictures in docs/pictures: `uv run python -m tools.pictures`."""

import tempfile

from playwright.sync_api import sync_playwright

import emptychair
from tests.browser.driving import launch, new_page, ready
from tests.serving import Running, serving
from tools.bootstrap import ROOT

# How many decisions into a solo game each picture is taken.
DECISIONS = {"imhotep": 17, "tokaido": 24, "floods": 90, "newdawn": 45}


def half_played(server: Running, game: str, decisions: int) -> str:
    table = server.post("matches", game=game, options={"solo": True}, seed=7)
    greedy = emptychair.player("greedy")
    while table["waiting"] == "program" or (table["waiting"] and decisions > 0):
        if table["waiting"] == "program":
            table = server.post(f"matches/{table['id']}/advance", step=table["step"])
        else:
            action = greedy.choose(emptychair.load_position(table["position"]))
            table = server.post(f"matches/{table['id']}/actions", step=table["step"], action=action)
            decisions -= 1
    return table["id"]


def main() -> None:
    with tempfile.TemporaryDirectory() as home, serving(home) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game, decisions in DECISIONS.items():
            page = new_page(browser)
            page.goto(f"{server.url}/#/match/{half_played(server, game, decisions)}")
            ready(page)
            page.screenshot(path=ROOT / "docs" / "pictures" / f"{game}.png")


if __name__ == "__main__":
    main()
