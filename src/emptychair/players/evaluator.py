"""What a position is worth: by the evaluator, or by its result if the game is over."""

import math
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
# With one seat, an end with a greater lead is a win, and the opposite a loss. `authoring` keeps to this.
SURE_LEAD: Final = 30.0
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
    if core.seats == 1:
        # With no rival, the game's `evaluate` says whether its goal was reached, or else how good the score is.
        lead = core.evaluate(0)
        return 1.0 if lead > SURE_LEAD else 0.0 if lead < -SURE_LEAD else 1.0 / (1.0 + math.exp(-lead))
    winners = 0.0
    for other in range(core.seats):
        winners += 1.0 if core.is_winner(other) else 0.0
    if winners > 0.0:
        return 1.0 / winners if core.is_winner(seat) else 0.0
    return 1.0 / float(core.seats)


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
class Evaluator:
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
            chances[0] = 1.0 / (
                1.0 + math.exp(-squeezed(core.evaluate(0) if self.network is None else self.lead(core, 0, 0)))
            )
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

    def chances(self, core: Core, luck: i64) -> vec[float]:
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
