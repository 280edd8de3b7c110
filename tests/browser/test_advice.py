"""A hint, a review, a retry and the record, as a person meets them."""

import re

import pytest
from playwright.sync_api import expect

from tests.advice.exhaustive import drops
from tests.advice.games import THROWN_AWAY, WIN_IN_ONE
from tests.browser.driving import PHONE, match_id, ready, scrolls_sideways, violations

pytestmark = pytest.mark.browser
PATIENCE = 180_000


def open_save(page, server, save):
    id = server.post("imports", **save, players=["you", "greedy"])["id"]
    page.goto(f"{server.url}/#/match/{id}")
    ready(page)
    return id


def test_a_hint_is_asked_for_and_marked_on_the_board_and_the_record_follows(page, empty_server):
    server = empty_server
    id = open_save(page, server, WIN_IN_ONE)
    page.get_by_role("button", name="Hint").click()
    assert not server.table(id)["assisted"]
    page.get_by_role("button", name="Show the hint").click()
    expect(page.locator(".pin.chosen")).to_have_text("100%", timeout=PATIENCE)
    expect(page.locator('[data-mark="chosen"]')).to_have_attribute("data-action", "drop 1")
    expect(page.locator(".why")).to_contain_text("It wins at once")
    assert violations(page) == []
    page.get_by_role("button", name="Play it").click()
    expect(page.locator(".record").get_by_role("row", name="Greedy")).to_contain_text("won 1 of 1", timeout=PATIENCE)
    expect(page.locator(".pin:visible")).to_have_count(0)
    page.get_by_role("button", name="Play next").click()
    page.wait_for_url(lambda url: id not in url)
    assert server.table(match_id(page))["length"] == 0
    page.get_by_role("link", name="All games").click()
    page.get_by_role("button", name="Statistics").click()
    expect(page.locator(".statistics")).to_contain_text("begin with your first match that has no hint")


def test_a_one_sided_hint_shows_margins_and_the_chosen_move_s_reason_on_a_phone(make_page, server):
    page = make_page(PHONE)
    id = server.post("matches", game="imhotep", options={"solo": True}, players=["you"], seed=1)["id"]
    page.goto(f"{server.url}/#/match/{id}")
    ready(page)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Show the hint").click()
    expect(page.locator(".pin.chosen")).to_have_text(re.compile(r"^\+\d+$"), timeout=PATIENCE)
    expect(page.locator(".why")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("button", name="Play it")).to_be_in_viewport(ratio=0.9)
    page.locator(".suggestions .line").nth(3).click()
    expect(page.locator(".suggestions li").nth(3).locator(".why")).to_be_in_viewport(ratio=0.9)
    assert violations(page) == []
    assert not scrolls_sideways(page)


def test_a_review_shows_the_better_move_and_retries_from_there(make_page, server):
    page = make_page(PHONE)
    # Starting late in the game keeps the review short.
    start = server.post("imports", **WIN_IN_ONE)["position"]
    id = open_save(page, server, THROWN_AWAY | {"start": {"position": start}, "steps": THROWN_AWAY["steps"][6:]})
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".judged")).to_contain_text("Blunder −100", timeout=PATIENCE)
    expect(page.locator(".why")).to_contain_text("It wins at once, unlike the move played.")
    expect(page.locator('[data-mark="chosen"]')).to_have_attribute("data-spot", "Column 1")
    expect(page.locator('[data-mark="lost"]')).to_have_attribute("data-spot", "Column 4")
    assert violations(page) == []
    assert not scrolls_sideways(page)
    page.locator('.graph [data-turn="1"]').click()
    expect(page.locator(".judged")).to_contain_text("Best")
    page.get_by_role("button", name="Previous turn").click()
    page.get_by_role("button", name="Retry from here").click()
    page.wait_for_url(lambda url: id not in url)
    assert server.table(match_id(page))["position"] == start


def test_a_review_points_out_a_missed_win_in_one(make_page, server):
    page = make_page(PHONE)
    start = server.post("imports", **drops("443355"))["position"]
    open_save(page, server, drops("572") | {"start": {"position": start}})
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Missed a win in one").click(timeout=PATIENCE)
    expect(page.locator(".judged .play.chosen")).to_contain_text("Missed a win in one")
    expect(page.locator('[data-mark="lost"]')).to_have_attribute("data-spot", "Column 5")
    assert violations(page) == []
    assert not scrolls_sideways(page)
