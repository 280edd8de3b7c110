"""A later release, whose rules really differ: `EMPTYCHAIR_PURE=1 python -m tests.safety.amended STORE SAVE...`.

It opens each stored match and each save, reports what the table shows, and then plays on to the end.
"""

import json
import sys
from contextlib import closing
from pathlib import Path

import emptychair
from emptychair.engine.game import core_of, ruleset_of
from emptychair.matches.files import open_file
from emptychair.matches.store import Store
from emptychair.table.matches import Matches

BONUS = 1000


def amend(name):
    """In the first round nobody may choose the first of several actions, and the last seat scores more and wins."""
    game = emptychair.load(name)
    rules = type(core_of(game.new_state()))
    legal, score = rules.legal, rules.score

    def fewer(core, moves):
        legal(core, moves)
        if core.round == 1 and core.to_move >= 0 and moves.count > 1:
            kept, moves.count = moves.as_list()[1:], 0
            for action in kept:
                moves.add(action)

    rules.legal = fewer
    # Today's reasons know nothing of that rule.
    type(ruleset_of(game)).why_not = lambda ruleset, core, name: ""
    rules.score = lambda core, seat: score(core, seat) + BONUS * (seat == core.seats - 1)
    rules.has_won = lambda core, seat: seat == core.seats - 1
    type(ruleset_of(game)).revision += 1


def report(home, id):
    with closing(Store(home)) as store:
        table, stored = Matches(store).view(id), store.get(id)
        match, someone = stored.match.copy(), emptychair.player("random")
        while match.waiting:
            match.play([someone.choose(match.state)]) if match.waiting == "person" else match.advance()
        store.replace(stored, match)
    with closing(Store(home)) as store:
        ended = json.loads(Matches(store).save(id)[1])
    return {"opened": {key: table[key] for key in ("notice", "can_undo", "scores", "winners", "position")}} | ended


if __name__ == "__main__":
    home, *saves = map(Path, sys.argv[1:])
    for name in emptychair.game_names():
        amend(name)
    with closing(Store(home)) as store:
        ids = [summary["id"] for summary in store.page(None, 100)[0]][::-1]
        ids += [stored.id for stored in store.add(*map(open_file, saves))]
    print(json.dumps([report(home, id) for id in ids]))
