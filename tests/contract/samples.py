"""Every registered game, under each of its ruleset's sample options."""

import emptychair
from emptychair.engine.catalogue import ruleset_class
from emptychair.engine.game import core_of

SAMPLES = {
    f"{name}-{number}": (name, options)
    for name in emptychair.game_names()
    for number, options in enumerate(ruleset_class(name).samples)
}


def load_sample(sample):
    name, options = SAMPLES[sample]
    return emptychair.load(name, **options)


def opening(game):
    """The opening state of a game that is sure to end."""
    state = game.new_state()
    if core_of(state).is_endless() and game.options["max_rounds"] is None:
        return emptychair.load(game.name, **game.options | {"max_rounds": 100}).new_state()
    return state
