"""Saves in which every free text is markup, a spreadsheet's formula and a terminal's command at once."""

import json

import emptychair
from emptychair.matches.files import save_text
from emptychair.matches.match import Match

MARKUP = '"><b id=x>&lt;'
HOSTILE = f"={MARKUP}\x1b[2J\r\nA: b"


def hostile_save():
    """The last few steps of a game of Floods, on a map with a hostile name."""
    data = {"maps": {"2": {"name": HOSTILE}}}
    whole = Match(emptychair.load("floods", data=data).new_state(), ["random"] * 2, seed=1)
    while whole.waiting:
        whole.advance()
    start = len(whole.entries) - 8
    match = Match(whole.state_at(start), ["you"] * 2, seed=1)
    for entry in whole.entries[start:]:
        match.record(entry.step, chosen=match.waiting == "person")
    save = json.loads(save_text(match))
    event = dict.fromkeys(["text", "rule", "gist", "verdict", "order"], HOSTILE) | {"marks": [HOSTILE]}
    for entry in save["log"]:
        entry |= {"events": [event], "reasons": [event]}
    save["result"] |= {"tie_break": HOSTILE, "sheet": [{"label": HOSTILE, "points": [1, 2]}]}
    return save | {"notice": HOSTILE}
