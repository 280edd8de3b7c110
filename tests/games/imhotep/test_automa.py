"""The bot's priorities and tie-breaks beyond the worked cases, and the reasons that it gives."""

import itertools

import pytest

from emptychair import OVER
from tests.games.imhotep.tables import ONLY_R1_AND_R2, bot_turn, held, solo
from tests.helpers import play

# For each class from the best, who stands on a row from the mooring outward: the bot or the person.
CLASSES = ["bbb", "pbb", "bb", "bpp", "bp"]


def reasons(state):
    return [(reason.rule, reason.text) for reason in state.explain()]


@pytest.mark.parametrize(("better", "worse"), [("bbb", "bpp"), *itertools.combinations(CLASSES[1:], 2)])
def test_the_lower_class_is_unloaded_first(better, worse):
    owners = dict(zip([3, 2, 1], worse, strict=False)) | dict(zip([6, 5, 4], better, strict=False))
    person, bot = ([square for square in owners if owners[square] == who] for who in "pb")
    assert solo(person, bot, gone=ONLY_R1_AND_R2).actions() == ["unload R2"]


def test_closeness_is_counted_in_squares_and_not_in_rank():
    state = solo(person=[1, 6], bot=[2, 5], gone=ONLY_R1_AND_R2, R1="T1 T4 T1", R2="T1 T4 T4")
    assert state.actions() == ["unload R2"]


def test_the_bot_unloads_even_to_end_a_game_that_it_loses():
    state = solo(person=[3], bot=[2], person_has="G1 G2 G3 G4 G5", gone=ONLY_R1_AND_R2)
    assert bot_turn(state) == ["unload R1"]
    assert state.winners() == [0]


def test_an_action_tile_comes_before_an_unload_even_at_a_loss():
    state = solo(bot=[1, 2, 3], bot_has="TAKE", gone=ONLY_R1_AND_R2, R1="SWAP SWAP T1", R2="PLACE PLACE PLACE")
    assert bot_turn(state) == ["play TAKE", "take R1 3"]


def test_take_breaks_a_tie_in_gain_by_advantage():
    """The obelisk gains 1 like the temple, and costs the person the bonus."""
    state = solo(person_has="O", bot_has="TAKE", gone=ONLY_R1_AND_R2, R1="T1 T1 T1", R2="SWAP SWAP O")
    assert bot_turn(state) == ["play TAKE", "take R2 3"]


def test_a_roll_may_land_where_no_boat_is_left():
    assert bot_turn(solo(gone=ONLY_R1_AND_R2), 9) == ["roll", "place 9"]


def test_place_unload_is_held_until_the_first_unload_and_may_stop_there():
    state = solo(person=[1], bot_has="PLACE-UNLOAD", R1="T1 T2 T3")
    play(state, "play PLACE-UNLOAD", "die 2", "place 2")
    assert held(state) == ["", "PLACE-UNLOAD"]
    assert bot_turn(state) == ["unload R1", "done"]
    assert held(state) == ["T2", "T1 T3"]


def test_the_end_cuts_the_bots_place_unload_short():
    state = solo(person=[3, 6], bot=[2, 5], bot_has="PLACE-UNLOAD", gone=ONLY_R1_AND_R2)
    assert bot_turn(state, 4) == ["play PLACE-UNLOAD", "place 4", "unload R2"]
    assert state.to_move == OVER


@pytest.mark.parametrize(
    ("boat", "played", "mean"), [("T4 T1 T4", "PLACE-UNLOAD", "+1.89"), ("T1 T4 T1", "TAKE", "−0.11")]
)
def test_place_unload_is_rated_by_its_mean_over_the_rolls(boat, played, mean):
    """Rolls 2 and 3 unload R1, for an advantage of 5 or of -4. The other seven only place, for 1. TAKE rates 1."""
    state = solo(person=[1], bot_has="TAKE PLACE-UNLOAD", gone=ONLY_R1_AND_R2, R1=boat, R2="SWAP SWAP SWAP")
    assert state.actions() == [f"play {played}"]
    assert any(f"{mean} on average" in text for _, text in reasons(state))


def test_a_placing_says_why_each_earlier_priority_failed():
    state = solo(person=[1, 2], bot=[5, 9], bot_has="PLACE SWAP", gone=["C2"])
    assert [(reason.rule, reason.verdict) for reason in state.explain()] == [
        *[("IMH-S20", "lost"), ("IMH-S20", "lost"), ("IMH-S4", "lost")],
        *[("IMH-S12", "lost"), ("IMH-S13", "lost"), ("IMH-S4", "chosen")],
    ]
    place, swap, _, top_row, *_ = (reason.text for reason in state.explain())
    assert "needs 3 meeples in hand and has 2" in place
    assert "Swap tile: no line qualifies" in swap
    assert "top row holds only your meeples" in top_row


def test_a_blocked_roll_names_each_square_that_it_passes():
    state = solo(person=[1, 2, 9])
    play(state, "roll", "die 2")
    assert reasons(state) == [
        ("IMH-S10", "It rolled 2, but square 2 is taken, so it counts down."),
        ("IMH-S10", "Square 1 is taken too."),
        ("IMH-S10", "Square 9 is taken too."),
        ("IMH-S10", "The first empty one, going from 1 round to 9, is square 8."),
    ]


def test_an_unload_decided_by_class_says_so_and_measures_nothing_else():
    assert reasons(solo(person=[4, 7], bot=[1, 2]))[-3:] == [
        ("IMH-S13", "The top row is in the best class: class 3."),
        ("IMH-S13", "That rules out the left column (class 4)."),
        ("IMH-S4", "So it unloads the top row’s boat."),
    ]


def test_an_unload_shows_each_tie_and_the_figures_that_broke_it():
    """Tile points are 5 to 4 and 4 to 1, and one meeple each leaves the harbour."""
    assert reasons(solo(person=[6, 8], bot=[9], R3="T3 T4 T2", C3="T2 T1 T2"))[-5:] == [
        ("IMH-S13", "The bottom row and the right column tie for the best class: class 5."),
        ("IMH-S16", "They also tie on how close the bot’s meeple is to the boat: 1 square away."),
        ("IMH-S15", "The right column gives the most advantage (the bot’s points less yours): +3."),
        ("IMH-S15", "That rules out the bottom row (+1)."),
        ("IMH-S4", "So it unloads the right column’s boat."),
    ]


def test_the_last_tie_goes_by_the_fixed_order():
    state = solo(person=[6, 8], bot=[9], R3="T3 T4 T2", C3="T3 T4 T2")
    assert state.actions() == ["unload R3"]
    assert reasons(state)[-2] == ("IMH-S9", "A fixed order breaks the tie, and the bottom row comes first.")


def test_the_choice_of_tile_gives_each_rating():
    state = solo(bot_has="TAKE PLACE", gone=ONLY_R1_AND_R2, R1="T1 T2 T1", R2="SWAP SWAP SWAP")
    assert reasons(state)[:2] == [
        ("IMH-S21", "Place gives the most advantage, counting the tile spent: 0."),
        ("IMH-S21", "That rules out Take (−1)."),
    ]


def test_take_names_like_tiles_once():
    state = solo(bot_has="TAKE", gone=ONLY_R1_AND_R2, R1="T1 T4 T1", R2="SWAP T4 SWAP")
    play(state, "play TAKE")
    assert [text for _, text in reasons(state)][:2] == [
        "Two 4-symbol temples tie on points for the bot: +4.",
        "That rules out a 1-symbol temple (+1).",
    ]


def test_a_swap_that_changes_nothing_says_so():
    state = solo(person=[1, 2], bot=[3], bot_has="SWAP", R1="PLACE T1 T1")
    play(state, "play SWAP")
    assert reasons(state)[-3:] == [
        ("IMH-S27a", "Swapping the second and third tiles wins the bot the most action tiles: 1."),
        (
            "IMH-S27a",
            "That rules out swapping the first and second tiles (none) and swapping the first and third tiles (none).",
        ),
        ("IMH-S27", "So it swaps a 1-symbol temple with another, which changes nothing."),
    ]


def test_a_pass_says_why_nothing_else_was_possible():
    state = solo(person=[4, 5], bot=[1, 7, 8, 9], gone=ONLY_R1_AND_R2)
    assert [rule for rule, _ in reasons(state)] == ["IMH-S4", "IMH-S12", "IMH-S13", "IMH-S4", "IMH-S6"]
