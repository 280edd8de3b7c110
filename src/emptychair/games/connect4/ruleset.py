"""Connect Four, as the rest of the program sees it."""

from emptychair.engine.bits import count_bits
from emptychair.engine.fields import Field, Json
from emptychair.engine.ruleset import Ruleset, ScoreRow, Seat
from emptychair.engine.view import Offer, Panel, Prompt
from emptychair.games.connect4 import board, position
from emptychair.games.connect4.narration import SEAT_NAMES, Connect4Narrator
from emptychair.games.connect4.pieces import COLUMNS, ROWS, WHOLE_GRID, cell
from emptychair.games.connect4.state import Connect4State


def _full_columns(core: Connect4State) -> list[int]:
    return [column + 1 for column in range(COLUMNS) if core.filled & cell(column, ROWS - 1)]


class Connect4(Ruleset[Connect4State]):
    name = "connect4"
    title = "Connect Four"
    blurb = "Drop discs into the grid, and be the first to line up four."
    credits = "Designed by Howard Wexler and Ned Strongin; published by Hasbro."
    POSITION_KEYS = ("columns",)

    def __init__(self, options: Json, components: Field) -> None:
        super().__init__(options, components)
        components.record(())
        self.seats = [Seat(name, colour) for name, colour in zip(SEAT_NAMES, board.COLOURS, strict=True)]

    def new_core(self) -> Connect4State:
        return Connect4State()

    def read_position(self, fields: dict[str, Field]) -> Connect4State:
        return position.read(fields["columns"])

    def write_position(self, core: Connect4State) -> Json:
        return position.write(core)

    def action_name(self, core: Connect4State, action: int) -> str:
        return f"drop {action + 1}"

    def why_not(self, core: Connect4State, name: str) -> str:
        return "That column is full." if name in (f"drop {column}" for column in _full_columns(core)) else ""

    def narrator(self, core: Connect4State) -> Connect4Narrator:
        return Connect4Narrator()

    def score_sheet(self, core: Connect4State) -> list[ScoreRow]:
        return [ScoreRow("Four in a row", [core.score(0), core.score(1)])]

    def piece_counts(self, core: Connect4State) -> dict[str, int]:
        empty = WHOLE_GRID & ~core.filled
        return {"cells": count_bits(core.discs(0)) + count_bits(core.discs(1)) + count_bits(empty)}

    def panels(self, core: Connect4State) -> list[Panel]:
        return board.panels(core)

    def prompt(self, core: Connect4State) -> Prompt:
        full = {f"column-{column}": "That column is full." for column in _full_columns(core)}
        return Prompt("drop a disc into a column", full)

    def offer(self, core: Connect4State, action: int) -> Offer:
        return Offer(f"Drop a disc in column {action + 1}", [[f"column-{action + 1}"]])

    def diagram(self, core: Connect4State) -> str:
        columns = [["RY"[seat] for seat in seats] + ["."] * ROWS for seats in position.columns(core)]
        rows = [" ".join(column[row] for column in columns) for row in reversed(range(ROWS))]
        return "\n".join([*rows, " ".join(str(column + 1) for column in range(COLUMNS))])

    def cover(self) -> Panel:
        return board.cover()


RULESET = Connect4
