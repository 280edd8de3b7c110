"""What the larger games add to the page: zooming, layers, shortcuts and confirming."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import click_through, open_match, ready

pytestmark = pytest.mark.browser

# Two capitals within the range of the military card.
ATTACK = {"map": ["G:cap F G:cap"]}


def width_in_view(page):
    return float(page.locator(".frame > .picture").get_attribute("viewBox").split()[2])


def test_a_board_zooms_and_a_drag_from_a_lit_place_pans_without_playing(page, server):
    id = open_match(page, server, "floods")
    expect(page.locator(".unlit").first).to_have_id(re.compile("^cell-"))
    expect(page.locator("#gauge.unlit")).to_have_count(0)
    whole = width_in_view(page)
    page.get_by_role("button", name="Zoom in").click()
    assert width_in_view(page) == pytest.approx(whole / 1.5)
    before = page.locator(".frame > .picture").get_attribute("viewBox")
    page.locator(".board .legal > .outline").first.hover()
    box = page.locator(".board .legal > .outline").first.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + 40, steps=4)
    page.mouse.up()
    assert page.locator(".frame > .picture").get_attribute("viewBox") != before
    expect(page.locator(".selected")).to_have_count(0)
    assert server.table(id)["step"] == 0
    page.get_by_role("button", name="Fit the board").click()
    assert width_in_view(page) == pytest.approx(whole)


def test_automas_routes_are_shown_and_stay_shown_as_play_goes_on(page, server):
    id = open_match(page, server, "tokaido", options={"solo": True}, seed=1)
    routes = page.locator("[data-layer]").first
    expect(routes).to_be_hidden()
    page.get_by_role("button", name="routes").click()
    click_through(page, server.table(id)["actions"][0])
    expect(routes).to_be_visible()


def test_a_suggested_harvest_is_one_tap_and_one_undo(page, server):
    position = {
        "phase": "harvest",
        "cells": {"b3": {"workers": [2]}, "c3": {"workers": [2]}, "f3": {"workers": [0, 2]}},
    }
    id = open_match(page, server, "floods", position=position)
    page.locator(".ask .primary").first.click()
    step = ready(page, after=0)
    assert server.table(id)["position"]["to_move"] == 1
    page.get_by_role("button", name="Undo").click()
    ready(page, after=step)
    assert server.table(id)["length"] == 0


def test_an_attack_shows_its_odds_and_can_be_called_off(page, server):
    id = open_match(page, server, "newdawn", position=ATTACK)
    click_through(page, next(action for action in server.table(id)["actions"] if "military" in action["name"]))
    table = server.table(id)
    attack = next(action for action in table["actions"] if action["name"].startswith("attack"))
    page.locator(f'[id="{attack["taps"][0][0]}"] > .outline').click()
    expect(page.locator(".drawer")).to_contain_text("Chance to win")
    page.keyboard.press("Escape")
    expect(page.locator(".prompt")).to_have_text(table["prompt"])
    assert server.table(id)["step"] == table["step"]
    click_through(page, attack)
    expect(page.locator(".log")).to_contain_text("attacks")
