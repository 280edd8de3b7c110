"""Fixing the table in light mode."""

import random

import pytest

import emptychair
from emptychair import InputError
from emptychair.matches.match import Match
from emptychair.matches.saves import SaveReader, write_save
from emptychair.table import fixing
from tests.light.twins import TWINS
from tests.table.test_fixing import fix, match_at


def test_a_missed_action_tile_is_played_once_the_bot_is_given_it():
    match = match_at("imhotep", {"turn": 0}, light=True)
    fix(match, "held-1-PLACE", "Give the bot a Place tile")
    match.play(["place 1"])
    assert match.state.actions() == ["play PLACE"]


def test_the_bot_asks_afresh_after_a_fix():
    match = match_at("imhotep", {"meeples": [[6, 8], [9]], "pending": {"answers": ["pick C3"]}}, light=True)
    fix(match, "square-8", "Move the meeple", to="square-7")
    assert match.state.actions() == ["pick R3", "pick C3"]


def test_a_boat_that_is_still_here_takes_the_end_back():
    match = match_at("imhotep", {"gone": ["R2", "R3", "C1", "C2", "C3"], "turn": 0}, light=True)
    fix(match, "boat-C3", "The boat is still here")
    assert "place 1" in match.state.actions()


def test_an_end_that_was_not_triggered_is_taken_back():
    match = match_at("tokaido", {"ending": True, "entered": ["pilgrim 4"]}, light=True)
    fix(match, "end", "I have not triggered the end")
    assert match.state.actions()[0] == "roll pilgrim 1"


@pytest.mark.parametrize("game", TWINS)
def test_any_edit_is_refused_or_leaves_a_match_that_goes_on_and_replays(game):
    luck, fixes = random.Random(game), 0
    for _ in range(4):
        match = Match(emptychair.load(game, light=True).new_state(), ["you"], 1, "person")
        spots = ["", *fixing.spot_titles(match.state)]
        while not match.result and len(match.entries) < 200:
            match.record(luck.choice(match.state.actions()), chosen=True)
            before, edits = match.state.position(), fixing.edits_of(match.state, luck.choice(spots))
            try:
                for edit in luck.sample(edits, min(len(edits), 1)):
                    match.fix(fixing.fix_by(edit.change, match.state, edit.label))
                    fixes += 1
            except InputError:
                assert match.state.position() == before
        assert SaveReader(write_save(match)).replayed().state.position() == match.state.position()
        assert match.result or match.state.playouts(1).steps > 0
    assert fixes >= 40
