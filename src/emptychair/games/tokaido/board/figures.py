"""The diagrams of Automa's card on paper."""

import math
from collections.abc import Sequence

from emptychair.drawing import palette as p
from emptychair.drawing.svg import Point, Svg, at, circle, markup, path, rect, stroke, text, through
from emptychair.games.tokaido.board import art
from emptychair.games.tokaido.board.layout import towards
from emptychair.games.tokaido.rules import constants, rank_tracks
from emptychair.games.tokaido.rules.rows import part
from emptychair.games.tokaido.rules.setup import Setup
from emptychair.games.tokaido.text.words import Words
from emptychair.kit.cards import Figure

_WIDTH, _HEIGHT, _MARGIN = 290, 138, 13
_STOP = 10
_CELL = 27


def _points(names: Words) -> dict[int, Point]:
    xs, ys = zip(*names.island.points.values(), strict=True)
    across = (_WIDTH - 2 * _MARGIN) / max(max(xs) - min(xs), 1)
    down = (_HEIGHT - 2 * _MARGIN) / max(max(ys) - min(ys), 1)
    return {
        place: (_MARGIN + (x - min(xs)) * across, _MARGIN + (y - min(ys)) * down)
        for place, (x, y) in names.island.points.items()
    }


def _arrow(start: Point, end: Point) -> Svg:
    share = min((_STOP + 1.5) / max(math.dist(start, end), 1), 0.45)
    tail, tip = towards(start, end, share), towards(end, start, share)
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return markup(stroke(through([tail, tip]), p.INK, 1.6), at(*tip, path("M1 0-8 4-8-4Z", p.INK), turn=turn))


def _stop(setup: Setup, place: int) -> Svg:
    if setup.is_marked(place):
        return markup(circle(0, 0, _STOP, p.INK), stroke("M-4-4 4 4M4-4-4 4", p.WHITE, 2.2))
    emblem = art.symbol(setup.symbols[place]) if place >= constants.FIRST_AREA else art.house()
    return markup(circle(0, 0, _STOP, p.WHITE, stroke=p.INK, stroke_width=1.2), at(0, 0, emblem, scale=0.48))


def loop(names: Words, places: Sequence[int]) -> Figure:
    """The island, with arrows from each place of a loop to the next, and a cross on those that are marked."""
    setup, points = names.setup, _points(names)
    coast = [points[station] for station in range(setup.ring)]
    routes = (
        stroke(through([points[town], points[other]]), p.STONE)
        for town, others in names.island.links.items()
        for other in others
        if other < town < constants.FIRST_AREA
    )
    drawing = markup(
        path(through(coast, closed=True), p.blend(p.MEADOW, p.WHITE, 0.72), stroke=p.SOFT_INK, stroke_linejoin="round"),
        routes,
        (circle(*station, 2, p.WHITE, stroke=p.SOFT_INK, stroke_width=0.8) for station in coast),
        (_arrow(points[place], points[setup.loops[place]]) for place in places),
        (at(*points[place], _stop(setup, place)) for place in places),
    )
    return Figure(_WIDTH, _HEIGHT, drawing)


def _space(setup: Setup, card: int, space: int, width: float) -> Svg:
    number, middle = setup.numbers[constants.SPACES * card + space], width / 2
    if space > part(setup.last_spaces, card):
        return text(middle, _CELL / 2, f"({number})")
    has_icon = space > 0 and rank_tracks.tile_space(setup, card, space - 1) == space
    ground = p.blend(p.SHALLOWS, p.WHITE, 0.45) if has_icon else p.WHITE
    return markup(
        rect(1, 1, width - 2, _CELL - 2, ground, 4, stroke=p.INK, stroke_width=0.9),
        text(middle, _CELL / 2 - 3 * has_icon, number, 14, bold=True) if space else None,
        None if space else at(middle, _CELL / 2, path("M-4-6 6 0-4 6Z", p.INK)),
        at(middle, _CELL - 6, stroke("M-8 0q2-3.5 4 0t4 0 4 0 4 0", p.INK, 1.2)) if has_icon else None,
    )


def track(setup: Setup, card: int) -> Figure:
    """Start, the spaces and the bracketed number, in two rows (TOK-A13)."""
    count = int(part(setup.last_spaces, card)) + 2
    across = max(math.ceil(count / 2), 6)
    width = _WIDTH / across
    spaces = (
        at(width * int(space % across), _CELL * int(space // across), _space(setup, card, space, width))
        for space in range(count)
    )
    return Figure(_WIDTH, _CELL * math.ceil(count / across), markup(spaces))
