"""What the fitted evaluator sees: each seat's discs, and the cells that would complete its fours."""

from mypy_extensions import i64

from emptychair.engine.bits import count_bits
from emptychair.engine.features import Features
from emptychair.games.connect4.ai import evaluator
from emptychair.games.connect4.rules.constants import BOTTOM_ROW, COLUMN_BITS, COLUMNS
from emptychair.games.connect4.rules.state import Connect4State


def describe(state: Connect4State, seat: i64, rival: i64, row: Features) -> None:
    own, other = evaluator.threats_of(state, seat), evaluator.threats_of(state, rival)
    row.add_count(seat)
    row.add_flag(own & (state.filled + BOTTOM_ROW) != 0)
    describe_seat(state, seat, own, other, row)
    describe_seat(state, rival, other, own, row)


def describe_seat(state: Connect4State, seat: i64, threats: i64, against: i64, row: Features) -> None:
    playable = threats & (state.filled + BOTTOM_ROW)
    # A threat just above one of the rival's is never reached.
    waiting = threats & ~playable & ~(against << 1)
    row.add_choice(min(count_bits(playable), 2) - 1, 2)
    row.add_flag(playable & (threats >> 1) != 0)
    row.add_flag(playable & (against >> 1) != 0)
    row.add_count(count_bits(waiting & (threats >> 1)))
    row.add_choice(seat, 2, float(count_bits(waiting & evaluator.ODD_ROWS)))
    row.add_choice(seat, 2, float(count_bits(waiting & ~evaluator.ODD_ROWS)))
    row.add_members(waiting, COLUMNS * COLUMN_BITS)
    row.add_members(state.discs(seat), COLUMNS * COLUMN_BITS)
