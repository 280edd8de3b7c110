"""Every game plays as it did before, and alike whether it is compiled or not."""

import json
import os
import subprocess
import sys

import pytest

import emptychair
from tests.contract.fingerprint import fingerprint
from tests.contract.playthrough import FOLDER, GAMES, kinds_at, play_of, playthroughs, transcript
from tests.contract.samples import SAMPLES


@pytest.mark.parametrize("sample", SAMPLES)
def test_compiled_and_plain_games_match(sample):
    plain = subprocess.run(
        [sys.executable, "-m", "tests.contract.fingerprint", sample],
        env=os.environ | {"EMPTYCHAIR_PURE": "1"},
        capture_output=True,
        check=True,
    )
    assert json.loads(plain.stdout) == {"compiled": False, "play": fingerprint(sample)}


@pytest.mark.parametrize("name", GAMES)
def test_golden_play(name):
    """If this fails, the game plays differently: raise its revision before writing the play anew."""
    for golden in playthroughs(name):
        assert play_of(golden["start"], golden["steps"]) == golden


@pytest.mark.parametrize("name", GAMES)
def test_golden_words(name):
    assert transcript(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()[1:]


@pytest.mark.parametrize("name", GAMES)
def test_the_golden_playthroughs_reach_every_kind_of_event_and_reason(name):
    reached, declared = set(), set()
    for golden in playthroughs(name):
        state = emptychair.load_position(golden["start"])
        for step in golden["steps"]:
            heard, worded = kinds_at(state, step)
            reached, declared = reached | heard, declared | worded
            state.play(step)
    # Only an automa that is written in Python gives `said`.
    assert sorted({kind.__name__ for kind in declared - reached} - {"said"}) == []
