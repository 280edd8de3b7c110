"""The pawns, goods and buildings of Floods. Each is drawn about the origin, some 24 units across."""

import functools

from emptychair.drawing import palette
from emptychair.drawing.palette import (
    DARK_WOOD,
    EBONY,
    FOREST,
    GOLD,
    INK,
    IVORY,
    LEAF,
    SLATE,
    STONE,
    WHITE,
    blend,
    ink_on,
)
from emptychair.drawing.pieces import meeple
from emptychair.drawing.svg import Svg, at, circle, ellipse, markup, outlined, path, rect, stroke, text
from emptychair.games.floods.rules import constants
from emptychair.games.floods.text import words

COLOURS = (palette.RED, palette.BLUE, palette.GREEN, palette.YELLOW)
# By altitude: wet sand, dry sand, meadow, upland, and the summits that never drown.
LAND = ("", "#f6ecc4", "#e9dc9e", "#c9d98c", "#9fc276", "#c9b79b")

_BRONZE = "#a8702f"
_COPPER = "#e0703c"
_VERDIGRIS = "#4fb59b"


def _initial(seat: int, y: float) -> Svg:
    return text(0, y, words.COLOURS[seat][0], 11, ink_on(COLOURS[seat]), bold=True)


def owner_tag(seat: int) -> Svg:
    return markup(rect(-5.5, -5.5, 11, 11, COLOURS[seat], 2.5, stroke=WHITE, stroke_width=0.7), _initial(seat, 0))


GOODS = (
    markup(
        outlined("M-7-7H8a4 5 0 0 1 0 8H-7ZM-9 1H7a4 5 0 0 1 0 8H-9Z", palette.WOOD),
        [ellipse(x, y, 3, 4, palette.SAND, stroke=INK, stroke_width=1) for x, y in ((-7, -3), (-9, 5))],
    ),
    markup(outlined("M-11 7l3-11h16l3 11Z", GOLD), outlined("M-8-4l3-4h10l3 4Z", blend(GOLD, WHITE, 0.55))),
    markup(
        circle(0, 0, 9.5, _BRONZE, stroke=INK, stroke_width=1.2),
        circle(0, 0, 6, "none", stroke=palette.SAND, stroke_width=1.2),
        circle(0, 0, 2.2, palette.SAND),
    ),
    markup(
        outlined("M-11 8l2-10 8-7 9 4 3 13Z", SLATE),
        [circle(x, y, 1.1, WHITE) for x, y in ((-4, 0), (2, -3), (5, 4), (-2, 5))],
    ),
    markup(outlined("M-8-9H8v4H5V5H8V9H-8V5h3V-5H-8Z", WHITE), stroke("M-2-4V4M2-4V4", STONE, 1.2)),
    markup(outlined("M0-11 10 0 0 11-10 0Z", _COPPER), path("M0-5 4.5 0 0 5-4.5 0Z", _VERDIGRIS)),
)
TREE = markup(
    rect(-1.5, 7, 3, 5, DARK_WOOD),
    path("M0-12 6-3H3.5L8 8H-8L-3.5-3H-6Z", FOREST, stroke=blend(FOREST, INK, 0.6), stroke_linejoin="round"),
    path("M0-12-6-3h2.5L-8 8H-1Z", LEAF, opacity=0.55),
)
STUMP = markup(outlined("M-4 11l1-6h6l1 6Z", palette.WOOD), ellipse(0, 5, 3, 1.3, palette.SAND))
FANATIC = markup(
    outlined("M0-15C6-10 7-6 6-2L11 14H-11L-6-2C-7-6-6-10 0-15Z", EBONY),
    [circle(x, -4, 1.5, GOLD) for x in (-2.4, 2.4)],
    stroke("M12 8V-6", DARK_WOOD, 2),
    outlined("M12-15q6 6 0 9-6-3 0-9Z", _COPPER),
)
CHAINS = markup(
    ellipse(x, 9, 4.2, 2.8, "none", stroke=colour, stroke_width=width)
    for colour, width in ((INK, 3.4), (WHITE, 1.5))
    for x in (-7, 0, 7)
)


def waves(colour: str, width: float = 2) -> Svg:
    return stroke("M-12 0q3-5 6 0t6 0 6 0 6 0", colour, width)


@functools.cache
def figure(piece: int, seat: int) -> Svg:
    """A Boat, a Warrior or a Worker. It bears its colour's initial."""
    colour = COLOURS[seat]
    if piece == constants.WORKERS:
        return markup(meeple(colour, 30), _initial(seat, 1.5))
    if piece == constants.WARRIORS:
        return markup(
            stroke("M12 15V-10", DARK_WOOD, 2),
            outlined("M12-18l3.5 8h-7Z", IVORY),
            outlined("M-6-6v-4a6 6 0 0 1 12 0v4Z", STONE),
            outlined("M-10-7H10V3Q10 11 0 16-10 11-10 3Z", colour),
            _initial(seat, 3),
        )
    return markup(
        stroke("M0 6V-19", DARK_WOOD, 2),
        outlined("M-10-16H10q4 9 0 18H-10q4-9 0-18Z", IVORY),
        outlined("M-19 1q4 4 8 4H11q4 0 8-4-2 16-11 16H-8q-9 0-11-16Z", colour),
        _initial(seat, 11),
    )


@functools.cache
def building(thing: int, seat: int | None = None) -> Svg:
    """One that scores has its builder's colour and initial."""
    colour = STONE if seat is None else COLOURS[seat]
    outlines = {
        constants.DOLMEN: ("M-9 10l1-13H8l1 13ZM-12-3l2-6 19-1 3 7Z", 3.5),
        constants.MONUMENT: ("M-8 11V8h2L-4.5-8 0-14 4.5-8 6 8H8v3Z", 3),
        constants.WONDER: ("M-14 11V5h3V-1h3.5V-7H-4v-5H4v5H7.5v6H11V5h3v6Z", 3),
    }
    if thing in outlines:
        commands, middle = outlines[thing]
        doorway = path("M-3 10V-2H3V10Z", INK, opacity=0.55) if thing == constants.DOLMEN and seat is None else None
        return markup(outlined(commands, colour), doorway, None if seat is None else _initial(seat, middle))
    if thing == constants.MINE:
        return markup(
            outlined("M-12 10Q-9-10 0-10T12 10Z", SLATE),
            path("M-5 10V-1H5V10Z", INK),
            stroke("M-5 9V-1H5V9M-7-1H7", palette.OCHRE, 2.2),
        )
    if thing == constants.PORT:
        anchor = "M0-4V8M-4-1H4M-6.5 3Q-5 8 0 8T6.5 3M0-4a2 2 0 1 1 .1 0"
        return markup(circle(0, 0, 11, palette.DEEP_WATER, stroke=INK, stroke_width=1.2), stroke(anchor, WHITE, 1.7))
    if thing == constants.BARRACKS:
        return markup(
            outlined("M-10 10V-10h5v4h2.5v-4h5v4H5v-4h5V10Z", STONE), path("M-3.5 10V3a3.5 3.5 0 0 1 7 0v7Z", INK)
        )
    return markup(
        outlined("M-8 10V-1H8V10Z", palette.PAPER), outlined("M-12 0 0-12 12 0Z", GOLD), rect(-2.5, 3, 5, 7, DARK_WOOD)
    )


def thing_icon(thing: int) -> Svg:
    """Anything that can be built, in no seat's colour."""
    if thing == constants.WARRIOR:
        return markup(stroke("M9 11V-11", DARK_WOOD, 2), outlined("M-9-8H7V1Q7 8-1 12-9 8-9 1Z", STONE))
    if thing == constants.BOAT:
        return at(0, 0, outlined("M-7-11H7q3 6 0 13H-7q3-7 0-13Z", IVORY), outlined("M-12 3H12L7 11H-7Z", STONE))
    return building(thing)
