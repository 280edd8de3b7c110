"""Every game plays as it did before, and alike whether it is compiled or not."""

import json
import os
import subprocess
import sys

import pytest

from tests.contract.fingerprint import fingerprint
from tests.contract.playthrough import GOLDEN, steps_of, transcript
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


@pytest.mark.parametrize("sample", GOLDEN)
def test_golden_playthrough(sample):
    """If play has changed, and not just the words, raise the ruleset's revision before writing the file anew."""
    golden = GOLDEN[sample].read_text(encoding="utf-8")
    assert transcript(sample, steps_of(golden)).splitlines() == golden.splitlines()
