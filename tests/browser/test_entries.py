"""What is entered on a phone is neither lost nor refused in a program's words; and the rules' search."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import match_id, open_match, ready, scrolls_sideways, violations
from tests.serving import serving

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 390, "height": 664}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as running:
        yield running


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()
        expect(page.locator('[aria-busy="true"]')).to_have_count(0)


def too_small(page):
    """Text that shows under 11 pixels high, and fields under 16, at which an iPhone zooms in."""
    return page.evaluate("""() => [...[...document.querySelectorAll("dialog, main")].at(-1).querySelectorAll("*")]
        .filter((one) => {
          const isField = one.matches("input, select");
          const hasText = [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
          if (!(isField || hasText) || !one.checkVisibility({ visibilityProperty: true })) return false;
          const matrix = one.getScreenCTM?.();
          const size = parseFloat(getComputedStyle(one).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
          return size < (isField ? 16 : 10.95);
        }).map((one) => one.outerHTML.slice(0, 90))""")


def test_the_final_form_refuses_in_plain_words_and_outlasts_a_reload_and_an_undo(make_page, server):
    page = make_page(SMALL_PHONE)
    position = {"gone": ["R2", "R3", "C1", "C2", "C3"]}
    id = open_match(page, server, "imhotep", options={"light": True}, position=position)
    if page.get_by_role("button", name="The table is ready").count():
        press(page, "The table is ready")
    yours, bots = page.get_by_label("Your obelisks"), page.get_by_label("The bot’s obelisks")
    yours.fill("7")
    bots.fill("7")
    press(page, "Enter these")
    refusal = page.locator(".answers").get_by_role("alert")
    expect(refusal).to_have_text("Your obelisks and the bot’s obelisks come to 14, but there are only 12.")
    expect(refusal).to_be_in_viewport()
    page.reload()
    step = ready(page)
    bots.fill("5")
    press(page, "Enter these")
    ready(page, after=step)
    assert server.table(id)["scores"] == [7 + 6, 5]
    page.get_by_role("button", name="Undo").click()
    expect(yours).to_have_value("7")
    expect(bots).to_have_value("5")


def test_a_survey_goes_on_where_it_was_left_and_asks_before_it_drops_a_route(make_page, server):
    page = make_page(SMALL_PHONE)
    survey = page.locator(".survey")

    def start():
        page.goto(server.url)
        page.locator('[data-game="tokaido"]').click()
        page.get_by_role("radio", name="Beside the box: full tracking").check()
        page.get_by_label("Automa’s level").select_option(label="5")
        press(page, "Start the game")

    start()
    press(page, "That matches: next")
    expect(survey).to_contain_text("purple painting")
    survey.get_by_role("group", name="The painted town").get_by_role("button").first.click()
    press(page, "Close")
    expect(survey).to_have_count(0)
    press(page, "Start the game")
    expect(survey).to_contain_text("purple painting")
    press(page, "4: Her Merchant’s route")
    survey.get_by_role("group", name="Its stops").get_by_role("button").first.click()
    expect(survey.locator(".headline")).to_contain_text("1 stop so far")
    assert too_small(page) == []
    start()
    press(page, "That matches: next")
    expect(page.get_by_role("dialog", name="Leave it unfinished?")).to_contain_text("not closed")
    press(page, "Keep it")
    expect(survey.locator(".headline")).to_contain_text("1 stop so far")
    press(page, "7: Her rank tracks", "Leave it")
    expect(survey).to_contain_text("Pilgrim, level 5")


def test_an_owner_of_floods_enters_islands_and_plays_on_them(make_page, server):
    page = make_page(SMALL_PHONE)

    def start():
        page.goto(server.url)
        page.locator('[data-game="floods"]').click()
        page.get_by_role("radio", name="Beside the box: full tracking").check()
        press(page, "Start the game")

    def mark(*names):
        for name in names:
            hexagon = page.locator(f".survey #area-{name}.legal > .outline")
            expect(hexagon).to_be_in_viewport(ratio=0.999)
            assert hexagon.bounding_box()["width"] >= 44
            hexagon.click()
            expect(page.locator('[aria-busy="true"]')).to_have_count(0)

    start()
    press(page, "Enter my own islands", "5")
    mark("a2", "e2")
    start()
    press(page, "Sea")
    mark("c2")
    assert (too_small(page), violations(page), scrolls_sideways(page)) == ([], [], False)
    press(page, "Done: next")
    expect(page.locator(".survey .headline")).to_have_text("a2 touches c2 and e2.")
    press(page, "Done: next")
    expect(page.locator(".survey .headline")).to_contain_text("Red not placed")
    mark("a2", "e2")
    press(page, "Done: next", "Use this map: finish")
    ready(page)
    assert [cell["name"] for cell in server.table(match_id(page))["data"]["maps"]["2"]["cells"]] == ["a2", "c2", "e2"]


SEARCHES = {
    "newdawn": [
        ("defense", "DAWN-71", "DAWN-70"),
        ("tiebreaker", "DAWN-209", "DAWN-202"),
        ("mature cities", "DAWN-11", "DAWN-59"),
        ("neighbors", "DAWN-11", "DAWN-10"),
        ('"rival cities"', "DAWN-54", "DAWN-61"),
        ("“city state space”", "DAWN-9", "DAWN-88"),
        ("'higher total'", "DAWN-84", "DAWN-22"),
        ("dawn-19", "DAWN-19", "DAWN-190"),
        ("dice (roll", "DAWN-183", "DAWN-184"),
    ],
    "imhotep": [
        ("cargo tokens", "IMH-2", "IMH-39"),
        ("token", "IMH-2", "IMH-39"),
        ("tie-breakers", "IMH-40", "IMH-39"),
        ("harbor", "IMH-1", "IMH-2"),
    ],
    "tokaido": [("tiebreaker", "TOK-40", "TOK-1")],
    "floods": [("tiebreaker", "FLO-61", "FLO-1"), ("granaries", "FLO-A21", "FLO-A14")],
}


def test_the_search_finds_the_words_that_people_know(make_page, server):
    page = make_page(SMALL_PHONE)
    for game, searches in SEARCHES.items():
        page.goto(f"{server.url}/#/rules/{game}")
        page.reload()
        for typed, found, left_out in searches:
            page.get_by_label("Search the rules").fill(typed)
            shown = [page.locator(f'[data-rule="{rule}"]').is_visible() for rule in (found, left_out)]
            assert shown == [True, False], typed
    assert too_small(page) == []
