"""What a position is worth: as the evaluator judges it, or, in an ending, as the rules prove it."""

import math
from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import CHANCE, OVER, Core, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.players.chooser import turn_is_over
from emptychair.players.network import Network

# Leads are squeezed to stay below this, so that no estimate is as good as a win and a larger lead is still better.
MAX_LEAD: Final = 8.0
# A finished game is worth its share of the win, give or take this much for the margin.
MARGIN_SHARE: Final = 1e-4
CERTAIN: Final = 1.0 - 2.0 * MARGIN_SHARE
HOPELESS: Final = 2.0 * MARGIN_SHARE
# Of two ways to the same end the shorter is better, or a seat that cannot lose might never finish. For a loser the
# longer is. It is far less than a point of margin.
COST_OF_A_STEP: Final = 1e-12
# An end that only the playout policy has reached stays this far from certainty.
DOUBT_OF_A_PLAYOUT: Final = 3e-4
# No more forced steps than this are played in a row, in case the rules allow them for ever.
LONGEST_RUN: Final = 2000
# With more choices and draws than this to come, a position is no ending.
LONGEST_ENDING: Final = 48


def squeezed(lead: float) -> float:
    return lead / math.sqrt(1.0 + lead * lead / (MAX_LEAD * MAX_LEAD))


def lead_for(chance: float) -> float:
    """The lead over one rival that gives this chance. A finished game's is beyond any other."""
    chance = min(max(chance, 1e-9), 1.0 - 1e-9)
    lead = math.log(chance / (1.0 - chance))
    return lead / math.sqrt(max(1.0 - lead * lead / (MAX_LEAD * MAX_LEAD), 1e-4))


def share_of(core: Core, seat: i64) -> float:
    """The seat's share of the win in a finished game. If nobody has won, all have the same."""
    winners = 0.0
    for other in range(core.seats):
        winners += 1.0 if core.is_winner(other) else 0.0
    if winners > 0.0:
        return 1.0 / winners if core.is_winner(seat) else 0.0
    return 1.0 / float(core.seats) if core.seats > 1 else 0.0


def margin_of(core: Core, seat: i64) -> float:
    own = core.score(seat)
    margin = own if core.seats == 1 else i64(0)
    for other in range(core.seats):
        if other != seat:
            margin += own - core.score(other)
    return float(margin)


def worth_of(core: Core, seat: i64, steps: i64) -> float:
    """Of a game that has ended after so many steps: the share of the win, then the margin, then the steps."""
    share, margin = share_of(core, seat), margin_of(core, seat)
    haste = COST_OF_A_STEP * float(steps if share > 0.0 else -steps)
    return CERTAIN * share + MARGIN_SHARE * (1.0 + margin / (abs(margin) + 10_000.0)) - haste


def result_of(core: Core, steps: i64) -> vec[float]:
    chances = vec[float]([0.0] * core.seats)
    for seat in range(core.seats):
        chances[seat] = worth_of(core, seat, steps)
    return chances


def likely_result_of(core: Core) -> vec[float]:
    """For an end that the playout policy has reached, which proves nothing."""
    chances = vec[float]([0.0] * core.seats)
    span = 1.0 - DOUBT_OF_A_PLAYOUT * float(max(core.seats, i64(2)))
    for seat in range(core.seats):
        margin = margin_of(core, seat)
        worth = CERTAIN * share_of(core, seat) + MARGIN_SHARE * (1.0 + margin / (abs(margin) + 10.0))
        chances[seat] = DOUBT_OF_A_PLAYOUT + span * worth
    return chances


def run_on(core: Core, moves: Moves) -> i64:
    """Plays the steps that leave nothing to choose or draw, and counts them."""
    steps: i64 = 0
    while core.to_move != OVER and steps < LONGEST_RUN:
        core.list_moves(moves)
        if moves.count > 1:
            break
        core.apply(moves.actions[0])
        steps += 1
    return steps


@final
class Judge:
    """Judges by a fitted network, or by the game's own `evaluate` if there is none."""

    def __init__(self, network: Network | None, finishes_turns: bool, horizon: i64, draws: i64) -> None:
        self.network = network
        # Whether the playout policy makes a half-made turn's choices before it is judged.
        self.finishes_turns = finishes_turns
        # Where turns are long: how many more the policy plays, and how often, if they meet chance.
        self.horizon: i64 = horizon
        self.draws: i64 = draws
        self.row = Features()
        self.moves = Moves()
        self.dice = Generator(0)
        self.met_chance = False

    def lead(self, core: Core, seat: i64, rival: i64) -> float:
        network = self.network
        if network is None:
            return core.evaluate(seat) - core.evaluate(rival)
        self.row.clear()
        core.describe(seat, rival, self.row)
        if self.row.size != network.inputs:
            raise ValueError("The game's features have changed since its weights were fitted; run `emptychair fit`.")
        return network.lead(self.row)

    def as_it_stands(self, core: Core) -> vec[float]:
        """From the odds between each two seats."""
        if core.to_move == OVER:
            return likely_result_of(core)
        seats, owner = core.seats, core.turn_owner()
        chances = vec[float]([1.0] * seats)
        if seats == 1:
            chances[0] = 1.0 / (1.0 + math.exp(-squeezed(core.evaluate(0))))
            return chances
        for earlier in range(seats - 1):
            for later in range(earlier + 1, seats):
                seat, rival = (owner + earlier) % seats, (owner + later) % seats
                odds = math.exp(squeezed(self.lead(core, seat, rival)))
                chances[seat] += 1.0 / odds
                chances[rival] += odds
        total = 0.0
        for seat in range(seats):
            chances[seat] = 1.0 / chances[seat]
            total += chances[seat]
        for seat in range(seats):
            chances[seat] /= total
        return chances

    def judge(self, core: Core, luck: i64) -> vec[float]:
        """It may play on in `core`. Positions that are judged with the same `luck` meet the same draws."""
        if core.has_long_turns():
            return self.after_playing_on(core, luck)
        while self.finishes_turns and core.to_move != CHANCE and not turn_is_over(core):
            self.dice.reseed(luck)
            core.apply(core.quick_action(self.dice, self.moves))
        return self.as_it_stands(core)

    def after_playing_on(self, core: Core, luck: i64) -> vec[float]:
        """The mean over the ends of this turn and of those up to the horizon, since one line of play proves little."""
        chances = vec[float]([0.0] * core.seats)
        judged = 0.0
        for draw in range(self.draws):
            after = core if draw == self.draws - 1 else core.clone()
            self.dice.reseed(luck + draw)
            self.met_chance = False
            while not turn_is_over(after):
                self.step(after)
            for turn in range(self.horizon + 1):
                if turn > 0:
                    self.play_turn(after)
                found = self.as_it_stands(after)
                for seat in range(core.seats):
                    chances[seat] += found[seat]
                judged += 1.0
            if not self.met_chance:
                break
        for seat in range(core.seats):
            chances[seat] /= judged
        return chances

    def play_turn(self, core: Core) -> None:
        while core.to_move != OVER and core.at_turn_start():
            owner, round = core.turn_owner(), core.round
            self.step(core)
            if core.turn_owner() != owner or core.round != round:
                break
        while not turn_is_over(core):
            self.step(core)

    def step(self, core: Core) -> None:
        if core.to_move == CHANCE:
            self.met_chance = True
            core.apply(core.sample(self.dice, self.moves))
        else:
            core.apply(core.quick_action(self.dice, self.moves))

    def end_is_near(self, start: Core) -> bool:
        """Whether the playout policy ends the game soon enough for a solver to be worth trying."""
        core = start.clone()
        self.dice.reseed(0)
        for _ in range(i64(LONGEST_ENDING)):
            run_on(core, self.moves)
            if core.to_move == OVER:
                return True
            self.step(core)
        return False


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

    def __init__(self, judge: Judge, seat: i64, goes_on: Callable[[], bool]) -> None:
        self.judge = judge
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
                branch.promise = self.judge.as_it_stands(branch.core)[mover]
            place = len(branches)
            while place > 0 and branches[place - 1].promise < branch.promise:
                place -= 1
            branches.insert(place, branch)
        return branches
