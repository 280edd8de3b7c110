"""A whole seeded game between computer players, on the fast path."""

from typing import final

from mypy_extensions import i64, u64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.generator import Generator, scramble
from emptychair.engine.luck import Luck
from emptychair.players.chooser import Chooser


@final
class Trail:
    """The course of one game, as far as it got. A step is noted before it is played."""

    def __init__(self) -> None:
        self.steps = Moves()
        self.starter: i64 = CHANCE  # the seat that took the first turn, once one has

    def note(self, core: Core, action: i64) -> None:
        if self.starter == CHANCE and core.at_turn_start():
            self.starter = core.to_move
        self.steps.add(action)

    def clear(self) -> None:
        self.steps.count = 0
        self.starter = CHANCE

    def fingerprint(self) -> i64:
        """The same for games with the same steps. It has at most 15 digits, which a spreadsheet keeps."""
        bits: u64 = 1
        for index in range(self.steps.count):
            bits = scramble(bits ^ u64(self.steps.actions[index]))
        return i64(bits >> 15)


def play_game(core: Core, choosers: list[Chooser], seed: i64, trail: Trail | None = None) -> i64:
    """Plays to the end and returns the number of steps. A match with this seed plays the same game."""
    core.ensure_an_end()
    luck = Luck(seed)
    generator = Generator(0)
    steps: i64 = 0
    while core.to_move != OVER:
        if core.to_move == CHANCE:
            action = luck.draw(core)
        else:
            generator.reseed(luck.player_seed(steps))
            action = choosers[core.to_move].decide(core, generator)
        if trail is not None:
            trail.note(core, action)
        core.apply(action)
        steps += 1
    return steps
