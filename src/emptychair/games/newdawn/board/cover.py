"""The picture on the first screen: a young empire at sunrise."""

import functools

from emptychair.drawing import palette as p
from emptychair.drawing.svg import Svg, at, circle, markup, path, rect
from emptychair.engine.view import Panel
from emptychair.games.newdawn.board.art import figures, terrain
from emptychair.games.newdawn.board.art.monuments import monument
from emptychair.games.newdawn.board.art.stamps import definitions

_ROWS = ("MMFHDDHM", "FHGGHDGF", "WWGFGGHW")


@functools.cache
def cover() -> Panel:
    sky = [rect(0, 22 * band, p.PANEL_WIDTH, p.COVER_HEIGHT, p.blend(p.BLOSSOM, p.GOLD, band / 5)) for band in range(5)]
    rays = path("M180 95-20 20V-20ZM180 95 60 0h50ZM180 95 160 0h40ZM180 95 250 0h50ZM180 95 380 20V-20Z", p.PAPER)
    skyline = [
        at(x, 66, monument(name), scale=1.35)
        for x, name in ((48, "Pyramids"), (112, "Oracle"), (250, "Big Ben"), (310, "Eiffel Tower"))
    ]

    def on(column: int, row: int, *contents: Svg) -> Svg:
        return at(terrain.ACROSS * column - 26 * (row % 2) + 11, 106 + terrain.DOWN * row, *contents)

    spaces = [
        on(column, row, terrain.ground(kind, (column + row) % terrain.VARIANTS))
        for row, kinds in enumerate(_ROWS)
        for column, kind in enumerate(kinds)
    ]
    pieces = [
        on(2, 1, figures.border(0), figures.token(0, True)),
        on(3, 0, figures.border(0), figures.token(0, False)),
        on(3, 1, figures.border(0), figures.city(0, True)),
        on(6, 1, figures.border(1), figures.city(1, False)),
        on(4, 1, figures.caravan(0)),
        on(5, 0, figures.barbarian("A")),
        on(1, 1, figures.resource("diamond")),
    ]
    sun = circle(180, 78, 40, p.PAPER)
    body = markup(sky, at(0, 0, rays, opacity=0.3), sun, rect(0, 86, 360, 114, p.LEAF), skyline, spaces, pieces)
    return Panel("cover", "Civilization: A New Dawn", p.PANEL_WIDTH, p.COVER_HEIGHT, definitions(body) + body)
