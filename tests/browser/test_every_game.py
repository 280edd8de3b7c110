"""Every registered game can be started and played on the page, on a desktop and on a phone."""

import random

import pytest

import emptychair
from tests.browser.driving import DESKTOP, PHONE, click_through, match_id, ready, scrolls_sideways, violations

pytestmark = pytest.mark.browser

MOVES = 12


@pytest.mark.parametrize("name", emptychair.game_names())
@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"])
def test_two_clicks_start_a_game_that_plays_by_tapping_and_is_accessible(make_page, server, name, viewport, scheme):
    page = make_page(viewport, color_scheme=scheme)

    def faults():
        return violations(page) + ["scrolls sideways"] * scrolls_sideways(page)

    page.goto(server.url)
    page.click(f'[data-game="{name}"]')
    page.wait_for_selector("dialog")
    if viewport == PHONE:
        assert faults() == []
    page.get_by_role("button", name="Start the game").click()
    ready(page)
    chooser = random.Random(2)
    for _ in range(MOVES):
        if actions := server.table(match_id(page))["actions"]:
            click_through(page, chooser.choice(actions))
    # The phone is checked while it asks for a move, and the desktop with an automa's reasons open.
    for opener in page.locator(".latest button:visible").all() if viewport == DESKTOP else ():
        opener.click()
        page.wait_for_selector('.match[data-mode="past"]')
    assert faults() == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_first_screen_and_the_rules_are_accessible(make_page, server, scheme):
    page = make_page(PHONE, color_scheme=scheme)
    server.post("matches", game="connect4")
    page.goto(server.url)
    page.wait_for_selector(".stored li")
    assert violations(page) == []
    assert not scrolls_sideways(page)
    page.goto(f"{server.url}/#/rules/imhotep/IMH-S13")
    page.wait_for_selector('[data-rule="IMH-S13"][aria-current]')
    assert violations(page) == []
    assert not scrolls_sideways(page)


def test_targets_on_a_phone_are_a_finger_wide(make_page, server):
    page = make_page(PHONE)
    position = {"turn": 0, "tiles": [["TAKE", "SWAP"], []]}
    table = server.post("matches", game="imhotep", options={"solo": True}, position=position, seed=1)
    page.goto(f"{server.url}/#/match/{table['id']}")
    ready(page)
    for _ in range(2):
        targets = page.locator(".legal > .outline, button, a, summary").filter(visible=True)
        sides = targets.evaluate_all(
            "all => all.map((one) => one.getBoundingClientRect()).map((box) => [box.width, box.height])"
        )
        assert min(min(pair) for pair in sides) >= 44
        click_through(page, server.table(table["id"])["actions"][-2])
