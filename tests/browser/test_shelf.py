"""What needs no match: helpers, the rules, an owner's corrections and the link for phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, match_id, ready, scrolls_sideways, violations
from tests.serving import serving

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


def press(scope, *names):
    for name in names:
        scope.get_by_role("button", name=name, exact=True).click()


def assert_sound(page):
    assert violations(page) == []
    assert not scrolls_sideways(page)


def test_a_score_pad_on_a_phone_outlasts_a_reload(make_page, server):
    page = make_page(PHONE, color_scheme="dark")
    page.goto(server.url)
    page.get_by_role("group", name="Tokaido Duo").get_by_role("link", name="Score pad").click()
    green = page.get_by_role("region", name="Green")
    press(green, *["Temple count: one more"] * 4, "Garden count: one more")
    green.get_by_role("textbox", name="Gold slabs").fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Green 55 · Purple 1. Winner: Green.")
    expect(green.get_by_role("textbox", name="Gold slabs")).to_have_value("6")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Green 55")
    assert_sound(page)
    press(page, "Start again", "Clear it")
    expect(page.get_by_role("status")).to_contain_text("Green 1 ·")


def test_the_dial_links_into_rules_that_can_be_searched(make_page, server):
    page = make_page(PHONE)
    page.goto(f"{server.url}/#/helper/newdawn/events")
    press(page, "Turn the dial", "Turn the dial")
    expect(page.locator(".headline")).to_contain_text("every barbarian moves in direction")
    assert_sound(page)
    page.get_by_role("link", name="Rule DAWN-191").click()
    expect(page.locator(".rulebook [aria-current]")).to_be_in_viewport()
    page.get_by_label("Search the rules").fill("CURRENCY’S exception")
    expect(page.locator(".rulebook [data-rule]:visible")).to_have_attribute("data-rule", "DAWN-196")
    page.locator('[data-rule="DAWN-196"]').get_by_role("link", name="DAWN-124").click()
    expect(page.locator('[data-rule="DAWN-124"][aria-current]')).to_be_in_viewport()
    page.get_by_label("Search the rules").fill("zeppelin")
    expect(page.locator(".rulebook").get_by_role("status")).to_contain_text("Nothing")
    assert_sound(page)


@pytest.mark.parametrize(("game", "last"), [("newdawn", "Events and barbarians"), ("floods", "The end")])
def test_the_player_aid_prints_on_one_page(page, server, game, last):
    page.goto(f"{server.url}/#/helper/{game}/aid")
    expect(page.get_by_role("heading", name=last)).to_be_visible()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_a_file_is_loaded_on_one_screen_and_starts_a_match_on_another(make_page, server):
    page = make_page()
    page.goto(server.url)
    press(page.get_by_role("group", name="Imhotep: The Duel"), "Your box")
    for text, said in (("per_grup", "mine.toml, line 2"), ("per_group", "You have corrected 1 value.")):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": f"[tomb]\n{text} = 5".encode()}
        page.locator("dialog input[type=file]").set_input_files(file)
        expect(page.locator("dialog")).to_contain_text(said)
    assert_sound(page)
    phone = make_page(PHONE)
    phone.goto(server.url)
    phone.locator('[data-game="imhotep"]').click()
    expect(phone.locator("dialog")).to_contain_text("You have corrected 1 value.")
    press(phone, "Start the game")
    ready(phone)
    assert server.table(match_id(phone))["data"] == {"tomb": {"per_group": 5}}


def test_the_first_game_beside_the_box_starts_with_the_survey_and_the_second_does_not(make_page, server):
    page = make_page(PHONE)

    def start():
        page.goto(server.url)
        page.locator('[data-game="tokaido"]').click()
        page.get_by_role("radio", name="Beside the box: full tracking").check()
        press(page, "Start the game")

    start()
    survey = page.locator(".survey")
    press(survey, "That matches: next")
    expect(survey).to_contain_text("purple painting")
    survey.locator("#place-C27 > .outline").tap()
    expect(survey.locator("#place-C27")).to_have_attribute("aria-pressed", "true")
    assert_sound(page)
    press(survey, "Skip the rest")
    ready(page)
    first = server.table(match_id(page))
    start()
    ready(page)
    assert match_id(page) != first["id"]
    assert server.table(match_id(page))["data"] == first["data"] == {"automa": {"marked_towns": ["C27"]}}
