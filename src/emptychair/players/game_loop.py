"""A whole seeded game between computer players, on the fast path."""

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core
from emptychair.engine.generator import Generator
from emptychair.engine.luck import Luck
from emptychair.players.chooser import Chooser


def play_game(core: Core, choosers: list[Chooser], seed: i64) -> i64:
    """Plays to the end and returns the number of steps. A match with this seed plays the same game."""
    core.ensure_an_end()
    luck = Luck(seed)
    generator = Generator(0)
    steps: i64 = 0
    while core.to_move != OVER:
        if core.to_move == CHANCE:
            core.apply(luck.draw(core))
        else:
            generator.reseed(luck.player_seed(steps))
            core.apply(choosers[core.to_move].decide(core, generator))
        steps += 1
    return steps
