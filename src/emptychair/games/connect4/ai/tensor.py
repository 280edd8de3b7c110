"""Connect Four for learning programs."""

from emptychair.engine.tensor import INT8
from emptychair.games.connect4.ai.observation import Connect4Encoder
from emptychair.games.connect4.rules.constants import COLUMNS, ROWS
from emptychair.games.connect4.rules.state import Connect4State
from emptychair.kit.encoding import Encoding


class Connect4Encoding(Encoding[Connect4State]):
    width = INT8
    bounds = (0, 1)
    is_flat = False
    decisions = range(COLUMNS)
    most_steps = COLUMNS * ROWS

    def set_up(self) -> Connect4Encoder:
        return Connect4Encoder()
