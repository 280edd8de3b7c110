"""Compiled search under Python's debugging allocator, which aborts if anything writes outside its own memory."""

import os
import subprocess
import sys

import pytest

# Python frees what is nested more than 50 deep by another route, so both trees are far deeper.
DEEP_TREES = {
    "search": """
from librt.vecs import vec
from emptychair.players.tree import Node
root = last = Node(0, 0, vec[float]([0.5, 0.5]), False)
for _ in range(500):
    last.children = [Node(0, 0, last.chances, False)]
    [last] = last.children
del root, last
""",
    "uct": """
from emptychair.players.uct import Step
root = None
for action in range(500):
    root = Step(action, 0, root)
del root
""",
}
EVERY_GAME = """
import emptychair
for name in emptychair.game_names():
    state = emptychair.load(name).new_state()
    players = [emptychair.player(player) for player in ("search:30", "uct:3", "greedy")]
    while state.to_move != emptychair.OVER and state.round < 4:
        state.play(players[state.round - 1].choose(state))
"""


@pytest.mark.parametrize("program", [*DEEP_TREES.values(), EVERY_GAME], ids=[*DEEP_TREES, "every game"])
def test_search_keeps_to_its_own_memory(program):
    debugging = os.environ | {"PYTHONMALLOC": "debug"}
    done = subprocess.run([sys.executable, "-c", program], env=debugging, capture_output=True, errors="replace")
    assert (done.returncode, done.stderr) == (0, "")
