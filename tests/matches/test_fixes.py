"""A fix of the table is a step like any other."""

import json

import pytest

import emptychair
from emptychair import InputError
from emptychair.matches import match as matches
from emptychair.matches.fixes import Fix
from emptychair.matches.match import Match
from emptychair.matches.saves import SaveReader, write_save
from emptychair.matches.store import Store
from tests.matches.playing import decide, solo, steps

TWO_MEEPLES = Fix({"meeples": [[1, 2], [9]]}, "Two meeples")


def meeples(match):
    return match.state.position()["meeples"]


def fixed():
    match = solo(first=0)
    match.fix(TWO_MEEPLES)
    return match


def test_play_goes_on_from_the_fixed_table():
    match = fixed()
    assert meeples(match) == [[1, 2], [9]]
    assert "unload R1" in match.state.actions()
    assert match.entries[-1].events[0].text == "The table is fixed. Two meeples."


def test_a_fix_is_undone_and_redone():
    match = fixed()
    match.undo()
    assert meeples(match) == [[], []]
    match.redo()
    assert meeples(match) == [[1, 2], [9]]


def test_history_has_the_table_on_both_sides_of_a_fix():
    match = fixed()
    at = len(match.entries)
    decide(match, 15)
    assert [match.state_at(steps).position()["meeples"] for steps in (at - 1, at)] == [[[], []], [[1, 2], [9]]]
    assert match.state_at(len(match.entries)).position() == match.state.position()


def test_a_fix_draws_no_luck():
    plain, mended = solo(first=0), solo(first=0)
    mended.fix(Fix({"round": 5}))
    assert [step for step in steps(decide(mended, 10)) if step != "fix"] == steps(decide(plain, 10))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"meeples": [[1], [1]]}, "a square holds one meeple"),
        ({"options": {"solo": False}}, 'unknown key "options"'),
        ({"meples": []}, "Did you mean meeples"),
        ({"meeples": [[], []]}, "leave the table as it is"),
    ],
)
def test_an_impossible_fix_is_refused_and_changes_nothing(keys, reason):
    match = solo(first=0)
    before = write_save(match)
    with pytest.raises(InputError, match=reason):
        match.fix(Fix(keys))
    assert write_save(match) == before


def test_a_save_holds_a_fix_as_an_object_and_replays_it():
    match = decide(fixed(), 5)
    save = json.loads(json.dumps(write_save(match)))
    assert save["steps"][18] == {"fix": {"meeples": [[1, 2], [9]]}, "label": "Two meeples"}
    assert write_save(SaveReader(save).opened()) == write_save(match)
    typed = {key: save[key] for key in ("game", "options", "steps")}
    assert SaveReader(typed).opened().state.position() == match.state.position()


@pytest.mark.parametrize(
    "step", [{}, {"fix": []}, {"fix": {}}, {"fix": {"turn": 7}}, {"fix": {"turn": 1}, "label": 3}, {"mend": {}}]
)
def test_a_damaged_fix_in_a_save_is_an_error(step):
    with pytest.raises(InputError):
        SaveReader({"game": "imhotep", "steps": [step]}).opened()


def test_the_store_keeps_a_fix_that_waits_for_redo(tmp_path):
    match = fixed()
    match.undo()
    first, second = Store(tmp_path), Store(tmp_path)
    reopened = second.get(first.add(match)[0].id).match
    first.close()
    second.close()
    reopened.redo()
    assert meeples(reopened) == [[1, 2], [9]]


def test_only_a_fix_of_a_game_on_screen_counts_as_assistance():
    beside = Match(emptychair.load("imhotep", solo=True).new_state(), ["you"], 1, "split")
    beside.fix(TWO_MEEPLES)
    assert (beside.assisted, fixed().assisted) == (False, True)


def test_the_fixes_of_a_match_are_limited(monkeypatch):
    monkeypatch.setattr(matches, "MAX_FIXES", 1)
    with pytest.raises(InputError, match="at most 1 fixes"):
        fixed().fix(Fix({"round": 3}))
