"""What computer players share on the fast path."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.engine.core import OVER, Core, Moves
from emptychair.engine.generator import Generator

# More than any lead that an evaluator gives.
WHOLE_WIN: Final = 2000.0
# Of two turns that come to the same, the shorter is better.
COST_OF_A_STEP: Final = 1e-5


@mypyc_attr(allow_interpreted_subclasses=True)
class Chooser:
    """Picks an action for the seat to move."""

    def __init__(self) -> None:
        self.moves = Moves()

    def choose(self, core: Core, generator: Generator) -> i64:
        """One of several legal actions. The state is left as it was."""
        raise NotImplementedError

    def decide(self, core: Core, generator: Generator) -> i64:
        """As `choose`, but with no thought where there is no choice."""
        core.list_moves(self.moves)
        return self.moves.actions[0] if self.moves.count == 1 else self.choose(core, generator)


@final
class RandomChooser(Chooser):
    def decide(self, core: Core, generator: Generator) -> i64:
        return core.random_action(generator, self.moves)


def turn_is_over(core: Core) -> bool:
    """Called after a step: whether it was the last of its turn."""
    return core.to_move == OVER or core.at_turn_start()


def share_out(core: Core, chances: vec[float]) -> None:
    """Scales the chances to add up to one; if nobody has any, all have the same."""
    total = 0.0
    for seat in range(core.seats):
        total += chances[seat]
    for seat in range(core.seats):
        chances[seat] = chances[seat] / total if total > 0.0 else 1.0 / float(core.seats)


def estimate_chances(core: Core, chances: vec[float], trust: float) -> None:
    """Fills in each seat's chance by the game's evaluator, whose leads count `trust` times."""
    best = -math.inf
    for seat in range(core.seats):
        chances[seat] = core.evaluate(seat)
        best = max(best, chances[seat])
    for seat in range(core.seats):
        chances[seat] = math.exp(trust * (chances[seat] - best))
    share_out(core, chances)


def winning_chances(core: Core, chances: vec[float]) -> None:
    """Fills in each seat's share of the win: exact at the end, and by the game's evaluator before."""
    if core.to_move != OVER:
        estimate_chances(core, chances, 1.0)
        return
    for seat in range(core.seats):
        chances[seat] = 1.0 if core.is_winner(seat) else 0.0
    share_out(core, chances)


def lead(core: Core, seat: i64) -> float:
    """How far the seat stands ahead of its best rival by the evaluator; a finished game outweighs any lead."""
    rival = -math.inf
    for other in range(core.seats):
        if other != seat:
            rival = max(rival, core.evaluate(other))
    margin = core.evaluate(seat) - (rival if core.seats > 1 else 0.0)
    if core.to_move == OVER and not core.capped:
        winners = 0.0
        for other in range(core.seats):
            winners += 1.0 if core.has_won(other) else 0.0
        if winners > 0.0:
            margin += WHOLE_WIN * ((1.0 / winners if core.has_won(seat) else 0.0) - 1.0 / float(core.seats))
    return margin
