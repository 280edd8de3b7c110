"""A design is loaded on the page, and then played as an opponent by its name."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import UPRIGHT, match_id, ready, scrolls_sideways, violations
from tests.helpers import wait_until
from tests.workshop.samples import sample_file

pytestmark = pytest.mark.browser
NAME = "<i>Ra & Co</i>"
DESIGN = sample_file("imhotep").read_text().replace("The Mason", NAME)


def open_set_up(page, server):
    page.goto(server.url)
    page.locator('[data-game="imhotep"]').click()
    page.get_by_text("More options").click()


def load(page, text):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator('[data-key="design-file"]').set_input_files(file)


def test_a_design_is_loaded_and_played_by_its_name(make_page, empty_server):
    page = make_page(UPRIGHT)
    open_set_up(page, empty_server)
    load(page, DESIGN.replace("own pairs", "own pears"))
    expect(page.locator("dialog")).to_contain_text("mine.toml, line 13")
    load(page, DESIGN)
    chosen = page.get_by_label("Which automa").locator("option:checked")
    expect(chosen).to_have_text(NAME)
    assert (violations(page), scrolls_sideways(page)) == ([], False)
    load(page, DESIGN.replace("round >= 2", "round >= 4"))
    page.get_by_role("button", name="Replace it").click()
    wait_until(lambda: "round >= 4" in empty_server.client.get("/api/games/imhotep/designs").text)
    page.reload()
    open_set_up(page, empty_server)
    page.get_by_label("Solo, against").check()
    page.get_by_label("Which automa").select_option(label=NAME)
    page.get_by_role("button", name="Start the game").click()
    ready(page)
    assert "round >= 4" in empty_server.table(match_id(page))["data"]["design"]["rules"][0]["when"]
    expect(page.locator(".match")).to_contain_text(NAME)
    page.get_by_role("button", name="Why?").first.click()
    expect(page.locator(".match")).to_contain_text("Rule 1 does not apply: it cannot unload a line now.")
    assert page.locator(".match i").count() == 0
