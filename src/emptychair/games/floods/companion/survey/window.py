"""The part of a sketch that fits a phone with hexagons a finger wide, and the arrows that move it over the rest."""

import math
from collections.abc import Callable, Collection

from emptychair.drawing import palette as p
from emptychair.drawing.pieces import hex_corners
from emptychair.drawing.spots import box_outline, path_outline, spot
from emptychair.drawing.svg import Svg, at, circle, group, markup, path, rect, text, through
from emptychair.engine.view import Panel
from emptychair.games.floods.board import art
from emptychair.games.floods.companion.survey.sketch import COLUMNS, NAMES, ROWS, SEA, Area, Sketch, centre
from emptychair.games.floods.text import words
from emptychair.inputs.fields import Json
from emptychair.kit.forms import Choice, Form

_ACROSS, _DOWN = 7, 5
_WIDTH = p.PANEL_WIDTH / (_ACROSS + 0.5)
_RADIUS = _WIDTH / math.sqrt(3)
_FOOT = _RADIUS * (1.5 * _DOWN + 0.5) + 4
_HEIGHT = _FOOT + 56
_HEXAGON = through(hex_corners(_RADIUS - 1), closed=True)
_DOT = 6
# How far each arrow moves the window, and how it is turned.
_ARROWS = {"west": (-5, 0, 180), "north": (0, -3, 270), "south": (0, 3, 90), "east": (5, 0, 0)}


def _corner(form: Form) -> tuple[int, int]:
    return form.count("west", 0, COLUMNS - _ACROSS), form.count("north", 0, ROWS - _DOWN)


def showing(form: Form, place: int) -> Json:
    """The entries that bring a hexagon into view, clear of the window's edge."""
    (west, north), (row, column) = _corner(form), divmod(place, COLUMNS)
    return {
        "west": west if west < column < west + _ACROSS - 1 else column - _ACROSS // 2,
        "north": north if north < row < north + _DOWN - 1 else row - _DOWN // 2,
    }


def _colour(area: Area | None) -> str:
    return p.PAPER if area is None else p.DEEP_WATER if area == SEA else art.LAND[area.altitude]


def _hexagon(sketch: Sketch, place: int) -> Svg:
    area = sketch.areas.get(place)
    is_land = area not in (None, SEA)
    seat = sketch.starts.index(place) if place in sketch.starts else None
    return markup(
        path(_HEXAGON, _colour(area), stroke=p.STONE),
        text(0, -12, NAMES[place], p.BODY, p.ink_on(_colour(area)) if area else p.SOFT_INK),
        [at(-9, 5, art.GOODS[area.ore]), text(11, 5, area.altitude, p.HEADING, bold=True)]
        if area and is_land
        else None,
        at(0, 6, art.waves(p.SHALLOWS)) if area == SEA else None,
        None
        if seat is None
        else path(through(hex_corners(_RADIUS - 3), closed=True), "none", stroke=art.COLOURS[seat], stroke_width=4),
    )


def _badge(sign: str, colour: str, x: float) -> Svg:
    return at(x, -13, circle(0, 0, 8, colour, stroke=p.INK), text(0, 0, sign, p.BODY, p.ink_on(colour), bold=True))


def _overview(sketch: Sketch, west: int, north: int) -> Svg:
    """The whole grid in small, with a frame round the part that is shown."""
    step = _DOT * math.sqrt(3) / 2
    dots = (
        circle(_DOT * x, _DOT * y, _DOT / 2, _colour(area), stroke=p.SOFT_INK, stroke_width=0.4)
        for (x, y), area in zip(map(centre, sketch.areas), sketch.areas.values(), strict=True)
    )
    return markup(
        rect(-4, -4, _DOT * COLUMNS + 5, step * ROWS + 3, p.PAPER, 3, stroke=p.STONE),
        dots,
        rect(
            _DOT * west - 3,
            step * north - 3,
            _DOT * (_ACROSS + 0.5),
            step * _DOWN + 1,
            "none",
            stroke=p.RED,
            stroke_width=2,
        ),
    )


def show(form: Form, sketch: Sketch, tap: Callable[[int], Choice | None], ticked: Collection[int] = ()) -> None:
    west, north = _corner(form)
    drawn, badges, taps = [], [], {}
    for place in (COLUMNS * (north + row) + west + column for row in range(_DOWN) for column in range(_ACROSS)):
        id, face = f"area-{NAMES[place]}", _hexagon(sketch, place)
        x, y = _WIDTH * (centre(place)[0] - west + 0.5), _RADIUS * (1.5 * (place // COLUMNS - north) + 1)
        drawn.append(spot(id, sketch.describe(place), path_outline(_HEXAGON), face, x=x, y=y))
        if place in sketch.starts:
            seat = sketch.starts.index(place)
            badges.append(at(x, y, _badge(words.COLOURS[seat][0], art.COLOURS[seat], -17)))
        if place in ticked:
            badges.append(at(x, y, _badge("✓", p.GOLD, 17)))
        if choice := tap(place):
            taps[id] = choice
    for index, (name, (east, south, turn)) in enumerate(_ARROWS.items()):
        goal = min(max(west + east, 0), COLUMNS - _ACROSS), min(max(north + south, 0), ROWS - _DOWN)
        moves = goal != (west, north)
        arrow = at(0, 0, path("M10 0-7-10V10Z", p.INK if moves else p.STONE), turn=turn)
        face = markup(rect(-23, -23, 46, 46, p.PAPER, 8, stroke=p.STONE), arrow)
        drawn.append(spot(f"go-{name}", name.title(), box_outline(46, 46), face, x=25 + 50 * index, y=_FOOT + 27))
        if moves:
            taps[f"go-{name}"] = Choice(f"Show more to the {name}", {"west": goal[0], "north": goal[1]})
    body = markup(drawn, group(badges, pointer_events="none"), at(212, _FOOT + 4, _overview(sketch, west, north)))
    form.picture(Panel("sketch", "Your map", p.PANEL_WIDTH, _HEIGHT, body), taps)
