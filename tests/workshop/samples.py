"""The games that can be designed for, each with a sample design, and designs made at random."""

import random
from pathlib import Path

import emptychair
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.core import Moves
from emptychair.engine.game import core_of, with_an_end
from emptychair.kit.manifest import Designable, manifest_of

GAMES = [name for name in emptychair.game_names() if issubclass(ruleset_class(name), Designable)]


def sample_file(name):
    return Path(__file__).parent / "designs" / f"{name}.toml"


def solo(name, data=None, **options):
    """A game that never ends by itself is cut short."""
    short = {"max_rounds": 12} if "max_rounds" in emptychair.load(name).options else {}
    return with_an_end(emptychair.load(name, data=data, **{"solo": True} | short | options))


def bench_of(name):
    return manifest_of(emptychair.load(name, solo=True)).workbench()


def design(*rules, **more):
    return {"design": {"name": "Trial", "rules": list(rules), **more}}


def random_design(name, seed):
    """Some rules with conditions, and then one with none for each kind. It may well be refused."""
    bench, luck = bench_of(name), random.Random(seed)
    kinds = [kind for kind in bench.kinds if kind.for_automa]

    def rule(kind, has_conditions):
        fitting = [each for each in bench.measures if not each.kinds or kind in bench.named(each.kinds)]
        liked = [each for each in fitting if each.kinds]
        prefer = [f"{luck.choice(['most', 'least'])} {each.name}" for each in luck.sample(liked, min(2, len(liked)))]
        tested = luck.choice(fitting)
        when = [f"{tested.name} {luck.choice(['<=', '>='])} {max(tested.low, 0) + luck.randrange(2)}"]
        return {"do": kind.name, "prefer": prefer} | ({"when": when, "on": [1, 3]} if has_conditions else {})

    last = []
    for kind in luck.sample(kinds, len(kinds)):
        if kind.needs_rule and not any(other.name in kind.beside for other in last):
            last.append(kind)
    first = [rule(kind, True) for kind in luck.sample(kinds, min(4, len(kinds)))]
    return design(*first, *(rule(kind, False) for kind in last), die=3)


def allowed(core):
    moves = Moves()
    core.allowed(moves)
    return moves.as_list()


def allowed_by_name(state):
    core = core_of(state)
    return {manifest_of(state.game).action_name(core, action): action for action in allowed(core)}


def measured(state, name, action=None):
    """A named measure at an automa's decision, of the table or of one of its allowed actions."""
    state = emptychair.load_position(state.position() | {"data": design({"do": "as printed"}) | state.game.data})
    [number] = [each.number for each in manifest_of(state.game).workbench().measures if each.name == name]
    return core_of(state).measure(number, allowed_by_name(state)[action] if action else -1)
