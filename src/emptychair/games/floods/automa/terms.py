"""What the automa looks at: the terms of its page (FLO-S2)."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.games.floods.rules import land, movement, nature, scoring
from emptychair.games.floods.rules.constants import COPPER, LAST_LEVEL, MINE, MONUMENT, NONE, SEA, WARRIORS, WORKERS
from emptychair.games.floods.rules.sets import only
from emptychair.games.floods.rules.setup import Plan
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import leader, most, own, rivals, total

_OUTPUT_BITS: Final = 10
_OUTPUT_MASK: Final = 1023


@final
class Terms:
    """The board as the seat to move sees it, for one decision."""

    def __init__(self, state: FloodsState, plan: Plan) -> None:
        self.state = state
        self.plan = plan
        self.seat: i64 = state.to_move
        self.tide: i64 = nature.forecast(state)
        self.last_round = self.tide == LAST_LEVEL
        self.homes = land.homes(state, state.to_move)
        # These three are worked out when they are first asked for.
        self.rooms = vec[i64]()  # for each cell
        self.held = vec[i64]()
        self.served: i64 = NONE
        self.outputs: i64 = 0  # _OUTPUT_BITS for each kind
        for cell in self.homes:
            if state.workers[cell]:
                self.outputs += self.quarrying(cell) << (_OUTPUT_BITS * land.ore(state, cell))

    def labour(self, cell: i64) -> i64:
        return land.labour(self.state, cell, self.seat)

    def quarrying(self, cell: i64) -> i64:
        return min(self.labour(cell), land.quarry_places(self.state, cell))

    def output(self, cell: i64) -> i64:
        """How much of this cell's ore the seat's pawns can quarry, in all cells together."""
        return self.output_of(land.ore(self.state, cell))

    def output_of(self, kind: i64) -> i64:
        return (self.outputs >> (_OUTPUT_BITS * kind)) & _OUTPUT_MASK

    def is_sinking(self, cell: i64) -> bool:
        """Whether the sea takes the cell this round, with rounds still to play."""
        return self.state.setup.altitude[cell] <= self.tide and not self.last_round

    def jobs(self, cell: i64) -> i64:
        """The quarry places, and one for each cutter that leaves a tree. Beside a Mine only one cuts."""
        state = self.state
        cutters = min(1, self.plan.cutters) if state.has(cell, MINE) else self.plan.cutters
        return land.quarry_places(state, cell) + max(0, min(cutters, state.trees[cell] - 1))

    def spare(self, cell: i64) -> i64:
        """The labour beyond the cell's jobs; negative where jobs are free."""
        return self.labour(cell) - self.jobs(cell)

    def is_open(self, cell: i64) -> bool:
        """Whether a Worker may go there and be safe from the sea, from Fanatics and from capture."""
        state = self.state
        if not movement.may_enter(state, WORKERS, cell, self.seat) or self.is_sinking(cell):
            return False
        warriors = state.warriors[cell]
        if rivals(warriors, self.seat) and leader(warriors) != self.seat:
            return False
        return state.fanatics[cell] <= self.labour(cell) + 1

    def room(self, cell: i64) -> i64:
        """The free jobs of an open cell."""
        if len(self.rooms) == 0:
            self.rooms = vec[i64]([NONE] * self.state.setup.cells)
        if self.rooms[cell] == NONE:
            self.rooms[cell] = max(0, -self.spare(cell)) if self.is_open(cell) else 0
        return self.rooms[cell]

    def can_leave(self, cell: i64) -> bool:
        """Whether one Worker can go without giving up an ore, or the cell to its Fanatics."""
        labour = self.labour(cell)
        return labour > self.state.fanatics[cell] and (labour > 1 or self.output(cell) > 1)

    def sites(self) -> vec[i64]:
        """The cells that the seat controls."""
        if len(self.held) == 0:
            held = vec[i64](capacity=len(self.homes))
            for cell in self.homes:
                if land.controller(self.state, cell) == self.seat:
                    held = append(held, cell)
            self.held = held
        return self.held

    def controlled(self, thing: i64, ore: i64 = NONE) -> i64:
        """How many of a building the seat controls: in all, or on one ore."""
        state = self.state
        count: i64 = 0
        for cell in self.sites():
            count += i64(state.has(cell, thing) and (ore == NONE or land.ore(state, cell) == ore))
        return count

    def shortfall(self, majority: i64) -> i64:
        """How many more the seat needs for a majority."""
        counts = scoring.standing(self.state, majority)
        return max(0, most(rivals(counts, self.seat)) + 1 - own(counts, self.seat))

    def guards(self, cell: i64) -> i64:
        return own(self.state.warriors[cell], self.seat)

    def rival_workers(self, cell: i64) -> i64:
        return total(rivals(self.state.workers[cell], self.seat))

    def prey(self, cell: i64) -> i64:
        """The most rival Workers in one unguarded cell within reach of this one."""
        workers, warriors = self.state.workers, self.state.warriors
        found: i64 = 0
        for near in movement.within_reach(self.state, cell, self.seat):
            if rivals(workers[near], self.seat) and warriors[near] == 0:
                found = max(found, self.rival_workers(near))
        return found

    def rival_warriors(self, cell: i64) -> i64:
        return most(rivals(self.state.warriors[cell], self.seat))

    def threat(self, cell: i64) -> i64:
        return threat(self.state, cell, self.seat)

    def new_ores(self, berth: i64) -> i64:
        """The set of ores, in open cells beside a sea cell, that the seat does not quarry."""
        state, ground = self.state, self.state.ground
        ores: i64 = 0
        for near in state.setup.neighbours[berth]:
            if ground[near] != SEA and self.output(near) == 0 and self.is_open(near):
                ores |= only(land.ore(state, near))
        return ores

    def lacks_an_ore(self) -> bool:
        """Whether any ore on the map can be new to the seat."""
        for kind in range(1, i64(COPPER)):
            if self.output_of(kind) == 0:
                return True
        return self.output_of(COPPER) == 0 and self.state.built[MONUMENT] != 0

    def unserved_ores(self, berth: i64) -> i64:
        """The new ores beside a sea cell that none of its Boats touches."""
        ores = self.new_ores(berth)
        if ores and self.served == NONE:
            self.served = 0
            boats = self.state.boats
            for cell in self.state.setup.waters:
                if own(boats[cell], self.seat):
                    self.served |= self.new_ores(cell)
        return ores & ~self.served

    def open_water(self, cell: i64) -> i64:
        """The sea cells beside this one that hold no rival's Boat."""
        state = self.state
        count: i64 = 0
        for near in state.setup.neighbours[cell]:
            count += i64(state.ground[near] == SEA and rivals(state.boats[near], self.seat) == 0)
        return count

    def vacancies(self, berth: i64) -> i64:
        """The empty open cells beside a sea cell; NONE if no cell beside it has a Worker to send."""
        state = self.state
        manned = False
        count: i64 = 0
        for near in state.setup.neighbours[berth]:
            if self.labour(near) == 0:
                count += i64(self.is_open(near))
            elif own(state.workers[near], self.seat):
                manned = True
        return count if manned else NONE


def threat(state: FloodsState, cell: i64, seat: i64) -> i64:
    """The most Warriors that one rival could move into the cell, with its Boats where they are."""
    armed = rivals(state.on_board(WARRIORS), seat)
    if armed == 0:
        return 0
    warriors, boats = state.warriors, state.boats
    beside: i64 = 0
    afloat: i64 = 0
    for near in state.setup.neighbours[cell]:
        beside += warriors[near]
        afloat |= boats[near]
    worst = most(rivals(beside, seat))
    for rival in range(state.seats):
        if own(afloat, rival) and own(armed, rival) > worst:
            force: i64 = 0
            for near in movement.within_reach(state, cell, rival):
                force += own(warriors[near], rival)
            worst = max(worst, force)
    return worst
