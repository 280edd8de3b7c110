"""How one game's evaluator is fitted: the table `fitting` of its `players.toml`."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from emptychair.engine.catalogue import load
from emptychair.engine.core import Core
from emptychair.engine.game import Game
from emptychair.inputs.errors import InputError
from emptychair.inputs.fields import Json
from emptychair.lab.fitting.added import fitting_of, ruleset_at
from emptychair.players.network import BLOCK
from emptychair.players.tuning import tuning_of


@dataclass(frozen=True)
class Plan:
    game: str
    seed: int
    tables: Sequence[Json]
    """Sets of options, which the games take in turn."""
    games: int
    hidden: int
    simulations: int
    misjudgement: float
    """Of the search that plays the games, as for a level of the ladder."""
    memory: float
    """λ: how much of a position's target comes from beyond the next position."""
    window: int
    """How many generations' games are studied."""
    passes: int = 1
    """How often they are studied in each generation."""
    searched: int = 100
    """The percentage of the choices that search makes. The playout policy makes the others."""
    softness: float = 0.0
    """The share of a game's end that stays with its final lead, so that a lost game still teaches something."""
    spread: float = 1.0
    """What that lead is divided by."""
    fewest_rows: int = 0
    """Short games are studied more often, until so many positions have been in each generation."""
    data: Json | None = None
    features: Sequence[str] = ()
    """Of an added game, their names."""

    def opening(self, options: Json) -> Core:
        ruleset = ruleset_at(self.game, options, self.data)
        if self.features:
            ruleset.features = self.features
        core: Core = ruleset.new_core()
        core.ensure_an_end()
        return core


def plan_for(game: Game | str, games: int | None = None, hidden: int | None = None, seed: int = 0) -> Plan:
    game = game if isinstance(game, Game) else load(game)
    if hidden and hidden % BLOCK:
        raise InputError(f"--hidden is {hidden} and must be a multiple of {BLOCK}, or 0 for a linear model.")
    plan = Plan(game.name, seed, **(tuning_of(game.name, with_weights=False).fitting or fitting_of(game)))
    return dataclasses.replace(plan, games=games or plan.games, hidden=plan.hidden if hidden is None else hidden)
