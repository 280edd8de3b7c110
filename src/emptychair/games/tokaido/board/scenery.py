"""The parts of the island that never change: the sea, the land and the roads."""

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from emptychair.drawing import palette as p
from emptychair.drawing.spots import near_or_far
from emptychair.drawing.svg import Point, Svg, at, circle, group, markup, path, rect, stroke, tag, text, through
from emptychair.games.tokaido.board import art
from emptychair.games.tokaido.board.layout import HEIGHT, WIDTH, Layout, encloses, towards
from emptychair.games.tokaido.formats import notation
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.text import words
from emptychair.games.tokaido.text.words import Words

# Below this many pixels a unit, as on a phone, the island has no ornament, and what matters is drawn larger.
NEAR = 0.6
_SEA = p.blend(p.WATER, p.SHALLOWS, 0.3)
# By symbol.
_GROUNDS = (
    p.blend(p.MEADOW, p.SAND, 0.7),
    p.MEADOW,
    p.blend(p.MEADOW, p.PAPER, 0.55),
    p.blend(p.MEADOW, p.SHALLOWS, 0.55),
)


def _pair(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def stamp(name: str) -> Svg:
    """A picture that the island uses many times: `pine`, or a kind of station."""
    return tag("use", href=f"#tokaido-{name.replace(' ', '-')}")


def _stamps() -> Svg:
    stations = (
        group(art.station(kind), id=f"tokaido-{name.replace(' ', '-')}") for kind, name in enumerate(notation.STATIONS)
    )
    return tag("defs", group(art.pine(), id="tokaido-pine", opacity=0.8), stations)


def _arrow(point: Point, start: Point, end: Point) -> Svg:
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return at(*point, path("M10 0-9-10-5 0-9 10Z", p.PURPLE, stroke=p.WHITE, stroke_width=1.5), turn=turn)


class Scenery(Layout):
    def __init__(self, names: Words) -> None:
        super().__init__(names)
        self._road = self._along([*range(self.setup.ring), 0]) + "Z"
        self.outlines = {area: self._outline(area) for area in names.island.coasts}
        self.below = markup(_stamps(), self._sea(), self._land(), near_or_far(NEAR, (_legend(), _compass()), None))
        self.above = markup(self._roads(), near_or_far(NEAR, map(self._woods, self.outlines), None))
        self.loops = self._loops()

    def _along(self, stations: Sequence[int]) -> str:
        """The smooth line of the coast road through these stations."""
        commands = f"M{_pair(self.points[stations[0]])}"
        for station in stations[:-1]:
            before, start, end, after = (self.station(station + step) for step in (-1, 0, 1, 2))
            leaving = start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6
            arriving = end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6
            commands += f"C{_pair(leaving)} {_pair(arriving)} {_pair(end)}"
        return commands

    def _outline(self, area: int) -> str:
        inland = "".join(f"L{_pair(corner)}" for corner in self.inland_corners(area))
        return f"{self._along(self.names.island.coasts[area])}{inland}Z"

    def _sea(self) -> Svg:
        crests = "".join(
            f"M{24 + 104 * column + 52 * (row % 2)} {30 + 56 * row}q7-9 14 0q7-9 14 0"
            for row in range(10)
            for column in range(11)
            if (3 * row + 2 * column) % 5 < 3
        )
        boats = (at(x, y, art.sailing_boat(), scale=size) for x, y, size in ((36, 524, 1.1), (980, 542, 1.2)))
        return markup(rect(0, 0, WIDTH, HEIGHT, _SEA, 14), stroke(crests, p.WHITE, 1.6, opacity=0.4), boats)

    def _land(self) -> Svg:
        shores = ((p.blend(_SEA, p.SHALLOWS, 0.5), 116), (p.SHALLOWS, 94), (p.WHITE, 73), (p.SAND, 68), (p.MEADOW, 44))
        return markup(
            (stroke(self._road, colour, width) for colour, width in shores),
            path(self._road, p.MEADOW),
            (path(outline, _GROUNDS[self.setup.symbols[area]]) for area, outline in self.outlines.items()),
        )

    def _roads(self) -> Svg:
        routes = "".join(through(route) for route in self.routes)
        return markup(
            stroke(routes, p.WOOD, 8),
            stroke(routes, p.PARCHMENT, 2.4, stroke_dasharray="7 8"),
            stroke(self._road, p.OCHRE, 15),
            stroke(self._road, p.PAPER, 10),
        )

    def _woods(self, area: int) -> Svg:
        """Trees, wherever they hide nothing."""
        corners = self.corners(area)
        clearings = [(point, 38 if place < constants.FIRST_MOUNTAIN else 62) for place, point in self.points.items()]
        clearings += [(towards(*route, step / 12), 21) for route in self.routes for step in range(12)]
        trees = []
        for row, column in itertools.product(range(HEIGHT // 23), range(WIDTH // 27)):
            jitter = (row * 37 + column * 91 + row * column * 13) % 17
            x, y = column * 27 + jitter, row * 23 + jitter * 7 % 11
            if (
                jitter < 13
                and encloses(corners, x, y)
                and all(math.dist((x, y), centre) > radius for centre, radius in clearings)
            ):
                trees.append(at(x, y, stamp("garden"), scale=0.7) if jitter % 6 == 0 else at(x, y, stamp("pine")))
        return markup(trees)

    def _loops(self) -> Svg:
        """Automa's three routes (TOK-A9, TOK-A10)."""
        lines, arrows = {constants.COASTAL: "", constants.AREA: ""}, []
        for place, start in self.points.items():
            if self.setup.loops[place] != constants.NONE:
                end = self.points[self.setup.loops[place]]
                gap = min(0.4, 38 / max(math.dist(start, end), 1))
                lines[self.setup.kinds[place]] += through([towards(start, end, gap), towards(start, end, 1 - gap)])
                arrows += [_arrow(towards(start, end, share), start, end) for share in (0.35, 1 - gap)]
        for station in range(0, self.setup.ring, 2):
            start, end = self.station(station), self.station(station + 1)
            arrows.append(_arrow(towards(start, end, 0.5), start, end))
        towns, areas = lines.values()
        return markup(
            stroke(towns + areas, p.WHITE, 8, opacity=0.75),
            stroke(self._road, p.PURPLE, 3),
            stroke(towns, p.PURPLE, 4, stroke_dasharray="13 9"),
            stroke(areas, p.PURPLE, 5, stroke_dasharray="0.1 9"),
            arrows,
        )


def _legend() -> Svg:
    entries = zip(
        (constants.TEMPLE, constants.GARDEN, constants.HOT_SPRING, constants.SEASHORE),
        (192, 298, 404, 536),
        strict=True,
    )
    return markup(
        rect(170, HEIGHT - 40, 476, 34, p.PAPER, 17, opacity=0.92),
        (
            at(
                x,
                HEIGHT - 23,
                at(0, 0, stamp(notation.STATIONS[kind]), scale=0.85),
                text(18, 0, words.KINDS[kind], 16, anchor="start"),
            )
            for kind, x in entries
        ),
    )


def _compass() -> Svg:
    return at(
        WIDTH - 46,
        HEIGHT - 46,
        circle(0, 0, 24, p.PAPER, stroke=p.DEEP_WATER, stroke_width=2),
        art.shape("M0-32 6-6 30 0 6 6 0 30-6 6-30 0-6-6Z", p.DEEP_WATER),
        art.shape("M0-32 6-6 0 0-6-6Z", p.RED),
        text(0, -43, "N", 16, bold=True),
    )


@dataclass(frozen=True)
class SharedScenery:
    """Laying an island out is slow, so games with the same options and components draw on one `Scenery`."""

    key: str
    names: Words = field(compare=False)

    def get(self) -> Scenery:
        return _scenery_of(self)


@functools.lru_cache(maxsize=8)
def _scenery_of(shared: SharedScenery) -> Scenery:
    return Scenery(shared.names)
