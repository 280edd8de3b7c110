"""The pieces that games share. Each is drawn about the origin."""

import math

from emptychair.drawing.palette import BODY, HEADING, INK, OCHRE, PANEL_WIDTH, PAPER, PARCHMENT, WHITE, ink_on
from emptychair.drawing.svg import Content, Point, Svg, at, circle, ellipse, markup, outlined, path, rect, text

_MEEPLE = (
    "M0-20c4.6 0 7 3.4 7 7.4 0 1.8-.5 3.2-1.2 4.4C11-6.5 19-4 19 .2c0 3.4-5.5 3.6-9.5 3.4"
    "C12 9 16.5 14 16.5 18c0 1.5-1 2-2.5 2H5L0 11.5-5 20h-9c-1.5 0-2.5-.5-2.5-2 0-4 4.5-9 7-14.4"
    "C-13.5 3.8-19 3.6-19 .2-19-4-11-6.5-5.8-8.2-6.5-9.4-7-10.8-7-12.6-7-16.6-4.6-20 0-20Z"
)
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def meeple(colour: str, size: float = 40) -> Svg:
    shadow = ellipse(0, 19, 18, 3.5, INK, opacity=0.22)
    body = outlined(_MEEPLE, colour, 1.6)
    return at(0, 0, shadow, body, scale=size / 40)


def die(number: int | None, colour: str = WHITE, size: float = 40) -> Svg:
    """A die with pips up to six and a numeral above; a question mark before it is rolled."""
    ink = ink_on(colour)
    if number in _PIPS:
        face = markup(circle(x * 10, y * 10, 3.8, ink) for x, y in _PIPS[number])
    else:
        face = text(0, 0, "?" if number is None else number, 24, ink, bold=True)
    return at(0, 0, rect(-20, -20, 40, 40, colour, 8, stroke=INK, stroke_width=1.5), face, scale=size / 40)


def badge(words: object, colour: str = PAPER, radius: float = 10) -> Svg:
    """A round counter with a number or a letter."""
    disc = circle(0, 0, radius, colour, stroke=INK, stroke_width=radius / 10)
    return markup(disc, text(0, 0, words, radius * (1.25 if len(str(words)) < 2 else 1.1), ink_on(colour), bold=True))


def card(width: float, height: float, colour: str, heading: str, *contents: Content) -> Svg:
    """A card with a coloured band and a heading across its top."""
    left, top = -width / 2, -height / 2
    band = path(f"M{left:g} {top + 22:g}v-16q0-6 6-6h{width - 12:g}q6 0 6 6v16Z", colour)
    title = text(0, top + 11, heading, BODY, ink_on(colour), bold=True)
    edge = rect(left, top, width, height, "none", 6, stroke=INK, stroke_width=1)
    return markup(rect(left, top, width, height, PAPER, 6), band, title, *contents, edge)


def hex_corners(radius: float) -> list[Point]:
    """A hexagon's corners, clockwise from the top."""
    angles = (math.radians(60 * corner - 90) for corner in range(6))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def mat(height: float, heading: str, colour: str = PARCHMENT) -> Svg:
    """The ground of a side panel, drawn from its top left corner, with a heading in the first 28 units."""
    ground = rect(0.5, 0.5, PANEL_WIDTH - 1, height - 1, PARCHMENT, 10, stroke=OCHRE)
    band = path(f"M.5 28V10.5q0-10 10-10h{PANEL_WIDTH - 21}q10 0 10 10V28Z", colour, stroke=OCHRE)
    return markup(ground, band, text(12, 14.5, heading, HEADING, ink_on(colour), "start", bold=True))
