import json

import pytest

from emptychair import InputError
from emptychair.matches.files import open_document, save_text
from emptychair.matches.saves import SaveReader, write_save
from tests.matches.playing import decide, solo, steps


def saved(match):
    return json.loads(save_text(match))


@pytest.mark.parametrize("decisions", [0, 9, 200])
def test_a_save_opens_as_it_was_and_plays_on_alike(decisions):
    match = decide(solo(data={"bonus": {"meeple": 2}}), decisions)
    opened = open_document(saved(match))
    assert write_save(opened) == write_save(match)
    assert steps(decide(opened, 200)) == steps(decide(match, 200))


def test_a_save_typed_by_hand():
    match = open_document({"Game": "Connect4", "options": {}, "steps": ["drop 4", " DROP  4"]})
    assert (steps(match), match.players) == (["drop 4", "drop 4"], ["you", "you"])
    match.undo()
    assert steps(match) == ["drop 4"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format is 2, .* upgrade"),
        ({"game": "chess"}, 'no game "chess"'),
        ({"steps": "roll"}, 'steps is "roll"; it must be a list'),
        ({"steps": ["roll"] * 50_001}, "at most 20000"),
        ({"players": ["os:getcwd"]}, "names code"),
        ({"players": ["search:999999999"]}, "from 1 to 200000 simulations"),
        ({"players": ["you", "you"]}, "players has 2 values and needs 1"),
        ({"data": "box.toml"}, "data is .*; it must be an object"),
        ({"position": {"meeples": [[1, 1], []]}}, "In position: meeples"),
        ({"result": {"scores": [9, 1], "winners": [0]}}, "must be null, since the game is not over"),
        ({"log": [7]}, r"log\[0\] is 7"),
        ({"seeed": 1}, r"Did you mean seed\?"),
    ],
)
def test_a_damaged_save_names_the_cause(change, message):
    with pytest.raises(InputError, match=message):
        open_document(saved(decide(solo(), 3)) | change)


def test_a_step_edited_into_an_illegal_one_is_named():
    save = saved(decide(solo(), 20))
    save["steps"][40] = "place 12"
    with pytest.raises(InputError, match=r'Step 41 is illegal\. "place 12" cannot be played now'):
        open_document(save)


def test_steps_cut_short_by_hand_open_where_they_end():
    save = saved(decide(solo(), 20))
    match = open_document(save | {"steps": save["steps"][:30]})
    assert steps(match) == save["steps"][:30]
    assert "edited" in match.notice


def under_other_rules(save):
    """The bot now places before it unloads, which makes some of its earlier moves illegal."""
    return save | {"revision": 0, "data": {"bot": {"priorities": ["place", "play", "unload"]}}}


def test_after_a_rules_fix_a_match_goes_on_from_its_position():
    before = decide(solo(), 12)
    with pytest.raises(InputError, match="is illegal"):
        SaveReader(under_other_rules(saved(before))).replayed()
    match = open_document(under_other_rules(saved(before)))
    assert match.state.position()["tiles"] == before.state.position()["tiles"]
    assert match.entries == before.entries
    assert "undo stops there" in match.notice
    assert match.last_decision() is None
    again = open_document(saved(decide(match, 2)))
    assert (again.first, again.notice) == (len(before.entries), match.notice)
    assert decide(again, 200).result


def test_a_half_done_turn_that_no_longer_exists_starts_again():
    match = solo()
    while "pending" not in match.state.position():
        decide(match, 1, seed=len(match.entries))
    save = under_other_rules(saved(match))
    save["position"]["pending"] = {"of": "an older shape"}
    opened = open_document(save)
    assert opened.state.at_turn_start
    assert opened.state.position()["tiles"] == save["turn_position"]["tiles"]
    assert "the start of the turn" in opened.notice


def test_a_finished_game_keeps_its_result_when_scoring_changes():
    match = decide(solo(), 200)
    opened = open_document(saved(match) | {"revision": 0, "data": {"temple": {"per_symbol": 50}}})
    assert opened.state.scores() != match.result.scores
    assert opened.result == match.result
