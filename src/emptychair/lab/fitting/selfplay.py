"""Games of search against itself, written down as what the evaluator saw."""

import dataclasses
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.inputs.fields import Json
from emptychair.lab.fitting.plan import Plan
from emptychair.players.evaluator import share_of
from emptychair.players.search import LevelSearch
from emptychair.players.tree import Tree, child_for
from emptychair.players.tuning import Level, Tuning, network_from, tuning_of

Floats = NDArray[np.float32]
# One choice in so many is made with this much more misjudgement, since search judges poor actions' positions too.
_WILD_CHOICES = 12
_WILDNESS = 8.0
_MOST_BEHIND = 500.0


@dataclass(frozen=True)
class Record:
    """One game, as a contest between two of its seats (or one, twice). Each array has an entry for each position."""

    rows: Floats
    certainty: Floats
    sides: Floats
    """1 where the first of the two is the first seat of the row, and -1 where it is the second."""
    slips: Floats
    """What the first seat's chance lost before the next position, because a choice was not the best one found."""
    result: float
    """Whether the first seat finished ahead."""
    lead: float
    """Its final lead by the game's own `evaluate`, as a chance."""


class _Explorer(LevelSearch):
    """Errs on purpose, and keeps count of what that cost a pair of seats."""

    def __init__(self, level: Level, tuning: Tuning, pair: tuple[int, int]) -> None:
        super().__init__(level, tuning)
        self.pair = pair
        self.misjudgement = level.misjudgement
        self.slip = 0.0

    def think(self, core: Core, tree: Tree, as_planned: bool) -> int:
        action = super().think(core, tree, as_planned)
        if tree.generator.below(_WILD_CHOICES) == 0:
            action = tree.choose(_WILDNESS * self.misjudgement)
        chosen = child_for(tree.root, action)
        assert chosen
        for node, sign in ((tree.root, 1), (chosen, -1)):
            first, second = (node.chances[seat] for seat in self.pair)
            self.slip += sign * (first / (first + second) if core.seats > 1 else first)
        return action


def _is_evaluated(core: Core, tuning: Tuning, moves: Moves) -> bool:
    """Whether search stops at positions such as this."""
    if core.has_long_turns():
        return core.at_turn_start() and core.to_move != CHANCE
    if core.to_move == CHANCE:
        return True
    core.list_moves(moves)
    return moves.count > 1 and (core.at_turn_start() or not tuning.finishes_turns)


def _play(core: Core, plan: Plan, tuning: Tuning, seed: int) -> Record:
    generator, moves, row = Generator(seed), Moves(), Features()
    first = generator.below(core.seats)
    second = (first + 1 + generator.below(max(core.seats - 1, 1))) % core.seats
    level = Level(plan.simulations, plan.misjudgement)
    explorer = _Explorer(level, tuning, (first, second))
    rows, certainty, sides, slipped, begun = [], [], [], [], False
    while core.to_move != OVER:
        begun = begun or core.to_move != CHANCE
        if begun and _is_evaluated(core, tuning, moves):
            owner = core.turn_owner()
            in_order = (first - owner) % core.seats <= (second - owner) % core.seats
            row.clear()
            core.describe(*((first, second) if in_order else (second, first)), row)
            rows.append(np.asarray(row.as_row()))
            certainty.append(row.certainty)
            sides.append(1 if in_order else -1)
            slipped.append(explorer.slip)
        if core.to_move == CHANCE:
            core.apply(core.sample(generator, moves))
        elif generator.below(100) < plan.searched:
            core.apply(explorer.decide(core, generator))
        else:
            core.apply(core.quick_action(generator, moves))
    if core.seats == 1:
        lead = share_of(core, 0)
    else:
        lead = 1 / (1 + math.exp(min((core.evaluate(second) - core.evaluate(first)) / plan.spread, _MOST_BEHIND)))
    result = lead if core.is_winner(first) == core.is_winner(second) else float(core.is_winner(first))
    slips = np.diff([*slipped, explorer.slip])
    columns = (np.array(column, np.float32) for column in (rows, certainty, sides, slips))
    return Record(next(columns), next(columns), next(columns), next(columns), result, lead)


def play_games(plan: Plan, weights: Json | None, seeds: range) -> list[Record]:
    """A game for each seed, at each of the game's tables in turn. With no weights, `evaluate` judges."""
    tuning = tuning_of(plan.game, with_weights=False)
    tuning = dataclasses.replace(tuning, network=network_from(weights) if weights else None, horizon=0, draws=1)
    openings = [plan.opening(options) for options in plan.tables]
    return [_play(openings[seed % len(openings)].clone(), plan, tuning, seed) for seed in seeds]
