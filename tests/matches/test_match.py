import pytest

import emptychair
from emptychair import InputError
from emptychair.matches.match import Match, OutOfTurn
from tests.matches.playing import decide, solo, steps, until_asked


def test_undo_goes_all_the_way_back_and_redo_all_the_way_forward():
    match, seen = solo(), []
    while match.waiting:
        seen.append(match.state.position())
        decide(match, 1, seed=len(seen))
    finished = steps(match), match.result
    for position in reversed(seen):
        match.undo()
        assert match.state.position() == position
    with pytest.raises(OutOfTurn, match="no decision to undo"):
        match.undo()
    for position in seen:
        assert match.state.position() == position
        match.redo()
    assert (steps(match), match.result) == finished


@pytest.mark.parametrize("opponent", [None, "search:50"])
def test_the_same_choices_after_an_undo_meet_the_same_luck_and_replies(opponent):
    match = until_asked(Match(emptychair.load("imhotep").new_state(), ["you", opponent], 1)) if opponent else solo()
    first_time = steps(decide(match, 12))
    for _ in range(12):
        match.undo()
    assert steps(decide(match, 12)) == first_time


def test_another_choice_ends_redo():
    match = decide(solo(), 1)
    match.undo()
    match.play([match.state.actions()[0]])
    with pytest.raises(OutOfTurn, match="no decision to redo"):
        match.redo()


def test_the_deal_does_not_depend_on_the_rolls():
    def deal(match):
        return [step for step in steps(match) if step.startswith("draw")][:57]

    one, other = decide(solo(), 200, seed=1), decide(solo(), 200, seed=2)
    assert steps(one) != steps(other)
    assert deal(one) == deal(other) != deal(decide(solo(seed=2), 200))


def test_only_an_undo_across_a_reveal_is_assistance():
    match = until_asked(Match(emptychair.load("imhotep").new_state(), ["you", "you"], 1))
    match.play(["place 1"])
    match.undo()
    assert not match.assisted
    for name in ("place 1", "place 2", "unload R1"):
        match.play([name])
    match.undo()
    assert match.assisted


def test_a_persons_only_option_plays_itself_and_is_undone_with_their_decision():
    position = {"meeples": [[1], [2]], "tiles": [["SWAP"], []]}
    match = until_asked(Match(emptychair.load("imhotep").state_from(position), ["you", "you"], 1))
    match.play(["play SWAP"])
    match.play(["swap C3 1 2"])
    assert steps(match)[18:21] == ["play SWAP", "swap C3 1 2", "unload R1"]
    assert match.state.to_move == 1
    match.undo()
    assert steps(match)[18:] == ["play SWAP"]


def test_a_shortcut_is_one_decision_of_one_seat():
    match = until_asked(Match(emptychair.load("imhotep").state_from({"tiles": [["PLACE"], []]}), ["you", "you"], 1))
    match.play(["play PLACE", "place 1", "place 5", "done"])
    match.undo()
    assert len(match.entries) == 18
    with pytest.raises(InputError, match="Only the first 1 action"):
        match.play(["place 1", "place 2"])


def test_advance_plays_one_turn():
    match = Match(emptychair.load("connect4").new_state(), ["random", "random"], 1)
    match.advance()
    assert len(match.entries) == 1


def test_a_person_who_deals_is_asked_for_chance():
    match = Match(emptychair.load("imhotep", solo=True).new_state(), ["you"], 1, dealer="person")
    for _ in range(18):
        assert match.waiting == "person"
        match.play([match.state.actions()[0]])
    match.advance()
    match.play(["die 4"])
    match.advance()
    assert steps(match)[18:] == ["roll", "die 4", "place 4"]


@pytest.mark.parametrize(("dealer", "assisted"), [("program", True), ("person", False)])
def test_undoing_the_end_is_help_on_screen_and_a_correction_beside_the_box(dealer, assisted):
    match = Match(emptychair.load("connect4").new_state(), ["you", "you"], 1, dealer)
    for column in (1, 2, 1, 2, 1, 2, 1):
        match.play([f"drop {column}"])
    match.undo()
    assert match.assisted == assisted
