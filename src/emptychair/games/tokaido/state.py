"""A game of Tokaido Duo in progress."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.engine.core import CHANCE, Core, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.tokaido import automa, evaluator, features, scoring
from emptychair.games.tokaido.pieces import (
    ALL_DICE,
    AUTOMA,
    BOARD,
    CHARACTERS,
    DEALING,
    ENDED,
    FIRST_MOUNTAIN,
    MOVING,
    NO_SIDE,
    NONE,
    REVEALING,
    ROLLING,
    TAKING,
    Player,
    Setup,
    one,
    part,
)
from emptychair.games.tokaido.rules import chance, choices, turn

# Most sources of chance are numbered as their stage. Each die and each colour's paintings has its own.
DIE_SOURCES: Final = 16
PAINTING_SOURCES: Final = 20


@final
class TokaidoState(Core):
    def __init__(self, setup: Setup, green: Player, purple: Player, boutiques: vec[i64]) -> None:
        super().__init__(2)
        self.setup = setup
        self.green = green
        self.purple = purple
        self.boutiques = boutiques  # by station
        self.holders: i64 = 0  # a row: who has each Wave tile
        self.sides: i64 = 0  # a row: the side that each shows
        self.spring: i64 = BOARD

        # The round so far.
        self.leader: i64 = NONE
        self.dice: i64 = 0  # a row: each die's number, or 0 until it is rolled
        self.available: i64 = ALL_DICE
        self.column: i64 = NONE  # a row: each die's distance from the top
        self.mover: i64 = 0
        self.stage: i64 = DEALING

        # The turn so far.
        self.character: i64 = NONE
        self.may_repeat = False
        self.origin: i64 = NONE  # where the character set out from
        self.tile: i64 = NONE  # the Wave tile whose side is being chosen
        self.left: i64 = 0  # wares to draw, or paintings to turn up

    def clone(self) -> "TokaidoState":
        twin = TokaidoState(self.setup, self.green.copy(), self.purple.copy(), self.boutiques)
        twin.copy_core(self)
        twin.holders = self.holders
        twin.sides = self.sides
        twin.spring = self.spring
        twin.leader = self.leader
        twin.dice = self.dice
        twin.available = self.available
        twin.column = self.column
        twin.mover = self.mover
        twin.stage = self.stage
        twin.character = self.character
        twin.may_repeat = self.may_repeat
        twin.origin = self.origin
        twin.tile = self.tile
        twin.left = self.left
        return twin

    def player(self, seat: i64) -> Player:
        return self.green if seat == 0 else self.purple

    def is_automa(self, seat: i64) -> bool:
        return seat == AUTOMA and self.setup.solo

    def in_turn(self) -> bool:
        """Whether a die has been taken and is not yet resolved."""
        return self.stage >= MOVING

    def steps(self) -> i64:
        """The number on the die that is being resolved."""
        return part(self.dice, self.character)

    def here(self) -> i64:
        """The place of the character whose die is being resolved."""
        return self.player(self.mover).place(self.character)

    def side_held(self, seat: i64, character: i64) -> i64:
        return part(self.sides, character) if part(self.holders, character) == seat else NO_SIDE

    def bag(self) -> i64:
        return self.setup.wares - self.green.wares - self.purple.wares

    def legal(self, moves: Moves) -> None:
        if self.to_move == CHANCE:
            chance.list_outcomes(self, moves)
        elif self.is_automa(self.to_move):
            moves.add(automa.decide(self))
        else:
            choices.list_actions(self, moves)

    def apply(self, action: i64) -> None:
        if self.stage < TAKING:
            chance.settle(self, action)
        else:
            turn.apply(self, action)

    def weight(self, outcome: i64) -> i64:
        return chance.weight(self, outcome)

    def sample(self, generator: Generator, moves: Moves) -> i64:
        return chance.sample(self, generator, moves)

    def chance_source(self) -> i64:
        if self.stage == ROLLING:
            return DIE_SOURCES + chance.first_with(self.dice, 0)
        return PAINTING_SOURCES + self.mover if self.stage == REVEALING else self.stage

    def turn_owner(self) -> i64:
        return self.mover

    def at_turn_start(self) -> bool:
        return self.stage != ENDED and not self.in_turn()

    def score(self, seat: i64) -> i64:
        return scoring.total(self, seat)

    def has_won(self, seat: i64) -> bool:
        return scoring.has_won(self, seat)

    def evaluate(self, seat: i64) -> float:
        return evaluator.evaluate(self, seat)

    def tuned_as(self) -> str:
        return "tokaido"

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)

    def quick_action(self, generator: Generator, moves: Moves) -> i64:
        return evaluator.quick_action(self, moves)


def opening(setup: Setup) -> TokaidoState:
    """The characters stand on their starting spaces, and the boutiques wait to be dealt (TOK-14, TOK-15)."""
    state = TokaidoState(setup, Player(), Player(), vec[i64]([NONE] * FIRST_MOUNTAIN))
    for seat in range(i64(2)):
        player = state.player(seat)
        player.places = setup.starts[seat]
        if not state.is_automa(seat):
            player.temple = setup.first_temple
            player.garden = setup.first_garden
            player.face_down = setup.paintings[seat]
    for tile in range(i64(CHARACTERS)):
        state.holders += one(tile) * BOARD
        state.sides += one(tile) * (2 * tile if setup.choose_wave_side else NO_SIDE)
    chance.prepare(state)
    return state
