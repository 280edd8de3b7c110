"""A game of Connect Four in progress, as plain data. core.py adds the rules."""

from typing import final

from mypy_extensions import i64

from emptychair.engine.core import Core
from emptychair.engine.notes import recorder
from emptychair.games.connect4.rules.constants import NOBODY
from emptychair.games.connect4.rules.events import UNHEARD, Events


class Connect4State(Core):
    def __init__(self) -> None:
        super().__init__(2)
        self.filled: i64 = 0
        self.red: i64 = 0
        self.turn: i64 = 0
        self.winner: i64 = NOBODY

    @final
    @property
    def log(self) -> Events:
        return UNHEARD if self.events is None else recorder(Events, self.events)

    @final
    def discs(self, seat: i64) -> i64:
        return self.red if seat == 0 else self.filled ^ self.red
