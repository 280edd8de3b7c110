"""Tokaido Duo in light mode. The positions are the full game's worked cases, less the person's boards."""

import pytest

import emptychair
from emptychair import CHANCE, OVER
from emptychair.engine.game import core_of, ruleset_of
from tests.helpers import play

ONES = {"pilgrim": 1, "merchant": 1, "artist": 1}
ROLL_ONES = [f"roll {name} 1" for name in ONES]


def light(you=None, her=None, dice=ONES, **keys):
    """You lead, unless `leader` is 1."""
    position = {"dice": dice, "players": [you or {}, her or {}], **keys}
    return emptychair.load("tokaido", light=True).state_from(position)


def orders(state, *names):
    before = state.clone()
    return [event.order for event in play(state, *names) if event.order] + emptychair.instructions(before, state)


def her(state):
    return state.position()["players"][1]


def test_the_game_opens_with_the_first_leader_and_the_dice():
    state = emptychair.load("tokaido", light=True).new_state()
    assert state.actions() == ["lead green", "lead purple"]
    play(state, "lead purple", *ROLL_ONES, "order artist merchant pilgrim")
    assert state.actions() == ["take merchant"]
    assert "TOK-A26" in [reason.rule for reason in state.explain()]


def test_instructions_name_what_the_real_board_shows():
    state = light(her={"merchant": "C0"}, you={"merchant": "M4"}, dice={"merchant": 1}, leader=1)
    assert orders(state, "take merchant", "move C4") == [
        "Put her Merchant on the south-east town after the Hot Spring.",
        "Advance her Merchant’s token 1 space.",
    ]
    state = light(you={"merchant": "C23"}, dice={"pilgrim": 1}, leader=1)
    assert orders(state, "take pilgrim", "move 24", "wave pilgrim") == [
        "Move her Pilgrim 2 stations, to the Seashore.",
        "Put the Pilgrim’s Wave tile on her card’s next Wave icon.",
    ]


def test_your_turn_ends_with_the_move():
    state = light()
    play(state, "take merchant", "move M4")
    assert state.to_move == 1
    with pytest.raises(emptychair.IllegalAction, match="does not track wares"):
        light().play("sell 1")


def test_a_blocked_town_is_refused_with_the_reason():
    state = light(you={"merchant": "M1"})
    state.play("take merchant")
    with pytest.raises(emptychair.IllegalAction, match="Automa’s Merchant is there"):
        state.play("move C19")


def test_the_pilgrims_wave_tile_allows_either_side():
    state = light(you={"pilgrim": 5}, dice=ONES | {"pilgrim": 2}, waves={"pilgrim": {"holder": 0}})
    state.play("take pilgrim")
    assert state.actions() == ["move 6", "move 7", "move 8"]


def test_the_hot_spring_is_offered_to_its_holder_but_not_on_the_turn_of_taking():
    state = light(you={"pilgrim": 2})
    play(state, "take pilgrim", "move 3")
    assert (state.to_move, state.position()["spring"]) == (1, 0)
    state = light(you={"pilgrim": 4}, spring=0)
    play(state, "take pilgrim", "move 5", "repeat", "move 6", "wave artist")
    assert (state.to_move, state.position()["spring"]) == (1, "board")


def test_the_column_is_asked_for_only_if_two_ranks_could_be_level():
    def after_the_roll(tokens, **keys):
        state = light(her={"tokens": tokens}, dice=None, **keys)
        play(state, *ROLL_ONES)
        return state.to_move

    assert after_the_roll({"pilgrim": 2, "merchant": 3, "artist": 6}) == CHANCE
    assert after_the_roll({"pilgrim": 1, "merchant": 3, "artist": 6}) == 0
    # Her Merchant's Rank is 4 with the tile, and 3, as her Pilgrim's, if you take it.
    boosted = {"tokens": {"pilgrim": 2, "merchant": 3, "artist": 6}, "waves": {"merchant": {"holder": 1}}}
    assert after_the_roll(**boosted, leader=0) == CHANCE
    assert after_the_roll(**boosted, leader=1) == 1


def test_the_round_in_which_you_trigger_the_end_is_completed():
    state = light()
    play(state, "end", "take pilgrim", "move 2", "take merchant", "move C23", "take artist", "move NE")
    assert state.actions()[0] == "pilgrim 1"
    play(state, "pilgrim 42", "merchant 35", "artist 18")
    assert (state.scores(), state.winners()) == ([95, 3], [0])


def test_saying_so_a_round_late_takes_her_extra_move_back():
    tokens = {"pilgrim": 8, "merchant": 1, "artist": 4}
    state = light(her={"pilgrim": 24, "tokens": tokens}, leader=1, round=9)
    play(state, "take pilgrim", "move 25")
    assert her(state)["tokens"]["pilgrim"] == 9
    assert orders(state, "end earlier") == [
        "Her last move does not count.",
        "The game is over.",
        "Move her Pilgrim’s token back 1 space.",
    ]
    assert (state.round, her(state)["tokens"]) == (8, tokens)
    play(state, "pilgrim 1", "merchant 0", "artist 0")
    assert state.scores() == [1, 15 + 1 + 4]


@pytest.mark.parametrize("leader", [0, 1])
@pytest.mark.parametrize("rolled", range(4))
def test_one_who_rolls_can_say_so_at_the_roll(leader, rolled):
    tokens = {"pilgrim": 2, "merchant": 3, "artist": 6}
    state = light(her={"tokens": tokens}, dice=None, leader=leader, round=9)
    play(state, *ROLL_ONES[:rolled])
    assert (state.to_move, state.actions()[-1], state.weights()[-1]) == (CHANCE, "end earlier", 0)
    assert [button.label for button in ruleset_of(state.game).prompt(core_of(state)).shortcuts] == [
        "I triggered the end"
    ]
    assert orders(state, "end earlier") == ["The game is over."]
    assert (state.round, her(state)["tokens"], state.actions()[0]) == (8, tokens, "pilgrim 1")
    assert state.game.state_from(state.position()).actions() == state.actions()


def test_the_first_roll_has_no_round_before_it():
    assert "end earlier" not in light(dice=None).actions()


@pytest.mark.parametrize(("coins", "winners"), [("coins 1", [0]), ("coins 0", [0, 1])])
def test_coins_are_asked_for_on_a_tie(coins, winners):
    state = light(her={"tokens": {"pilgrim": 14, "merchant": 5, "artist": 8}}, dice=None)
    assert len(ruleset_of(state.game).prompt(core_of(state)).form) == 3
    play(state, "pilgrim 35", "merchant 18", "artist 10", coins)
    assert (state.to_move, state.scores(), state.winners()) == (OVER, [63, 63], winners)


def test_a_score_that_no_board_shows_is_refused():
    with pytest.raises(emptychair.IllegalAction, match="Pilgrim"):
        light(dice=None, ending=True).play("pilgrim 11")


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"boutiques": {}}, 'unknown key "boutiques"'),
        ({"players": [{"coins": 3}]}, 'unknown key "coins"'),
        ({"waves": {"pilgrim": {"side": "hasty"}}}, 'unknown key "side"'),
        ({"pending": {"next": "paint"}}, "must be move, wave or repeat"),
        ({"leader": None, "ending": True}, "until the first leader is drawn"),
    ],
)
def test_a_position_holds_only_what_is_tracked(position, message):
    with pytest.raises(emptychair.InputError, match=message):
        emptychair.load("tokaido", light=True).state_from(position)
