"""The best turn by the game's evaluator, found by a narrow beam, with no look at replies."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import CHANCE, Core, Moves
from emptychair.engine.generator import Generator
from emptychair.players.chooser import COST_OF_A_STEP, Chooser, lead, turn_is_over

# The first step is kept wider, since what it is worth often shows only in the second.
FIRST_WIDTH: Final = 24
WIDTH: Final = 6
# A turn that is longer than this many decisions is judged where it then stands.
DEPTH: Final = 12
# Where turns are long, the playout policy finishes each line, so a short and narrow beam is enough.
LONG_TURN_WIDTH: Final = 4
LONG_TURN_DEPTH: Final = 2
# A line that meets chance is judged by the mean of this many draws.
DRAWS: Final = 6
# How many positions are remembered, where a game has digests. A power of two.
REMEMBERED: Final = 16384


@final
class Line:
    """The start of a turn: where it has led, how good that is, and its first action."""

    def __init__(self, core: Core, worth: float, first: i64) -> None:
        self.core = core
        self.worth = worth
        self.first: i64 = first


def keep_best(beam: list[Line], line: Line, width: i64) -> None:
    """Puts the line in its place in a beam that is sorted best first."""
    place = len(beam)
    while place > 0 and beam[place - 1].worth < line.worth:
        place -= 1
    if place < width:
        beam.insert(place, line)
        if len(beam) > width:
            beam.pop()


def played(core: Core, action: i64) -> Core:
    after = core.clone()
    after.apply(action)
    return after


@final
class TurnEnds:
    """How the playout policy ends a turn from each position. Lines often meet, and each position is judged once."""

    def __init__(self) -> None:
        self.known = vec[i64]([0] * (2 * REMEMBERED))  # each position's key, and its steps to the end
        self.leads = vec[float]([0.0] * REMEMBERED)
        self.turn: i64 = 0
        self.seat: i64 = 0
        self.steps: i64 = 0  # of the turn that was last finished
        self.passed = Moves()
        self.scratch = Moves()
        self.dice = Generator(0)

    def begin(self, core: Core) -> None:
        """What follows is of this turn, as the seat to move sees it."""
        self.seat = core.to_move
        self.turn = core.turn_digest() ^ self.seat

    def finish(self, core: Core) -> float:
        """The seat's lead at the end of the turn. The state is used up."""
        self.passed.count = 0
        while not turn_is_over(core):
            progress = core.progress_digest()
            key = progress ^ self.turn if progress else i64(0)
            slot = key & (REMEMBERED - 1)
            if key and self.known[2 * slot] == key:
                return self.remember(self.known[2 * slot + 1], self.leads[slot])
            self.passed.add(key)
            core.apply(core.quick_action(self.dice, self.scratch))
        return self.remember(0, lead(core, self.seat))

    def remember(self, steps: i64, found: float) -> float:
        """Goes back over the positions passed, each of which is one step further from the end."""
        for index in range(self.passed.count - 1, -1, -1):
            steps += 1
            key = self.passed.actions[index]
            if key:
                slot = key & (REMEMBERED - 1)
                self.known[2 * slot], self.known[2 * slot + 1], self.leads[slot] = key, steps, found
        self.steps = steps
        return found

    def worth(self, core: Core) -> float:
        """As `finish`, less the cost of the steps."""
        found, cost = self.finish(core), 0.0
        for _ in range(self.steps):
            cost += COST_OF_A_STEP
        return found - cost


@final
class GreedyChooser(Chooser):
    def __init__(self) -> None:
        super().__init__()
        self.scratch = Moves()
        self.dice = Generator(0)
        self.turn_ends: TurnEnds | None = None

    def choose(self, core: Core, generator: Generator) -> i64:
        if self.turn_ends is None and core.turn_digest():
            self.turn_ends = TurnEnds()
        turn_ends = self.turn_ends
        if turn_ends is not None:
            turn_ends.begin(core)
        seat = core.to_move
        luck = generator.below(1 << 30)
        best = Line(core, -math.inf, -1)
        beam = [best]
        long_turns = core.has_long_turns()
        deepest = LONG_TURN_DEPTH if long_turns else DEPTH
        for depth in range(deepest):
            width = LONG_TURN_WIDTH if long_turns else FIRST_WIDTH if depth == 0 else WIDTH
            longer: list[Line] = []
            for line in beam:
                if turn_ends is not None:
                    # A state may keep what its policy works out, for all the lines that start from it.
                    line.core.quick_action(self.dice, self.scratch)
                line.core.list_moves(self.moves)
                # Starting anywhere in the list breaks ties at random.
                start = generator.below(self.moves.count)
                for index in range(self.moves.count):
                    action = self.moves.actions[(start + index) % self.moves.count]
                    is_last = depth == deepest - 1
                    # A line is worth no more than its lead, which is found without looking for forced steps.
                    if is_last and turn_ends is not None and turn_ends.finish(played(line.core, action)) <= best.worth:
                        continue
                    after = played(line.core, action)
                    self.run_on(after, seat)
                    ends = turn_is_over(after) or after.to_move == CHANCE or is_last
                    if turn_ends is None:
                        worth = self.evaluate(after, seat, luck)
                    else:
                        worth = turn_ends.worth(after if ends else after.clone())
                    found = Line(after, worth, action if depth == 0 else line.first)
                    if not ends:
                        keep_best(longer, found, width)
                    if (ends or long_turns) and worth > best.worth:
                        best = found
            beam = longer
        return best.first

    def run_on(self, core: Core, seat: i64) -> None:
        """Plays forced steps and others' answers, up to the seat's next choice, chance or the turn's end."""
        while not turn_is_over(core) and core.to_move != CHANCE:
            core.list_moves(self.scratch)
            if self.scratch.count == 1:
                core.apply(self.scratch.actions[0])
            elif core.to_move == seat:
                return
            else:
                core.apply(self.best_step(core))

    def best_step(self, core: Core) -> i64:
        """Among the actions in `scratch`, the one that leaves its player furthest ahead, or the playout policy's."""
        if core.has_long_turns():
            return core.quick_action(self.dice, self.scratch)
        best: i64 = -1
        best_worth = -math.inf
        for index in range(self.scratch.count):
            worth = lead(played(core, self.scratch.actions[index]), core.to_move)
            if worth > best_worth:
                best, best_worth = self.scratch.actions[index], worth
        return best

    def evaluate(self, core: Core, seat: i64, luck: i64) -> float:
        """The seat's lead. Past chance it is a mean, and every line meets the same draws."""
        if turn_is_over(core) or not (core.to_move == CHANCE or core.has_long_turns()):
            return lead(core, seat)
        total = 0.0
        for draw in range(DRAWS):
            self.dice.reseed(luck + draw)
            after = core.clone()
            met_chance = False
            while not turn_is_over(after):
                total -= COST_OF_A_STEP
                if after.to_move == CHANCE:
                    met_chance = True
                    after.apply(after.sample(self.dice, self.scratch))
                else:
                    after.list_moves(self.scratch)
                    after.apply(self.scratch.actions[0] if self.scratch.count == 1 else self.best_step(after))
            total += lead(after, seat)
            if not met_chance:
                return total / float(draw + 1)
        return total / DRAWS
