"""Fixing the table: a column's top disc can be moved or taken out, and a disc that was missed can be added."""

from collections.abc import Iterator

from emptychair.engine.edits import Edit, add, put, together
from emptychair.engine.ruleset import Ruleset
from emptychair.games.connect4.pieces import COLUMNS, ROWS
from emptychair.games.connect4.position import columns
from emptychair.games.connect4.state import Connect4State

_COLUMNS = {f"column-{column + 1}": column for column in range(COLUMNS)}
REFUSALS = {
    r"has (\d+) discs of (\w+) and (\d+) of (\w+)": (
        r"\2 would have \1 in the grid and \4 \3. \2 must have as many discs, or one more."
    ),
}


def edits(ruleset: Ruleset[Connect4State], state: Connect4State, spot: str) -> Iterator[Edit]:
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
        yield Edit(f"Add a disc of {ruleset.seats[seat].name}", add(("columns", here), seat))
