"""Thirty-two positions and their right results, worked out from the rules."""

import pytest

import emptychair
from emptychair import CHANCE, OVER
from emptychair.engine.game import core_of, ruleset_of
from tests.games.tokaido.tables import duo, finish_turn, green, holders, holding, purple, solo, stops
from tests.helpers import play, skip_chance

HER_MERCHANT_TILE = {"merchant": {"holder": 1}}


def ranks(state):
    return [row.points[1] for row in ruleset_of(state.game).score_sheet(core_of(state))]


def test_01_the_leader_takes_the_first_and_last_die_and_the_lead_alternates():
    state, turns = duo(), []
    for _ in range(6):
        turns.append((skip_chance(state).round, state.to_move))
        finish_turn(state)
    assert turns == [(1, 0), (1, 1), (1, 0), (2, 1), (2, 0), (2, 1)]


def test_02_a_pilgrim_skips_an_occupied_hot_spring_and_gains_coins():
    state = duo({"pilgrim": 2}, {"pilgrim": 3}, boutiques={"C4": "kimono 4"})
    assert stops(state, "pilgrim") == {"C4"}
    state.play("move C4")
    assert (green(state)["coins"], state.position()["spring"]) == (4, "board")


def test_03_a_pilgrim_skips_its_own_merchant_too():
    state = duo({"pilgrim": 36, "merchant": "C0"}, {"pilgrim": 1})
    assert stops(state, "pilgrim") == {"2"}
    state.play("move 2")
    assert green(state)["garden"] == 2


@pytest.mark.parametrize(("die", "stations"), [(3, {"7", "8"}), (1, {"6"})])
def test_04_tranquil(die, stations):
    assert stops(duo({"pilgrim": 5}, dice={"pilgrim": die}, waves=holding("tranquil")), "pilgrim") == stations


def test_05_hasty():
    state = duo({"pilgrim": 33, "merchant": "M4"}, dice={"pilgrim": 4}, waves=holding("hasty"))
    assert stops(state, "pilgrim") == {"C0", "1"}


def test_06_the_hot_spring_token_repeats_a_die():
    state = duo({"pilgrim": 4}, spring=0)
    play(state, "take pilgrim", "move 5", "repeat", "move 6", "wave artist")
    assert (green(state)["temple"], holders(state)) == (2, ["board", "board", 0])
    assert (state.position()["spring"], state.to_move) == ("board", 1)


@pytest.mark.parametrize(("die", "towns"), [(2, {"C31", "M3"}), (3, {"C4", "C27", "M2"})])
def test_07_a_merchant_never_doubles_back(die, towns):
    assert stops(duo({"merchant": "C0"}, dice={"merchant": die}), "merchant") == towns


def test_08_a_die_with_no_move_may_be_taken():
    state = duo({"merchant": "M3", "pilgrim": 13}, {"merchant": "C19"}, {"merchant": 3})
    before = green(state)
    state.play("take merchant")
    assert (green(state), state.to_move, state.at_turn_start) == (before, 1, True)


@pytest.mark.parametrize(("side", "drawn", "kept"), [("crafty", 3, 5), ("robust", 4, 6)])
def test_09_a_merchant_draws_and_then_keeps_any(side, drawn, kept):
    state = duo({"merchant": "M1", "wares": {"fan": 4}}, waves=holding(side))
    play(state, "take merchant", "move M2", *["draw doll"] * drawn)
    assert set(state.actions()) == {"return doll", "return fan"}
    play(state, "return doll", "return fan")
    assert (sum(green(state)["wares"].values()), state.to_move) == (kept, 1)


@pytest.mark.parametrize(("side", "coins"), [("robust", 1), ("crafty", 4)])
def test_10_selling(side, coins):
    merchant = {"merchant": "M3", "coins": 2, "wares": {"fan": 3, "kimono": 1}}
    state = duo(merchant, boutiques={"C4": "fan 3"}, waves=holding(side))
    play(state, "take merchant", "move C4")
    assert set(state.actions()) == {"sell 0", "sell 1", "sell 2", "sell 3"}
    state.play("sell 3")
    assert (green(state)["slabs"], green(state)["coins"]) == (1, coins)
    assert green(state)["wares"] == {"kimono": 1, "pottery": 0, "doll": 0, "fan": 0}


@pytest.mark.parametrize(("die", "areas"), [(2, {"N", "NW", "S", "SW"}), (3, {"N", "NE", "S", "SE"})])
def test_11_an_artist_never_doubles_back(die, areas):
    assert stops(duo({"artist": "W"}, dice={"artist": die}), "artist") == areas


@pytest.mark.parametrize(("side", "count"), [("inspired", 3), ("proficient", 4)])
def test_12_painting_counts_the_characters_round_the_area(side, count):
    state = duo({"artist": "W", "merchant": "M1"}, {"pilgrim": 20, "artist": "E"}, waves=holding(side))
    play(state, "take artist", "move NW", "paint")
    assert len(finish_turn(state)) == len(green(state)["face_up"]) == count


def test_13_only_the_lowest_painting_may_be_given():
    state = duo({"artist": "W", "face_up": ["moon", "bamboo"]}, dice={"artist": 2})
    state.play("take artist")
    in_bamboo = state.clone()
    in_bamboo.play("move SW")
    assert in_bamboo.actions() == ["paint"]
    play(state, "move S", "give")
    assert (green(state)["face_up"], state.scores()[0]) == (["bamboo"], 1 + 2)


def test_14_inspired_gives_to_an_area_on_the_way():
    state = duo({"artist": "NW", "face_up": ["mountain"]}, dice={"artist": 2}, waves=holding("inspired"))
    play(state, "take artist", "move NE", "give")
    assert green(state)["given"] == 1


def test_15_the_round_is_completed():
    state = duo({"garden": 5})
    play(state, "take pilgrim", "move 2")
    finish_turn(state)
    assert state.to_move == 0
    finish_turn(state)
    assert state.to_move == OVER


def test_16_the_score():
    assert duo({"temple": 7, "garden": 6, "slabs": 5, "given": 6}).scores()[0] == 95


def test_17_coins_break_a_tie_and_slabs_do_not():
    players = [
        {"temple": 4, "garden": 6, "slabs": 4, "coins": 2, "given": 4},
        {"temple": 7, "garden": 6, "slabs": 2, "coins": 7, "given": 3},
    ]
    state = emptychair.load("tokaido").state_from({"players": players})
    assert (state.scores(), state.winners()) == ([60, 60], [1])


def test_18_she_passes_over_a_marked_area():
    state = solo(column=["artist", "merchant", "pilgrim"])
    assert finish_turn(state) == ["take merchant", "move C23"]
    assert (purple(state)["tokens"]["merchant"], ranks(state)) == (1, [1, 1, 1])


def test_19_a_seashore_comes_first():
    state = solo(dice={"pilgrim": 2, "merchant": 1, "artist": 1}, column=["artist", "merchant", "pilgrim"])
    play(state, "take pilgrim", "move 24")
    assert "on space 4" in state.play("wave pilgrim")[0].text
    assert set(purple(state)["tokens"].values()) == {0}


def test_20_her_destination_is_where_she_would_really_stop():
    state = solo({"merchant": "C23"}, {"tokens": {"artist": 9}, "artist": "N"})
    assert finish_turn(state) == ["take pilgrim", "move 24", "wave artist"]


def test_21_a_tile_covers_a_number():
    position = {"her": {"tokens": {"merchant": 7}}, "options": {"level": 3}}
    assert (ranks(solo(**position))[1], ranks(solo(**position, waves=HER_MERCHANT_TILE))[1]) == (14, 17)


def test_22_her_token_jumps_the_tile():
    state = solo(her={"tokens": {"merchant": 7}}, options={"level": 3}, waves=HER_MERCHANT_TILE)
    events = play(state, "take merchant", "move C23")
    assert (purple(state)["tokens"]["merchant"], ranks(state)[1]) == (9, 21)
    assert "space 12" in events[-1].text


def test_23_you_take_her_tile():
    state = solo({"pilgrim": 5}, {"tokens": {"merchant": 7}}, options={"level": 3}, waves=HER_MERCHANT_TILE, leader=0)
    play(state, "take pilgrim", "move 6", "wave merchant")
    assert (purple(state)["tokens"]["merchant"], ranks(state)[1]) == (7, 14)


def test_24_a_tile_off_the_track_is_still_hers():
    state = solo(her={"artist": "N", "tokens": {"artist": 6}}, options={"level": 6}, waves=holding("inspired", 1))
    events = play(state, "take artist", "move NE")
    assert (purple(state)["tokens"]["artist"], ranks(state)[2], holders(state)[2]) == (8, 32, 1)
    assert "leaves the track" in events[-1].text


def test_25_she_empties_the_board_first():
    state = solo(her={"tokens": {"pilgrim": 9}}, dice={"pilgrim": 2}, waves=holding("hasty") | holding("crafty"))
    assert finish_turn(state)[-1] == "wave artist"


def test_26_a_tie_between_your_tiles():
    waves = holding("hasty", 1) | holding("crafty") | holding("inspired")
    state = solo(her={"tokens": {"merchant": 5, "artist": 5}}, dice={"pilgrim": 2}, waves=waves)
    assert ranks(state)[1:] == [6, 6]
    assert finish_turn(state)[-1] == "wave merchant"


@pytest.mark.parametrize(("die", "steps", "space"), [(1, ["take merchant"], 4), (2, ["take artist", "move NE"], 5)])
def test_27_and_28_a_blocked_merchant(die, steps, space):
    state = solo({"pilgrim": 23}, {"tokens": {"merchant": 6, "artist": 4}}, {"merchant": 1, "artist": die})
    assert ranks(state)[1:] == [9, 4]
    assert finish_turn(state) == steps
    assert (purple(state)["merchant"], purple(state)["tokens"]) == (
        "C19",
        {"pilgrim": 0, "merchant": 6, "artist": space},
    )


def test_29_a_hot_spring_does_nothing_for_her():
    state = solo(her={"pilgrim": 27}, dice={"pilgrim": 2}, spring=0)
    assert finish_turn(state) == ["take pilgrim", "move 29"]
    assert (purple(state)["tokens"]["pilgrim"], state.position()["spring"], state.to_move) == (0, 0, CHANCE)


def test_30_the_marked_town_does_not_advance_her():
    state = solo(her={"merchant": "C4"}, dice={"merchant": 1})
    assert finish_turn(state) == ["take merchant", "move C9"]
    assert purple(state)["tokens"]["merchant"] == 0


@pytest.mark.parametrize(("coins", "winners"), [(1, [0]), (0, [0, 1])])
def test_31_and_32_her_final_space_ends_the_game(coins, winners):
    you = {"temple": 7, "garden": 5, "slabs": 3, "given": 4, "coins": coins}
    state = solo(you, {"tokens": {"pilgrim": 13, "merchant": 5, "artist": 8}}, {"pilgrim": 3})
    finish_turn(state)
    assert (state.to_move, ranks(state), state.scores(), state.winners()) == (OVER, [42, 6, 15], [63, 63], winners)
