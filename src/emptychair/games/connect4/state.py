"""A game of Connect Four in progress."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.core import OVER, Core, Moves
from emptychair.engine.features import Features
from emptychair.games.connect4 import features
from emptychair.games.connect4.evaluator import evaluate
from emptychair.games.connect4.pieces import NOBODY
from emptychair.games.connect4.rules import drop, legal


@final
class Connect4State(Core):
    def __init__(self) -> None:
        super().__init__(2)
        self.filled: i64 = 0
        self.red: i64 = 0
        self.turn: i64 = 0
        self.winner: i64 = NOBODY

    def clone(self) -> "Connect4State":
        twin = Connect4State()
        twin.copy_core(self)
        twin.filled = self.filled
        twin.red = self.red
        twin.turn = self.turn
        twin.winner = self.winner
        return twin

    def discs(self, seat: i64) -> i64:
        return self.red if seat == 0 else self.filled ^ self.red

    def legal(self, moves: Moves) -> None:
        legal(self, moves)

    def apply(self, action: i64) -> None:
        drop(self, action)

    def turn_owner(self) -> i64:
        return self.turn

    def at_turn_start(self) -> bool:
        return self.to_move != OVER

    def score(self, seat: i64) -> i64:
        return 1 if seat == self.winner else 0

    def has_won(self, seat: i64) -> bool:
        return seat == self.winner

    def evaluate(self, seat: i64) -> float:
        return evaluate(self, seat)

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)
