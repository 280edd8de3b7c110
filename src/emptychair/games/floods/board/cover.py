"""The game's picture on the first screen."""

from emptychair.drawing.palette import (
    COVER_HEIGHT,
    DEEP_WATER,
    GOLD,
    INK,
    PANEL_WIDTH,
    PAPER,
    SHALLOWS,
    SLATE,
    WATER,
    blend,
)
from emptychair.drawing.svg import at, circle, ellipse, markup, path, rect, stroke
from emptychair.engine.view import Panel
from emptychair.games.floods.board import art
from emptychair.games.floods.rules import constants


def _swell(top: int) -> str:
    return f"M0 {top}q15-10 30 0" + "t30 0" * 11 + f"V{COVER_HEIGHT}H0Z"


def cover() -> Panel:
    body = markup(
        rect(0, 0, PANEL_WIDTH, COVER_HEIGHT, blend(PAPER, SHALLOWS, 0.45)),
        circle(52, 44, 22, GOLD),
        [stroke(f"M{x} 46l-8 26", WATER, 2, opacity=0.6) for x in range(270, 350, 14)],
        [ellipse(x, y, 30, 15, SLATE) for x, y in ((282, 36), (310, 26), (330, 38))],
        path("M20 170Q70 100 118 92T196 70 262 112 345 170Z", art.LAND[4], stroke=INK, stroke_width=1.5),
        path("M118 92Q150 58 178 62T236 92Q180 108 118 92Z", art.LAND[5], stroke=INK, stroke_width=1.5),
        at(178, 46, art.building(constants.WONDER), scale=2),
        [at(x, y, art.TREE, scale=1.6) for x, y in ((82, 104), (104, 90), (254, 98))],
        [at(x, y, art.STUMP, scale=1.6) for x, y in ((232, 108), (214, 116))],
        at(140, 112, art.figure(constants.WORKERS, 0), scale=1.2),
        at(178, 116, art.figure(constants.WARRIORS, 0), scale=1.2),
        at(292, 136, art.building(constants.DOLMEN), scale=1.7),
        path(_swell(146), WATER, opacity=0.9),
        at(56, 144, art.figure(constants.BOATS, 1), scale=1.7, turn=-6),
        path(_swell(172), DEEP_WATER),
    )
    return Panel("cover", "Floods", PANEL_WIDTH, COVER_HEIGHT, body)
