import json
import re

import pytest

import emptychair
from emptychair import InputError
from emptychair.inputs.files import MAX_FILE_BYTES
from emptychair.inputs.syntax import MAX_VALUES
from emptychair.matches.files import open_document, open_file, save_text
from emptychair.matches.match import MAX_STEPS, Match
from emptychair.matches.saves import SaveReader, write_save
from tests.matches.playing import decide, solo, steps, until_asked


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
        ({"format": 3}, "format is 3, .* upgrade"),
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


def test_an_illegal_step_is_named_with_its_line(tmp_path):
    typed = {"game": "imhotep", "options": {"solo": True}, "steps": steps(decide(solo(), 20))}
    typed["steps"][40] = "place 12"
    (tmp_path / "save.json").write_text(json.dumps(typed, indent=1))
    with pytest.raises(InputError, match=r'save.json, line 47: Step 41 is illegal\. "place 12" cannot be played now'):
        open_file(tmp_path / "save.json")


def test_a_whole_save_with_an_illegal_step_goes_on_from_its_position_and_names_the_step():
    before = decide(solo(), 20)
    save = saved(before)
    save["steps"][40] = "place 12"
    match = open_document(save)
    assert 'Step 41 is illegal. "place 12" cannot be played now' in match.notice
    assert (match.state.position(), match.entries) == (before.state.position(), before.entries)
    with pytest.raises(InputError, match="Step 41 is illegal"):
        SaveReader(save).replayed()


def test_a_fault_inside_the_position_of_a_save_has_its_line(tmp_path):
    text = '{"game": "imhotep", "steps": [],\n "start": {"position": {\n  "meeples": [[1],\n [12]]}}}'
    (tmp_path / "save.json").write_text(text)
    with pytest.raises(InputError, match=r"line 4: In start.position: meeples\[1\]\[0\] is 12"):
        open_file(tmp_path / "save.json")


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


def test_when_no_stored_position_is_possible_any_more_a_match_goes_on_after_its_last_legal_step():
    before = decide(solo(), 12)
    impossible = {"meeples": [[1, 1], []]}
    match = open_document(under_other_rules(saved(before)) | {"position": impossible, "turn_position": impossible})
    legal, illegal = map(int, re.search(r"after step (\d+).*Step (\d+) is illegal", match.notice).groups())
    assert legal == illegal - 1
    assert match.state.position()["meeples"] == before.state_at(legal).position()["meeples"]
    assert match.entries == before.entries
    assert decide(until_asked(match), 200).result


def test_a_save_of_the_most_steps_is_within_the_limits_of_a_file():
    """Automas explain every decision, so their games have the most text for each step."""
    for name in ("floods", "newdawn"):
        match = until_asked(Match(emptychair.load(name, seats=4, automas=[1] * 4).new_state(), [], seed=1))
        text, times = save_text(match), MAX_STEPS / len(match.entries)
        assert len(text.encode()) * times < MAX_FILE_BYTES
        assert sum(map(text.count, ",[{")) * times < MAX_VALUES


def test_a_finished_game_keeps_its_result_when_scoring_changes():
    match = decide(solo(), 200)
    opened = open_document(saved(match) | {"revision": 0, "data": {"temple": {"per_symbol": 50}}})
    assert opened.state.scores() != match.result.scores
    assert opened.result == match.result


def test_a_game_that_is_no_longer_over_keeps_its_result_through_another_export():
    steps = [f"drop {column}" for column in (1, 2, 1, 2, 1, 2, 1)]
    save = saved(open_document({"game": "connect4", "steps": steps}))
    save["steps"][-1] = save["log"][-1]["step"] = "drop 9"
    save |= {"revision": 0, "position": {"older": 1}, "turn_position": {"older": 1}}
    save["result"]["revision"] = 0
    for match in (open_document(save), open_document(saved(open_document(save)))):
        assert (match.state.to_move, match.result.winners, len(match.entries)) == (0, [0], 7)


def test_a_second_rules_fix_that_refuses_the_first_ones_start_still_opens_the_match():
    before = decide(solo(), 12)
    save = saved(decide(open_document(under_other_rules(saved(before))), 2))
    older = {"older": 1}
    start = save["start"] | {"position": older}
    match = open_document(save | {"revision": 0, "start": start, "position": older, "turn_position": older})
    assert [entry.to_json() for entry in match.entries] == save["log"]
    assert "the position after step" in match.notice
    assert decide(until_asked(match), 200).result


def test_a_match_that_began_from_a_position_does_not_join_the_record_through_a_rules_fix():
    opening = emptychair.load("imhotep", solo=True).state_from({"tiles": [["O", "O"], []]})
    save = saved(decide(until_asked(Match(opening, ["you"], 1)), 12))
    assert not save["assisted"]
    assert open_document(under_other_rules(save)).assisted
    assert not open_document(under_other_rules(saved(decide(solo(), 12)))).assisted


@pytest.mark.parametrize("revision", [0, 1])
def test_a_result_of_todays_rules_in_a_game_that_is_not_over_is_refused(revision):
    save = saved(decide(solo(), 3)) | {"result": saved(decide(solo(), 200))["result"], "revision": revision}
    with pytest.raises(InputError, match="must be null, since the game is not over"):
        open_document(save)
