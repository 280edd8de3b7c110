"""A game of Floods in progress, as plain data. core.py adds the rules."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.notes import recorder
from emptychair.games.floods.rules.actions import DO_MOVE, DO_PAY, verb_of
from emptychair.games.floods.rules.constants import BOATS, DOLMEN, KINDS, MONUMENT, MOVEMENT, NONE, TURN_START, WARRIORS
from emptychair.games.floods.rules.events import UNASKED, UNHEARD, Events, Reasons
from emptychair.games.floods.rules.sets import includes, only
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.tallies import own


def with_more(counts: vec[i64], index: i64, more: i64) -> vec[i64]:
    """For the parts that copies of a state share: the same with one entry raised, in a copy if that changes it."""
    if more:
        counts = counts[:]
        counts[index] += more
    return counts


class FloodsState(Core):
    """Its methods are final, so that compiled code calls them directly."""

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

        # What has been worked out from all that, and is kept only to save time. `move_on` drops it.
        self.foreseen: i64 = NONE  # the step that the automa or the playout policy has chosen
        self.sequel: i64 = NONE  # and the count or placement that it chose with it
        self.bare_cells: i64 = NONE  # the evaluator's tallies, which are the same for every seat
        self.forests: i64 = 0
        self.mines: i64 = 0
        self.forces: i64 = NONE  # the digest of the Warriors and Boats, which `digest.move_on` drops

    def clone(self) -> "FloodsState":
        raise NotImplementedError

    @final
    def copy_to(self, twin: "FloodsState") -> None:
        """All but what a state is made with. What seldom changes is shared, so the rules replace it whole."""
        twin.copy_core(self)
        twin.phase = self.phase
        twin.turn = self.turn
        twin.level = self.level
        twin.ground = self.ground
        twin.trees = self.trees[:]
        twin.cut = self.cut[:]
        twin.quarried = self.quarried[:]
        twin.fanatics = self.fanatics[:]
        twin.buildings = self.buildings[:]
        twin.workers = self.workers[:]
        twin.warriors = self.warriors[:]
        twin.boats = self.boats[:]
        twin.slaves = self.slaves
        twin.dolmens = self.dolmens
        twin.monuments = self.monuments
        twin.wonders = self.wonders
        twin.stock = self.stock[:]
        twin.supply = self.supply[:]
        twin.dead = self.dead
        twin.built = self.built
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
        twin.foreseen = self.foreseen
        twin.sequel = self.sequel
        twin.forces = self.forces

    @final
    def foresee(self, action: i64, sequel: i64) -> None:
        self.sequel = sequel
        self.foreseen = action

    @final
    def has_foreseen(self) -> bool:
        """Never while somebody asks why."""
        return self.foreseen != NONE and self.reasons is None

    @final
    def move_on(self, action: i64) -> None:
        """Called before each step. What was foreseen outlasts the first half of a move or a purchase."""
        if verb_of(action) not in (DO_MOVE, DO_PAY):
            self.foreseen = NONE
        self.bare_cells = NONE

    @final
    @property
    def log(self) -> Events:
        return UNHEARD if self.events is None else recorder(Events, self.events)

    @final
    @property
    def why(self) -> Reasons:
        return UNASKED if self.reasons is None else recorder(Reasons, self.reasons)

    @final
    def pieces(self, piece: i64) -> vec[i64]:
        return self.boats if piece == BOATS else self.warriors if piece == WARRIORS else self.workers

    @final
    def relics(self, thing: i64) -> vec[i64]:
        """The tallies of one of the buildings that score."""
        return self.dolmens if thing == DOLMEN else self.monuments if thing == MONUMENT else self.wonders

    @final
    def add_relic(self, cell: i64, thing: i64, counts: i64) -> None:
        """Puts a tally of one of those in a cell, or takes it away if it is negated."""
        if thing == DOLMEN:
            self.dolmens = with_more(self.dolmens, cell, counts)
        elif thing == MONUMENT:
            self.monuments = with_more(self.monuments, cell, counts)
        else:
            self.wonders = with_more(self.wonders, cell, counts)

    @final
    def in_supply(self, seat: i64, piece: i64) -> i64:
        return own(self.supply[piece], seat)

    @final
    def on_board(self, piece: i64) -> i64:
        """A tally of the pieces that are neither in supply nor dead."""
        return self.setup.full_supply[piece] - self.supply[piece] - self.dead[piece]

    @final
    def fields(self, seat: i64, piece: i64) -> i64:
        """How many of a piece the seat has on the board."""
        return own(self.on_board(piece), seat)

    @final
    def bring_in(self, piece: i64, cell: i64, counts: i64) -> None:
        """Moves a tally of pieces from their supplies to a cell, or back if it is negated."""
        self.pieces(piece)[cell] += counts
        self.supply[piece] -= counts

    @final
    def has(self, cell: i64, thing: i64) -> bool:
        return includes(self.buildings[cell], thing)

    @final
    def add_building(self, cell: i64, thing: i64) -> None:
        self.buildings[cell] |= only(thing)

    @final
    def has_refused(self, seat: i64) -> bool:
        """Whether the seat has refused an offer in this turn."""
        return includes(self.refusers, seat)

    @final
    def held(self, seat: i64, kind: i64) -> i64:
        return self.stock[KINDS * seat + kind]

    @final
    def add_goods(self, seat: i64, kind: i64, units: i64) -> None:
        self.stock[KINDS * seat + kind] += units

    @final
    def first_player(self) -> i64:
        """FLO-20, FLO-67."""
        return (self.setup.first + self.round - 1) % self.seats
