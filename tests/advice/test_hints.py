import json
import re

import pytest

import emptychair
from emptychair import InputError
from emptychair.advice.hints import hint
from emptychair.matches.files import open_document
from tests.advice.games import THROWN_AWAY, WIN_IN_ONE
from tests.cli.running import json_of, run
from tests.helpers import play, skip_chance, walk


def test_a_hint_finds_the_win_and_says_what_it_does(tmp_path):
    (tmp_path / "save.json").write_text(json.dumps(WIN_IN_ONE))
    actions = json_of("hint", tmp_path / "save.json", "--effort", 0.1)["actions"]
    assert (actions[0]["name"], actions[0]["win"], actions[0]["line"]["gains"]) == ("drop 1", 1, [1, 0])
    # Any other column but the seventh loses at once.
    assert actions[-1]["name"] not in ("drop 1", "drop 7")


@pytest.mark.parametrize("game", emptychair.game_names())
def test_every_game_has_a_hint_for_every_legal_action(game):
    steps = walk(emptychair.load(game).new_state(), 1)
    state = next(state for state, _ in steps if state.round > 1 and state.to_move >= 0 and len(state.actions()) > 1)
    before = state.position()
    actions = hint(state, effort=0.02)["actions"]
    wins = [action["win"] for action in actions]
    assert sorted(action["name"] for action in actions) == sorted(state.actions())
    assert wins == sorted(wins, reverse=True)
    assert 0 <= wins[-1] <= wins[0] <= 1
    assert state.position() == before
    assert all(re.fullmatch(r"[A-Z\d].*\.", action["why"]) for action in actions)
    assert all(abs(action["margin"]) < 200 for action in actions)
    line = actions[0]["line"]
    assert [event.text for event in play(state, *line["steps"])] == line["events"]


def test_where_there_is_no_hint_it_says_why():
    opening = emptychair.load("imhotep", solo=True).new_state()
    for state, why in [
        (open_document(THROWN_AWAY).state, "The game is over"),
        (opening.clone(), "This is a chance step"),
        (next(state for state, _ in walk(opening.clone(), 0) if state.to_move == 1), "an automa has no choice"),
        (emptychair.load("imhotep", light=True).new_state(), "Light mode"),
        (opening.position(), "for a State"),
    ]:
        with pytest.raises(InputError, match=why):
            hint(state)
    with pytest.raises(InputError, match=r"effort is 0; it must be a number from 0\.01 to 100"):
        hint(skip_chance(emptychair.load("imhotep").new_state()), effort=0)


def test_the_command_names_the_file_that_has_no_hint(tmp_path):
    (tmp_path / "start.json").write_text(json.dumps(emptychair.load("imhotep").new_state().position()))
    done = run("hint", "start.json", "--json", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("emptychair: start.json: This is a chance step")
