"""A position that was stored in the midst of any step of New Dawn means what it meant."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from emptychair.engine.game import core_of
from emptychair.games.newdawn.core import stages
from emptychair.games.newdawn.formats import pending
from emptychair.games.newdawn.rules import frames
from tests.saves.newdawn_frames import kept, lines, opened

LINES = lines()


def top_frame(line):
    return line["position"].get("pending", {}).get("frames", [{"kind": "between turns"}])[0]["kind"]


@pytest.mark.parametrize("line", LINES, ids=top_frame)
def test_a_kept_position_opens_writes_back_the_same_and_offers_the_same(line):
    assert kept(opened(line)) == line


def test_every_kind_of_frame_has_a_kept_position():
    held = {frame.kind for line in LINES for frame in pending.stack(core_of(opened(line)))}
    assert set(range(len(stages.STAGES))) - held == {frames.END_TURN}


def test_other_numbers_for_the_constants_change_nothing():
    command = [sys.executable, "-m", "tests.saves.renumbered"]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[2], env=os.environ | {"EMPTYCHAIR_PURE": "1"})
    assert json.loads(output) == LINES
