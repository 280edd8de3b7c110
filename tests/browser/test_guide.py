"""A newcomer is told the goal, can read how to play, and gets each tip once."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    NARROW,
    PHONES,
    SIDEWAYS,
    click_through,
    open_match,
    out_of_view,
    ready,
    scrolls_sideways,
    violations,
)
from tests.browser.test_phones import CROWDED, phone

pytestmark = pytest.mark.browser


def test_how_to_play_is_reached_from_the_first_screen_and_can_be_read_on_a_phone(make_page, server):
    page = phone(make_page, NARROW)
    page.goto(f"{server.url}/#/")
    page.get_by_role("link", name="How to play Floods").click()
    expect(page.locator(".guide > :first-child")).to_contain_text("most Legacy points")
    assert violations(page) == []
    for game in ("imhotep", "tokaido", "newdawn", "floods"):
        page.goto(f"{server.url}/#/how/{game}")
        expect(page.get_by_role("link", name="Learn by playing").first).to_have_attribute("href", f"#/learn/{game}")
        assert out_of_view(page) == []
        assert (page.evaluate("smallText()"), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Numbered rules").first.click()
    expect(page.locator('dialog [data-rule="FLO-57"]')).to_contain_text("Sea levels")


def test_the_goal_opens_a_match_and_each_tip_comes_once_until_tips_are_turned_on_afresh(make_page, server):
    page = phone(make_page, NARROW, tips="on")
    id = open_match(page, server, "imhotep", options={"solo": True}, seed=1)
    goal, tip = page.locator(".latest .goal"), page.get_by_role("region", name="Tip")
    expect(goal).to_contain_text("Score more than your rival")
    expect(tip).to_contain_text("Meeples.")
    assert violations(page) == []
    tip.get_by_role("button", name="Next tip").click()
    expect(tip).to_contain_text("The table.")
    tip.get_by_role("button", name="Next tip").click()
    expect(tip).to_contain_text("The bot.")
    page.reload()
    ready(page)
    expect(tip).to_contain_text("The bot.")
    click_through(page, server.table(id)["actions"][0])
    expect(goal).to_have_count(0)
    expect(tip).not_to_contain_text("Meeples.")
    expect(tip).not_to_contain_text("The bot.")

    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Show tips").uncheck()
    expect(page.locator(".tip")).to_be_hidden()
    page.reload()
    ready(page)
    expect(page.locator(".tip")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Show tips").check()
    expect(page.locator(".tip")).to_contain_text("Meeples.")
    page.get_by_role("button", name="Rules", exact=True).click()
    expect(page.locator("dialog .guide")).to_contain_text("Either player may unload a boat")


@pytest.mark.parametrize("game", ["imhotep", "tokaido", "floods", "newdawn"])
def test_the_goal_and_the_first_tip_hide_nothing(make_page, server, game):
    page = phone(make_page, NARROW, tips="on")
    open_match(page, server, game, options={"solo": True}, seed=1)
    for size in PHONES:
        page.set_viewport_size(size)
        assert out_of_view(page) == []
        expect(page.locator(".latest .goal")).to_be_in_viewport()
        expect(page.locator(".tip")).to_be_in_viewport(ratio=0.99)


def test_a_tip_with_no_room_is_folded_into_a_button(make_page, server):
    page = phone(make_page, SIDEWAYS, tips="on")
    id = server.post("imports", **CROWDED["three rivals and a focus card"]["save"])["id"]
    page.goto(f"{server.url}/#/match/{id}")
    ready(page)
    assert out_of_view(page) == []
    page.get_by_role("button", name="Tip", exact=True).click()
    expect(page.locator(".drawer h2")).to_have_text("Focus cards")
