"""The game's picture on the first screen."""

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import meeple
from emptychair.drawing.svg import at, circle, markup, path, rect
from emptychair.engine.view import Panel
from emptychair.games.imhotep.board import art
from emptychair.games.imhotep.rules import constants


def cover() -> Panel:
    pyramids = (
        at(x, 112, path("M0-62 58 0H-58Z", p.SAND), path("M0-62 58 0H14Z", p.OCHRE), scale=scale)
        for x, scale in ((205, 0.8), (110, 1.25), (40, 0.6))
    )
    cargo = (at(x, -2, art.tile(kind)) for x, kind in ((-57, constants.OBELISK), (0, 3), (57, constants.DARK)))
    body = markup(
        rect(0, 0, p.PANEL_WIDTH, p.COVER_HEIGHT, p.blend(p.GOLD, p.WHITE, 0.55)),
        circle(272, 48, 28, p.blend(p.CLAY, p.GOLD, 0.45)),
        pyramids,
        at(322, 78, art.obelisk(), scale=1.8),
        rect(0, 110, p.PANEL_WIDTH, 14, p.OCHRE),
        rect(0, 122, p.PANEL_WIDTH, 78, p.WATER),
        at(268, 116, art.palm(), scale=1.1),
        (art.ripple(x, y) for x, y in ((14, 140), (30, 186), (322, 140), (310, 188))),
        at(196, 160, art.hull(), cargo, scale=0.9),
        (at(x, 160, meeple(colour, 40)) for x, colour in zip((34, 76), art.COLOURS, strict=True)),
    )
    return Panel("cover", "Imhotep: The Duel", p.PANEL_WIDTH, p.COVER_HEIGHT, body)
