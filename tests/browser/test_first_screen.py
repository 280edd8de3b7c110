"""The first screen, the set-up dialog, and what follows a finished match."""

import pytest
from playwright.sync_api import expect

from tests.advice.games import THROWN_AWAY, WIN_IN_ONE
from tests.browser.driving import match_id, ready, scrolls_sideways, violations

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)
SMALL_PHONE = {"width": 360, "height": 640}
CLEAN = ([], False, [])
TOO_SMALL = """(root) => [...root.querySelectorAll("*")].filter((element) => {
    const isField = element.matches("select, input:not([type=radio], [type=checkbox])");
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const scale = element.getScreenCTM?.()?.a ?? 1, size = parseFloat(getComputedStyle(element).fontSize) * scale;
    return element.checkVisibility() && !element.closest("title") && size < (isField ? 16 : hasText ? 10.95 : 0);
}).map((element) => element.outerHTML.slice(0, 90))"""


def click_again(page, control):
    """The second half of a double click on a control, after the first has brought whatever it brings."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def again(at=None):
        if at:
            box = at.bounding_box()
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    return again


def test_a_double_click_does_one_thing(make_page, empty_server):
    for _ in range(22):
        empty_server.post("matches", game="connect4", players=["club", "you"])
    page = make_page(SMALL_PHONE)
    page.goto(empty_server.url)
    expect(page.locator(".stored li").first).to_contain_text("(you) 0Against the computer (Club)")
    again = click_again(page, page.get_by_role("button", name="Older matches"))
    again()
    expect(page.get_by_role("button", name="Older matches")).to_have_count(0)
    again()
    expect(page.locator(".stored li")).to_have_count(22)
    again = click_again(page, page.locator('[data-game="tokaido"]'))
    again(page.get_by_role("radio", name="light tracking"))
    again(page.get_by_role("button", name="Start the game"))
    expect(page.get_by_role("radio", name="On this screen")).to_be_checked()
    page.get_by_label("Solo, against").check()
    page.get_by_label("Automa’s level").select_option("5")
    expect(page.get_by_role("note")).to_contain_text("beats even our best computer player")
    assert page.locator("body").evaluate(TOO_SMALL) == []
    assert "#/match" not in page.url


def test_the_easiest_game_is_first_and_statistics_count_results_under_the_persons_name(make_page, empty_server):
    for columns in ("1212121", "1313131", "31212121"):
        steps = [f"drop {column}" for column in columns]
        empty_server.post("imports", game="connect4", steps=steps, players=["you", "club"])
    page = make_page(SMALL_PHONE)
    page.goto(empty_server.url)
    expect(page.locator(".game .facts")).to_contain_text(["Very easy · about 5", "Easy", "Easy", "Medium", "Heavy"])
    page.get_by_role("button", name="Statistics").click()
    expect(page.locator(".statistics li")).to_have_text("Club: you won 2, lost 1")
    expect(page.locator(".trend circle")).to_have_count(3)
    page.get_by_label("Your name").fill("<b>Ada")
    assert (violations(page), scrolls_sideways(page), page.locator("body").evaluate(TOO_SMALL)) == ([], False, [])
    page.reload()
    expect(page.locator(".stored li").first).to_contain_text("(<b>Ada)")
    page.get_by_role("button", name="Statistics").click()
    expect(page.get_by_role("heading", name="<b>Ada’s statistics")).to_be_visible()
    page.get_by_label("Game", exact=True).select_option("Floods (0)")
    expect(page.locator(".statistics")).to_contain_text("Finish a match")


def test_the_dialog_offers_only_what_suits_and_reads_numbers_as_people_type_them(make_page, server):
    page = make_page(SMALL_PHONE)
    page.goto(server.url)
    page.locator('[data-game="newdawn"]').click()
    page.get_by_text("More options").click()
    maps, first = page.get_by_label("Map", exact=True), page.get_by_label("First player")
    page.get_by_role("radio", name="full tracking").check()
    maps.select_option("Enter it as it lies on my table")
    page.get_by_role("radio", name="On this screen").check()
    expect(maps.locator("option")).to_have_text(["Ready-made", "Build it, tile by tile"])
    page.get_by_label("Players", exact=True).select_option("4 players")
    first.select_option(index=4)
    page.get_by_label("Players", exact=True).select_option("2 players")
    expect(first.locator("option")).to_have_count(3)
    page.get_by_label("Deal number").fill("12a")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("dialog .error")).to_contain_text("The deal number must be a whole number")
    page.get_by_label("Deal number").fill("1,234")
    assert page.locator("dialog").evaluate(TOO_SMALL) == []
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/match/*")
    view = server.table(match_id(page))
    assert (view["seed"], view["options"]["map"], view["options"]["first"]) == (1234, "ready", "random")


def test_a_review_outlasts_a_tap_on_the_board_or_the_scores(make_page, server):
    page = make_page(SMALL_PHONE)
    start = {"position": server.post("imports", **WIN_IN_ONE)["position"]}
    save = THROWN_AWAY | {"start": start, "steps": THROWN_AWAY["steps"][6:], "players": ["you", "greedy"]}
    page.goto(f"{server.url}/#/match/{server.post('imports', **save)['id']}")
    page.get_by_role("button", name="Review").click()
    expect(page.locator('[data-mark="chosen"]')).to_have_count(1)
    for tapped in ('[data-spot="Column 7"] > .outline', ".bar .scores"):
        page.locator(tapped).click()
        expect(page.locator("dialog")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator(".judged")).to_contain_text("Blunder")
        expect(page.locator('[data-mark="chosen"]')).to_have_attribute("data-spot", "Column 1")
    assert page.locator(".drawer").evaluate(TOO_SMALL) == []


def test_a_match_says_that_it_has_corrections_and_its_rematch_takes_todays(page, server):
    view = server.post("matches", game="imhotep", options={"solo": True}, data={"tomb": {"per_group": 5}}, seed=1)
    while view["waiting"]:
        move = {"action": view["actions"][-1]["name"]} if view["actions"] else {}
        view = server.post(f"matches/{view['id']}/{'actions' if move else 'advance'}", step=view["step"], **move)
    page.goto(f"{server.url}/#/match/{view['id']}")
    ready(page)
    expect(page.locator(".notice")).to_contain_text("keeps the corrections")
    page.get_by_role("button", name="Rematch").click()
    page.wait_for_url(lambda url: view["id"] not in url)
    expect(page.locator(".notice")).to_have_count(0)
    assert server.table(match_id(page))["data"] is None


def test_a_newcomer_is_offered_the_first_opponent_and_can_choose_another_from_the_scale(make_page, empty_server):
    page = make_page(SMALL_PHONE)
    for pick, players, level in ((None, ["you", "beginner"], 2), ("Automa, level 4", ["you"], 4)):
        page.goto(empty_server.url)
        page.locator('[data-game="tokaido"]').click()
        expect(page.locator(".opponent > .rated")).to_contain_text("Beginner")
        if pick:
            page.get_by_text("Compare all opponents").click()
            expect(page.locator(".opponent details")).to_contain_text("simulated players, not people")
            page.get_by_role("radio", name=pick).check()
            expect(page.get_by_label("Automa’s level")).to_have_value("4")
            expect(page.get_by_role("button", name="Suggested: Beginner")).to_be_visible()
            assert (violations(page), scrolls_sideways(page), page.locator("dialog").evaluate(TOO_SMALL)) == CLEAN
        page.get_by_role("button", name="Start the game").click()
        page.wait_for_url("**/match/*")
        view = empty_server.table(match_id(page))
        assert (view["players"], view["options"]["level"]) == (players, level)


def test_todays_deal_ends_in_a_line_to_copy_while_master_plays_it(make_page, empty_server):
    page = make_page(SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"], timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time("2027-01-30T20:00:00Z")
    page.goto(empty_server.url)
    page.get_by_role("button", name="Today’s deal").click()
    expect(page.locator(".deals li")).to_have_count(4)
    assert (violations(page), scrolls_sideways(page), page.locator("dialog").evaluate(TOO_SMALL)) == CLEAN
    page.get_by_role("group", name="Imhotep").get_by_role("button", name="Play").click()
    page.wait_for_url("**/match/*")
    ready(page)
    view = empty_server.table(match_id(page))
    page.goto(empty_server.url)
    while view["waiting"]:
        move = {"action": view["actions"][-1]["name"]} if view["actions"] else {}
        view = empty_server.post(f"matches/{view['id']}/{'actions' if move else 'advance'}", step=view["step"], **move)
    page.get_by_role("button", name="Today’s deal").click()
    page.get_by_role("link", name="Result").click()
    expect(page.locator(".daily")).to_contain_text("Master is playing the same deal, and is in round")
    expect(page.get_by_role("button", name="Copy the result")).to_be_in_viewport()
    page.get_by_role("button", name="Copy the result").click()
    expect(page.locator(".daily [role=status]")).to_have_text("Copied.")
    told = "Empty Chair 2027-01-31, Imhotep: The Duel, against the solo bot"
    assert page.evaluate("navigator.clipboard.readText()").startswith(told)
