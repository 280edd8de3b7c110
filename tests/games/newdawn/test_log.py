"""The log says what decided: a tie-break, or a power that changed a terrain's difficulty."""

import pytest

from emptychair.engine.game import core_of, ruleset_of
from tests.games.newdawn.tables import after, resolving, table

EVERY_CARD = {"claims": ["Civilized", "Explorer", "Warmonger"]}
MOST_WONDERS = "Among players with every victory card, most wonders wins: "


def told(state, action):
    return [(event.text, event.rule) for event in state.play(action)]


@pytest.mark.parametrize(
    ("me", "rival", "winners", "text", "rule"),
    [
        ({"tokens": ["1,0", "2,0"]}, {"has": ["Petra"]}, [1], "Red has 0 and Blue has 1.", "DAWN-209"),
        (
            {"tokens": ["1,0"]},
            {},
            [0],
            "Red has 0 and Blue has 0. That is a tie, so most spaces wins: Red has 2 and Blue has 1.",
            "DAWN-209",
        ),
        (
            {},
            {},
            [0, 1],
            "Red has 0 and Blue has 0. That is a tie, so most spaces wins: Red has 1 and Blue has 1. "
            "That is a tie too, so the win is shared.",
            "DAWN-210",
        ),
    ],
    ids=["wonders", "spaces", "shared"],
)
def test_the_tie_break_is_told_once_before_the_win(me, rival, winners, text, rule):
    state = table("G G G", me | EVERY_CARD, rival | EVERY_CARD, turn=1, barbarians={})
    events = told(state, "focus science")
    assert state.winners() == winners
    assert events.index((MOST_WONDERS + text, rule)) == len(events) - len(winners) - 1
    assert ruleset_of(state.game).tie_break(core_of(state)) == MOST_WONDERS + text


def test_a_lone_winner_needs_no_tie_break():
    state = table("G G G", EVERY_CARD, turn=1, barbarians={})
    assert not any("wonders" in text for text, _ in told(state, "focus science"))
    assert (state.winners(), ruleset_of(state.game).tie_break(core_of(state))) == ([0], "")


@pytest.mark.parametrize(("has", "terrain"), [(["Japan"], 3), ([], 5)])
def test_japan_is_named_where_it_lowers_a_defence(has, terrain):
    state = resolving("Masonry", 1, "G M", {"has": has}, {"tokens": ["1,0"]})
    events = told(after(state, "attack 1,0", "die 1"), "die 6")
    japan = [("With Japan, the difficulty of the mountains at A2 is 3 instead of 5.", "DAWN-129")] * len(has)
    roll = (f"Blue rolls 6 and adds {terrain} for the terrain: {6 + terrain}.", "DAWN-83")
    assert events[: len(japan) + 1] == [*japan, roll]


@pytest.mark.parametrize(
    ("has", "card", "slot", "ground", "steps", "change"),
    [
        (["Japan"], "Early Empire", 3, "M", ["place 1,0"], "mountains at A2 is 3 instead of 5"),
        (["Japan"], "Foreign Trade", 3, "D", ["caravan card", "move 1,0"], "desert at A2 is 3 instead of 4"),
        (["Kumasi"], "Pottery", 1, "G F", ["city 2,0"], "forest at A3 is 1 instead of 3"),
        (["Mohenjo Daro", "Japan"], "Early Empire", 2, "M", ["place 1,0"], "mountains at A2 is 2 instead of 5"),
    ],
)
def test_a_power_is_named_where_the_slot_alone_would_not_do(has, card, slot, ground, steps, change):
    def first_event(slot):
        state = resolving(card, slot, f"G {ground} . G:Kumasi G:Mohenjo_Daro", {"has": has})
        return told(after(state, *steps[:-1]), steps[-1])[0][0]

    assert first_event(slot) == f"With {' and '.join(has)}, the difficulty of the {change}."
    assert "difficulty" not in first_event(5)
