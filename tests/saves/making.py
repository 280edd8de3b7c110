"""Writes a store and saves of every game and mode: `python -m tests.saves.making tests/saves/FOLDER`.

A release that changes what is stored adds a folder. One that has been released is never written anew.
"""

import random
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import emptychair
from emptychair import InputError
from emptychair.engine.game import with_an_end
from emptychair.matches.files import open_document, write_file
from emptychair.matches.fixes import fix_by
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from emptychair.matches.store import Store
from emptychair.players.roster import OFFERED
from emptychair.table.fixing import edits_of, spot_titles

CORRECTIONS = {
    "imhotep": {"bonus": {"meeple": 2}},
    "tokaido": {"boards": {"carry": 4}},
    "floods": {"pieces": {"start_workers": 4}},
    "newdawn": {"wonders": {"Stonehenge": {"cost": 8}}},
}
# A finished game is kept whole only if it is short. Others start this many steps before their end.
SHORT, ENDING = 150, 8


def start(name, players=None, dealer="program", **options):
    if "solo" in emptychair.load(name).options and not players:
        options["solo"] = True
    game = with_an_end(emptychair.load(name, **options))
    return Match(game.new_state(), players or ["you"] * (game.seats - len(game.automa_seats)), 1, dealer)


def play_until(match, is_done):
    dice = random.Random(len(match.entries))
    while match.waiting and not is_done(match):
        match.play([dice.choice(match.state.actions())]) if match.waiting == "person" else match.advance()
    return match


def under_way(match):
    """In the second round, with a person to move."""
    return play_until(match, lambda match: match.state.round > 1 and match.waiting == "person")


def mid_turn(match):
    def is_half_made(match):
        return match.is_half_made() or (match.game.name == "connect4" and len(match.entries) > 2)

    return play_until(match, is_half_made)


def fixed(match):
    """With the first edit that the table offers and accepts or, if it offers none, a fix that goes a step ahead."""
    state = match.state
    for edit in (edit for spot in spot_titles(state) for edit in edits_of(state, spot)):
        with suppress(InputError):
            match.fix(fix_by(edit.change, state, edit.label))
            return match
    ahead = state.clone()
    ahead.play(ahead.actions()[0])
    match.fix(fix_by(lambda position: position.update(ahead.position()), state, ""))
    return match


def finished(match):
    play_until(match, lambda match: False)
    if len(match.entries) <= SHORT:
        return match
    ending = Match(match.state_at(len(match.entries) - ENDING), match.players, match.seed)
    for entry in match.entries[-ENDING:]:
        ending.replay(entry)
    return ending


def after_a_rules_fix(match):
    save = write_save(match)
    save["steps"][0] = save["log"][0]["step"] = "a move of earlier rules"
    return mid_turn(open_document(save | {"revision": 0}))


def matches_of(name):
    yield "opening", start(name)
    yield "mid-turn", mid_turn(start(name))
    yield "fixed-table", fixed(play_until(start(name, ["you", "you"]), lambda match: match.last_decision() is not None))
    yield "finished", finished(start(name))
    yield "person-dealing", play_until(start(name, dealer="person"), lambda match: len(match.entries) > 3)
    yield "computer-to-move", play_until(start(name, ["you", "search:10"]), lambda match: match.state.to_move == 1)
    if name in CORRECTIONS:
        corrected = start(name, dealer="split", data=CORRECTIONS[name])
        yield "owners-data", play_until(corrected, lambda match: len(match.entries) > 3)
    if "light" in emptychair.load(name).options:
        yield "light", under_way(start(name, light=True))
        yield "light-finished", finished(start(name, light=True))


def only_in_the_store():
    """A match that waits for redo, and one against each player that the first screen offers."""
    undone = under_way(start("connect4"))
    undone.undo()
    yield undone
    # It can win at once, so that even the strongest has little to think about.
    for player in OFFERED:
        steps = ["drop 1", "drop 2"] * 3
        yield open_document({"game": "connect4", "players": [player, "you"], "seed": 1, "steps": steps})


def make(folder):
    folder.mkdir()
    named = {f"{name}-{mode}.json": match for name in emptychair.game_names() for mode, match in matches_of(name)}
    named["connect4-after-a-rules-fix.json"] = after_a_rules_fix(under_way(start("connect4")))
    for name, match in named.items():
        write_file(match, folder / name)
    with closing(Store(folder)) as store:
        store.add(*(named[name] for name in sorted(named)), *only_in_the_store())
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("VACUUM")


if __name__ == "__main__":
    make(Path(sys.argv[1]))
