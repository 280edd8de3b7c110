"""Proves what an ending is worth, by searching it to the end of the game."""

from collections.abc import Callable
from typing import final

from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.players.evaluator import CERTAIN, LONGEST_ENDING, Evaluator, run_on, share_of, worth_of


@final
class Branch:
    """The position after a step and whatever that forces."""

    def __init__(self, core: Core, steps: i64) -> None:
        self.core = core
        self.steps: i64 = steps
        self.promise = 0.0


@final
class Solver:
    """Alpha-beta search to the end of the game, for what one seat gets if every other plays against it.

    A search that has `given_up` proves nothing. One that `met_horizon` gives only a bound.
    """

    def __init__(self, evaluator: Evaluator, seat: i64, goes_on: Callable[[], bool]) -> None:
        self.evaluator = evaluator
        self.seat: i64 = seat
        self.goes_on = goes_on
        self.moves = Moves()
        self.nodes: i64 = 0
        self.most_nodes: i64 = 0
        self.next_pause: i64 = 0
        self.given_up = False
        self.met_horizon = False
        self.with_margin = False
        self.counts_rivals_only = False
        self.beyond = 0.0  # what a position past the horizon counts as

    def share(self, core: Core) -> float:
        """The seat's share of the win, with best play."""
        self.with_margin, self.counts_rivals_only = False, False
        return self.begin(core, 0, 0.0, 1.0, LONGEST_ENDING + 1)

    def improve(self, core: Core, steps: i64, proved: float, horizon: i64) -> float:
        """The worth of a sure win or loss, if the winner can do better within the horizon than has been proved."""
        self.with_margin, self.counts_rivals_only = True, False
        if proved >= CERTAIN:
            self.beyond = 0.0
            return max(proved, self.begin(core, steps, proved, 1.0, horizon))
        self.beyond = 1.0
        return min(proved, self.begin(core, steps, 0.0, proved, horizon))

    def is_beaten_in(self, core: Core, choices: i64) -> bool:
        """Whether the others can make sure that the seat loses, with so many choices."""
        self.with_margin, self.counts_rivals_only, self.beyond = False, True, 1.0
        return self.begin(core, 0, 0.0, 1e-30, choices) <= 0.0

    def begin(self, start: Core, steps: i64, low: float, high: float, horizon: i64) -> float:
        self.given_up, self.met_horizon = False, False
        core = start.clone()
        steps += run_on(core, self.moves)
        return self.value(Branch(core, steps), low, high, horizon, 0)

    def value(self, at: Branch, low: float, high: float, horizon: i64, depth: i64) -> float:
        """Exact if it lies between `low` and `high`, and otherwise a bound on that side."""
        core = at.core
        if core.to_move == OVER:
            return worth_of(core, self.seat, at.steps) if self.with_margin else share_of(core, self.seat)
        if not self.counts_rivals_only or (core.to_move != CHANCE and core.to_move != self.seat):
            if horizon == 0:
                self.met_horizon = True
                return self.beyond
            horizon -= 1
        if self.nodes >= self.next_pause:
            self.next_pause = self.nodes + 256
            self.given_up = self.given_up or not self.goes_on()
        self.given_up = self.given_up or self.nodes >= self.most_nodes or depth >= LONGEST_ENDING
        if self.given_up:
            return 0.0
        if core.to_move == CHANCE:
            return self.mean(at, low, high, horizon, depth + 1)
        is_own = core.to_move == self.seat
        best = -1.0 if is_own else 2.0
        for branch in self.ranked(at):
            found = self.value(branch, low, high, horizon, depth + 1)
            if is_own:
                best, low = max(best, found), max(low, found)
            else:
                best, high = min(best, found), min(high, found)
            if low >= high or self.given_up:
                break
        return best

    def mean(self, at: Branch, low: float, high: float, horizon: i64, depth: i64) -> float:
        """Stops once the outcomes that are left could not bring the mean between the bounds."""
        outcomes = self.listed(at.core)
        total = 0.0
        for outcome in outcomes:
            total += float(at.core.weight(outcome))
        so_far, left = 0.0, total
        for outcome in outcomes:
            weight = float(at.core.weight(outcome))
            left -= weight
            least, most = (low * total - so_far - left) / weight, (high * total - so_far) / weight
            found = self.value(self.after(at, outcome), max(least, 0.0), min(most, 1.0), horizon, depth)
            if found <= least or self.given_up:
                return low
            if found >= most:
                return high
            so_far += weight * found
        return so_far / total

    def listed(self, core: Core) -> list[int]:
        core.list_moves(self.moves)
        return self.moves.as_list()

    def after(self, at: Branch, action: i64) -> Branch:
        core = at.core.clone()
        core.apply(action)
        self.nodes += 1
        return Branch(core, at.steps + 1 + run_on(core, self.moves))

    def ranked(self, at: Branch) -> list[Branch]:
        """The likeliest to be best come first, so that the others can be cut short."""
        mover = at.core.to_move
        branches: list[Branch] = []
        for action in self.listed(at.core):
            branch = self.after(at, action)
            if branch.core.to_move == OVER:
                branch.promise = worth_of(branch.core, mover, 0)
                if mover == self.seat and branch.promise >= CERTAIN and not self.with_margin:
                    return [branch]
            else:
                branch.promise = self.evaluator.as_it_stands(branch.core)[mover]
            place = len(branches)
            while place > 0 and branches[place - 1].promise < branch.promise:
                place -= 1
            branches.insert(place, branch)
        return branches
