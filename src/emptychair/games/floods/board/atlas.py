"""Where each cell of a map is drawn, and its outline."""

import functools
import itertools
import math

from emptychair.drawing.pieces import hex_corners
from emptychair.drawing.svg import Point, Svg
from emptychair.games.floods.formats.maps import Map

RADIUS = 60
SPACING = RADIUS * math.sqrt(3)
# How far an irregular area reaches from its centre, where no neighbour stops it.
_REACH = SPACING
# Irregular areas need more room than hexagons to hold the same things.
_ROOMY = 1.2


def _clip(outline: list[Point], other: Point) -> list[Point]:
    """The part of an outline about the origin that is nearer to it than to another centre."""

    def beyond(point: Point) -> float:
        return (point[0] - other[0] / 2) * other[0] + (point[1] - other[1] / 2) * other[1]

    kept = []
    for start, end in itertools.pairwise([*outline, outline[0]]):
        if beyond(start) <= 0:
            kept.append(start)
        if beyond(start) * beyond(end) < 0:
            share = beyond(start) / (beyond(start) - beyond(end))
            kept.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
    return kept


class Atlas:
    """A map's drawing. Nothing is worked out until it is first drawn."""

    def __init__(self, world: Map) -> None:
        self.world = world
        self.drawn: dict[tuple[int, ...], tuple[Svg, ...]] = {}
        """Cells as they were lately drawn, by all that their looks depend on."""
        self._margin = (SPACING / 2, RADIUS) if world.columns else (_REACH, _REACH)

    @functools.cached_property
    def centres(self) -> list[Point]:
        """Scaled so that even the two nearest cells have room for all that they can hold."""
        places = [cell.at for cell in self.world.cells]
        nearest = SPACING if self.world.columns else _ROOMY * SPACING
        scale = nearest / min(itertools.starmap(math.dist, itertools.combinations(places, 2)))
        west, north = (min(axis) for axis in zip(*places, strict=True))
        return [((x - west) * scale + self._margin[0], (y - north) * scale + self._margin[1]) for x, y in places]

    @functools.cached_property
    def size(self) -> Point:
        east, south = (max(axis) for axis in zip(*self.centres, strict=True))
        return east + self._margin[0], south + self._margin[1]

    @functools.cached_property
    def outlines(self) -> list[list[Point]]:
        """Each about its cell's centre. An irregular area is the ground that is nearer to it than to any other."""
        if self.world.columns:
            return [hex_corners(RADIUS)] * len(self.centres)
        outlines = []
        for x, y in self.centres:
            outline = [
                (_REACH * math.cos(turn * math.pi / 6), _REACH * math.sin(turn * math.pi / 6)) for turn in range(12)
            ]
            for other in self.centres:
                if 0 < math.dist((x, y), other) < 2 * _REACH:
                    outline = _clip(outline, (other[0] - x, other[1] - y))
            outlines.append(outline)
        return outlines
