"""The grid as plain text."""

from emptychair.games.connect4.formats.position import columns
from emptychair.games.connect4.rules.constants import COLUMNS, ROWS
from emptychair.games.connect4.rules.state import Connect4State


def diagram(state: Connect4State) -> str:
    stacks = [["RY"[seat] for seat in seats] + ["."] * ROWS for seats in columns(state)]
    rows = [" ".join(stack[row] for stack in stacks) for row in reversed(range(ROWS))]
    return "\n".join([*rows, " ".join(str(column + 1) for column in range(COLUMNS))])
