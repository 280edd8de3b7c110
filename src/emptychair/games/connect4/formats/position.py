"""Positions: `columns` holds each column's discs by seat, from the bottom up. All else follows from it."""

from emptychair.engine.bits import count_bits
from emptychair.engine.core import OVER
from emptychair.games.connect4.core import Connect4Core
from emptychair.games.connect4.rules.constants import COLUMNS, ROWS, WHOLE_GRID, cell
from emptychair.games.connect4.rules.dropping import has_four
from emptychair.games.connect4.rules.state import Connect4State
from emptychair.inputs.fields import Field, Json


def columns(state: Connect4State) -> list[list[int]]:
    return [
        [0 if state.red & cell(column, row) else 1 for row in range(ROWS) if state.filled & cell(column, row)]
        for column in range(COLUMNS)
    ]


def write(state: Connect4State) -> Json:
    return {"columns": columns(state)}


def read(field: Field) -> Connect4State:
    state = Connect4Core()
    for column, discs in enumerate(field.padded(COLUMNS, "one for each column")):
        for row, disc in enumerate(discs.items(most=ROWS, why="one for each row")):
            state.filled |= cell(column, row)
            if disc.integer(0, 1) == 0:
                state.red |= cell(column, row)
    red, yellow = count_bits(state.discs(0)), count_bits(state.discs(1))
    if red - yellow not in (0, 1):
        field.fail(
            f"has {red} discs of seat 0 and {yellow} of seat 1; seat 0 must have as many, or one more.",
            plainly=f"seat 0 would have {red} in the grid and seat 1 {yellow}. "
            "seat 0 must have as many discs, or one more.",
        )
    state.turn = state.to_move = red - yellow
    if has_four(state.discs(state.turn)):
        field.fail(f"has four in a row for seat {state.turn}, so the other seat cannot have moved last.")
    won = has_four(state.discs(1 - state.turn))
    if won or state.filled == WHOLE_GRID:
        state.turn = 1 - state.turn
        state.to_move = OVER
        if won:
            state.winner = state.turn
    state.round = red if state.turn == 1 or state.to_move == OVER else red + 1
    return state
