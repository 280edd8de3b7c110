"""Sound documents of every game and mode, for the fuzzers to start from."""

import functools
import random
import tomllib

import emptychair
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import with_an_end
from emptychair.matches.fixes import Fix, changed_keys
from emptychair.matches.match import Match
from emptychair.matches.saves import write_save
from tests.contract.samples import SAMPLES as FULL_GAMES
from tests.fuzzing.harm import copied
from tests.helpers import walk

SAMPLES = FULL_GAMES | {
    f"{name}-light": (name, {"light": True})
    for name in emptychair.game_names()
    if "light" in emptychair.load(name).options
}
MODES = [*emptychair.game_names(), *(sample for sample in SAMPLES if sample not in FULL_GAMES)]
WITH_DATA = [name for name in emptychair.game_names() if (ruleset_class(name).folder / "components.toml").exists()]


def pick(mode, dice):
    """One of the samples of a game, or its light mode."""
    return mode if mode in SAMPLES else dice.choice([key for key, (name, _) in FULL_GAMES.items() if name == mode])


@functools.cache
def game(sample):
    name, options = SAMPLES[sample]
    return with_an_end(emptychair.load(name, **options))


def components_text(sample):
    return (ruleset_class(SAMPLES[sample][0]).folder / "components.toml").read_text(encoding="utf-8")


@functools.cache
def components(sample):
    return tomllib.loads(components_text(sample))


@functools.cache
def moments(sample):
    """Each state of a random game, with the step that was played in it."""
    return [(state.clone(), name) for state, name in walk(game(sample).new_state(), seed=11)]


def position(sample, dice):
    """The game's own keys of a position."""
    written = dice.choice(moments(sample))[0].position()
    return {key: value for key, value in written.items() if key not in ("game", "options")}


def play_on(match, changes, dice):
    for _ in range(changes):
        if match.waiting == "person":
            match.play([dice.choice(match.state.actions())])
        elif match.waiting:
            match.advance()
    return match


@functools.cache
def saves(sample):
    """Short saves: from the opening, from the middle, to the end, and with a fix of the table."""
    states, dice = [state for state, _ in moments(sample)], random.Random(1)
    players = ["you"] * (game(sample).seats - len(game(sample).automa_seats))
    last = Match(states[-4], players, seed=1)
    for _, name in moments(sample)[-4:]:
        last.record(name, chosen=last.waiting == "person")
    under_way = [play_on(Match(state, players, seed=1), 4, dice) for state in (states[0], states[len(states) // 2])]
    fixed = Match(states[-4], players, seed=1)
    fixed.fix(Fix(changed_keys(states[-4].position(), states[-7].position()), "Three steps back"))
    return [copied(write_save(match)) for match in (*under_way, last, play_on(fixed, 1, dice))]
