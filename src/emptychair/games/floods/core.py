"""Joins the state to the rules, the automa and the evaluator."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.floods.ai import evaluator, features
from emptychair.games.floods.automa import allowing, deciding, measures
from emptychair.games.floods.rules import digest, scoring, turn
from emptychair.games.floods.rules.constants import ENDED, KINDS, LAND, PIECES, THINGS, TURN_START, WORKERS
from emptychair.games.floods.rules.setup import Setup
from emptychair.games.floods.rules.state import FloodsState
from emptychair.games.floods.rules.tallies import tally


@final
class FloodsCore(FloodsState):
    def clone(self) -> FloodsState:
        twin = FloodsCore(self.setup)
        self.copy_to(twin)
        return twin

    def legal(self, moves: Moves) -> None:
        if self.setup.levels[self.to_move]:
            moves.add(deciding.advise(self, moves))
        else:
            turn.list_actions(self, moves)

    def apply(self, action: i64) -> None:
        self.move_on(action)
        digest.move_on(self, action)
        turn.apply(self, action)

    def kind_of(self, action: i64) -> i64:
        return allowing.kind_of(action)

    def allowed(self, moves: Moves) -> None:
        turn.list_actions(self, moves)

    def measure(self, measure: i64, action: i64) -> i64:
        return measures.measure_of(self, measure, action)

    def has_long_turns(self) -> bool:
        return True

    def turn_digest(self) -> i64:
        return digest.of_turn(self)

    def progress_digest(self) -> i64:
        return digest.of_progress(self)

    def quick_action(self, generator: Generator, moves: Moves) -> i64:
        return deciding.advise(self, moves)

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
    state = FloodsCore(setup)
    state.turn = state.first_player()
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
    turn.run_on(state)
    return state
