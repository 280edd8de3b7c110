"""Uniformly random games on the fast path."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.generator import Generator


def play_out(core: Core, generator: Generator, moves: Moves) -> i64:
    """Plays at random to the end, and returns the number of steps."""
    steps: i64 = 0
    while core.to_move != OVER:
        if core.to_move == CHANCE:
            core.apply(core.sample(generator, moves))
        else:
            core.apply(core.random_action(generator, moves))
        steps += 1
    return steps


@final
class Tally:
    """Running totals of random games from one state."""

    def __init__(self, start: Core, seed: i64) -> None:
        self.start = start.clone()
        self.start.ensure_an_end()
        self.generator = Generator(seed)
        self.moves = Moves()
        self.games: i64 = 0
        self.steps: i64 = 0
        self.capped: i64 = 0
        self.wins: list[int] = [0] * start.seats

    def play(self, games: i64, steps: i64) -> None:
        """Plays on until the total is `games`, but returns after about `steps`, to let Ctrl-C in."""
        pause_at = self.steps + self.games + steps
        while self.games < games and self.steps + self.games < pause_at:
            core = self.start.clone()
            self.steps += play_out(core, self.generator, self.moves)
            self.games += 1
            if core.capped:
                self.capped += 1
            for seat in range(core.seats):
                if core.is_winner(seat):
                    self.wins[seat] += 1
