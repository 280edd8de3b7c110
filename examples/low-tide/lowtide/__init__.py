"""Low Tide: gather shells from six rock pools, and leave before a wave takes your bucket."""

from emptychair import CHANCE, OVER, InputError
from emptychair.authoring import Option, Part, PerSeat, Rules, dice

POOLS = range(1, 7)
FULL = 4


class LowTide(Rules):
    title = "Low Tide"
    blurb = "Gather shells from the rock pools, and leave before a wave takes your bucket."
    credits = "The example game of Empty Chair."
    automa_name = "the Gull"
    OPTIONS = (
        Option("goal", 40, range(10, 101), help="So many shells end the game."),
        Option("nerve", 8, range(1, 21), help="The Gull leaves with so many shells in its bucket.", solo_only=True),
    )

    pools: list[int]
    dice: list[int]
    bucket: int = 0
    shells: PerSeat[int]

    def set_up(self):
        self.pools, self.dice, self.shells = [0] * len(POOLS), [], [0] * self.seats
        self.begin_turn()

    def begin_turn(self):
        for pool in POOLS:
            self.wash_in(pool)
        self.to_move = CHANCE

    def wash_in(self, pool):
        self.pools[pool - 1] = min(self.pools[pool - 1] + 1, FULL)

    def outcomes(self):
        return dice(2)

    def actions(self):
        return [f"take {pool}" for pool in self.pools_in_reach()] or ["again", "leave"]

    def pools_in_reach(self):
        return [pool for pool in POOLS if pool in self.dice and self.pools[pool - 1]]

    def play(self, action):
        name = self.seat_names[self.turn]
        match action.split():
            case ["roll", low, high]:
                self.dice, self.to_move = [int(low), int(high)], self.turn
                self.tell(f"The dice show {low} and {high}.", "TIDE-2")
                if not self.pools_in_reach():
                    self.tell(f"{name} loses a bucket of {self.bucket} to a wave.", "TIDE-3")
                    self.finish_turn()
            case ["take", number]:
                pool = int(number)
                self.tell(f"{name} takes {self.pools[pool - 1]} from pool {pool}.", "TIDE-2", [f"pool-{pool}"])
                self.bucket += self.pools[pool - 1]
                self.wash_in(sum(self.dice) - pool)
                self.pools[pool - 1], self.dice = 0, []
            case ["again"]:
                self.tell("The dice are thrown again.", "TIDE-4")
                self.to_move = CHANCE
            case ["leave"]:
                self.tell(f"{name} leaves with {self.bucket}.", "TIDE-4")
                self.shells[self.turn] += self.bucket
                self.finish_turn()

    def finish_turn(self):
        self.bucket, self.dice = 0, []
        if self.turn == self.seats - 1 and max(self.shells) >= self.options["goal"]:
            self.to_move = OVER
        else:
            self.end_turn()
            self.begin_turn()

    def scores(self):
        return self.shells

    def automa(self):
        if reach := self.pools_in_reach():
            best = max(reach, key=lambda pool: self.pools[pool - 1])
            for other in set(reach) - {best}:
                self.rule_out(
                    f"Pool {other} is no fuller: it has {self.pools[other - 1]}.", "GULL-1", [f"pool-{other}"]
                )
            self.because(f"Pool {best} is the best in reach, with {self.pools[best - 1]}.", "GULL-1", [f"pool-{best}"])
            return f"take {best}"
        if (lacking := self.options["nerve"] - self.bucket) > 0:
            self.because(f"It rolls again, since it wants {lacking} more.", "GULL-2")
            return "again"
        self.because(f"It leaves, since {self.bucket} are enough for its nerve.", "GULL-2")
        return "leave"

    # The rest is optional.

    def automa_card(self):
        lines = [
            ("If a die shows a pool with shells, take the fuller pool, or of two alike the lower.", "GULL-1"),
            (f"Leave with {self.options['nerve']} shells or more in the bucket. With fewer, roll again.", "GULL-2"),
        ]
        return [Part("After each roll", lines)]

    def evaluate(self, seat):
        # A shell in the bucket is worth less than one that is safe.
        return self.shells[seat] + (0.9 * self.bucket if seat == self.turn else 0)

    def check(self):
        if len(self.pools) != len(POOLS) or not all(0 <= count <= FULL for count in self.pools):
            raise InputError(f"pools must hold {len(POOLS)} counts from 0 to {FULL}.")
        if self.dice and (len(self.dice) != 2 or not set(self.dice) <= set(POOLS) or not self.pools_in_reach()):
            raise InputError("dice must be empty, or hold two numbers from 1 to 6 that show a pool with shells.")

    def all_actions(self):
        return [*(f"take {pool}" for pool in POOLS), "again", "leave"]

    def prompt(self):
        return "take the shells of a pool" if self.dice else f"roll again, or leave with {self.bucket}"

    def label(self, action):
        return action.replace("take", "Take pool").replace("again", "Roll again").capitalize()

    def picture(self):
        rolled = f"Dice: {self.dice[0]} and {self.dice[1]}. " if self.dice else ""
        return f"""<svg viewBox="0 0 360 270" text-anchor="middle" font-size="18" font-weight="bold">
            <rect width="360" height="270" rx="12" fill="#e6cf9c"/>{"".join(map(self.draw_pool, POOLS))}
            <text x="180" y="252" fill="#2b2622">{rolled}Bucket: {self.bucket}</text></svg>"""

    def draw_pool(self, pool):
        x, y = 70 + 110 * ((pool - 1) % 3), 62 + 108 * ((pool - 1) // 3)
        places = [(-11, 8), (11, 8), (-11, 28), (11, 28)][: self.pools[pool - 1]]
        shells = "".join(f'<path d="M{dx} {dy + 7}l-9-9a9 7 0 0 1 18 0z" fill="#eea9b4"/>' for dx, dy in places)
        return f"""<g id="pool-{pool}" data-action="take {pool}" transform="translate({x} {y})">
            <circle r="48" fill="#1f6485"/><text y="-16" fill="#fff">{pool}</text>{shells}</g>"""
