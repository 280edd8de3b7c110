"""Fixing the table: a column's top disc can be moved or taken out, and a disc that was missed can be added."""

from collections.abc import Iterator

from emptychair.games.connect4.board.ids import column_id
from emptychair.games.connect4.formats.position import columns
from emptychair.games.connect4.rules.constants import COLUMNS, ROWS
from emptychair.games.connect4.rules.state import Connect4State
from emptychair.games.connect4.text.dropping import SEAT_NAMES
from emptychair.kit.edits import Edit, add, put, together

_COLUMNS = {column_id(column): column for column in range(COLUMNS)}


def edits(state: Connect4State, spot: str) -> Iterator[Edit]:
    if spot not in _COLUMNS:
        return
    grid, here = columns(state), _COLUMNS[spot]
    if discs := grid[here]:
        lift = put(("columns", here), discs[:-1])
        for to, other in _COLUMNS.items():
            if other != here and len(grid[other]) < ROWS:
                yield Edit("Move the top disc", together(lift, add(("columns", other), discs[-1])), to=to)
        yield Edit("Take the top disc out", lift)
    if len(discs) < ROWS:
        seat = sum(map(len, grid)) % 2
        yield Edit(f"Add a disc of {SEAT_NAMES[seat]}", add(("columns", here), seat))
