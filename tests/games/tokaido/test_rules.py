"""The steps of the notation, and the rules and options that no worked case reaches."""

import pytest

import emptychair
from emptychair import CHANCE, OVER
from tests.games.tokaido.tables import duo, finish_turn, green, holders, holding, odds, purple, solo, stops
from tests.helpers import play, skip_chance


def test_the_chance_steps_of_set_up_and_of_a_solo_round():
    state = emptychair.load("tokaido", solo=True).new_state()
    boutiques = {"kimono 4": 2, "pottery 3": 1, "pottery 4": 1, "doll 3": 2, "fan 2": 1, "fan 3": 1}
    assert odds(state) == {f"deal C0 {boutique}": count for boutique, count in boutiques.items()}
    play(state, "deal C0 doll 3", "deal C4 kimono 4", "deal C9 kimono 4", "deal C13 fan 2", "deal C19 fan 3")
    assert odds(state) == {"deal C23 pottery 3": 1, "deal C23 pottery 4": 1, "deal C23 doll 3": 1}
    play(state, "deal C23 doll 3", "deal C27 pottery 4", "deal C31 pottery 3")
    for step in (
        {"flip hasty": 1, "flip tranquil": 1},
        {"flip crafty": 1, "flip robust": 1},
        {"flip proficient": 1, "flip inspired": 1},
        {"lead purple": 1, "lead green": 1},
        {"roll pilgrim 1": 1, "roll pilgrim 2": 2, "roll pilgrim 3": 2, "roll pilgrim 4": 1},
        {"roll merchant 1": 2, "roll merchant 2": 2, "roll merchant 3": 2},
        {"roll artist 1": 3, "roll artist 2": 2, "roll artist 3": 1},
    ):
        assert (odds(state), state.at_turn_start) == (step, True)
        state.play(next(iter(step)))
    assert list(odds(state).values()) == [1] * 6
    state.play("order artist pilgrim merchant")
    assert (state.position()["column"], state.to_move) == (["artist", "pilgrim", "merchant"], 1)


def test_wares_and_paintings_are_weighted_by_what_is_left():
    state = duo({"wares": {"fan": 2}}, {"wares": {"kimono": 5}})
    play(state, "take merchant", "move M4", "draw doll")
    assert odds(state) == {"draw pottery": 6, "draw doll": 6, "draw fan": 6}
    play(state, "draw fan", "take artist", "move N", "paint")
    assert state.to_move == 0, "nobody stands round N"
    state = duo({"face_up": ["moon", "moon"]})
    play(state, "take artist", "move SE", "paint")
    assert odds(state) == {"reveal mountain": 3, "reveal bamboo": 3, "reveal waterfall": 2}


def test_proficient_paints_one_alone_and_nobody_more_than_remain():
    state = duo(waves=holding("proficient"))
    play(state, "take artist", "move NE", "paint")
    assert len(finish_turn(state)) == 1
    state = duo({"given": 9})
    play(state, "take artist", "move SE", "paint")
    assert finish_turn(state) == ["reveal waterfall"]


def test_the_token_is_not_spent_on_the_turn_it_is_taken():
    state = duo({"pilgrim": 2}, spring=1)
    assert finish_turn(state) == ["take pilgrim", "move 3"]
    assert state.position()["spring"] == 0


def test_no_die_is_resolved_three_times():
    state = duo({"pilgrim": 1}, spring=0)
    assert finish_turn(state) == ["take pilgrim", "move 2", "repeat", "move 3"]
    assert state.position()["spring"] == 0


def test_the_token_is_offered_even_if_nothing_moved():
    state = duo({"merchant": "M3", "pilgrim": 13}, dice={"merchant": 3}, spring=0)
    state.play("take merchant")
    assert set(state.actions()) == {"repeat", "done"}
    state.play("repeat")
    assert (state.to_move, state.position()["spring"]) == (1, "board")


def test_with_all_three_tiles_a_seashore_gives_nothing():
    waves = holding("tranquil") | holding("crafty") | holding("inspired")
    assert finish_turn(duo({"pilgrim": 5}, waves=waves)) == ["take pilgrim", "move 6"]
    hers = {name: {"holder": 1} for name in waves}
    assert finish_turn(solo(dice={"pilgrim": 2}, waves=hers)) == ["take pilgrim", "move 24"]


@pytest.mark.parametrize("make", [duo, solo])
def test_losing_robust_returns_a_ware_in_the_takers_turn(make):
    waves = holding("robust") | holding("hasty", 1) | holding("inspired", 1)
    state = make({"wares": {"fan": 5, "doll": 1}}, {"pilgrim": 23}, waves=waves, leader=1)
    play(state, "take pilgrim", "move 24", "wave merchant")
    assert (state.to_move, state.turn_owner, set(state.actions())) == (0, 1, {"return fan", "return doll"})
    state = state.game.state_from(state.position())
    state.play("return fan")
    assert (state.turn_owner, state.at_turn_start) == (0, True)


def test_coins_pile_up_after_the_sixth_slab():
    state = duo({"merchant": "M4", "slabs": 5, "coins": 9, "wares": {"kimono": 5}})
    play(state, "take merchant", "move C0", "sell 5")
    assert (green(state)["slabs"], green(state)["coins"]) == (6, 19)


@pytest.mark.parametrize("finished", [{"temple": 9}, {"garden": 6}, {"slabs": 6}, {"given": 10}])
@pytest.mark.parametrize("seat", [0, 1])
def test_every_trigger_ends_the_game_with_the_round(finished, seat):
    state = duo(*[finished, {}][:: -1 if seat else 1], round=7)
    for _ in range(3):
        finish_turn(state)
    position = state.position()
    assert (state.to_move, position["round"], position["leader"], position["dice"]) == (OVER, 7, 0, {})


def test_counts_stop_at_their_last():
    state = duo({"pilgrim": 4, "temple": 9})
    play(state, "take pilgrim", "move 5")
    assert green(state)["temple"] == 9


def test_the_last_step_closes_the_round():
    state = solo(dice={"artist": 2})
    finish_turn(state)
    position = state.position()
    assert (position["round"], position["leader"], position["column"], state.to_move) == (2, 0, None, CHANCE)
    assert position["dice"] == {"pilgrim": None, "merchant": None, "artist": None}


@pytest.mark.parametrize(("board_first", "tiles"), [(False, {"merchant", "artist"}), (True, {"artist"})])
def test_waves_board_first(board_first, tiles):
    waves = holding("tranquil") | holding("crafty", 1)
    state = duo({"pilgrim": 5}, options={"waves_board_first": board_first}, waves=waves)
    play(state, "take pilgrim", "move 6")
    assert set(state.actions()) == {f"wave {tile}" for tile in tiles}


def test_choose_wave_side():
    options = {"choose_wave_side": True}
    state = emptychair.load("tokaido", **options).new_state()
    for _ in range(8):
        state.play(state.actions()[0])
    assert set(state.actions()) == {"lead green", "lead purple"}
    state = duo({"pilgrim": 5}, {"wares": {"fan": 6}}, options=options, waves=holding("robust", 1))
    play(state, "take pilgrim", "move 6", "wave merchant")
    assert set(state.actions()) == {"flip crafty", "flip robust"}
    play(state, "flip crafty", "return fan")
    assert state.position()["waves"]["merchant"] == {"holder": 0, "side": "crafty"}
    hers = solo(dice={"pilgrim": 2}, options=options)
    assert (finish_turn(hers), holders(hers)[0]) == (["take pilgrim", "move 24", "wave pilgrim"], 1)


@pytest.mark.parametrize("counts", [True, False])
def test_inspired_departure(counts):
    state = duo({"face_up": ["bamboo"]}, options={"inspired_departure": counts}, waves=holding("inspired"))
    play(state, "take artist", "move NE")
    assert ("give" in state.actions()) == counts


def test_inspired_needs_the_symbol_on_a_path_to_that_area():
    state = duo({"artist": "NW", "face_up": ["bamboo"]}, dice={"artist": 2}, waves=holding("inspired"))
    state.play("take artist")
    by_way_of_bamboo = state.clone()
    play(by_way_of_bamboo, "move S", "give")
    state.play("move NE")
    assert state.actions() == ["paint"]


@pytest.mark.parametrize("share", [True, False])
def test_sharing_a_mountain_town_or_an_area(share):
    options = {"merchants_share": share, "artists_share": share}
    position = {"purple": {"merchant": "M4", "artist": "NE"}, "options": options}
    assert stops(duo(**position), "merchant") == ({"M4"} if share else set())
    assert stops(duo(**position), "artist") == ({"NE", "SE"} if share else {"SE"})
    assert stops(duo(**position, dice={"merchant": 2}), "merchant") == {"C31", "M3"}
    assert stops(solo({"artist": "NE"}, dice={"artist": 2}, options=options), "artist") == ({"NE"} if share else set())


@pytest.mark.parametrize(
    ("level", "spaces", "score"), [(1, 16, 40), (2, 14, 42), (3, 13, 43), (4, 12, 44), (5, 11, 45), (6, 10, 46)]
)
def test_each_level_has_its_own_track(level, spaces, score):
    game = emptychair.load("tokaido", solo=True, level=1, artist_level=level)
    assert skip_chance(game.state_from({"players": [{}, {"tokens": {"artist": spaces - 1}}]})).to_move == 0
    state = game.state_from({"players": [{}, {"tokens": {"artist": spaces, "pilgrim": 14}}]})
    assert (state.to_move, state.scores()[1]) == (OVER, 31 + 1 + score)


def test_a_tiles_extra_step_can_reach_the_final_space():
    state = solo(
        her={"tokens": {"merchant": 14}}, dice={"merchant": 1}, options={"level": 1}, waves=holding("robust", 1)
    )
    finish_turn(state)
    assert (purple(state)["tokens"]["merchant"], state.to_move) == (16, OVER)


@pytest.mark.parametrize(
    ("steps", "name", "why"),
    [
        ([], "move 2", "First take a die"),
        (["take pilgrim"], "move 5", "not 1 step clockwise"),
        (["take pilgrim"], "move NW", "only at the stations"),
        (["take merchant"], "move C4", "Purple’s Pilgrim is there"),
        (["take merchant"], "move M3", "must leave"),
        (["take artist", "move NE"], "give", "shows moon, and this area waterfall"),
        (["take merchant", "move C27"], "sell 3", "only 2 fans"),
        (["take pilgrim", "move 2"], "take pilgrim", "has been taken"),
    ],
)
def test_an_illegal_action_says_why(steps, name, why):
    state = duo({"merchant": "M3", "face_up": ["moon"], "wares": {"fan": 2}}, {"pilgrim": 4})
    play(state, *steps)
    with pytest.raises(emptychair.IllegalAction, match=why):
        state.play(name)
