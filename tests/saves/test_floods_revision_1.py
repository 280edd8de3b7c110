"""What was stored under revision 1 of Floods, whose level 3 built no Port or Barracks.

test_released_formats.py and test_released_pickles.py open these files too, and play on.
"""

import json
import shutil
from pathlib import Path

import pytest

import emptychair
from emptychair.matches.files import open_document, open_file
from emptychair.matches.saves import write_save
from tests.helpers import play_to_end

FOLDER = Path(__file__).parent / "floods-revision-1"
NEW_OPTIONS = {"map": "standard", "first": 0, "deal": None}


def kept(name):
    path = FOLDER / f"{name}.json"
    save = json.loads(path.read_text(encoding="utf-8"))
    return open_file(path), save, save["position"] | {"options": save["options"] | NEW_OPTIONS}


@pytest.mark.parametrize(
    ("name", "why"),
    [("no-barracks", "Step 83 is illegal"), ("paid-for-a-warrior", "Step 2 is illegal"), ("no-port", "Step 5 is")],
)
def test_a_match_in_which_it_would_now_build_one_goes_on_from_where_it_was_left(name, why):
    match, save, position = kept(name)
    assert (match.state.position(), len(match.entries)) == (position, len(save["steps"]))
    assert f"from where it was left, and undo stops there. {why}" in match.notice
    again = open_document(write_save(match))
    assert (again.state.position(), again.entries, again.result) == (position, match.entries, match.result)
    assert play_to_end(emptychair.load_position(save["position"]), 1).winners()


def test_a_finished_match_keeps_its_result_and_its_revision():
    result = kept("no-port")[0].result
    assert (result.scores, result.revision) == ([5, 14], 1)


def test_a_match_that_plays_alike_can_still_be_undone():
    match, save, position = kept("played-alike")
    assert (match.notice, match.state.position()) == ("", position)
    match.undo()
    assert len(match.entries) < len(save["steps"])


def resumed(name, folder, **options):
    shutil.copy(FOLDER / name, folder)
    game = emptychair.load("floods", solo=True, level=3, **options)
    emptychair.simulate(game, "random", 5, csv=folder / name, workers=1, resume=True)
    return (folder / name).read_bytes()


def test_a_batch_of_the_basic_game_resumes_since_it_has_neither_building(tmp_path):
    rows = resumed("level-3-basic.csv", tmp_path, advanced=False)
    assert (rows.startswith((FOLDER / "level-3-basic.csv").read_bytes()), rows.count(b"\n")) == (True, 6)


def test_a_batch_against_level_3_is_kept_and_not_mixed_with_new_games(tmp_path):
    with pytest.raises(emptychair.InputError):
        resumed("level-3.csv", tmp_path)
    assert (tmp_path / "level-3.csv").read_bytes() == (FOLDER / "level-3.csv").read_bytes()
