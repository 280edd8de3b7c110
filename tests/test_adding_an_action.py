"""docs/adding-an-action.md is followed to the letter, in a copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import emptychair

PAGE = Path(__file__).parents[1] / "docs/adding-an-action.md"
PLAY = """
import json, emptychair
from emptychair.engine.game import core_of, named_actions, ruleset_of

def painter(**green):
    dice = {"pilgrim": 1, "merchant": 1, "artist": 1}
    state = emptychair.load("tokaido").state_from({"dice": dice, "players": [green, {}]})
    state.play("take artist")
    state.play("move NE")
    return state

state = painter(coins=2)
label = ruleset_of(state.game).offer(core_of(state), named_actions(state)["sketch"]).label
told = state.play("sketch")[0].text
try:
    painter(face_up=["moon"]).play("sketch")
except emptychair.IllegalAction as error:
    print(json.dumps([label, told, state.position()["players"][0]["coins"], str(error)]))
"""


def changes():
    for block in re.findall(r"```diff\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL):
        for change in re.split(r"^--- ", block, flags=re.MULTILINE)[1:]:
            name, *lines = change.splitlines(keepends=True)
            yield name.strip(), *("".join(line[1:] for line in lines if line[0] != left_out) for left_out in "+-")


def test_the_new_action_is_offered_played_told_and_refused(tmp_path):
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    copy = shutil.copytree(Path(emptychair.__file__).parent, tmp_path / "emptychair", ignore=built)
    for name, before, after in changes():
        path = copy / "games/tokaido" / name
        text = path.read_text(encoding="utf-8")
        assert text.count(before) == 1, name
        path.write_text(text.replace(before, after), encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", PLAY], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    label, told, coins, refusal = json.loads(done.stdout)
    assert (label, told, coins) == ("Sketch, for 1 coin", "Green sketches for a coin.", 3)
    assert "You have a painting face up." in refusal
