"""The picture of the grid."""

from emptychair.drawing import palette
from emptychair.drawing.spots import box_outline, piece, spot
from emptychair.drawing.svg import Svg, at, circle, markup, path, rect, stroke, text
from emptychair.engine.bits import members
from emptychair.engine.view import Panel
from emptychair.games.connect4.board.ids import column_id
from emptychair.games.connect4.formats.position import columns
from emptychair.games.connect4.rules.constants import COLUMN_BITS, COLUMNS, NOBODY, ROWS
from emptychair.games.connect4.rules.dropping import run_starts
from emptychair.games.connect4.rules.state import Connect4State
from emptychair.games.connect4.text.dropping import SEAT_NAMES

COLOURS = (palette.RED, palette.YELLOW)
_CELL, _MARGIN, _TOP = 64, 14, 40
_WIDTH, _HEIGHT = COLUMNS * _CELL + 2 * _MARGIN, ROWS * _CELL + _TOP + 30


def _disc(seat: int) -> Svg:
    """Red discs bear a ring and yellow ones a diamond, so that colour never stands alone."""
    shade = palette.blend(COLOURS[seat], palette.INK, 0.35)
    sign = circle(0, 0, 12, "none", stroke=shade, stroke_width=4) if seat == 0 else path("M0-13 13 0 0 13-13 0Z", shade)
    return markup(circle(0, 0, 26, COLOURS[seat], stroke=shade, stroke_width=2.5), sign)


def _centre(column: int, row: int) -> tuple[float, float]:
    return _MARGIN + (column + 0.5) * _CELL, _TOP + (ROWS - row - 0.5) * _CELL


def _column(column: int, seats: list[int]) -> Svg:
    x, middle = _centre(column, 0)[0], _TOP + ROWS * _CELL / 2
    holes = [circle(0, _centre(column, row)[1] - middle, 26, palette.PAPER) for row in range(ROWS)]
    chute = f"chute-{column + 1}"
    discs = [
        at(
            0,
            _centre(column, row)[1] - middle,
            piece(f"disc-{seat}", f"{column}-{row}", _disc(seat), home=chute),
        )
        for row, seat in enumerate(seats)
    ]
    about = f"From the bottom: {', '.join(SEAT_NAMES[seat] for seat in seats)}." if seats else "Empty."
    outline = box_outline(_CELL - 4, ROWS * _CELL, 28)
    return markup(
        text(x, 16, column + 1, palette.HEADING, bold=True, id=chute),
        spot(column_id(column), f"Column {column + 1}", outline, holes, discs, about=about, x=x, y=middle),
    )


def _winning_lines(discs: int) -> list[Svg]:
    lines = []
    for step in (1, COLUMN_BITS - 1, COLUMN_BITS, COLUMN_BITS + 1):
        for bit in members(run_starts(discs, step)):
            (x, y), (far_x, far_y) = (_centre(*divmod(end, COLUMN_BITS)) for end in (bit, bit + 3 * step))
            lines.append(stroke(f"M{x} {y}L{far_x} {far_y}", palette.WHITE, 8, pointer_events="none"))
    return lines


def _grid(state: Connect4State) -> Svg:
    return markup(
        rect(0, 0, _WIDTH, _HEIGHT, palette.PARCHMENT, 14),
        rect(2, _HEIGHT - 26, _WIDTH - 4, 20, palette.DARK_WOOD, 8),
        rect(_MARGIN - 6, _TOP - 8, COLUMNS * _CELL + 12, ROWS * _CELL + 16, palette.DEEP_WATER, 16),
        (_column(column, seats) for column, seats in enumerate(columns(state))),
        _winning_lines(state.discs(state.winner)) if state.winner != NOBODY else None,
    )


def panels(state: Connect4State) -> list[Panel]:
    return [Panel("grid", "The grid", _WIDTH, _HEIGHT, _grid(state), "board")]


def cover() -> Panel:
    rows = ("...0...", "..10...", ".0101..", "1010011")
    cells = (
        at(
            30 + 50 * column,
            25 + 50 * row,
            circle(0, 0, 26, palette.PAPER) if mark == "." else _disc(int(mark)),
            scale=0.8,
        )
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks)
    )
    body = markup(rect(0, 0, palette.PANEL_WIDTH, palette.COVER_HEIGHT, palette.DEEP_WATER), cells)
    return Panel("cover", "Connect Four", palette.PANEL_WIDTH, palette.COVER_HEIGHT, body)
