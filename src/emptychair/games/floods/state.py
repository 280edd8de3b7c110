"""A game of Floods in progress."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Core, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.floods import evaluator, features, scoring
from emptychair.games.floods.automa import sheet
from emptychair.games.floods.pieces import (
    BOATS,
    DOLMEN,
    ENDED,
    KINDS,
    LAND,
    MONUMENT,
    MOVEMENT,
    NONE,
    PIECES,
    THINGS,
    TURN_START,
    WARRIORS,
    WORKERS,
    Setup,
    own,
    tally,
)
from emptychair.games.floods.rules import turns


@final
class FloodsState(Core):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.seats)
        self.setup = setup
        self.phase: i64 = MOVEMENT
        self.turn: i64 = 0
        self.level: i64 = 0

        # For each cell, a number.
        self.ground = vec[i64]()
        self.trees = vec[i64]()
        self.cut = vec[i64]()
        self.quarried = vec[i64]()
        self.fanatics = vec[i64]()
        self.buildings = vec[i64]()  # a set of things
        # For each cell, a tally.
        self.workers = vec[i64]()
        self.warriors = vec[i64]()
        self.boats = vec[i64]()
        self.slaves = vec[i64]()  # as Movement began (FLO-16); stale in other phases
        self.dolmens = vec[i64]()
        self.monuments = vec[i64]()
        self.wonders = vec[i64]()

        self.stock = vec[i64]()  # at KINDS * seat + kind
        self.supply = vec[i64]()  # a tally for each piece
        self.dead = vec[i64]()  # likewise
        self.built = vec[i64]()  # a tally for each thing that scores, ruins included

        # The turn so far.
        self.stage: i64 = TURN_START
        self.marks = vec[i64]()  # for each cell: the pieces that have moved in, 1 if harvested, or the births due
        self.moving: i64 = BOATS
        self.move: i64 = NONE  # the action that waits for its count
        self.contacts: i64 = 0  # a set of seats
        self.refusers: i64 = 0  # likewise
        self.offers: i64 = 0
        self.partner: i64 = NONE
        self.offer: i64 = NONE  # the actions that made the offer
        self.units: i64 = NONE
        self.placements: i64 = 0
        self.placing_wonder = False

    def clone(self) -> "FloodsState":
        twin = FloodsState(self.setup)
        twin.copy_core(self)
        twin.phase = self.phase
        twin.turn = self.turn
        twin.level = self.level
        twin.ground = self.ground[:]
        twin.trees = self.trees[:]
        twin.cut = self.cut[:]
        twin.quarried = self.quarried[:]
        twin.fanatics = self.fanatics[:]
        twin.buildings = self.buildings[:]
        twin.workers = self.workers[:]
        twin.warriors = self.warriors[:]
        twin.boats = self.boats[:]
        twin.slaves = self.slaves[:]
        twin.dolmens = self.dolmens[:]
        twin.monuments = self.monuments[:]
        twin.wonders = self.wonders[:]
        twin.stock = self.stock[:]
        twin.supply = self.supply[:]
        twin.dead = self.dead[:]
        twin.built = self.built[:]
        twin.stage = self.stage
        twin.marks = self.marks[:]
        twin.moving = self.moving
        twin.move = self.move
        twin.contacts = self.contacts
        twin.refusers = self.refusers
        twin.offers = self.offers
        twin.partner = self.partner
        twin.offer = self.offer
        twin.units = self.units
        twin.placements = self.placements
        twin.placing_wonder = self.placing_wonder
        return twin

    def pieces(self, piece: i64) -> vec[i64]:
        return self.boats if piece == BOATS else self.warriors if piece == WARRIORS else self.workers

    def relics(self, thing: i64) -> vec[i64]:
        """The tallies of one of the buildings that score."""
        return self.dolmens if thing == DOLMEN else self.monuments if thing == MONUMENT else self.wonders

    def in_supply(self, seat: i64, piece: i64) -> i64:
        return own(self.supply[piece], seat)

    def on_board(self, piece: i64) -> i64:
        """A tally of the pieces that are neither in supply nor dead."""
        return self.setup.full_supply[piece] - self.supply[piece] - self.dead[piece]

    def fields(self, seat: i64, piece: i64) -> i64:
        """How many of a piece the seat has on the board."""
        return own(self.on_board(piece), seat)

    def bring_in(self, piece: i64, cell: i64, counts: i64) -> None:
        """Moves a tally of pieces from their supplies to a cell, or back if it is negated."""
        self.pieces(piece)[cell] += counts
        self.supply[piece] -= counts

    def has(self, cell: i64, thing: i64) -> bool:
        return (self.buildings[cell] >> thing) & 1 != 0

    def held(self, seat: i64, kind: i64) -> i64:
        return self.stock[KINDS * seat + kind]

    def add_goods(self, seat: i64, kind: i64, units: i64) -> None:
        self.stock[KINDS * seat + kind] += units

    def first_player(self) -> i64:
        """FLO-20."""
        return (self.round - 1) % self.seats

    def legal(self, moves: Moves) -> None:
        level = self.setup.levels[self.to_move]
        if level:
            moves.add(sheet.decide(self, self.setup.plans[level - 1], moves))
        else:
            turns.list_actions(self, moves)

    def apply(self, action: i64) -> None:
        turns.apply(self, action)

    def has_long_turns(self) -> bool:
        return True

    def quick_action(self, generator: Generator, moves: Moves) -> i64:
        return sheet.advise(self, moves)

    def turn_owner(self) -> i64:
        return self.turn

    def at_turn_start(self) -> bool:
        return self.stage == TURN_START and self.phase != ENDED

    def score(self, seat: i64) -> i64:
        return scoring.legacy(self, seat)

    def has_won(self, seat: i64) -> bool:
        return scoring.has_won(self, seat)

    def evaluate(self, seat: i64) -> float:
        return evaluator.evaluate(self, seat)

    def tuned_as(self) -> str:
        return "floods"

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)


def zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)


def untouched(setup: Setup) -> FloodsState:
    """The map with all its trees, and every piece in supply (FLO-6, FLO-10)."""
    state = FloodsState(setup)
    state.ground = zeros(setup.cells)
    state.trees = zeros(setup.cells)
    state.cut = zeros(setup.cells)
    state.quarried = zeros(setup.cells)
    state.fanatics = zeros(setup.cells)
    state.buildings = zeros(setup.cells)
    state.workers = zeros(setup.cells)
    state.warriors = zeros(setup.cells)
    state.boats = zeros(setup.cells)
    state.slaves = zeros(setup.cells)
    state.dolmens = zeros(setup.cells)
    state.monuments = zeros(setup.cells)
    state.wonders = zeros(setup.cells)
    state.marks = zeros(setup.cells)
    state.stock = zeros(KINDS * setup.seats)
    state.supply = setup.full_supply[:]
    state.dead = zeros(PIECES)
    state.built = zeros(THINGS)
    for cell in setup.lands:
        state.ground[cell] = LAND
        state.trees[cell] = setup.trees
    return state


def settle(state: FloodsState) -> None:
    """Puts each seat's first Workers in its start cell (FLO-13)."""
    for seat in range(state.seats):
        cell = state.setup.starts[seat]
        if state.ground[cell] == LAND:
            state.bring_in(WORKERS, cell, tally(seat, state.setup.start_workers))


def opening(setup: Setup) -> FloodsState:
    state = untouched(setup)
    settle(state)
    turns.run_on(state)
    return state
