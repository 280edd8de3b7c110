"""What computer players share on the fast path."""

import math
from typing import Final, final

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
