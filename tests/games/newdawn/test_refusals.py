"""What a player is told when a fix or an action is refused."""

import re

import pytest

from emptychair import IllegalAction, InputError
from emptychair.engine.game import core_of
from emptychair.games.newdawn.formats import components, notation
from emptychair.games.newdawn.rules import actions, cards
from emptychair.games.newdawn.text import effects
from emptychair.kit.edits import put
from emptychair.matches.fixes import fix_by
from tests.games.newdawn.tables import resolving, table

LAND = ["G G G:Seoul G:bA", "r=2 q=0" + " G" * 32]


@pytest.mark.parametrize(
    ("seat", "key", "value", "said"),
    [
        (0, "caravans", ["2,0"], "A caravan cannot stay on a city-state or a rival’s city. Put it elsewhere first."),
        (0, "caravans", ["3,0"], "A barbarian is on that space. Move it or take it off first."),
        (
            0,
            "cities",
            ["2,0"],
            "Blue cannot have the diplomacy card of Seoul once it is conquered, or while two others have one. "
            "Hand a card back first.",
        ),
        (0, "diplomacy", ["Embassy 2"], "Another player has that diplomacy card. Hand it back first."),
        (0, "diplomacy", ["Embassy 1", "Joint War 1"], "A second diplomacy card of one rival needs Potala Palace."),
        (
            0,
            "caravans",
            ["1,0", "1,0"],
            "The economy card would have room for 1 of the caravans. Bring one home first.",
        ),
        (1, "reinforced", ["31,2"], "All 31 tokens of that colour are in use. Move one here instead."),
        (0, "row", ["culture", "culture", "economy", "industry", "military"], "The focus row would have a card twice."),
    ],
)
def test_an_impossible_fix_is_refused_in_a_players_words(seat, key, value, said):
    state = table(LAND, rival={"has": ["Seoul", "Embassy 2"], "tokens": [f"{q},2" for q in range(31)]}, third={})
    with pytest.raises(InputError, match=f"^{re.escape(said)}$"):
        fix_by(put(("players", seat, key), value), state, "")


def test_the_automated_players_row_may_not_have_a_type_twice():
    row = ["culture I", "culture II", "economy", "industry", "military"]
    with pytest.raises(InputError, match=r"^The focus row would have a type twice\.$"):
        fix_by(put(("players", 1, "row"), row), table("G G", options={"solo": True}), "")


def test_a_card_cannot_be_raised_to_one_that_is_in_the_row():
    row = ["culture I", "culture II", "science", "economy", "industry"]
    state = table("G G", {"row": row}, pending={"frames": [{"kind": "raise", "left": 1, "item": 0, "detail": 0}]})
    with pytest.raises(IllegalAction, match="Its card of the next level is already in your row"):
        state.play("upgrade culture 1")
    with pytest.raises(IllegalAction, match="Its level is too high to be raised now"):
        state.play("upgrade culture 2")


def test_only_the_trade_on_the_card_can_be_spent():
    with pytest.raises(IllegalAction, match="You can spend only the trade that the card has"):
        resolving("Astrology", 1, "G G", {"trade": {"science": 1}}).play("spend 2")


def test_a_verb_that_the_step_does_not_have_is_an_error():
    with pytest.raises(ValueError, match="has no verb"):
        core_of(table("G G")).apply(actions.CONQUER)


def test_data_gives_a_figure_to_just_the_powers_whose_text_shows_one():
    setup = core_of(table("G G")).setup
    for power in range(cards.POWERS):
        before, figure = effects.power_text(setup, power), setup.figures[power]
        setup.figures[power] = figure + 1
        shows_it = effects.power_text(setup, power) != before
        setup.figures[power] = figure
        assert shows_it == (power in components.WITH_A_FIGURE), notation.POWERS[power]
