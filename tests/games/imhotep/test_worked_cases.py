"""Thirty-five positions and their right results, worked out from the rules. 1 to 17 have two players."""

import pytest

from emptychair import OVER, IllegalAction
from tests.games.imhotep.tables import ONLY_R1_AND_R2, bot_turn, deal, held, offered, solo, squares, table
from tests.helpers import play

COLLECTION = "O O O O O T1 T2 T2 T4 L L L L D D G2 G3 G4 G9 SWAP"
EMPTY_PYRAMID_B = -6


def scores(white, black="", sides="A", **keys):
    return table(tiles=(white, black), options={"sides": sides}, **keys).scores()


def test_01_tiles_go_to_the_meeples_from_the_mooring_outward():
    state = table([[3, 1], [2]], R1="O T3 L")
    play(state, "unload R1")
    assert held(state) == ["O L", "T3"]
    assert squares(state) == [[], []]


def test_02_an_empty_square_is_skipped_and_the_leftover_leaves_the_game():
    state = table([[1], [4]], C1="G5 D T4")
    play(state, "unload C1")
    assert held(state) == ["D", "G5"]
    assert state.position()["discards"] == ["T4"]


def test_03_a_player_may_unload_a_line_without_a_meeple_in_it():
    state = table([[4, 6], []], R2="T1 O G9", turn=1)
    play(state, "unload R2")
    assert held(state) == ["O T1", ""]


def test_04_a_diagonal_unloads_nothing():
    assert offered(table([[1, 9], [5]]), "unload") == []


def test_05_take_is_for_site_tiles_and_refills_from_the_reserve():
    state = table(tiles=("TAKE", ""), gone=["R2", "C1", "C2", "C3"], R1="O O O", R3="SWAP T4 O")
    play(state, "play TAKE")
    with pytest.raises(IllegalAction):
        state.play("take R3 1")
    play(state, "take R3 2", "draw D")
    assert state.position()["boats"]["R3"] == ["SWAP", "D", "O"]
    assert state.position()["reserve"] == 2
    assert held(state) == ["T4", ""]


def test_06_place_needs_two_meeples_in_hand():
    assert offered(table([[1, 5, 9], []], ("PLACE", "")), "play") == []
    assert offered(table([[1, 5], []], ("PLACE", "")), "play") == ["PLACE"]


def test_07_swap_then_unload():
    state = table([[9], [8]], ("SWAP", ""), R3="T1 O T4")
    play(state, "play SWAP", "swap R3 1 3", "unload R3")
    assert held(state) == ["T4", "O"]
    assert state.position()["discards"] == ["T1", "SWAP"]


def test_08_the_fifth_removal_cuts_place_unload_short():
    state = table([[3, 6], [2, 5]], ("PLACE-UNLOAD", ""), gone=ONLY_R1_AND_R2, R1="T1 T2 T3", R2="T4 T4 T4")
    play(state, "play PLACE-UNLOAD", "place 7", "unload R1")
    assert state.to_move == OVER
    assert state.position()["boats"] == {"R2": ["T4", "T4", "T4"]}
    assert state.scores() == [1 + 2, 2 + 1]


def test_09_a_player_with_no_legal_turn_passes():
    assert table([[1, 7, 8, 9], [4]], gone=ONLY_R1_AND_R2).actions() == ["pass"]


def test_10_a_collection_on_the_a_sides():
    assert scores(COLLECTION, "O O O", meeples=[[1, 5], []])[0] == 46


def test_11_the_same_on_the_b_sides():
    assert scores(COLLECTION, "O O O", "B", meeples=[[1, 5], []])[0] == 37


def test_12_four_obelisks_each():
    assert scores("O O O O", "O O O O") == [4, 4]
    assert scores("O O O O", "O O O O", "BAAA") == [0, 0]


def test_13_twelve_does_not_touch_one():
    assert scores("G11 G12 G1")[0] == 5
    assert scores("G11 G12 G1", sides="AAAB")[0] == 8


def test_14_a_run_of_seven_is_one_group():
    assert scores("G3 G4 G5 G6 G7 G8 G9")[0] == 25
    assert scores("G3 G4 G5 G6 G7 G8 G9", sides="AAAB")[0] == 4


def test_15_a_pyramid_of_one_colour():
    assert scores("L L L L L L")[0] == 21
    assert scores("L L L L L L", sides="AABA")[0] == EMPTY_PYRAMID_B


def test_16_the_first_to_five_obelisks_beats_a_taller_obelisk():
    assert scores("O " * 5, "O " * 7, "BAAA", first_five=0) == [12, 6]


@pytest.mark.parametrize("starter", [0, 1])
def test_17_a_tie_goes_to_the_player_who_did_not_start(starter):
    state = table([[3], [2]], gone=ONLY_R1_AND_R2, R1="T2 T2 T4", starter=starter)
    play(state, "unload R1")
    assert state.scores() == [2, 2]
    assert state.winners() == [1 - starter]


def test_18_a_blocked_roll_counts_down_to_the_next_free_square():
    assert bot_turn(solo(person=[6, 7]), 7) == ["roll", "place 5"]


def test_19_the_count_wraps_from_one_to_nine_and_a_ten_never_appears():
    state = solo(person=[1, 2, 9])
    play(state, "roll")
    assert state.actions() == [f"die {number}" for number in range(1, 10)]
    assert state.weights() == [1] * 9
    play(state, "die 2")
    assert state.actions() == ["place 8"]


def test_20_the_better_class_wins_and_the_leftover_is_the_bots():
    state = solo(person=[4, 7], bot=[1, 2], R1="T1 L D", C1="T1 T1 O")
    assert bot_turn(state) == ["unload R1"]
    assert held(state) == ["", "T1 L D"]


def test_21_within_a_class_the_meeple_closest_to_the_mooring_wins():
    assert solo(person=[3, 4], bot=[6], R2="T1 T4 T1", C3="T4 T1 T4").actions() == ["unload R2"]


def test_22_then_the_greatest_advantage_wins():
    assert solo(person=[6, 8], bot=[9], R3="T3 T4 T2", C3="T2 T1 T2").actions() == ["unload C3"]


def test_23_the_bot_gets_the_leftover_of_the_persons_unload_and_plays_it():
    state = solo(person=[2, 3], R1="O L TAKE", turn=0)
    play(state, "unload R1")
    assert held(state) == ["O L", "TAKE"]
    assert deal(state).actions() == ["play TAKE"]


def test_24_take_counts_the_gain_at_the_site():
    state = solo(person_has="O O", bot_has="TAKE G4 G6", gone=ONLY_R1_AND_R2, R1="T4 O L", R2="SWAP G5 SWAP")
    assert bot_turn(state) == ["play TAKE", "take R2 2"]


def test_25_take_counts_the_obelisk_bonus_as_it_stands():
    state = solo(bot_has="TAKE", gone=ONLY_R1_AND_R2, R1="T4 O L", R2="SWAP SWAP SWAP")
    assert bot_turn(state) == ["play TAKE", "take R1 2"]


def test_26_place_rolls_for_each_of_three_meeples():
    state = solo(person=[5], bot_has="PLACE")
    assert bot_turn(state, 5, 5, 1) == ["play PLACE", "place 4", "place 3", "place 1"]
    assert state.to_move == 0


def test_27_place_is_kept_with_two_meeples_in_hand():
    state = solo(bot=[1, 5], bot_has="PLACE")
    assert bot_turn(state, 9) == ["roll", "place 9"]
    assert held(state) == ["", "PLACE"]


def test_28_place_unload_is_kept_when_nothing_can_be_unloaded():
    state = solo(person=[1], bot_has="PLACE-UNLOAD")
    assert bot_turn(state, 5) == ["play PLACE-UNLOAD", "place 5", "done"]
    assert held(state) == ["", "PLACE-UNLOAD"]


def test_29_place_unload_unloads_twice_and_is_spent():
    state = solo(person=[3, 5], bot=[1], bot_has="PLACE-UNLOAD")
    assert bot_turn(state, 8) == ["play PLACE-UNLOAD", "place 8", "unload C2", "unload R1"]
    assert state.position()["discards"] == ["PLACE-UNLOAD"]


def test_30_swap_aims_first_for_an_action_tile():
    state = solo(person=[1, 2], bot=[3], bot_has="SWAP", R1="T4 PLACE T1")
    assert bot_turn(state) == ["play SWAP", "swap R1 1 2", "unload R1"]
    assert held(state) == ["T1 T4", "PLACE"]


def test_31_swap_keeps_an_action_tile_that_is_already_due():
    state = solo(person=[1, 2], bot=[3], bot_has="SWAP", R1="PLACE T4 T1")
    assert bot_turn(state) == ["play SWAP", "swap R1 2 3", "unload R1"]
    assert held(state) == ["T1 T4", "PLACE"]


def test_32_swap_counts_the_leftover():
    state = solo(person=[3], bot=[2], bot_has="SWAP", R1="T4 T2 T1")
    assert bot_turn(state) == ["play SWAP", "swap R1 1 3", "unload R1"]
    assert held(state) == ["T1", "T2 T4"]


@pytest.mark.parametrize(("best", "played"), [("T4", "TAKE"), ("T3", "TAKE"), ("T2", "PLACE")])
def test_33_of_several_action_tiles_the_bot_plays_the_one_of_most_advantage(best, played):
    state = solo(bot_has="TAKE PLACE", gone=ONLY_R1_AND_R2, R1=f"T1 {best} T1", R2="SWAP SWAP SWAP")
    assert state.actions() == [f"play {played}"]


def test_34_the_bot_passes_rather_than_unload_only_the_persons_meeples():
    assert solo(person=[4, 5], bot=[1, 7, 8, 9], gone=ONLY_R1_AND_R2).actions() == ["pass"]


def test_35_the_bots_unplayed_action_tiles_are_worth_three():
    state = solo([1], [5], "TAKE SWAP", "TAKE PLACE", gone=["R2", *ONLY_R1_AND_R2])
    assert state.to_move == OVER
    assert state.scores() == [3, 7]
