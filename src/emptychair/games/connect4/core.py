"""Joins the state to the rules and the evaluator."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.core import OVER, Moves
from emptychair.engine.features import Features
from emptychair.engine.generator import Generator
from emptychair.games.connect4.ai import features
from emptychair.games.connect4.ai.evaluator import evaluate
from emptychair.games.connect4.rules.dropping import drop, legal, nth_open_column, open_columns
from emptychair.games.connect4.rules.state import Connect4State


@final
class Connect4Core(Connect4State):
    def clone(self) -> Connect4State:
        twin = Connect4Core()
        twin.copy_core(self)
        twin.filled = self.filled
        twin.red = self.red
        twin.turn = self.turn
        twin.winner = self.winner
        return twin

    def legal(self, moves: Moves) -> None:
        legal(self, moves)

    def random_action(self, generator: Generator, moves: Moves) -> i64:
        """What a pick from the list of legal actions would give, without making the list."""
        return nth_open_column(self, generator.below(open_columns(self)))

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

    def has_fixed_names(self) -> bool:
        return True

    def has_fixed_events(self) -> bool:
        return True

    def tuned_as(self) -> str:
        return "connect4"

    def describe(self, seat: i64, rival: i64, row: Features) -> None:
        features.describe(self, seat, rival, row)
