"""Where everything goes on the picture of the island, worked out from the points in the data."""

import math
from collections.abc import Sequence

from emptychair.drawing.svg import Point
from emptychair.engine.bits import members
from emptychair.games.tokaido.rules import constants
from emptychair.games.tokaido.text.words import Words

WIDTH, HEIGHT = 1200, 570
# The left, top, right and bottom of the box that the coast road fills.
_ROAD_BOX = 60, 74, 1136, 500


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def encloses(corners: Sequence[Point], x: float, y: float) -> bool:
    edges = zip(corners, [*corners[1:], corners[0]], strict=True)
    return (
        sum((ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay) for (ax, ay), (bx, by) in edges) % 2 == 1
    )


def _roomiest(grid: Sequence[Point], taken: Sequence[tuple[Point, int]], wanted: float, near: Point) -> Point:
    """Of the points with as much room as is wanted, or as can be had, the nearest."""

    def merit(point: Point) -> float:
        room = min((math.dist(point, centre) - radius for centre, radius in taken), default=wanted)
        return 8 * min(room, wanted) - math.dist(point, near)

    return max(grid, key=merit)


class Layout:
    def __init__(self, names: Words) -> None:
        self.names = names
        self.setup = names.setup
        xs, ys = zip(*names.island.points.values(), strict=True)
        left, top, right, bottom = _ROAD_BOX
        across, down = (right - left) / max(max(xs) - min(xs), 1), (bottom - top) / max(max(ys) - min(ys), 1)
        self.points = {
            place: (left + (x - min(xs)) * across, top + (y - min(ys)) * down)
            for place, (x, y) in names.island.points.items()
        }
        self._coast = [self.points[station] for station in range(self.setup.ring)]
        self.routes = [
            (self.points[town], self.points[other])
            for town, others in names.island.links.items()
            for other in others
            if other < town < constants.FIRST_AREA
        ]
        self.stands: dict[int, list[Point]] = {}
        for area in names.island.coasts:
            self._settle(area)
        self.signs = {town: self._sign(town) for town in self.setup.towns}

    def station(self, number: int) -> Point:
        return self.points[number % self.setup.ring]

    def offshore(self, station: int, across: float, down: float) -> Point:
        """A point out to sea from a station, at most so far each way."""
        (x, y), before, after = self.station(station), self.station(station - 1), self.station(station + 1)
        angle = math.atan2(before[0] - after[0], after[1] - before[1])
        return x + across * math.cos(angle), y + down * math.sin(angle)

    def inland_corners(self, area: int) -> list[Point]:
        towns = [
            town
            for town in members(self.setup.borders[area])
            if constants.FIRST_MOUNTAIN <= town < constants.FIRST_AREA
        ]
        coast = self.names.island.coasts[area]
        first, last = self.points[coast[0]], self.points[coast[-1]]
        return sorted(
            (self.points[town] for town in towns), key=lambda town: math.dist(town, last) - math.dist(town, first)
        )

    def corners(self, area: int) -> list[Point]:
        return [self.points[station] for station in self.names.island.coasts[area]] + self.inland_corners(area)

    def _settle(self, area: int) -> None:
        """Moves an area's emblem to where there is room, and finds a stand for each Artist beside it."""
        corners, (x, y) = self.corners(area), self.points[area]
        taken = [
            (point, 26 if place < constants.FIRST_MOUNTAIN else 64)
            for place, point in self.points.items()
            if place < constants.FIRST_AREA
        ]
        taken += [(towards(*route, step / 8), 0) for route in self.routes for step in range(8)]
        taken = [(point, radius) for point, radius in taken if math.dist(point, (x, y)) < 220]
        grid = [(x + 8 * across, y + 8 * down) for across in range(-13, 14) for down in range(-9, 10)]
        grid = [point for point in grid if encloses(corners, *point)] or [(x, y)]
        found: list[Point] = []
        for wanted in (44, 28, 28):
            near = found[0] if found else (x, y)
            found.append(_roomiest(grid, taken, wanted, near))
            taken.append((found[-1], 26))
        self.points[area], *self.stands[area] = found

    def _sign(self, town: int) -> Point:
        """A place at sea for a town's boutique, as near as leaves the stations and whoever stands there clear."""
        x, y = self.points[town]

        near = [station for station in self._coast if math.dist(station, (x, y)) < 260]

        def cost(sign: Point) -> float:
            gaps = (math.hypot(max(abs(sign[0] - px) - 60, 0), max(abs(sign[1] - py + 4) - 30, 0)) for px, py in near)
            return math.dist(sign, (x, y)) + sum(8 * max(0, 42 - gap) for gap in gaps)

        grid = [(x + 10 * across, y + 10 * down) for across in range(-14, 15) for down in range(-11, 12)]
        framed = [(px, py) for px, py in grid if 62 < px < WIDTH - 62 and 32 < py < HEIGHT - 32]
        return next((sign for sign in sorted(framed, key=cost) if not encloses(self._coast, *sign)), (x, y))
