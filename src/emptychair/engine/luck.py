"""The luck of one seeded game."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import MAX_SOURCES, Core, Moves
from emptychair.engine.generator import Generator, derive


@final
class Luck:
    """Gives each bag and die a stream of its own, so that one more roll does not change the deal."""

    def __init__(self, seed: i64) -> None:
        self.seed: i64 = seed
        self.draws = vec[i64]([0] * MAX_SOURCES)
        self.drawn_from: i64 = 0  # no source from this one on has been drawn from
        self.generator = Generator(0)
        self.moves = Moves()

    def restart(self, seed: i64) -> None:
        """As if it were made anew."""
        self.seed = seed
        while self.drawn_from:
            self.drawn_from -= 1
            self.draws[self.drawn_from] = 0

    def take_up(self, draws: list[int]) -> None:
        self.draws = vec[i64](draws)
        self.drawn_from = MAX_SOURCES

    def draw(self, core: Core) -> i64:
        """The outcome of the chance step that `core` waits for."""
        source = core.chance_source()
        self.generator.reseed(derive(self.seed, source, self.draws[source]))
        self.draws[source] += 1
        self.drawn_from = max(self.drawn_from, source + 1)
        return core.sample(self.generator, self.moves)

    def player_seed(self, steps: i64) -> i64:
        """The seed of the decision that follows so many steps, so that an undo meets the same reply."""
        return derive(self.seed, MAX_SOURCES, steps)
