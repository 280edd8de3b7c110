"""Automa's reasons, and her choices against her rules written out a second time."""

import pytest

import emptychair
from emptychair.engine.game import core_of, ruleset_of
from tests.games.tokaido.tables import CHARACTERS, solo
from tests.helpers import play, walk

TOWNS = [19, 23, 27, 31, 0, 4, 9, 13]
AREAS = ["NW", "N", "NE", "E", "SE", "S", "SW", "W"]
SEASHORES = {6, 12, 15, 24, 32}
NO_ADVANCE = SEASHORES | {3, 11, 21, 29, 9, "N", "S", None}


def destination(position, die):
    you, her = position["players"]
    steps = position["dice"][die]
    taken = {you["pilgrim"], her["pilgrim"]} | {int(p["merchant"][1:]) for p in (you, her) if p["merchant"][0] == "C"}
    if die == "artist":
        return AREAS[(AREAS.index(her["artist"]) + steps) % 8]
    if die == "merchant":
        town = TOWNS[(TOWNS.index(int(her["merchant"][1:])) + steps) % 8]
        return None if town in taken else town
    return next(stop % 37 for stop in range(her["pilgrim"] + steps, 99) if stop % 37 not in taken)


@pytest.mark.parametrize("level", range(1, 7))
def test_she_takes_the_die_that_her_three_steps_dictate(level):
    game = emptychair.load("tokaido", solo=True, level=level, merchant_level=7 - level)
    for seed in range(5):
        for state, name in walk(game.new_state(), seed):
            if state.to_move != 1 or not state.at_turn_start:
                continue
            position, sheet = state.position(), ruleset_of(game).score_sheet(core_of(state))
            rank = {die: row.points[1] for die, row in zip(CHARACTERS, sheet, strict=True)}
            listed = sorted((die for die in position["column"] if die in position["dice"]), key=lambda d: -rank[d])
            lacks = any(tile["holder"] != 1 for tile in position["waves"].values())
            for_tile = [die for die in listed if lacks and destination(position, die) in SEASHORES]
            advancing = [die for die in listed if destination(position, die) not in NO_ADVANCE]
            assert name == f"take {(for_tile + advancing + listed)[0]}"


def test_why_shows_each_die_with_its_rank_and_its_landing():
    state = solo(
        {"pilgrim": 23},
        {"tokens": {"merchant": 6}},
        {"pilgrim": 3, "merchant": 1, "artist": 1},
        column=["artist", "merchant", "pilgrim"],
    )
    merchant, artist, pilgrim, tie, first_step, second_step = state.explain()
    assert all(words in merchant.text for words in ("Merchant die (1)", "Rank 9", "C23", "occupied"))
    assert all(words in artist.text for words in ("Artist die (1)", "Rank 1", "the north", "marked"))
    assert all(words in pilgrim.text for words in ("Pilgrim die (3)", "Temple at station 25", "which advances her"))
    assert [reason.marks[1] for reason in (merchant, artist, pilgrim)] == ["place-C23", "place-N", "place-25"]
    assert [reason.verdict for reason in state.explain()] == ["lost", "lost", "chosen", "", "lost", "chosen"]
    assert "the Artist die is higher in the column" in tie.text
    assert (first_step.text[:6], second_step.text[:6]) == ("Step 1", "Step 2")


def test_why_she_takes_a_die_that_cannot_move():
    reasons = solo({"pilgrim": 23}, dice={"merchant": 1}).explain()
    assert "the Pilgrim die is gone" in reasons[1].text
    assert (reasons[-1].text[:6], reasons[-1].rule) == ("Step 3", "TOK-A27")


def test_why_she_takes_a_wave_tile():
    state = solo(her={"tokens": {"merchant": 5, "artist": 5}}, dice={"pilgrim": 2})
    play(state, "take pilgrim", "move 24")
    candidates, choice = state.explain()
    assert "the Pilgrim’s (Rank 1), the Merchant’s (Rank 6) and the Artist’s (Rank 6)" in candidates.text
    assert ("ties go" in choice.text, choice.marks) == (True, ("wave-merchant",))


def test_her_routes_are_a_layer_of_a_solo_game_only():
    assert 'data-layer="routes"' in solo().svg()
    assert "data-layer" not in emptychair.load("tokaido").new_state().svg()
