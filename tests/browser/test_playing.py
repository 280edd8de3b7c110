"""Playing at the table, in Chromium."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import click_through, match_id, open_match, ready
from tests.serving import serving

pytestmark = pytest.mark.browser

# The person is to move, with a boat to unload and every action tile.
RICH = {
    "turn": 0,
    "meeples": [[3], [2]],
    "boats": {"R1": ["O", "T3", "L"], "R2": ["G1", "SWAP", "D"]},
    "tiles": [["TAKE", "PLACE", "PLACE-UNLOAD", "SWAP"], []],
}


def open_solo(page, server, position=RICH):
    return open_match(page, server, "imhotep", options={"solo": True}, position=position, seed=1)


def tap(page, spot):
    page.locator(f"#{spot} > .outline").click()


def test_a_whole_solo_game_by_clicking_with_a_reload_and_an_undo(page, server):
    page.goto(server.url)
    page.click('[data-game="imhotep"]')
    page.get_by_label("Solo, against").check()
    page.get_by_role("button", name="Start the game").click()
    ready(page)
    id, chooser = match_id(page), random.Random(1)
    for move in range(200):
        table = server.table(id)
        if table["waiting"] is None:
            break
        step = click_through(page, chooser.choice(table["actions"]))
        if move == 8:
            picture = page.locator(".table").inner_html()
            page.reload()
            assert ready(page) == step
            assert re.findall(r'id="[^"]+-at-[^"]+"', page.locator(".table").inner_html()) == re.findall(
                r'id="[^"]+-at-[^"]+"', picture
            )
        if move == 12:
            after = server.table(id)["position"]
            page.get_by_role("button", name="Undo").click()
            if server.table(id)["undo_assists"]:
                page.get_by_role("button", name="Take it back").click()
            step = ready(page, after=step)
            assert server.table(id)["position"] == table["position"]
            page.get_by_role("button", name="Redo").click()
            ready(page, after=step)
            assert server.table(id)["position"] == after

    assert len(table["position"]["gone"]) == 5
    assert page.locator(".drawer tfoot td").all_inner_texts() == [str(score) for score in table["scores"]]
    page.get_by_role("button", name="Step through").click()
    expect(page.locator(".prompt")).to_contain_text("Looking back")
    expect(page.locator('[data-piece^="hull"]:not(.flights *)')).to_have_count(6)
    page.get_by_role("button", name="Back to the game").click()
    page.get_by_role("button", name="Same deal again").click()
    page.wait_for_url(lambda url: id not in url)
    ready(page)
    assert server.table(match_id(page))["seed"] == table["seed"]


def test_two_people_and_a_computer_player_can_be_seated(page, server):
    for mode, players in (("People at this screen", ["you", "you"]), ("Against a computer", ["you", "casual"])):
        page.goto(server.url)
        page.click('[data-game="imhotep"]')
        page.get_by_label(mode).check()
        if "casual" in players:
            seat = page.get_by_label("Black", exact=True)
            seat.select_option(index=3)
            offered = [re.match(r"\w+", text)[0] for text in seat.locator("option").all_inner_texts()]
            assert offered[1:] == ["Beginner", "Novice", "Casual", "Club", "Strong", "Expert", "Master"]
        page.get_by_label("Site boards").select_option(label="All B sides")
        page.get_by_role("button", name="Start the game").click()
        ready(page)
        table = server.table(match_id(page))
        assert (table["players"], table["options"]["sides"]) == (players, "BBBB")


def test_a_swap_takes_two_taps_and_can_be_backed_out_of(page, server):
    id = open_solo(page, server)
    step = ready(page)
    tap(page, "held-0-SWAP")
    step = ready(page, after=step)
    tap(page, "slot-R1-3")
    assert page.locator(".legal").evaluate_all("spots => spots.map((spot) => spot.dataset.action)") == [
        "swap R1 1 3",
        "swap R1 2 3",
    ]
    page.get_by_role("button", name="Back", exact=True).click()
    expect(page.locator(".legal")).to_have_count(18)
    page.get_by_role("button", name="Take back").click()
    ready(page, after=step)
    assert "SWAP" in server.table(id)["position"]["tiles"][0]


def test_an_illegal_tap_says_why_and_plays_nothing(page, server):
    id = open_solo(page, server)
    tap(page, "boat-R2")
    expect(page.locator(".drawer")).to_contain_text("A boat needs 2 meeples in its line")
    page.get_by_role("button", name="Read").click()
    tap(page, "held-0-TAKE")
    expect(page.locator(".drawer")).to_contain_text("Take any site tile")
    assert server.table(id)["step"] == 0


def test_why_marks_the_choice_and_the_loser_and_links_to_our_ruling(page, server):
    open_solo(page, server, {"meeples": [[3, 4], [6]]})
    expect(page.locator(".latest")).to_contain_text("The bot unloads the middle row’s boat.")
    page.locator(".latest").get_by_role("button", name="Why?").click()
    expect(page.locator("#boat-R2")).to_have_attribute("data-mark", "chosen")
    expect(page.locator("#boat-C3")).to_have_attribute("data-mark", "lost")
    page.get_by_role("link", name="Our ruling IMH-S16").first.click()
    expect(page.locator("dialog [aria-current]")).to_contain_text("is the distance in squares")


def test_a_log_line_marks_its_place(page, server):
    open_solo(page, server)
    click_through(page, {"taps": [["square-7"]], "label": "Place"})
    page.locator(".log").get_by_role("button", name="Akhenaten places a meeple on square 7").click()
    expect(page.locator("#square-7")).to_have_attribute("data-mark", "named")


def test_a_move_by_keyboard_and_one_from_the_list(page, server):
    id = open_match(page, server, "connect4")
    page.get_by_role("button", name="Drop a disc in column 3").focus()
    page.keyboard.press("Enter")
    ready(page, after=0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    ready(page, after=1)
    page.get_by_text("All moves").click()
    page.locator('.moves [data-action="drop 7"]').click()
    ready(page, after=2)
    assert server.table(id)["position"]["columns"] == [[], [1], [0], [], [], [], [0]]


def test_pieces_travel_unless_motion_is_reduced(make_page, server):
    for motion, flights in (("no-preference", True), ("reduce", False)):
        page = make_page(speed="normal", reduced_motion=motion)
        open_match(page, server, "imhotep")
        watch = "sky => new MutationObserver(() => (window.flew = true)).observe(sky, {childList: true})"
        page.locator(".flights").evaluate(watch)
        click_through(page, {"taps": [["square-5"]], "label": "Place"})
        assert page.evaluate("Boolean(window.flew)") is flights


def test_step_by_step_waits_before_each_of_the_bots_steps(make_page, server):
    page = make_page(speed="step")
    table = server.post("matches", game="imhotep", options={"solo": True}, seed=1)
    page.goto(f"{server.url}/#/match/{table['id']}")
    placed = page.locator('.board [data-piece="meeple-1"]')
    page.get_by_role("button", name="Next step").click()
    expect(page.locator(".prompt")).to_contain_text("The bot rolls")
    expect(placed).to_have_count(0)
    page.get_by_role("button", name="Next step").click()
    expect(placed).to_have_count(1)


def test_a_stale_tab_plays_nothing_and_catches_up(page, server):
    id = open_match(page, server, "connect4")
    server.post(f"matches/{id}/actions", action="drop 1", step=0)
    tap(page, "column-4")
    expect(page.get_by_role("alert")).to_contain_text("nothing was played")
    assert ready(page) == 1
    assert server.table(id)["position"]["columns"][3] == []


def test_the_page_carries_on_when_the_server_is_back(page, home):
    with serving(home) as first:
        open_match(page, first, "connect4")
    tap(page, "column-4")
    expect(page.get_by_role("alert")).to_contain_text("connection is lost")
    with serving(home, port=first.url.rpartition(":")[2]):
        expect(page.get_by_role("alert")).to_contain_text("play it again")
        assert click_through(page, {"taps": [["column-4"]], "label": "Drop"}) == 1
        expect(page.locator("#ui-alert")).to_be_empty()


def test_a_save_goes_out_and_comes_back_with_its_text_as_text(page, empty_server, tmp_path):
    server = empty_server
    id = open_solo(page, server)
    click_through(page, {"taps": [["square-7"]], "label": "Place"})
    page.get_by_role("button", name="Menu").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    save = json.loads(download.value.path().read_text(encoding="utf-8"))
    save["log"][-1]["events"] = [{"text": "<img src=x onerror=alert(1)>", "marks": ['"]']}]
    (tmp_path / "save.json").write_text(json.dumps(save))
    page.goto(server.url)
    page.set_input_files("input[type=file]", tmp_path / "save.json")
    ready(page)
    assert match_id(page) != id
    expect(page.locator(".log")).to_contain_text("<img src=x onerror=alert(1)>")

    (tmp_path / "save.json").write_text('{"game": "imhotep", "steps": [')
    page.goto(server.url)
    page.set_input_files("input[type=file]", tmp_path / "save.json")
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    expect(page.locator(".stored li")).to_have_count(2)
    page.get_by_role("button", name="Delete this match").first.click()
    page.get_by_role("button", name="Delete it").click()
    expect(page.locator(".stored li")).to_have_count(1)


def test_a_double_tap_or_a_held_key_does_not_play_the_other_persons_move(page, server):
    id = open_match(page, server, "connect4")
    page.locator("#column-1 > .outline").dblclick(delay=150)
    ready(page, after=0)
    page.get_by_role("button", name="Drop a disc in column 7").focus()
    page.keyboard.down("Enter")
    ready(page, after=1)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert ready(page) == server.table(id)["step"] == 2


def test_quick_undos_all_count(page, server):
    id = open_match(page, server, "connect4")
    for column in (1, 2, 3):
        click_through(page, {"taps": [[f"column-{column}"]], "label": "Drop"})
    page.get_by_role("button", name="Undo").evaluate("undo => { undo.click(); undo.click(); }")
    page.wait_for_selector('.match[data-mode="ready"][data-step="5"]')
    assert server.table(id)["position"]["columns"][:3] == [[0], [], []]
    expect(page.locator("#ui-alert")).to_be_empty()
