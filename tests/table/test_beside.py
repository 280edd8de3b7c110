"""Full tracking: who answers chance, the instructions, the entry pad, and the link to BG Stats."""

import json
import random
import re
from contextlib import closing
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest

import emptychair
from emptychair.matches.fixes import Fix
from emptychair.matches.store import Store
from emptychair.table.beside import beside_of, ways
from emptychair.table.matches import Matches
from tests.helpers import thought_through


@pytest.fixture
def matches(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield Matches(store)


def until_asked(matches, table):
    while table["waiting"] == "program":
        table = thought_through(matches.advance(table["id"], {"step": table["step"]}))
    return table


def start(matches, game, dealer="split", position=None, players=None, **options):
    body = {"game": game, "options": options, "dealer": dealer, "seed": 1, "position": position, "players": players}
    return until_asked(matches, matches.start(body))


def act(matches, table, action, *then):
    return until_asked(matches, matches.act(table["id"], {"step": table["step"], "action": action, "then": then}))


def names(table):
    return [action["name"] for action in table["actions"]]


def orders(table):
    return [order["text"] for page in table["beside"]["orders"] for order in page]


def test_a_game_on_screen_has_no_instructions(matches):
    assert start(matches, "floods", "program", solo=True)["beside"] is None


@pytest.mark.parametrize(("dealer", "next_step"), [("person", "die 1"), ("split", "place")])
def test_the_person_enters_draws_and_may_leave_the_dice_to_us(matches, dealer, next_step):
    table = start(matches, "imhotep", dealer, solo=True)
    for _ in range(18):
        assert names(table)[0].startswith("draw")
        table = act(matches, table, names(table)[0])
    assert names(table)[0].startswith(next_step)


def test_the_entry_pad_keeps_a_tile_that_is_used_up_in_its_place(matches):
    table = start(matches, "imhotep", solo=True)
    after = act(matches, table, "draw G7")
    assert after["entry_pad"] == table["entry_pad"]
    assert {token["name"] for token in after["entry_pad"]} - set(names(after)) == {"draw G7"}


def test_a_move_that_the_person_made_is_not_given_back_as_an_instruction(matches):
    table = start(matches, "floods", position={"cells": {"e3": {"workers": [1, 0]}, "f3": {"workers": [0, 1]}}})
    table = act(matches, table, names(table)[0])
    assert "moves 1 Worker" in table["log"][0]["lines"][0]["text"]
    assert not any(order.startswith("Red Workers") for order in orders(table))


def test_a_suggested_harvest_is_given_as_instructions(matches):
    cells = {"e3": {"workers": [1, 0]}, "f3": {"workers": [1, 0]}}
    table = start(matches, "floods", position={"phase": "harvest", "cells": cells})
    table = act(matches, table, *table["shortcuts"][0]["actions"])
    assert any(order.startswith("Red now has") for order in orders(table))


def test_floods_tells_what_a_fight_takes_off_the_board(matches):
    # Warriors fall one for one (FLO-28).
    table = start(matches, "floods", position={"cells": {"e3": {"warriors": [3, 2]}}})
    table = act(matches, act(matches, table, "done"), "done")
    assert orders(table)[:2] == ["Red Warriors: now 1 in e3.", "Blue Warriors: now none in e3."]


def test_new_dawn_tells_the_automated_players_turn_down_to_the_reset(matches):
    # It plays the card in slot 5, and its science card turns the dial 5 steps.
    row = ["culture", "economy", "industry", "military", "science"]
    table = start(matches, "newdawn", position={"first": 1, "players": [{}, {"row": row}]}, solo=True, leaders="none")
    assert "Turn Blue’s tech dial to 5." in orders(table)
    assert orders(table)[-1] == "Move Blue’s science to slot 1."


def dawn(matches, red, **position):
    position = {"players": [red, {}], **position}
    return start(matches, "newdawn", position=position, solo=True, leaders="none")


def test_your_dial_is_told_though_you_spend_nothing_and_trade_that_you_place_is_not(matches):
    # Astrology turns the dial by its slot.
    table = dawn(matches, {"row": ["culture", "science", "economy", "industry", "military"], "trade": [0, 1, 0, 0, 0]})
    table = act(matches, act(matches, table, "focus science"), "spend 0")
    assert "Turn Red’s tech dial to 2." in orders(table)
    owed = {"frames": [{"kind": "gain trade", "seat": 0, "item": 0, "left": 2}, {"kind": "choose", "seat": 0}]}
    assert orders(act(matches, dawn(matches, {}, pending=owed), "trade economy")) == []


def test_a_better_economy_card_brings_its_caravan():
    # Currency has two caravans, and Foreign Trade one.
    game, row = emptychair.load("newdawn", leaders="none"), ["culture", "science", "economy", "industry", "military"]
    before, after = (
        game.state_from({"players": [{}, {"row": [*row[:2], card, *row[3:]]}]}) for card in ("economy", "Currency")
    )
    assert emptychair.instructions(before, after) == [
        "Add a Blue caravan to its card.",
        "Replace Blue’s Foreign Trade with Currency.",
    ]
    with pytest.raises(emptychair.InputError, match="different games"):
        emptychair.instructions(before, emptychair.load("floods").new_state())


def test_a_city_founded_on_a_token_says_to_lift_the_token():
    game = emptychair.load("newdawn", leaders="none")
    before, after = (game.state_from({"players": [{key: ["-2,-2"]}, {}]}) for key in ("tokens", "cities"))
    [told] = emptychair.instructions(before, after)
    assert re.fullmatch(r"Put a Red city on \w+, in place of the Red token\.", told)


@pytest.mark.parametrize("options", [{"solo": True}, {"light": True}], ids=["full", "light"])
def test_instructions_outlast_a_fix_and_undo_says_what_to_take_back(matches, options):
    boats = {line: ["O", "L", "D"] for line in ("R1", "R2", "R3", "C1", "C2", "C3")}
    position = {"turn": 0} | ({} if "light" in options else {"boats": boats})
    table = act(matches, act(matches, start(matches, "imhotep", "person", position, **options), "place 9"), "die 3")
    assert orders(table) == ["Put the bot’s meeple on square 3."]
    match = matches._store.get(table["id"]).match.copy()
    match.fix(Fix({"meeples": [[8], [3]]}))
    assert beside_of(match)["orders"] == table["beside"]["orders"]
    match.undo()
    assert beside_of(match)["take_back"] == []
    match.undo()
    assert beside_of(match)["take_back"][0][0]["text"] == "Undo “Put the bot’s meeple on square 3”."


def test_an_opponents_deed_is_told_where_a_game_has_no_instruction(matches):
    table = act(matches, start(matches, "connect4", "person", players=["you", "random"]), "drop 4")
    assert orders(table) == [table["log"][-1]["lines"][0]["text"]]


@pytest.mark.parametrize("game", ["imhotep", "tokaido", "floods", "newdawn"])
@pytest.mark.parametrize("opponent", [{"solo": True}, {"players": ["you", "random"]}], ids=["automa", "player"])
def test_full_tracking_has_a_picture_for_every_instruction_and_a_token_for_every_outcome(matches, game, opponent):
    luck, table, told = random.Random(1), start(matches, game, "person", **opponent), 0
    assert table["beside"]["checklist"]
    for _ in range(36):
        if not table["waiting"]:
            break
        table = act(matches, table, luck.choice(names(table)))
        pictures = "".join(panel["svg"] for panel in table["panels"])
        for order in (order for page in table["beside"]["orders"] for order in page):
            told += 1
            assert not order["marks"] or any(f'id="{mark}"' in pictures for mark in order["marks"]), order
        if table["entry_pad"]:
            assert set(names(table)) <= {token["name"] for token in table["entry_pad"]}
            assert all(len(ElementTree.fromstring(token["icon"])) for token in table["entry_pad"] if token["icon"])
    assert told >= 5


def test_the_dialog_asks_who_rolls_only_where_there_are_dice():
    assert [ways(game)["rolls"] for game in ("imhotep", "tokaido", "floods", "newdawn")] == [True, True, False, True]


def test_a_finished_game_links_to_bg_stats(matches):
    # The bot has a tomb run of two (4 points), and the person three obelisks (3, and 6 for the most).
    gone = ["R1", "R2", "R3", "C1", "C2"]
    position = {"gone": gone, "boats": {"C3": ["L", "L", "L"]}, "tiles": [["O"] * 3, ["G1", "G2"]]}
    table = start(matches, "imhotep", position=position, solo=True)
    address = urlsplit(table["bg_stats"])
    assert address._replace(query="").geturl() == "https://app.bgstatsapp.com/createPlay.html"
    play = json.loads(parse_qs(address.query)["data"][0])
    assert (play["sourcePlayId"], play["game"]["bggId"], len(play["playDate"])) == (table["id"], 255674, 19)
    results = [(player["name"], player["score"], player["rank"], player["winner"]) for player in play["players"]]
    assert results == [("Me", 9, 1, True), ("The bot", 4, 2, False)]
    assert start(matches, "imhotep", solo=True)["bg_stats"] is None
