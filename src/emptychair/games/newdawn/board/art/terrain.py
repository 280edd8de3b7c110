"""The ground of a space. Spaces stand on a point, `ACROSS` apart in a row, with rows `DOWN` apart."""

import functools
from collections.abc import Iterable

from emptychair.drawing import palette as p
from emptychair.drawing.spots import label
from emptychair.drawing.svg import Point, Svg, at, circle, ellipse, markup, path, stroke, text, through
from emptychair.games.newdawn.board.art.stamps import disc, inked, stamp

ACROSS = 52
DOWN = 45
HEX = "M0-30 26-15V15L0 30-26 15V-15Z"
# The side that faces direction d (DAWN-211) runs from corner d to the next.
CORNERS = ((26, -15), (26, 15), (0, 30), (-26, 15), (-26, -15), (0, -30))
VARIANTS = 3

# By the letters of the tile list: grassland, hills, forest, desert, mountains, water, natural wonder.
GROUNDS = {
    "G": p.MEADOW,
    "H": p.blend(p.MEADOW, p.OCHRE, 0.62),
    "F": p.blend(p.LEAF, p.MEADOW, 0.12),
    "D": p.blend(p.SAND, p.GOLD, 0.16),
    "M": p.blend(p.STONE, p.SLATE, 0.2),
    "W": p.WATER,
    "N": p.blend(p.PURPLE, p.BLOSSOM, 0.72),
}
_DIFFICULTIES = {"G": 1, "H": 2, "F": 3, "D": 4, "M": 5, "N": 5}
_ROCK = p.blend(p.STONE, p.PAPER, 0.25)


def centre(q: int, r: int) -> Point:
    return ACROSS * q + ACROSS // 2 * r, DOWN * r


@stamp
def tuft() -> Svg:
    return stroke("M-3 0-4-3M0 0V-5M3 0 4-3", p.LEAF, 1.1)


@stamp
def hill() -> Svg:
    light, shade = p.blend(GROUNDS["H"], p.PAPER, 0.3), p.blend(GROUNDS["H"], p.WOOD, 0.42)
    edge = stroke("M-14 5Q-7-8 0-8T14 5", p.blend(p.WOOD, p.OCHRE, 0.2), 1)
    return markup(path("M-14 5Q-7-8 0-8T14 5Q0 8-14 5", light), path("M0-8Q7-8 14 5L4 6.5Q7-2 0-8", shade), edge)


@stamp
def pine() -> Svg:
    crown = path("M0-12 5-4H3L7 4H-7L-3-4H-5Z", p.FOREST, stroke=p.blend(p.FOREST, p.INK, 0.5), stroke_width=0.7)
    return markup(stroke("M0 4v3", p.DARK_WOOD, 2), crown, path("M0-12V4H-7L-3-4H-5Z", p.MEADOW, opacity=0.3))


@stamp
def oak() -> Svg:
    crown = "M-4 3a4 4 0 0 1-1-7 5 5 0 0 1 10 0 4 4 0 0 1-1 7Z"
    leaves = path(crown, p.blend(p.FOREST, p.LEAF, 0.5), stroke=p.blend(p.FOREST, p.INK, 0.5), stroke_width=0.7)
    return markup(stroke("M0 2v5", p.DARK_WOOD, 2), leaves, circle(-1.5, -4, 2.2, p.MEADOW, opacity=0.45))


@stamp
def peak() -> Svg:
    return markup(
        path("M-15 10 0-15 15 10Z", _ROCK),
        path("M0-15 15 10H3L-1 1 2-5Z", p.SLATE),
        path("M0-15 5-6.5 2-8 0-4-2-8-5-6.5Z", p.WHITE),
        stroke("M-15 10 0-15 15 10", p.blend(p.SLATE, p.INK, 0.5), 0.9),
    )


@stamp
def dune() -> Svg:
    shade = path("M-1-5Q6-4 13 3H2Q4-1-1-5", p.OCHRE, opacity=0.55)
    return markup(shade, stroke("M-13 3Q-6-4-1-5 6-4 13 3", p.OCHRE, 1))


@stamp
def wave() -> Svg:
    return stroke("M-7 0q2-3 4 0t4 0 4 0", p.SHALLOWS, 1.1)


def _scatter(shape: Svg, places: Iterable[Point], scale: float = 1) -> Svg:
    return markup(at(x, y, shape, scale=scale) for x, y in places)


def _scenery(kind: str, variant: int) -> Svg:
    match kind, variant:
        case "G", 0 | 2:
            flowers = path(disc(11, -9, 1.2) + disc(-14, 4, 1.2) + disc(4, 8, 1.2), (p.PAPER, p.GOLD)[variant // 2])
            glade = ellipse(-3, -2, 17, 9, p.PAPER, opacity=0.16)
            return markup(glade, flowers, _scatter(tuft(), [(-13, -7), (2, -14), (15, 3), (-7, 12), (0, 0)]))
        case "G", _:
            field = path("M-17-3 1-12 15-3-3 7Z", p.blend(p.MEADOW, p.GOLD, 0.35))
            furrows = stroke("M-13-1 4-10M-9 2 8-7M-6 4 11-5", p.LEAF, 0.7, opacity=0.6)
            return markup(field, furrows, _scatter(tuft(), [(14, 11), (-15, 12), (-3, -17)]))
        case "H", _:
            return _scatter(hill(), [[(-4, -12), (10, -1), (-8, 8)], [(5, -10), (-10, -1), (7, 9)]][variant % 2])
        case "F", _:
            places = [(0, -15), (-13, -8), (13, -8), (-2, -2), (-17, 7), (17, 6), (8, 9), (-8, 11)]
            trees = (pine() if (index + variant) % (variant + 2) else oak() for index in range(len(places)))
            return markup(at(x, y, tree) for (x, y), tree in zip(places, trees, strict=True))
        case "D", _:
            cactus = stroke("M14 6V-6M10-3v3h4M18-2v4h-4", p.LEAF, 2.2) if variant == 1 else None
            return markup(_scatter(dune(), [(-3, -13), (-9, 8), (-8, -2) if cactus else (9, -1)]), cactus)
        case "M", _:
            return markup(at(1, -7, peak(), scale=1.15), _scatter(peak(), [(-12, 5), (12, 7)], 0.8))
        case "W", _:
            return _scatter(wave(), [[(-7, -9), (8, 2), (-5, 13)], [(6, -11), (-6, 4)], [(2, -2)]][variant])
    rays = "".join(f"M0 0 {x} {y} {x * 0.6 - y * 0.35:.0f} {y * 0.6 + x * 0.35:.0f}Z" for x, y in CORNERS)
    return path(rays, p.PAPER, opacity=0.45)


@stamp
def ground(kind: str, variant: int) -> Svg:
    """A space without its number. Variants keep neighbours of one terrain from looking alike."""
    colour = p.blend(GROUNDS[kind], p.PAPER, 0.04 * variant * (kind != "W"))
    edge = p.blend(colour, p.DEEP_WATER if kind == "W" else p.DARK_WOOD, 0.3)
    scenery = _scenery(kind, variant)
    mirrored = Svg(f'<g transform="scale(-1 1)">{scenery}</g>') if variant == 2 and kind in "GW" else scenery
    return markup(path(HEX, colour, stroke=edge), mirrored)


@functools.cache
def difficulty(kind: str) -> Svg:
    """The number at the foot of a space (DAWN-5)."""
    return label(
        0, 21, circle(0, 0, 5.5, p.PAPER, opacity=0.9), text(0, 0, _DIFFICULTIES[kind], 10, bold=True), grows=1.6
    )


@functools.cache
def land(kind: str, variant: int) -> Svg:
    return markup(ground(kind, variant), difficulty(kind) if kind in _DIFFICULTIES else None)


def sides(directions: Iterable[int], about: Point = (0, 0)) -> str:
    """The commands of a path along these sides of a space."""
    corners = [(about[0] + x, about[1] + y) for x, y in CORNERS]
    return "".join(through([corners[side], corners[(side + 1) % 6]]) for side in directions)


@stamp
def _shore() -> Svg:
    """The beach along the east side of a water space."""
    shallows = path("M26-15V15L18 19.6Q15 9 18 0T18-19.6Z", p.SHALLOWS, opacity=0.6)
    return markup(shallows, path("M26-15V15L23 16.7Q21 8 23 0T23-16.7Z", p.SAND))


@stamp
def shore_on(side: int) -> Svg:
    return at(0, 0, _shore(), turn=60 * side)


_LANDMARKS = {
    "towers": [("M-15 9-11-8-7-2-3-15 2-3 6-12 10-1 15 9Z", _ROCK), ("M-3-15 2-3 0 9h-3ZM6-12 10-1 15 9H7Z", p.SLATE)],
    "cliffs": [("M-15-6 6-9 10 9H-15Z", p.WHITE), ("M-15-6v-4L5-13 6-9Z", p.LEAF), ("M-9-4V6M-2-5V4M4-3V7", "none")],
    "summit": [("M-16 9-8-3-5 0 2-15 16 9Z", p.SLATE), ("M2-15 9-3 4-6 1 0-1-4-5 0Z", p.WHITE)],
    "crater": [("M-16 9-11-6H11L16 9Z", p.WOOD), ("M-11-6a11 5 0 1 0 0-.1Z", p.WATER), ("M0-5 3-9 6-5Z", p.LEAF)],
    "mesa": [("M-16 9-11 1-10-9H9L10 1 16 9Z", p.CLAY), ("M-10-9H9v3H-10Z", p.LEAF), ("M-11 1H10", "none")],
    "islands": [("M-11 7a9 11 0 0 1 18 0Z", p.WOOD), ("M7 5q2-9 7-7t-3 5v4Z", p.MEADOW), ("M-5 7-4 0H1L2 7", "none")],
    "volcano": [("M-16 9-5-10H5L16 9Z", p.OCHRE), ("M-5-10H5L8-4 3-6 0-2-3-6-8-4Z", p.WHITE)],
    "wetland": [
        ("M-14 5a14 5 0 1 0 0-.1Z", p.SHALLOWS),
        ("M-8 5V-6M-3 5V-9M6 6V0", "none"),
        ("M2-2q4 4 9-1L6-4V-11L2-9 4-8Z", p.WHITE),
    ],
}


@stamp
def landmark(name: str) -> Svg:
    """A natural wonder's view."""
    return inked(*_LANDMARKS[name], width=0.9)
