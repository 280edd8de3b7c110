"""What fitting needs of an added game, which has neither a `players.toml` nor a list of features."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from emptychair.authoring._features import choose_features
from emptychair.authoring._ruleset import AuthoredRuleset
from emptychair.engine.catalogue import load_game
from emptychair.engine.game import Game, ruleset_of
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Field, Json

# Plain Python plays these in about a minute, if the game is small.
_SETTINGS = {
    "games": 2200,
    "hidden": 8,
    "simulations": 10,
    "misjudgement": 0.2,
    "memory": 0.7,
    "window": 8,
    "passes": 4,
}
_FEWEST_ROWS = 30_000
_MOST_VARIANTS = 8
_STEPS_OF_A_TABLE = 3000


def ruleset_at(game: str, options: Json, data: Json | None = None) -> Any:
    return ruleset_of(load_game(game, Field(options, ("options",)), data))


def _variants(game: Game, ruleset: AuthoredRuleset) -> Iterator[Json]:
    """The automa, and each option's other values, or of a long list the two ends."""
    if ruleset.automa_name:
        yield {"solo": not game.options["solo"]}
    for option in ruleset.RULES.OPTIONS:
        values: list[Any] = [False, True] if isinstance(option.default, bool) else list(option.choices[:4])
        values = values if len(values) < 4 else [option.choices[0], option.choices[-1]]
        yield from (
            {option.name: value} for value in values if value != game.options[option.name] and not option.solo_only
        )


def fitting_of(game: Game) -> Json:
    """Half of the games are as this one is set, and the rest try its options, since one set of weights serves all."""
    ruleset = ruleset_of(game)
    if not isinstance(ruleset, AuthoredRuleset):
        raise InputError(f"{game.title} has no features to fit; search uses its method evaluate as it is.")
    others, rulesets = [], [ruleset]
    for variant in itertools.islice(_variants(game, ruleset), _MOST_VARIANTS):
        # Some options do not go together.
        with suppress(InputError):
            rulesets.append(ruleset_at(game.name, game.options | variant, game.data))
            others.append(game.options | variant)
    steps = (step for each in rulesets for step in itertools.islice(each.sample_steps(), _STEPS_OF_A_TABLE))
    tables = [table for other in others for table in (game.options, other)] or [game.options]
    return _SETTINGS | {
        "tables": tables,
        "fewest_rows": _FEWEST_ROWS,
        "data": game.data,
        "features": choose_features(steps),
    }
