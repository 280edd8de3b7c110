"""New Dawn's kept positions, a line for each: one or more for every kind of frame, as the release wrote them.

A new kind of frame needs a line more, `json.dumps(kept(state))`. The lines that are there are never written anew.
"""

import functools
import json
import zlib
from pathlib import Path

import emptychair
from emptychair.engine.game import core_of, ruleset_of
from emptychair.games.newdawn.formats.tensor import DawnEncoding

FILE = Path(__file__).parent / "format-1" / "newdawn-frames.jsonl"


def lines():
    return [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


@functools.cache
def _game(options):
    return emptychair.load("newdawn", **json.loads(options))


def opened(line):
    return _game(json.dumps(line["position"]["options"])).state_from(line["position"])


def _digest(value):
    return zlib.crc32(json.dumps(value, sort_keys=True).encode())


@functools.cache
def _encoding(ruleset):
    encoding = DawnEncoding(ruleset)
    return encoding, _digest([encoding.label(action) for action in (*encoding.decisions, *encoding.outcomes)])


def kept(state):
    """What users may rely on: the position, its actions, what one of them does, and what the adapters make of it."""
    core, ruleset, later = core_of(state), ruleset_of(state.game), state.clone()
    later.play(max(state.actions()))
    line = {"position": state.position(), "actions": sorted(state.actions()), "after": _digest(later.position())}
    if state.game.options["map"] != "table":
        encoding, line["labels"] = _encoding(ruleset)
        line["ids"] = _digest({ruleset.action_name(core, action): id for id, action in encoding.numbered(core).items()})
        line["observation"] = zlib.crc32(encoding.observe(core, 0).astype("<i2").tobytes())
    return line
