"""On a phone, at normal speed, all text can be read and all that is asked for can be reached.

`PHONE_MOVES=40` plays that many moves at each size, in place of one.
"""

import json
import os
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.driving import (
    NARROW,
    PHONE,
    PHONES,
    UPRIGHT,
    click_through,
    open_match,
    out_of_view,
    ready,
    scrolls_sideways,
    tap,
)

pytestmark = pytest.mark.browser

MOVES = int(os.environ.get("PHONE_MOVES", "1"))
# The fullest moments of many random matches: a save of each, how many rows of news it has, and a first tap.
CROWDED = json.loads(Path(__file__).with_name("crowded_moments.json").read_text(encoding="utf-8"))


def phone(make_page, size, **options):
    page = make_page(PHONE, **options)
    page.set_viewport_size(size)
    page.add_init_script(path=Path(__file__).with_name("small_text.js"))
    return page


def under_way(game, steps):
    """A solo position after some random steps, with the person to move."""
    state, chooser = emptychair.load(game, solo=True).new_state(), random.Random(3)
    while (steps := steps - 1) > 0 or state.to_move != 0:
        state.play(chooser.choice(state.actions()))
    return state.position()


def check(page):
    assert out_of_view(page) == []
    assert page.evaluate("[...smallTextSeen, ...smallText()]") == []
    assert not scrolls_sideways(page)


@pytest.mark.parametrize(
    ("game", "light"),
    [
        ("imhotep", False),
        ("tokaido", False),
        ("floods", False),
        ("newdawn", False),
        ("imhotep", True),
        ("tokaido", True),
    ],
)
def test_no_text_is_under_11_pixels_and_what_is_lit_is_in_reach(make_page, server, game, light):
    page = phone(make_page, UPRIGHT, speed="normal", reduced_motion="no-preference", tips="on")
    start = {"options": {"light": True}, "dealer": "split"}
    if not light:
        start = {"options": {"solo": True}, "position": under_way(game, 60 if game == "newdawn" else 20)}
    id, chooser = open_match(page, server, game, seed=1, **start), random.Random(1)
    if light:
        page.get_by_role("button", name="Ready", exact=True).click()
    for size in PHONES:
        page.set_viewport_size(size)
        check(page)
        for _ in range(MOVES):
            if (view := server.table(id))["actions"] and not view["form"]:
                click_through(page, chooser.choice(view["actions"]))
                check(page)


@pytest.mark.parametrize("moment", CROWDED)
def test_a_crowded_moment_needs_no_scrolling(make_page, server, moment):
    page = phone(make_page, UPRIGHT)
    id = server.post("imports", **CROWDED[moment]["save"])["id"]
    page.goto(f"{server.url}/#/match/{id}")
    ready(page)
    expect(page.locator(".latest .pressing")).to_have_count(CROWDED[moment]["news"])
    for spot in CROWDED[moment]["taps"]:
        tap(page, spot)
    for size in PHONES:
        page.set_viewport_size(size)
        check(page)
    if not CROWDED[moment]["taps"]:
        click_through(page, server.table(id)["actions"][-1])


def test_zoom_brings_the_small_print_and_the_counts_never_go(make_page, server):
    page = phone(make_page, NARROW)
    open_match(
        page,
        server,
        "floods",
        position={"phase": "harvest", "cells": {"b3": {"workers": [7]}, "g3": {"workers": [2, 2]}}},
    )
    if (fit := page.get_by_role("button", name="Fit the board")).is_visible():
        fit.click()
    name, count, ore = (
        page.locator(".frame text").get_by_text(said, exact=True).first for said in ("b3", "7", "Marble")
    )
    expect(name).to_be_visible()
    expect(count).to_be_visible()
    expect(ore).to_be_hidden()
    assert sorted(page.locator(".frame text:visible").get_by_text(re.compile("^[RB]$")).all_text_contents()) == [*"BRR"]
    page.get_by_role("button", name="Zoom in").click()
    expect(ore).to_be_visible()
    assert page.evaluate("smallText()") == []
    expect(page.locator("#gauge")).to_be_in_viewport(ratio=0.9)


def test_a_lit_tile_below_the_fold_has_a_button_that_plays_it(make_page, server):
    page = phone(make_page, NARROW)
    position = {"turn": 0, "tiles": [["TAKE"], []]}
    id = open_match(page, server, "imhotep", options={"solo": True}, position=position, seed=1)
    page.locator(".ask").get_by_role("button", name="Play a Take tile").click()
    ready(page, after=0)
    assert server.table(id)["position"]["tiles"][0] == []


def test_a_long_press_reads_a_spot_with_no_context_menu_and_plays_nothing(make_page, server):
    page = phone(make_page, UPRIGHT)
    id = open_match(page, server, "imhotep", options={"solo": True}, position={"turn": 0}, seed=1)
    square, finger = page.locator("#square-5.legal > .outline"), {"pointerType": "touch", "isPrimary": True}
    square.dispatch_event("pointerdown", finger)
    expect(page.locator(".drawer h2")).to_have_text("Square 5")
    square.dispatch_event("pointerup", finger)
    square.dispatch_event("click", {"detail": 1})
    expect(page.locator(".drawer h2")).to_have_text("Square 5")
    assert server.table(id)["step"] == 0
    filters = (
        "[...document.querySelectorAll('svg *')].filter((part) => getComputedStyle(part).filter !== 'none').length"
    )
    assert page.evaluate(filters) == 0


def test_new_dawn_letters_its_rows_and_names_a_space_when_it_is_marked(make_page, server):
    page = phone(make_page, UPRIGHT)
    open_match(page, server, "newdawn", position={"map": ["G:cap F G:cap", "H H"]})
    expect(page.locator("#rows text")).to_have_text(["A", "B"])
    reference = page.locator(".frame text").get_by_text("B2", exact=True)
    expect(reference).to_be_hidden()
    page.locator('.frame [data-spot*="B2"] > .outline').tap()
    expect(reference).to_be_visible()
