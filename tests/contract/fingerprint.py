"""Prints what seeded play does in one sample game, to be compared between compiled and plain Python."""

import json
import sys

import emptychair
from tests.contract.samples import load_sample, opening
from tests.helpers import walk


def fingerprint(sample):
    start = opening(load_sample(sample))
    totals = start.playouts(2, seed=5)
    found = [[totals.steps, totals.wins, totals.capped]]
    thinkers = [emptychair.player(name, 3) for name in ("greedy", "search:24", "uct:2")]
    thoughts = 0
    for step, (state, name) in enumerate(walk(start, seed=7)):
        found.append([name, state.scores(), [reason.text for reason in state.explain()]])
        if step >= 25 * thoughts + 3 and thoughts < 6 and state.to_move >= 0 and len(state.actions()) > 1:
            found.append(thinkers[thoughts % 3].choose(state))
            thoughts += 1
    return [*found, start.position()]


if __name__ == "__main__":
    print(json.dumps({"compiled": emptychair.COMPILED, "play": fingerprint(sys.argv[1])}))
