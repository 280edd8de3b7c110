"""Learn to play, as a newcomer meets it."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import ready, scrolls_sideways, violations
from tests.browser.learning import go_on, open_lesson, steps_of

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 844, "height": 390}


def tap(page, spot):
    step = ready(page)
    page.locator(f'[id="{spot}"] > .outline').click()
    ready(page, after=step)


def test_a_lesson_is_played_with_a_wrong_move_and_resumed(make_page, empty_server):
    page = make_page(SMALL_PHONE)
    page.goto(empty_server.url)
    page.get_by_role("link", name="Learn to play Imhotep: The Duel").click()
    page.get_by_role("link", name="2. Who gets which tile").click()
    go_on(page)
    tap(page, "square-1")
    expect(page.locator(".coach")).to_contain_text("second in line")
    expect(page.locator('[id="square-1"]')).to_have_class("legal")
    assert violations(page) == []
    assert not scrolls_sideways(page)
    tap(page, "square-3")
    expect(page.locator(".coach .wrong")).to_have_count(0)

    page.get_by_role("link", name="All lessons").click()
    page.reload()
    resume = page.get_by_role("link", name="Go on: Who gets which tile")
    resume.wait_for()
    assert violations(page) == []
    resume.click()
    ready(page)
    expect(page.locator(".coach")).to_contain_text("3 of 4")
    go_on(page)
    # A temple of four; and for the bot a temple of one, an obelisk, and 6 for the most obelisks.
    expect(page.locator(".score b")).to_have_text(["4", "8"])
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("link", name="2. Who gets which tile")).to_contain_text("Done")
    page.get_by_role("link", name="All games").click()
    page.get_by_role("heading", name="Your matches").wait_for()
    expect(page.locator(".stored li")).to_have_count(0)


def test_the_keyboard_alone_plays_a_lesson_with_help_and_undo(page, server):
    open_lesson(page, server, "tokaido", "selling")

    def press(control=None):
        step = ready(page)
        (control or page.locator(":focus")).press("Enter")
        ready(page, after=step)

    press(page.locator("#die-artist"))
    expect(page.locator(".coach")).to_contain_text("Only the Merchant sells")
    press(page.get_by_role("button", name="Show me"))
    expect(page.locator(".legal:focus")).to_have_count(1)
    press(page.locator("#place-C4"))
    press(page.get_by_role("button", name="Undo"))
    press(page.locator("#place-C4"))
    press(page.get_by_role("button", name="Sell 2 kimonos"))
    page.keyboard.press("Enter")
    expect(page.locator(".coach h2")).to_have_text("5. The Artist")
    expect(page.locator(".legal:focus")).to_have_count(1)


def test_the_last_lesson_leads_into_a_first_match(make_page, server):
    page = make_page(SIDEWAYS, speed="fast")
    open_lesson(page, server, "floods", "automa")
    for view in steps_of(page, "floods", "automa"):
        expect(page.locator(".coach .say")).to_be_in_viewport(ratio=1)
        if view["recap"]:
            page.locator(".latest").get_by_role("button", name="Why?").click()
            expect(page.locator(".drawer .reasons")).to_be_visible()
            page.keyboard.press("Escape")
    page.get_by_role("button", name="Play your first match").click()
    page.wait_for_url("**/#/match/*")
    expect(page.locator(".match:not(.lesson) .prompt")).to_contain_text("move Workers")
