"""At normal speed, a person knows what has just happened, and nothing changes a match behind their back."""

import pytest
from playwright.sync_api import expect

import emptychair
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from tests.browser.driving import PHONES, click_through, open_match, out_of_view, ready, violations
from tests.games.floods import tables as floods
from tests.games.newdawn import tables as dawn
from tests.games.tokaido import tables as tokaido

pytestmark = pytest.mark.browser

BARE = {"trees": 0}

# A position, the person's entries, and what must then be in view.
SCENES = {
    "barbarians destroy a city": (
        lambda: dawn.table("G G G G:bA", {"cities": ["2,0"]}, third={}, round=2),
        ["focus science"],
        "Red's city on the grassland at A3 is destroyed.",
    ),
    "the result of an attack": (
        lambda: dawn.resolving("Masonry", 1, "G M", rival={"tokens": ["1,0"]}),
        ["attack 1,0"],
        "The attack on Blue's token on A2 fails",
    ),
    "a rival takes a city": (
        lambda: dawn.table("G G G", {"cities": ["2,0"]}, {"tokens": ["1,0"], "row": dawn.row("Masonry", 5)}),
        ["focus science"],
        "Blue takes Red's city on",
    ),
    "a flood": (
        lambda: floods.table(
            {"marsh": {"workers": [6], **BARE}, "cape": {"workers": [1], **BARE}, "peak": {"workers": [0, 1]}},
            data=floods.ATOLL,
            phase="building",
            stock=[{"wood": 9}, {}],
        ),
        ["done"],
        "It takes 1 cell, with 8 Red Workers.",
    ),
    "a battle": (
        lambda: floods.table({"b3": {"warriors": [2, 1], "workers": [2]}}),
        ["done"],
        "2 Red Warriors and 1 Blue Warrior fight",
    ),
    "a refusal": (
        lambda: floods.table(
            {"b3": {"workers": [1]}, "c3": {"workers": [0, 1]}}, phase="trade", stock=[{"gold": 1}, {"wood": 1}]
        ),
        ["trade 1"],
        "Blue refuses Red’s offer.",
    ),
    "a tile from the rival's unloading": (
        lambda: emptychair.load("imhotep").state_from({"meeples": [[4], [5]]}),
        ["place 1"],
        "White gets",
    ),
    "the rival takes the Hot Spring token": (
        lambda: tokaido.duo({"pilgrim": 2}, {"pilgrim": 10}, spring=0),
        ["take artist", "move NE", "done"],
        "takes the Hot Spring token from Green",
    ),
}


def move_on(match):
    while match.waiting == "program":
        match.advance()


def dealt_so(state, entries, words):
    """A match against random players, by the first deal in which the words are said."""
    for seed in range(300):
        match = Match(state, ["you"] + ["random"] * (state.game.seats - 1), seed)
        match.settle()
        move_on(match)
        trial = match.copy()
        for entry in entries:
            trial.play([entry])
            move_on(trial)
        if any(words in event.text for step in trial.entries[len(match.entries) :] for event in step.events):
            return match
    raise AssertionError(f"No deal leads to {words!r}.")


def enter(page, name):
    step = ready(page)
    page.locator(f'.moves [data-action="{name}"]').dispatch_event("click")
    ready(page, after=step)


@pytest.mark.parametrize("scene", SCENES)
def test_what_befell_the_person_is_in_view_when_they_are_next_asked(make_page, server, scene):
    position, entries, words = SCENES[scene]
    id = server.post("imports", **write_save(dealt_so(position(), entries, words)))["id"]
    first = list(SCENES).index(scene) % len(PHONES)
    page = make_page(PHONES[first], speed="normal", reduced_motion="no-preference")
    page.goto(f"{server.url}/#/match/{id}")
    for entry in entries:
        enter(page, entry)
    line = page.locator(".latest .pressing p", has_text=words)
    for phone in PHONES[first:] + PHONES[:first]:
        page.set_viewport_size(phone)
        expect(page.locator(".ask.yours")).to_be_visible()
        assert (line.count(), out_of_view(page)) == (1, []), phone
    page.reload()
    ready(page)
    assert (line.count(), out_of_view(page)) == (1, [])
    if scene == "barbarians destroy a city":
        assert violations(page) == []
        enter(page, "focus culture")
        expect(line).to_have_count(0)


def test_stepping_through_tells_the_turn_shown_and_changes_nothing(page, server):
    steps = ["drop 1", "drop 2"] * 3 + ["drop 1"]
    id = server.post("imports", game="connect4", steps=steps)["id"]
    page.goto(f"{server.url}/#/match/{id}")
    page.get_by_role("button", name="Step through").click()
    for shown in (1, 2):
        page.get_by_role("button", name="Later", exact=True).click()
        expect(page.locator(".latest")).to_contain_text(f"drops a disc in column {shown}")
        expect(page.locator(".log .turn")).to_have_count(shown)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="Back to the game").click()
    page.keyboard.press("Control+z")
    expect(page.locator("dialog")).to_contain_text("assisted")
    page.get_by_role("button", name="Keep it").click()
    assert (server.table(id)["step"], server.table(id)["assisted"]) == (0, False)


def test_a_second_window_follows_the_first(make_page, server):
    one, other = make_page(), make_page()
    id = open_match(one, server, "connect4")
    other.goto(f"{server.url}/#/match/{id}")
    for mover, watcher, column in ((one, other, 3), (other, one, 5)):
        ready(watcher)
        click_through(mover, {"taps": [[f"column-{column}"]], "label": "Drop"})
        expect(watcher.locator(".latest")).to_contain_text(f"drops a disc in column {column}")
