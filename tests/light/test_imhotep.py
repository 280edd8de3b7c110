"""Imhotep in light mode. The positions are the full game's worked cases, less the tiles."""

import pytest

import emptychair
from emptychair import OVER
from emptychair.engine.game import core_of, named_actions, ruleset_of
from tests.helpers import play

ONLY_R1_AND_R2 = ["R3", "C1", "C2", "C3"]


def light(person=(), bot=(), bot_has="", options=None, **keys):
    """The bot is to move unless `turn` is 0."""
    position = {"meeples": [person, bot], "tiles": [[], bot_has.split()], **keys}
    return emptychair.load("imhotep", light=True, **options or {}).state_from(position)


def ended(**keys):
    return light(gone=["R2", *ONLY_R1_AND_R2], **keys)


def asked(state):
    assert state.to_move == 0
    return ruleset_of(state.game).prompt(core_of(state))


def labels(state):
    return [ruleset_of(state.game).offer(core_of(state), action).label for action in named_actions(state).values()]


def orders(state, *names):
    return [event.order for event in play(state, *names) if event.order]


def side(obelisks=0, temple=0, light=0, dark=0, tomb=0, unplayed=0):
    counts = {"obelisks": obelisks, "temple": temple, "light": light, "dark": dark, "tomb": tomb, "unplayed": unplayed}
    return [f"{word} {count}" for word, count in counts.items()]


def test_a_placing_is_one_instruction():
    assert orders(light(person=[6, 7]), "roll", "die 7", "place 5") == ["Put the bot’s meeple on square 5."]


def test_a_line_that_wins_on_class_or_closeness_needs_no_question():
    assert light(person=[4, 7], bot=[1, 2]).actions() == ["unload R1"]
    state = light(person=[3, 4], bot=[6])
    assert state.actions() == ["unload R2"]
    assert "IMH-S16" in [reason.rule for reason in state.explain()]
    assert orders(state, "unload R2") == ["Unload the middle row’s boat: the bot gets tiles 1 and 3."]


def test_only_the_lines_that_tie_are_asked_about():
    state = light(person=[1, 6, 8], bot=[9, 2])
    assert asked(state).text == "Which lettered boat puts the bot furthest ahead?"
    assert (state.actions(), state.turn_owner) == (["pick R3", "pick C3"], 1)
    assert labels(state) == ["A: the bottom row’s boat", "B: the right column’s boat"]
    with pytest.raises(emptychair.IllegalAction, match="First answer this: Which lettered boat"):
        state.play("pick R1")
    state.play("pick C3")
    assert state.actions() == ["unload C3"]
    assert "You answered: the right column." in [reason.text for reason in state.explain()]


def test_candidates_are_listed_in_the_owners_fixed_order():
    data = {"bot": {"line_order": ["C3", "C2", "C1", "R3", "R2", "R1"]}}
    assert light(person=[6, 8], bot=[9], options={"data": data}).actions() == ["pick C3", "pick R3"]


def test_a_swap_is_asked_as_the_share_that_the_bot_would_get():
    state = light(person=[3], bot=[2], bot_has="SWAP")
    state.play("play SWAP")
    assert labels(state) == ["Tiles 1 and 3 of boat A", "Tiles 1 and 2 of boat A", "Tiles 2 and 3 of boat A"]
    assert orders(state, "pick R1 1 3", "swap R1 1 3", "unload R1") == [
        "Discard the bot’s Swap tile. Swap tiles 1 and 3 of the top row’s boat.",
        "Unload the top row’s boat: the bot gets tiles 2 and 3.",
    ]


def test_no_swap_is_asked_about_when_the_bot_gets_the_whole_boat():
    state = light(bot=[1, 2], bot_has="SWAP")
    state.play("play SWAP")
    assert state.actions() == ["swap R1 1 2"]


def test_no_tile_is_asked_about_when_no_choice_hands_out_a_tile():
    """With nothing to unload, Place & unload rates +1, against Place's 0 (IMH-S21)."""
    assert light(bot_has="PLACE PLACE-UNLOAD").actions() == ["play PLACE-UNLOAD"]
    assert labels(light(person=[5], bot_has="PLACE PLACE-UNLOAD")) == [
        "Place & unload: the average roll; 5 rolls in 9 would unload, less 3",
        "Place: exactly 0",
    ]


def test_take_asks_for_a_site_tile_only_where_there_could_be_none():
    assert light(bot_has="TAKE").actions() == ["play TAKE"]
    state = light(bot_has="TAKE", gone=ONLY_R1_AND_R2)
    assert asked(state).text == "Does any boat carry a site tile?"
    state.play("no")
    assert state.actions() == ["roll"]


def test_after_your_unload_the_bot_waits_to_hear_of_an_action_tile():
    state = light(person=[2, 3], turn=0)
    assert orders(state, "unload R1") == ["Give the bot tile 3 of the top row’s boat."]
    assert asked(state).text == "Did the bot get an action tile?"
    state.play("gain TAKE")
    assert state.actions() == ["play TAKE"]


def test_nothing_is_asked_after_an_unload_that_gives_the_bot_nothing():
    state = light(person=[1, 2, 3], turn=0)
    state.play("unload R1")
    assert state.actions() == ["roll"]


def test_after_its_own_unload_a_tile_is_reported_or_not_at_no_further_tap():
    state = light(person=[1, 2], bot=[3])
    state.play("unload R1")
    assert {"place 5", "gain SWAP"} <= set(state.actions())
    state.play("gain SWAP")
    with pytest.raises(emptychair.IllegalAction, match="has not just got a tile"):
        state.play("gain TAKE")


def test_your_action_tiles_ask_only_for_meeples_and_boats():
    state = light(person=[1, 2, 3], turn=0)
    play(state, "play SWAP", "unload R1", "roll", "die 9", "place 9", "play TAKE")
    assert state.to_move == 1
    assert state.position()["discards"] == ["TAKE", "SWAP"]


def test_a_fourth_copy_of_a_tile_is_refused():
    with pytest.raises(emptychair.IllegalAction, match="Every Take tile has been played or is the bot’s"):
        light(bot_has="TAKE", discards=["TAKE", "TAKE"], turn=0).play("play TAKE")


def test_you_may_pass_only_with_no_square_and_no_boat():
    assert "pass" in light(person=[1, 7, 8, 9], bot=[4], gone=ONLY_R1_AND_R2, turn=0).actions()
    assert "pass" not in light(person=[1, 7, 8], bot=[4], gone=ONLY_R1_AND_R2, turn=0).actions()


@pytest.mark.parametrize(("sides", "temple", "tomb", "score"), [("A", 9, 10, 46), ("B", 10, 8, 37)])
def test_the_form_tallies_the_worked_example(sides, temple, tomb, score):
    state = ended(person=[1, 5], options={"sides": sides})
    assert len(asked(state).form) == 12
    play(state, *side(5, temple, 4, 2, tomb, 1), *side(3, light=1, dark=1, unplayed=2))
    assert state.scores() == [score, {"A": 3 + 2 + 6, "B": 6}[sides]]
    assert state.winners() == [0]


def test_the_form_asks_who_won_the_race_only_if_both_have_five():
    state = ended(options={"sides": "BAAA"})
    play(state, *side(5), *side(7))
    assert asked(state).text == "Who was first to own 5 obelisks?"
    state.play("first 0")
    assert state.scores() == [12, 6]


def test_a_tie_goes_to_whoever_did_not_start():
    state = ended()
    play(state, *side(temple=4), *side(temple=4))
    assert (state.to_move, state.winners()) == (OVER, [0])


def test_the_form_refuses_what_no_table_can_show():
    state = ended()
    play(state, *side(8))
    with pytest.raises(emptychair.IllegalAction, match="The bot’s obelisks: at most 4"):
        state.play("obelisks 5")
    play(state, *side(4)[:4])
    assert {"tomb 25", "tomb 50"} <= set(state.actions())
    assert "tomb 51" not in state.actions()


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"boats": {}}, 'unknown key "boats"'),
        ({"tiles": [["TAKE"], []]}, r"tiles\[0\] must be empty"),
        ({"tiles": [[], ["O"]]}, "must be TAKE, PLACE, PLACE-UNLOAD or SWAP"),
        ({"tiles": [[], ["SWAP"] * 2], "discards": ["SWAP"] * 2}, "one SWAP too many"),
        ({"pending": {"answers": ["yes"]}}, "a question that the bot does not ask"),
        ({"entered": ["obelisks 1"]}, "play has not ended"),
    ],
)
def test_a_position_holds_only_what_is_tracked(position, message):
    with pytest.raises(emptychair.InputError, match=message):
        emptychair.load("imhotep", light=True).state_from(position)
