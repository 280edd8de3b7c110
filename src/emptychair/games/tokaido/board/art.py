"""The game's small pictures. Each is drawn about the origin, some 32 units across."""

import functools

from emptychair.drawing import palette as p
from emptychair.drawing.svg import Svg, Value, at, circle, ellipse, markup, path, rect, stroke, text
from emptychair.games.tokaido.rules import constants

COLOURS = (p.GREEN, p.PURPLE)
SKIN = p.blend(p.SAND, p.BLOSSOM, 0.35)
STRAW = p.blend(p.GOLD, p.PAPER, 0.4)
# By character: its die, and the ground of its board.
CHARACTER_COLOURS = (p.RED, p.GOLD, p.BLUE)
# By the kinds of place, as far as the Seashore.
STATION_COLOURS = (
    p.PAPER,
    p.blend(p.PAPER, p.CLAY, 0.14),
    p.blend(p.PAPER, p.BLOSSOM, 0.3),
    p.blend(p.PAPER, p.GOLD, 0.35),
    p.blend(p.PAPER, p.SHALLOWS, 0.6),
)
_EDGE: dict[str, Value] = {"stroke": p.INK, "stroke_width": 1.1, "stroke_linejoin": "round"}


def shape(commands: str, fill: str) -> Svg:
    """A shape with the ink line of a woodblock print."""
    return path(commands, fill, **_EDGE)


def _disc(x: float, y: float, radius: float, fill: str) -> Svg:
    return circle(x, y, radius, fill, **_EDGE)


def house(roof: str = p.SLATE) -> Svg:
    return markup(
        shape("M-9-1h18v12H-9Z", p.IVORY), shape("M-14 0q5-2 7-9H7q2 7 7 9Z", roof), rect(-2.5, 4, 5, 7, p.DARK_WOOD)
    )


def blossom_tree() -> Svg:
    crown = "M-9 3a6 6 0 0 1-2-11 7 7 0 0 1 11-5 7 7 0 0 1 11 5A6 6 0 0 1 9 3Q0 6-9 3Z"
    return markup(
        ellipse(0, 13, 11, 2.6, p.LEAF),
        shape(crown, p.BLOSSOM),
        stroke("M0 13V4l-5-6M0 5l5-9", p.DARK_WOOD, 2.2),
        stroke("M-7-6h0M0-8h0M8-2h0", p.WHITE, 2.6),
    )


def _breaker() -> Svg:
    curl = "M-15 11Q-11-11 3-12q9 0 11 8-6-4-9 0-4 8 10 15Z"
    return markup(shape(curl, p.DEEP_WATER), stroke("M-9 8Q-6-7 3-8M-3 8q-2-5 0-9", p.WHITE, 1.6))


@functools.cache
def station(kind: int) -> Svg:
    match kind:
        case constants.TEMPLE:
            posts = shape("M-9-8h4v21h-4ZM5-8h4v21H5ZM-12-3h24v3h-24Z", p.RED)
            return markup(posts, shape("M-15-13q15 4 30 0l-2 5q-13 2-26 0Z", p.RED))
        case constants.GARDEN:
            return blossom_tree()
        case constants.HOT_SPRING:
            steam = stroke("M-6 3q-4-4 0-7t0-7M0 3q-4-5 0-8t0-9M6 3q-4-4 0-7t0-7", p.CLAY, 2.1)
            return markup(ellipse(0, 7, 13, 6, p.SHALLOWS, stroke=p.SLATE, stroke_width=2.4), steam)
        case constants.SEASHORE:
            return _breaker()
    return markup(at(7, -6, house(p.DEEP_WATER), scale=0.75), at(-3, 2, house(p.CLAY)))


@functools.cache
def symbol(number: int) -> Svg:
    """A mountain, bamboo, the moon or a waterfall."""
    return (
        markup(shape("M-15 11Q-7 4-4-10h8Q7 4 15 11Z", p.SLATE), shape("M-4-10h8l2.4 8L3-4 0 0-3-4-6.4-2Z", p.WHITE)),
        markup(
            shape("M-7-14h5v28h-5ZM2-9h5v23H2Z", p.LEAF),
            stroke("M-8-5h7M-8 5h7M1 1h7M1 8h7", p.INK),
            shape("M7-2q2-8 9-8-2 7-9 8ZM-7-1q-8-1-9-8 7 1 9 8Z", p.FOREST),
        ),
        markup(shape("M3-13A13 13 0 1 0 12 6 11 11 0 0 1 3-13Z", p.GOLD), stroke("M9-6h0M13-1h0", p.OCHRE, 2.4)),
        markup(
            shape("M-14 9l2-21h24l2 21Z", p.WOOD),
            shape("M-6-13H6l2 22H-8Z", p.WATER),
            stroke("M-3-10-4 3M1-7V5M4-11 5 0", p.WHITE, 1.3),
            shape("M-13 13q-2-7 5-6 3-4 8-1 5-3 8 1 7-1 5 6Z", p.WHITE),
        ),
    )[number]


@functools.cache
def ware(number: int) -> Svg:
    """A kimono, a pot, a doll or a fan."""
    return (
        markup(
            shape("M-4-12-15-8V3h8v11H7V3h8V-8L4-12Z", p.RED),
            stroke("M-4-11 1-2M4-11-1-2", p.WHITE, 1.6),
            shape("M-7-1H7v4H-7Z", p.GOLD),
        ),
        markup(
            shape("M-5-13H5L4-8q9 4 8 11-1 6-6 10H-6q-5-4-6-10-1-7 8-11Z", p.WHITE),
            stroke("M-10 0q5 4 10 0t10 0M-7 8H7", p.BLUE, 2.2),
        ),
        markup(
            shape("M-5-2H5q4 8 2 16H-7q-2-8 2-16Z", p.BLOSSOM),
            _disc(0, -7, 7, SKIN),
            path("M-7.5-4A7.8 7.8 0 1 1 7.5-4L5-8H-5Z", p.INK),
            stroke("M-6 5H6", p.RED, 2.5),
        ),
        markup(
            shape("M0 12-15-4A21 21 0 0 1 15-4Z", p.GOLD),
            stroke("M0 12-8-8M0 12V-10M0 12 8-8", p.DARK_WOOD, 0.9),
            circle(0, -3, 3.6, p.RED),
        ),
    )[number]


def coin(radius: float = 10) -> Svg:
    return at(
        0,
        0,
        _disc(0, 0, 10, p.GOLD),
        circle(0, 0, 7, "none", stroke=p.OCHRE),
        shape("M-2.5-2.5h5v5h-5Z", p.WOOD),
        scale=radius / 10,
    )


def crest(seat: int, radius: float, fill: str = p.WHITE) -> Svg:
    """Green's is round and purple's a diamond, so that colour does not stand alone."""
    if seat == 0:
        return circle(0, 0, radius * 0.8, "none", stroke=fill, stroke_width=radius * 0.5)
    return at(0, 0, path("M0-12 12 0 0 12-12 0Z", fill), scale=radius / 10)


@functools.cache
def figure(character: int, seat: int | None = None) -> Svg:
    """A traveller, 44 units tall, in a seat's colour or in that of the character's die."""
    robe = "M-5-7H5q7 5 8 14l-4 1 2 12h-22l2-12-4-1q1-9 8-14Z"
    behind, above = (
        (
            markup(stroke("M15-17V20", p.DARK_WOOD, 2.4), circle(15, -19, 3, "none", stroke=p.GOLD, stroke_width=2)),
            shape("M-15-13 0-24 15-13Q0-10-15-13Z", STRAW),
        ),
        (
            markup(shape("M-17-20h34V3h-34Z", p.OCHRE), stroke("M-17-12h34M-17-4h34M-10-20V3M10-20V3", p.DARK_WOOD)),
            markup(shape("M-6.5-14a6.6 6.6 0 0 1 13 0Z", p.INK), stroke("M-6-14H6", p.WHITE, 2)),
        ),
        (
            markup(
                shape("M-21-4h11v17h-11Z", p.WHITE),
                stroke("M-18 9l2-8 2 6", p.SLATE, 1.3),
                stroke("M11 8 17-12", p.DARK_WOOD, 2.6),
                shape("M14-12q-1-7 7-12 2 9-1 13Z", p.RED),
            ),
            markup(path("M-7-11a7 7.5 0 1 1 14 0L3-15q-5 3-10 4Z", p.INK), circle(0, -22, 3.4, p.INK)),
        ),
    )[character]
    return markup(
        ellipse(0, 20, 14, 3.5, p.INK, opacity=0.3),
        behind,
        path(robe, "none", stroke=p.WHITE, stroke_width=4.5, stroke_linejoin="round"),
        shape(robe, CHARACTER_COLOURS[character] if seat is None else COLOURS[seat]),
        None if seat is None else at(0, 6, crest(seat, 4.4)),
        _disc(0, -12, 6.4, SKIN),
        above,
    )


@functools.cache
def wave_tile(character: int, name: str) -> Svg:
    """64 by 46, with the name of its side."""
    return markup(
        rect(-32, -23, 64, 46, p.DEEP_WATER, 7, stroke=p.INK),
        rect(-29, -20, 58, 26, p.blend(p.SHALLOWS, p.WHITE, 0.5), 4),
        at(-12, -4, _breaker(), scale=0.85),
        at(14, -6, figure(character), scale=0.54),
        text(0, 14, name, p.SMALL, p.WHITE),
    )


@functools.cache
def spring_token() -> Svg:
    return markup(_disc(0, 0, 22, p.CLAY), circle(0, 0, 18, p.PAPER), station(constants.HOT_SPRING))


@functools.cache
def sailing_boat() -> Svg:
    sail = markup(
        shape("M-9-22H9q4 11 1 22H-10q4-11 1-22Z", p.IVORY), stroke("M-3-22q3 11 0 22M3-22q4 11 1 22", p.OCHRE)
    )
    return markup(
        stroke("M0-26V5", p.DARK_WOOD, 1.6),
        sail,
        shape("M-19 1Q0 7 20-1L13 10h-26Z", p.WOOD),
        stroke("M-22 12h44", p.WHITE, 1.5, opacity=0.7),
    )


@functools.cache
def pine() -> Svg:
    return markup(stroke("M0 9V0", p.DARK_WOOD, 2), path("M0-13 6-4H3l6 8H-9l6-8H-6Z", p.FOREST))
