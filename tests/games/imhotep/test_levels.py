"""Levels 2 to 4, by the table of IMH-S31, and their cards."""

import pytest

import emptychair
from emptychair import InputError
from emptychair.engine.catalogue import ruleset_class
from emptychair.games.imhotep.companion.helpers import HELPERS
from emptychair.kit.owner import OwnersCopy
from emptychair.kit.reference import reference_cards
from emptychair.lab.handwork import handwork_of
from emptychair.table import screens
from tests.games.imhotep.tables import bot_turn, held, solo
from tests.workshop.samples import design

OURS = [2, 3, 4]
PRINTED = {"do": "as printed"}
STUCK = {"bot": [1, 2, 4, 5], "gone": ["R1", "R2", "C1", "C2"]}


def first_steps(**table):
    """At levels 1 to 4."""
    return [action for level in (1, *OURS) for action in solo(**table, options={"level": level}).actions()]


def card_text(**settings):
    [card] = reference_cards(emptychair.load("imhotep", solo=True, **settings))
    return " ".join(text for each in card.sections for text in (each.heading, *(line.text for line in each.lines)))


@pytest.mark.parametrize(
    ("table", "steps"),
    [
        ({"bot": [1, 2]}, ["unload R1", "roll", "unload R1", "unload R1"]),
        ({"bot": [1, 2, 9]}, ["unload R1"] * 4),
        ({"person": [1], "bot": [2]}, ["unload R1", "roll", "roll", "roll"]),
        ({"bot_has": "TAKE"}, ["play TAKE", "roll", "roll", "roll"]),
        ({"bot_has": "PLACE"}, ["play PLACE", "roll", "play PLACE", "play PLACE"]),
        ({"bot": [1, 5], "bot_has": "PLACE-UNLOAD"}, ["play PLACE-UNLOAD", "roll", "roll", "play PLACE-UNLOAD"]),
        ({"bot_has": "PLACE PLACE-UNLOAD"}, ["play PLACE-UNLOAD", "roll", "play PLACE", "play PLACE"]),
        # The top row has two of its own and one of yours, and the middle row one of each.
        ({"person": [3, 6, 7, 8], "bot": [1, 2, 4, 9], "gone": ["C1", "C2"]}, ["unload R1"] * 2 + ["unload R2"] * 2),
        (STUCK | {"bot_has": "SWAP PLACE"}, ["pass"] * 4),
        (STUCK | {"bot_has": "TAKE"}, ["play TAKE"] * 4),
    ],
)
def test_each_level_does_the_first_that_it_can(table, steps):
    assert first_steps(**table) == steps


def test_level_4_unloads_two_boats_with_its_last_meeple():
    state = solo(bot=[1, 5, 9], bot_has="PLACE-UNLOAD", options={"level": 4})
    # Square 3 pairs with 1 and with 9, but goes home with the top row.
    assert bot_turn(state, 3) == ["play PLACE-UNLOAD", "roll", "place 3", "unload R1", "done"]
    state = solo([6], [1, 5, 9], bot_has="PLACE-UNLOAD", options={"level": 4})
    assert bot_turn(state, 3)[3:] == ["unload R1", "unload R2"]
    assert "PLACE-UNLOAD" not in held(state)[1]


@pytest.mark.parametrize("level", OURS)
def test_a_level_is_marked_as_ours_and_is_little_more_work(level):
    game = emptychair.load("imhotep", solo=True, level=level)
    [printed], [ours] = handwork_of(emptychair.load("imhotep", solo=True)), handwork_of(game)
    assert "our own" in reference_cards(game)[0].origin
    for figure in ("lines", "look_ups", "sums"):
        assert getattr(ours, figure) <= 1.5 * getattr(printed, figure), figure


def test_only_level_4_has_a_handicap_and_its_card_says_so():
    assert [solo(bot_has="TAKE SWAP", options={"level": level}).scores()[1] for level in (1, *OURS)] == [6, 6, 6, 8]
    assert ["handicap" in card_text(level=level) for level in OURS] == [False, False, True]
    assert solo(bot_has="TAKE", options={"level": 4}, data={"bot": {"action_tile": 1}}).scores()[1] == 2


def test_a_level_does_nothing_without_the_bot():
    assert emptychair.load("imhotep", level=3).automa_seats == []


def test_a_data_file_adds_a_level_or_changes_one():
    data = {"levels": {"5": {"name": "The Scribe", "rules": [{"do": "place"}, PRINTED]}, "2": {"name": "Bob"}}}
    assert solo(options={"level": 5}, data=data).actions() == ["place 1"]
    assert reference_cards(emptychair.load("imhotep", solo=True, level=2, data=data))[0].title == "Level 2: Bob"
    with pytest.raises(InputError, match=r"level is 5; it must be 1, 2, 3 or 4. A data file can add a level"):
        emptychair.load("imhotep", solo=True, level=5)
    with pytest.raises(InputError, match=r"levels.1 is the printed bot"):
        emptychair.load("imhotep", data={"levels": {"1": {"name": "Bob"}}})


def test_a_card_holds_only_what_its_bot_can_meet():
    text = card_text(level=2)
    assert "It never plays Place, Place & unload or Swap" in text
    assert "Which tile to take" in text
    assert not [words for words in ("Which swap", "Which line", "by class", "Which action tile") if words in text]
    assert "Which swap" in card_text(data=design({"do": "play swap"}, {"do": "roll"}, {"do": "unload"}, PRINTED))


def test_the_card_of_a_bot_that_picks_its_squares_has_no_die():
    text = card_text(data=design({"do": "play"}, {"do": "place"}, PRINTED))
    assert "chooses afresh for each" in text
    assert "roll" not in text.lower()


def test_a_card_lists_the_classes_if_a_correction_leaves_some_out():
    assert "by class" in card_text(level=2, data={"bot": {"classes": [[2, 0], [1, 1]]}})


def test_the_score_pad_counts_the_handicap():
    def headline(level):
        values = {"solo": 1, "level": level - 1, "1 actions": 2}
        return screens.helper(OwnersCopy(ruleset_class("imhotep"), {}), HELPERS[0].name, {"values": values})["headline"]

    assert ("6" in headline(3), "8" in headline(4)) == (True, True)
