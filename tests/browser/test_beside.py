"""Full tracking and fixing the table, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, click_through, match_id, open_match, ready, scrolls_sideways, violations

pytestmark = pytest.mark.browser

BOATS = {
    "R1": ["O", "L", "D"],
    "R2": ["O", "L", "D"],
    "R3": ["O", "T1", "T2"],
    "C1": ["G1", "G2", "G3"],
    "C2": ["G4", "G5", "G6"],
    "C3": ["G7", "G8", "G9"],
}
ASKED = {"boats": BOATS, "meeples": [[1], [2]], "starter": 0, "turn": 0}


@pytest.fixture
def phone(make_page):
    return make_page(PHONE)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def tap(page, spot):
    page.locator(f'[id="{spot}"] > .outline').click(force=True)


def test_a_map_is_entered_from_the_table_in_a_match_chosen_in_plain_words(phone, server):
    phone.goto(server.url)
    phone.locator('[data-game="newdawn"]').click()
    phone.get_by_label("Beside the box: full tracking").check()
    expect(phone.get_by_label("Empty Chair rolls")).to_be_checked()
    press(phone, "Start the game")
    ready(phone)
    expect(phone.get_by_text("Build the map by the rulebook")).to_be_visible()
    for name in ("leader Rome", "leader Egypt", "tile 16A", "turn 5", "tile 11A", "turn 2"):
        step = ready(phone)
        phone.locator(f'main :is(.entry-pad, .table) [data-action="{name}"]').click()
        ready(phone, after=step)
    table = server.table(match_id(phone))
    click_through(phone, table["actions"][0])
    expect(phone.locator('.entry-pad [data-key="tile 11B"]')).to_be_disabled()
    place = table["actions"][0]["name"].removeprefix("lay ")
    assert server.table(table["id"])["position"]["map"] == f"16A@0,0/5 11A@{place}/2"
    assert table["dealer"] == "split"
    assert violations(phone) == []
    assert not scrolls_sideways(phone)


def test_a_mistake_is_fixed_by_tapping_and_survives_undo_redo_and_a_reload(phone, server):
    id = open_match(phone, server, "imhotep", options={"solo": True}, dealer="person", position=ASKED)
    press(phone, "Fix the table")
    tap(phone, "square-1")
    press(phone, "Move the meeple…")
    tap(phone, "square-2")
    expect(phone.locator(".prompt")).to_contain_text("cannot go there")
    tap(phone, "square-5")
    expect(phone.locator("#meeple-0-at-square-5")).to_be_visible()
    # The boat lies over its tiles, and the tap still means the tile.
    tap(phone, "slot-C1-2")
    press(phone, "Tomb 12")
    expect(phone.locator(".drawer h2")).to_have_text("Tomb 12")
    assert violations(phone) == []
    press(phone, "Undo")
    expect(phone.locator("#slot-C1-2")).to_have_attribute("data-spot", "Tomb 2")
    press(phone, "Redo")
    expect(phone.locator("#slot-C1-2")).to_have_attribute("data-spot", "Tomb 12")
    tap(phone, "site-0-0")
    press(phone, "An obelisk")
    expect(phone.locator(".drawer .refusal")).to_contain_text("Every unseen tile is in the supply or the reserve")
    phone.reload()
    ready(phone)
    position = server.table(id)["position"]
    assert (position["meeples"], position["boats"]["C1"]) == ([[5], [2]], ["G1", "G12", "G3"])
    expect(phone.locator("#square-1.legal")).to_be_visible()


def test_an_instruction_is_large_and_marked_on_a_picture_that_turns(phone, server):
    open_match(phone, server, "imhotep", options={"solo": True}, dealer="person", position=ASKED | {"meeples": None})
    for name in ("place 9", "die 3"):
        step = ready(phone)
        phone.locator(f'main :is(.entry-pad, .table) [data-action="{name}"]').click()
        ready(phone, after=step)
    order = phone.locator(".orders li")
    expect(order).to_contain_text("square 3")
    assert order.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 24

    def corner():
        marked, middle = (phone.locator(f"{spot} > .outline").bounding_box() for spot in ("[data-mark]", "#square-5"))
        return marked["x"] > middle["x"], marked["y"] > middle["y"]

    assert corner() == (True, False)
    press(phone, "Turn the picture the way your table lies")
    assert corner() == (True, True)
    assert "In the right column and the bottom row." in phone.locator("#square-3").get_attribute("aria-label")
    phone.reload()
    ready(phone)
    assert corner() == (True, True)


def test_a_level_of_the_ladder_is_run_beside_the_box_and_a_hint_leaves_the_board_in_view(phone, server):
    body = {"players": ["you", "novice"], "dealer": "person", "position": ASKED}
    id = open_match(phone, server, "imhotep", **body)
    expect(phone.locator(".scores")).to_contain_text("Black (novice)")
    click_through(phone, {"taps": [["square-9"]], "label": "Place"})
    expect(phone.locator(".orders li").first).to_contain_text(re.compile("Put Black’s meeple|Unload the top row"))
    while (table := server.table(id))["to_move"] != 0:
        step = ready(phone)
        phone.locator(f'.entry-pad [data-action="{table["actions"][0]["name"]}"]').click()
        ready(phone, after=step)
    press(phone, "Hint")
    press(phone, "Show the hint")
    expect(phone.locator(".pin.chosen")).to_be_in_viewport(timeout=180_000)
    expect(phone.locator(".orders")).to_be_hidden()


def test_the_screen_is_kept_awake_by_a_lock_or_else_by_a_video(make_page, server):
    # A playing video has the whole window drawn again and again, so the window is small.
    secure, insecure = (make_page({"width": 200, "height": 200}) for _ in range(2))
    secure.add_init_script("navigator.wakeLock.request = async (kind) => { window.locked = kind; return {}; }")
    insecure.add_init_script("delete Navigator.prototype.wakeLock")
    for page in (secure, insecure):
        open_match(page, server, "connect4", dealer="person")
    assert (secure.evaluate("window.locked"), secure.locator("video").count()) == ("screen", 0)
    expect(insecure.locator("video")).to_have_js_property("paused", False)
    expect(insecure.locator("video")).to_have_js_property("videoWidth", 2)
    insecure.get_by_role("link", name="All games").click()
    expect(insecure.locator("video")).to_have_count(0)


def long_turn(page, server):
    """Three Automated Players have moved, and the person is to move."""
    options = {"solo": True, "seats": 4, "leaders": "none"}
    rival = {"row": ["economy", "industry", "military", "culture", "science"], "dial": 2, "trade": [0, 0, 0, 0, 3]}
    position = {
        "first": 1,
        "players": [{"row": ["economy", "industry", "military", "science", "culture"]}, rival, rival, rival],
    }
    id = open_match(page, server, "newdawn", options=options, dealer="split", position=position)
    press(page, "Ready")
    return id


def test_a_question_waits_for_the_last_page_and_the_place_outlasts_a_reload_a_fix_and_an_undo(phone, server):
    id = long_turn(phone, server)
    pages, orders = server.table(id)["beside"]["orders"], phone.locator(".orders")
    assert len(pages) > 1
    expect(phone.locator(".legal")).to_have_count(0)
    for _ in pages[1:]:
        press(phone, "Next")
    expect(phone.locator(".legal").first).to_be_attached()
    press(phone, "Fix the table")
    press(phone, "Done")
    expect(orders).to_contain_text(f"{len(pages)} of {len(pages)}")
    phone.reload()
    expect(orders).to_contain_text(f"{len(pages)} of {len(pages)}")
    press(phone, "Done")
    phone.reload()
    step = ready(phone)
    expect(orders).to_be_empty()
    phone.locator(".moves summary").click()
    for action in ("focus culture", "place"):
        phone.locator(f'.moves [data-action^="{action}"]').first.click()
        step = ready(phone, after=step)
    press(phone, "Undo")
    ready(phone, after=step)
    for _ in range(2):
        expect(orders).to_contain_text("Undone.")
        expect(orders).to_contain_text("the Red token")
        phone.reload()


def test_next_stays_in_view_in_large_text_and_skips_no_line(make_page, server):
    page = make_page({"width": 390, "height": 664})
    long_turn(page, server)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator(".orders .paged span")).to_be_in_viewport(ratio=0.999)
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_in_viewport(ratio=0.999)
    press(page, "Next")
    expect(page.locator(".orders .paged span")).to_contain_text("1 of")
    assert page.locator(".orders ol").evaluate("list => list.scrollTop") > 0


def test_an_iphone_is_told_that_its_screen_will_sleep(make_page, server):
    phone = make_page(PHONE)
    phone.add_init_script(
        "delete Navigator.prototype.wakeLock; Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer'})"
    )
    open_match(phone, server, "imhotep", options={"light": True})
    expect(phone.locator(".checklist")).to_contain_text("cannot keep an iPhone or iPad awake")
