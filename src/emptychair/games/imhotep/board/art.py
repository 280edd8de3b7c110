"""Tiles, boats and scenery, each drawn about the origin."""

import functools

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import meeple
from emptychair.drawing.svg import Svg, at, circle, ellipse, group, markup, outlined, path, rect, stroke, text
from emptychair.games.imhotep.rules import constants

COLOURS = (p.IVORY, p.EBONY)
TILE_SIZE = 50
SITE_COLOURS = (
    p.blend(p.SHALLOWS, p.WHITE, 0.35),
    p.blend(p.MEADOW, p.WHITE, 0.3),
    p.blend(p.GOLD, p.WHITE, 0.35),
    p.blend(p.PURPLE, p.WHITE, 0.6),
)
ACTION_COLOUR = p.blend(p.CLAY, p.INK, 0.12)
STONE_COLOURS = {constants.LIGHT: p.IVORY, constants.DARK: p.DARK_WOOD}


def obelisk() -> Svg:
    return markup(
        outlined("M-7 16-5-12 0-20 5-12 7 16Z", p.STONE),
        path("M0-20 5-12 7 16H1Z", p.SLATE, opacity=0.35),
        outlined("M-5-12 0-20 5-12Z", p.GOLD),
        outlined("M-11 16h22v4h-22Z", p.SLATE),
        stroke("M-2.5-6h3M-2.5-1h3M-3 4h4M-3 9h4", p.INK),
    )


def _temple(symbols: int) -> Svg:
    columns = (outlined(f"M{x - 3} -10h6v13h-6Z", p.PAPER) for x in (-12, 0, 12))
    suns = (
        circle((index - (symbols - 1) / 2) * 10.5, 15, 4.3, p.RED, stroke=p.INK, stroke_width=1)
        for index in range(symbols)
    )
    return markup(columns, outlined("M-20-19h40l-3 9h-34Z", p.OCHRE), outlined("M-19 3h38v4h-38Z", p.OCHRE), suns)


def _pyramid(tile: int) -> Svg:
    courses = stroke("M-6-6H6M-12 5h24M0-6V5M-6 5v11M6 5v11", p.OCHRE, 1)
    return markup(outlined("M0-18 20 16h-40Z", STONE_COLOURS[tile]), courses)


def _tomb(number: int) -> Svg:
    door = outlined("M-18 20-15-13h30l3 33Z", p.blend(p.PURPLE, p.INK, 0.45))
    return markup(door, outlined("M-19-20h38l-2 7h-34Z", p.GOLD), text(0, 4, number, 21, p.WHITE, bold=True))


def _action(tile: int) -> Svg:
    small = meeple(p.PAPER, 17)
    chip = rect(-6, -6, 12, 12, p.GOLD, 2, stroke=p.INK)
    label = (
        "Unload"
        if tile == constants.PLACE_UNLOAD
        else {constants.TAKE: "Take", constants.PLACE: "Place"}.get(tile, "Swap")
    )
    signs = {
        constants.TAKE: [at(-8, -6, chip), stroke("M3-6h13M11-12l6 6-6 6", p.WHITE, 2.5)],
        constants.PLACE: [at(x, -7, small) for x in (-13, 13, 0)],
        constants.PLACE_UNLOAD: [
            at(-13, -8, small),
            text(-1, -8, "+", 12, p.WHITE, bold=True),
            outlined("M4-8h18l-4 8h-10ZM13-9v-10l7 10Z", p.PAPER),
        ],
        constants.SWAP: [stroke("M-12-13h23M7-17l5 4-5 4M12-2h-23M-7-6l-5 4 5 4", p.WHITE, 2.5)],
    }
    return markup(signs[tile], text(0, 14, label, 12, p.WHITE, bold=True))


@functools.cache
def tile(kind: int) -> Svg:
    if kind >= constants.FIRST_ACTION_TILE:
        colour, picture = ACTION_COLOUR, _action(kind)
    elif kind >= constants.FIRST_TOMB:
        colour, picture = SITE_COLOURS[constants.TOMB_SITE], _tomb(kind - constants.FIRST_TOMB + 1)
    elif kind >= constants.LIGHT:
        colour, picture = SITE_COLOURS[constants.PYRAMID_SITE], _pyramid(kind)
    elif kind >= constants.FIRST_TEMPLE:
        colour, picture = SITE_COLOURS[constants.TEMPLE_SITE], _temple(kind)
    else:
        colour, picture = SITE_COLOURS[constants.OBELISK_SITE], obelisk()
    return markup(_blank(colour), picture)


def _blank(colour: str) -> Svg:
    half = TILE_SIZE / 2
    shadow = rect(-half + 1, -half + 2, TILE_SIZE, TILE_SIZE, p.INK, 6, opacity=0.35)
    return markup(shadow, rect(-half, -half, TILE_SIZE, TILE_SIZE, colour, 6, stroke=p.INK, stroke_width=1.2))


@functools.cache
def tile_back() -> Svg:
    return markup(_blank(p.DEEP_WATER), rect(-20, -20, 40, 40, "none", 3, stroke=p.GOLD, stroke_width=1.5))


@functools.cache
def hull() -> Svg:
    """A reed boat from above, with its stern to the left and its three slots at -57, 0 and 57."""
    shape = "M-95-19Q-92-30-70-30H66Q102-28 120 0 102 28 66 30H-70Q-92 30-95 19Z"
    return markup(
        at(2, 4, path(shape, p.DEEP_WATER, opacity=0.6)),
        path(shape, p.OCHRE, stroke=p.DARK_WOOD, stroke_width=2),
        path("M-89-17Q-87-26-70-26H66Q92-24 103 0 92 24 66 26H-70Q-87 26-89 17Z", p.WOOD),
        stroke("M-88-9H98M-88 9H98", p.DARK_WOOD, 1, opacity=0.5),
        stroke("M106-12q5 12 0 24M112-7q3 7 0 14", p.DARK_WOOD, 1.5),
    )


def palm() -> Svg:
    frond = path("M0 0Q10-9 22 1 11-3 0 0Z", p.FOREST, stroke=p.FOREST, stroke_width=2)
    side = markup(at(0, 0, frond, turn=turn) for turn in (25, -20, -65))
    return markup(stroke("M0 0Q-2-16 3-30", p.WOOD, 4), at(3, -30, side, group(side, transform="scale(-1 1)")))


def reeds() -> Svg:
    heads = (ellipse(x, y, 4, 2.5, p.MEADOW) for x, y in ((-8, -17), (0, -23), (8, -16)))
    return markup(stroke("M0 0Q-2-10-8-16M0 0V-22M0 0Q2-9 8-15", p.FOREST, 1.8), heads)


def ripple(x: float, y: float) -> Svg:
    return stroke(f"M{x} {y}q5-4 10 0t10 0", p.SHALLOWS, 1.5, opacity=0.6)
