"""The game's picture on the first screen."""

from emptychair.drawing import palette as p
from emptychair.drawing.svg import at, circle, markup, path, rect, stroke
from emptychair.engine.view import Panel
from emptychair.games.tokaido.board import art
from emptychair.games.tokaido.rules import constants


def cover() -> Panel:
    sky = p.blend(p.PAPER, p.BLOSSOM, 0.35)
    body = markup(
        rect(0, 0, p.PANEL_WIDTH, p.COVER_HEIGHT, sky),
        circle(268, 66, 38, p.blend(p.RED, p.BLOSSOM, 0.25)),
        stroke("M222 78h60M256 90h78M18 40h54M44 52h52", p.PAPER, 7),
        path("M20 112Q98 86 124 26h24q28 60 108 86Z", p.blend(p.SLATE, p.WATER, 0.35)),
        path("M124 26h24l15 27-12-5-6 12-9-12-10 11-5-11-12 6Z", p.WHITE),
        rect(0, 106, p.PANEL_WIDTH, 94, p.WATER),
        stroke("M212 118h30M320 116h26M306 150h34M250 134h18", p.SHALLOWS, 2),
        at(292, 122, art.sailing_boat()),
        path("M0 100q80-14 150 20t150 44q40 4 60 14v22H0Z", p.SAND),
        path("M0 96q80-12 146 26t146 50q44 4 68 16v12H0Z", p.MEADOW),
        stroke("M44 128q-4 34 60 44t170 34", p.PARCHMENT, 22),
        at(46, 100, art.station(constants.TEMPLE), scale=2),
        at(98, 106, art.pine(), scale=1.6),
        at(24, 166, art.blossom_tree(), scale=2),
        at(96, 144, art.figure(constants.PILGRIM, 0), scale=1.35),
        at(158, 152, art.figure(constants.MERCHANT, 1), scale=1.45),
        at(226, 160, art.figure(constants.ARTIST, 0), scale=1.55),
    )
    return Panel("cover", "Three travellers on the coast road", p.PANEL_WIDTH, p.COVER_HEIGHT, body)
